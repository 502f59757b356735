"""The Runners page's commands."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from gmdesk.campaign.actions.runners import building, shadowville
from gmdesk.campaign.reveal.runners import shadowville_view
from gmdesk.campaign.state import Campaign
from gmdesk.files.paths import RUNNER_SUFFIXES
from gmdesk.ui.shell.desk import Desk, Findable


def register(desk: Desk) -> None:
    def add_runner() -> None:
        if desk.document.do(building.add_runner):
            desk.go_to("runners", "new runner", desk.campaign.runners[-1].id)

    def import_runner() -> None:
        files = desk.ask_open("Import a runner", "Runners, Chummer’s too", RUNNER_SUFFIXES)
        desk.import_wanted.emit(files)

    def import_books() -> None:
        if folder := QFileDialog.getExistingDirectory(desk.window, "Chummer’s data folder"):
            desk.import_wanted.emit([Path(folder)])

    def draw(action: Callable[[Campaign], Campaign]) -> None:
        if desk.document.do(action):
            desk.go_to("runners", "node")

    def write_map(path: Path) -> None:
        from gmdesk.ui.pages.runners.shadowville import picture

        picture.write(path, shadowville_view(desk.campaign))

    def find() -> Iterator[Findable]:
        for runner in desk.campaign.runners:
            yield Findable(
                runner.name, "Runner", partial(desk.go_to, "runners", "runner", runner.id)
            )
        for node in desk.campaign.shadowville.nodes:
            yield Findable(
                node.name, "Shadowville", partial(desk.go_to, "runners", "node", node.id)
            )

    desk.commands.section("Runners")
    desk.commands.add("runners.add", "New runner", add_runner, icon="plus")
    desk.commands.add("runners.import", "Import a runner…", import_runner, icon="import")
    desk.commands.add(
        "runners.books", "Add Chummer’s books…", import_books, icon="import", short="From Chummer"
    )
    desk.commands.section("Runners")
    for name, text, action, enabled in (
        ("begin_rounds", "Begin the rounds", shadowville.begin_rounds, None),
        (
            "end_rounds",
            "End the rounds",
            shadowville.end_rounds,
            lambda: desk.campaign.shadowville.turns,
        ),
        ("add_to_map", "Put new runners on the map", shadowville.add_runners_to_map, None),
    ):
        desk.commands.add(f"runners.{name}", text, partial(draw, action), enabled=enabled)
    desk.commands.add(
        "runners.save_map",
        "Save Shadowville as a picture…",
        partial(desk.export, "Shadowville", {".png": "PNG picture"}, write_map),
        enabled=lambda: desk.campaign.shadowville.nodes,
    )
    desk.finders.append(find)
