"""The Allies page's first tab: the timeline, or how to begin while there is nothing to plan."""

from PySide6.QtGui import QCloseEvent

from gmdesk.campaign.state import Campaign
from gmdesk.ui.pages.allies.timeline.tab import TimelineTab
from gmdesk.ui.shell.desk import Desk
from gmdesk.ui.shell.panel import Panel
from gmdesk.ui.widgets import parts


class TimelineOrWelcome(Panel):
    """Shows the timeline once there is an ally or a mission, and until then how to add them."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.document)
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
        self.setLayout(parts.column(self.plan, self._empty))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.plan.close()

    def watched(self, campaign: Campaign) -> tuple[object, ...]:
        return (bool(campaign.board.allies or campaign.board.missions),)

    def refresh(self) -> None:
        board = self.document.campaign.board
        self.plan.setVisible(bool(board.allies or board.missions))
        self._empty.setVisible(not (board.allies or board.missions))
