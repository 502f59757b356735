"""The Runners page's commands."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from gmdesk.campaign import runners
from gmdesk.files.paths import RUNNER_SUFFIXES
from gmdesk.ui.shell.desk import Desk, Findable


def register(desk: Desk) -> None:
    def add_runner() -> None:
        if desk.document.do(runners.add_runner):
            desk.go_to("runners", "new runner", desk.campaign.runners[-1].id)

    def import_runner() -> None:
        files = desk.ask_open("Import a runner", "Runners, Chummer’s too", RUNNER_SUFFIXES)
        desk.import_wanted.emit(files)

    def import_books() -> None:
        if folder := QFileDialog.getExistingDirectory(desk.window, "Chummer’s data folder"):
            desk.import_wanted.emit([Path(folder)])

    def find() -> Iterator[Findable]:
        for runner in desk.campaign.runners:
            yield Findable(
                runner.name, "Runner", partial(desk.go_to, "runners", "runner", runner.id)
            )

    desk.commands.section("Runners")
    desk.commands.add("runners.add", "New runner", add_runner, icon="plus")
    desk.commands.add("runners.import", "Import a runner…", import_runner, icon="import")
    desk.commands.add(
        "runners.books", "Add Chummer’s books…", import_books, icon="import", short="From Chummer"
    )
    desk.finders.append(find)
