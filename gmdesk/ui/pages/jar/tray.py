"""The dice tray, for any other roll."""

from functools import partial

from PySide6.QtWidgets import QCheckBox

from gmdesk.campaign import journal
from gmdesk.campaign.actions.jar import roll_tray
from gmdesk.campaign.journal import Topic
from gmdesk.campaign.state import Campaign
from gmdesk.ui.shell.commands import Commands
from gmdesk.ui.shell.document import Document
from gmdesk.ui.shell.panel import Panel
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.typist import WaitingLine


class Tray(Panel):
    """Rolls typed dice or a single die, openly or in secret, and shows the latest roll."""

    def __init__(self, document: Document, commands: Commands) -> None:
        super().__init__(document)
        self.entry = WaitingLine("Dice to roll", "3d6+2, d100 or pool 9")
        self.entry.returnPressed.connect(self._roll_typed)
        self.secret = QCheckBox("In secret")
        self.result = parts.ElidedLabel(role="strong")
        self._faces = parts.ElidedLabel(role="muted")
        die_buttons = [
            parts.wide(parts.button(f"d{sides}", partial(self._roll, f"d{sides}"), role="tight"))
            for sides in (4, 6, 8, 10, 12, 20, 100)
        ]
        self.setLayout(
            parts.column(
                parts.card(
                    parts.row(self.entry, parts.button("Roll", self._roll_typed)),
                    parts.row(*die_buttons, gap=2),
                    parts.row(
                        self.secret, None, parts.command_button(commands["dice.clear"], "flat")
                    ),
                    self.result,
                    self._faces,
                    title="Dice tray",
                )
            )
        )

    def _roll_typed(self) -> None:
        if not self.document.drafts.enter(partial(self._roll, self.entry.text())):
            self.entry.used(leave_text=True)  # to be rolled again

    def _roll(self, text: str) -> None:
        self.document.roll(roll_tray, text, self.secret.isChecked())

    def watched(self, campaign: Campaign) -> tuple[object, ...]:
        return (campaign.journal,)

    def refresh(self) -> None:
        pages = self.document.campaign.journal
        recent = [
            entry
            for entry in journal.entries(pages, journal.length(pages) - 20)
            if entry.topic is Topic.DICE
        ]
        self.result.setText(recent[-1].text if recent else "")
        self._faces.setText(journal.rolls_text(recent[-1]) if recent else "")
        for label in (self.result, self._faces):
            label.setVisible(bool(recent))
