"""The Allies page's commands, which work from any page."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QApplication

from gmdesk.campaign.actions.allies import missions, reports, roster, teams
from gmdesk.ui.shell.desk import Desk, Findable


def register(desk: Desk) -> None:
    add, do = desk.commands.add, desk.document.do

    def add_ally() -> None:
        if do(roster.add_ally):
            desk.go_to("allies", "new ally", desk.campaign.board.allies[-1].id)

    def add_mission() -> None:
        if do(missions.add_mission):
            desk.go_to("allies", "new mission", desk.campaign.board.missions[-1].id)

    def paste() -> None:
        from gmdesk.files.importers import adding

        do(adding.paste_rows, QApplication.clipboard().text())

    def export(kind: str) -> None:
        from gmdesk.files import spreadsheet
        from gmdesk.files.importers import rosters

        rows = rosters.rows_of(desk.campaign.schedule(), kind)
        desk.export(
            kind.title(),
            spreadsheet.KINDS,
            lambda path: spreadsheet.write(path, kind.title(), rows),
        )

    def print_schedule() -> None:
        from gmdesk.files.exporters import schedule_sheet

        write = partial(schedule_sheet.write, campaign=desk.campaign)
        desk.export("Schedule", {".pdf": "PDF"}, write)

    def find() -> Iterator[Findable]:
        board = desk.campaign.board
        for kind, things in (("ally", board.allies), ("mission", board.missions)):
            for thing in things:
                yield Findable(
                    thing.name, kind.title(), partial(desk.go_to, "allies", kind, thing.id)
                )

    def ready() -> object:
        return desk.campaign.board.allies and desk.campaign.board.missions

    desk.commands.section("Allies")
    add("allies.add", "New ally", add_ally, icon="plus")
    add("allies.add_mission", "New mission", add_mission, icon="plus")
    add(
        "allies.offer_all",
        "Offer every secret mission",
        partial(do, missions.offer_missions),
        short="Offer them all",
        enabled=lambda: any(not m.offered for m in desk.campaign.board.missions),
    )
    add(
        "allies.tell_all",
        "Tell the players every report",
        partial(do, reports.tell_reports),
        short="Tell them all",
        enabled=lambda: any(not r.shown for r in desk.campaign.board.reports),
    )
    desk.commands.section("Allies")
    add(
        "allies.plan",
        "Plan for us",
        partial(desk.go_to, "allies", "plan"),
        icon="spark",
        enabled=ready,
    )
    add(
        "allies.grade",
        "Grade our own plan",
        partial(desk.go_to, "allies", "grade"),
        short="Grade ours",
        enabled=ready,
    )
    add(
        "allies.clear",
        "Clear every team that is not pinned",
        partial(do, teams.clear_plan),
        enabled=lambda: desk.campaign.board.assignments,
    )
    desk.commands.section("Allies")
    add("allies.paste", "Paste a table of allies or missions", paste, icon="copy", short="Paste")
    add(
        "allies.export",
        "Export the allies…",
        partial(export, "allies"),
        icon="export",
        short="Export",
    )
    add(
        "allies.export_missions",
        "Export the missions…",
        partial(export, "missions"),
        icon="export",
        short="Export",
    )
    add("allies.print", "Print the schedule as a PDF…", print_schedule, icon="print")
    desk.finders.append(find)
