"""The Allies page and its tabs."""

from functools import partial

from PySide6.QtGui import QCloseEvent

from gmdesk.campaign.state import Campaign
from gmdesk.ui.missions.levels_tab import LevelsTab
from gmdesk.ui.missions.mission_list import MissionList
from gmdesk.ui.missions.plan_tab import PlanTab
from gmdesk.ui.missions.reports import Reports
from gmdesk.ui.missions.roster import Roster
from gmdesk.ui.shell.desk import Desk, Panel
from gmdesk.ui.widgets import parts


class Page(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        commands = desk.commands
        self.plan = PlanTab(desk)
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
        first = parts.holder(parts.column(self.plan, self._empty))
        self.tabs = parts.Tabs(
            {
                "Timeline": lambda: first,
                "Allies": partial(Roster, desk),
                "Missions": partial(MissionList, desk),
                "Party": partial(LevelsTab, desk),
                "Reports": partial(Reports, desk),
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
