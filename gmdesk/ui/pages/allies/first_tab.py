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
        buttons = [
            parts.command_button(commands["file.import"], "primary"),
            parts.command_button(commands["allies.add"]),
            parts.command_button(commands["allies.add_mission"]),
        ]
        self._empty = parts.empty_page("allies", "Allies and their missions", purpose, *buttons)
        self.setLayout(parts.column(self.plan, self._empty))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.plan.close()

    def watched(self, campaign: Campaign) -> tuple[object, ...]:
        return (bool(campaign.board.allies or campaign.board.missions),)

    def refresh(self) -> None:
        board = self.document.campaign.board
        has_content = bool(board.allies or board.missions)
        self.plan.setVisible(has_content)
        self._empty.setVisible(not has_content)
