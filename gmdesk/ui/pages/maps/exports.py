"""The Defcon sheet as a PDF, and the map as a picture."""

from gmdesk.campaign.reveal.maps import map_view
from gmdesk.files import disk
from gmdesk.files.exporters import defcon_sheet
from gmdesk.files.saves import assets
from gmdesk.rules.model import Refusal
from gmdesk.ui.mapview.cached_picture import finished_picture
from gmdesk.ui.shell.desk import Desk

LONGEST_SIDE = 3000


def print_sheet(desk: Desk) -> None:
    desk.export("Defcon sheet", {".pdf": "PDF"}, defcon_sheet.write)


def save_map(desk: Desk, *, for_gm: bool) -> None:
    view = map_view(desk.campaign, for_gm=for_gm)
    if view is None:
        raise Refusal("No district has been revealed to the players yet.")
    if path := desk.ask_save("Save the map", view.name, {".png": "PNG picture"}):
        image = finished_picture(view, LONGEST_SIDE, desk.picture, 36)
        desk.work(
            lambda: disk.write(path, assets.encode(image, "png")),
            lambda _: desk.document.said.emit(f"The map is in {path}."),
        )
