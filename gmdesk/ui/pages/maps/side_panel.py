"""The column beside the map: the chosen district or pin, and the map's own settings."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QTabWidget

from gmdesk.campaign.actions.maps import places as place_actions
from gmdesk.files import bundled
from gmdesk.rules.model import look_up
from gmdesk.ui.pages.maps.canvas import MapCanvas
from gmdesk.ui.pages.maps.district_panel import DistrictPanel
from gmdesk.ui.shell.desk import Desk
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.fields import Combo, Flag, Notes, Number, Text
from gmdesk.ui.widgets.form import Field, Form, UnsavedForm


class SidePanel(QTabWidget):
    def __init__(self, desk: Desk, canvas: MapCanvas) -> None:
        super().__init__()
        self.setFixedWidth(292)
        self._desk, self._canvas, document = desk, canvas, desk.document
        self.places = Combo()
        self.places.setAccessibleName("District or pin")
        self.places.activated.connect(lambda: canvas.choose(*self.places.chosen))
        self.district = DistrictPanel(document, desk.navigation)
        self.pin = Form(
            [
                Field("name", "Name", Text()),
                Field("revealed", "The players see the pin", Flag()),
                Field("note", "Secret note", Notes(lines=8)),
            ],
            self._edit_pin,
        )
        remove = parts.button(
            "Delete the pin",
            lambda: document.do(place_actions.delete_pin, canvas.pin_id or 0),
            icon="delete",
        )
        self._pin = parts.framed(parts.column(self.pin, parts.row(remove, None)))
        self._add("Place", self.places, self.district, self._pin)

        self.map = Form(
            [
                Field("name", "Name", Text()),
                Field("dungeon", "A dungeon, where night changes nothing", Flag()),
                Field(
                    "cooling_days",
                    "Cools after",
                    Number(0, 3650, " quiet days", "Never"),
                    "A raided district drops a step, down to its base.",
                ),
            ],
            document.editor(place_actions.edit_map),
        )
        self.players = UnsavedForm(
            [Field("follow", "Their map follows my view", Flag())],
            {"follow": False},
            self.aim_players,
        )
        self.division = UnsavedForm(
            [Field("count", "Into", Number(1, 40, " districts"))], {"count": 6}
        )
        commands = desk.commands
        reveals = parts.row(
            *(parts.command_button(commands[f"city.{verb}_all"]) for verb in ("reveal", "hide")),
            None,
        )
        warning = parts.label(
            "This replaces every district. Each try is different, and can be undone.",
            "muted",
            wrap=True,
        )
        self.divide = parts.button("Divide", self._divide)
        self._add(
            "This map",
            self.map,
            parts.card(reveals, self.players, title="The players’ map"),
            parts.card(warning, parts.row(self.division, self.divide), title="Divide afresh"),
            parts.row(
                parts.button(
                    "Delete this map", partial(document.do, place_actions.delete_map), icon="delete"
                ),
                None,
            ),
        )
        canvas.moved.connect(self.aim_players)

    def _add(self, title: str, *contents: parts.Part) -> None:
        inside = parts.column(*contents, None)
        inside.setContentsMargins(0, 10, 4, 0)
        self.addTab(parts.scrolled(inside), title)

    def _edit_pin(self, **change: Any) -> None:
        self._desk.document.editor(place_actions.edit_pin, self._canvas.pin_id)(**change)

    def _divide(self) -> None:
        from gmdesk.campaign.actions.maps import shapes  # which needs the geometry library

        self._desk.document.do(
            shapes.divide_afresh,
            self.division.values["count"],
            self._desk.document.seed(),
            bundled.starter_tables(),
        )

    def aim_players(self) -> None:
        self._desk.players.showing.look_at(
            self._canvas.seen() if self.players.values["follow"] else None
        )

    def fill(self) -> None:
        canvas, campaign = self._canvas, self._desk.document.campaign
        area, here = canvas.area, campaign.here
        pin = look_up(area.pins, canvas.pin_id)
        district = None if pin else canvas.district or here or next(iter(area.districts), None)
        places: dict[tuple[int | None, int | None], str] = {
            (d.id, None): d.name for d in area.districts
        }
        places |= {(None, each.id): f"Pin: {each.name}" for each in area.pins}
        self.places.offer(places, (district.id if district else None, pin.id if pin else None))
        self.district.setVisible(district is not None)
        self._pin.setVisible(pin is not None)
        route = self.district.fill(area, district) if district else None
        canvas.route = (
            [here.centre, *(each.centre for each in route.districts)] if route and here else []
        )
        if pin:
            self.pin.fill(dict(pin), (area.id, pin.id))
        self.map.fill(dict(area), area.id)
