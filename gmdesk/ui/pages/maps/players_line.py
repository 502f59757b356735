"""The line that the players will get of an encounter, for the GM to read and reword first."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gmdesk.campaign.actions.maps import encounters
from gmdesk.rules.encounters.encounter import Encounter
from gmdesk.ui.shell.commands import Commands
from gmdesk.ui.shell.document import Document
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.fields import Notes
from gmdesk.ui.widgets.form import Field, Form


class PlayersLine(QWidget):
    """A box for the line, under a word on whether the players are looking at it."""

    def __init__(self, document: Document, commands: Commands) -> None:
        super().__init__()
        box = Notes("Write what the players see or hear", lines=2)
        self.form = Form([Field("wording", "", box)], document.editor(encounters.reword_line))
        self.box = self.form.inputs["wording"]
        self.box.setAccessibleName("The players’ line")
        self.state = parts.ElidedLabel(role="muted")
        self._by_dice = parts.button(
            "Use the dice’s line", partial(document.do, encounters.reword_line, None), role="flat"
        )
        self._hide = parts.command_button(commands["city.hide_encounter"], "flat")
        heading = parts.row(
            parts.label("For the players", "strong"), (self.state, 1), self._by_dice, self._hide
        )
        self.setLayout(parts.column(heading, self.form, gap=2))

    def fill(self, encounter: Encounter) -> None:
        reworded = encounter.wording is not None
        line = encounter.wording if reworded else encounter.line_by_dice
        self.form.fill({"wording": line}, encounter.entry.with_note)
        self._by_dice.setEnabled(reworded)
        self.state.setText(_state(encounter))


def _state(encounter: Encounter) -> str:
    """Whether there is a line, and how it stands to what is on the player screen."""
    if encounter.shown:
        return "On their screen."
    if encounter.shown_line:
        return f"They still see: {encounter.shown_line}"
    if encounter.line and encounter.why_no_line:
        return f"Not shown yet. {encounter.why_no_line}."
    if encounter.line:
        return "Not shown yet."
    if encounter.why_no_line:
        return f"{encounter.why_no_line}: no line until you write one."
    return "No line until you write one."
