"""The Allies page and its tabs."""

from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QWidget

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
        self.roster = parts.Later(lambda: Roster(desk))
        self.missions = parts.Later(lambda: MissionList(desk))
        self.levels = parts.Later(lambda: LevelsTab(desk))
        self.reports = parts.Later(lambda: Reports(desk))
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
        self.tabs = parts.tabs()
        self._holders: dict[QWidget, QWidget] = {}
        for title, tab in (
            ("Timeline", first),
            ("Allies", self.roster),
            ("Missions", self.missions),
            ("Party", self.levels),
            ("Reports", self.reports),
        ):
            inside = parts.column(tab)
            inside.setContentsMargins(0, 10, 0, 0)
            self._holders[tab] = parts.holder(inside)
            self.tabs.addTab(self._holders[tab], title)
        corner = parts.row(
            parts.command_button(commands["scene.allies"]),
            parts.command_button(commands["allies.print"], "flat"),
        )
        self.tabs.setCornerWidget(parts.holder(corner))
        self.setLayout(parts.column(self.tabs, margin=10))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.plan.close()

    def go_to(self, kind: str, thing_id: int) -> None:
        tab = (
            self.roster
            if kind.endswith("ally")
            else self.missions
            if kind.endswith("mission")
            else self.reports
        )
        self.tabs.setCurrentIndex(
            0 if kind in ("plan", "grade") else self.tabs.indexOf(self._holders[tab])
        )
        if kind in ("plan", "grade"):
            self.plan.planning.start(grading=kind == "grade")
        elif kind != "reports":
            tab.built.table.choose(thing_id, edit=kind.startswith("new"))

    def watched(self, campaign: Campaign) -> tuple[object, ...]:
        return (bool(campaign.board.allies or campaign.board.missions),)

    def refresh(self) -> None:
        board = self.document.campaign.board
        self.plan.setVisible(bool(board.allies or board.missions))
        self._empty.setVisible(not (board.allies or board.missions))
