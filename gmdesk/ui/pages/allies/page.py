"""The Allies page and its tabs."""

from functools import partial

from PySide6.QtGui import QCloseEvent

from gmdesk.campaign.state import Campaign
from gmdesk.ui.pages.allies.allies_tab import AlliesTab
from gmdesk.ui.pages.allies.missions_tab import MissionsTab
from gmdesk.ui.pages.allies.party_tab import PartyTab
from gmdesk.ui.pages.allies.reports_tab import ReportsTab
from gmdesk.ui.pages.allies.timeline.tab import TimelineTab
from gmdesk.ui.shell.desk import Desk, Panel
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.tabs import Tabs


class Page(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        commands = desk.commands
        self.plan = TimelineTab(desk)
        purpose = (
            "Send the party’s allies on missions. See each team’s chance as you place it, "
            "or let the planner propose the best schedule."
        )
        starts = [
            parts.command_button(commands[name], role)
            for name, role in (
                ("file.import", "primary"),
                ("allies.add", ""),
                ("allies.add_mission", ""),
            )
        ]
        self._empty = parts.empty_page("allies", "Allies and their missions", purpose, *starts)
        first = parts.framed(parts.column(self.plan, self._empty))
        self.tabs = Tabs(
            {
                "Timeline": lambda: first,
                "Allies": partial(AlliesTab, desk),
                "Missions": partial(MissionsTab, desk),
                "Party": partial(PartyTab, desk),
                "Reports": partial(ReportsTab, desk),
            },
            parts.command_button(commands["scene.allies"]),
            parts.command_button(commands["allies.print"], "flat"),
        )
        self.tabs.turn_to("Timeline")
        self.setLayout(parts.column(self.tabs, margin=10))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.plan.close()

    def go_to(self, kind: str, thing_id: int) -> None:
        if kind in ("plan", "grade"):
            self.tabs.turn_to("Timeline")
            self.plan.planning.start(grading=kind == "grade")
        elif kind == "reports":
            self.tabs.turn_to("Reports")
        else:
            tab = self.tabs.turn_to("Allies" if kind.endswith("ally") else "Missions")
            tab.table.choose(thing_id, edit=kind.startswith("new"))

    def watched(self, campaign: Campaign) -> tuple[object, ...]:
        return (bool(campaign.board.allies or campaign.board.missions),)

    def refresh(self) -> None:
        board = self.document.campaign.board
        self.plan.setVisible(bool(board.allies or board.missions))
        self._empty.setVisible(not (board.allies or board.missions))
