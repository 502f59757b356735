"""The level pace: which level the party is due, by the real date."""

from datetime import date

from gmdesk.campaign.actions.fights import quick_fight
from gmdesk.campaign.state import Campaign
from gmdesk.rules.pathfinder.allies.roster import party_level
from gmdesk.ui.shell.document import Document
from gmdesk.ui.shell.panel import Panel
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.fields import Date, Number
from gmdesk.ui.widgets.form import Field, Form


class PaceStrip(Panel):
    """The dates between which the party should rise in level, and the level due today."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        do = self.document.do
        self._start = parts.button(
            "Keep a level pace", lambda: do(quick_fight.keep_pace, date.today())
        )
        self.form = Form(
            [
                Field("first_level", "From level", Number(1, 20)),
                Field("first_date", "On", Date()),
                Field("last_level", "To level", Number(1, 20)),
                Field("last_date", "By", Date()),
            ],
            self.document.editor(quick_fight.edit_pace),
            across=True,
        )
        self.form.setFixedWidth(420)
        self.due = parts.label(wrap=True)
        stop = parts.button(
            "Stop keeping pace", lambda: do(quick_fight.keep_pace, None), icon="close", role="flat"
        )
        self._kept = parts.framed(parts.row(self.form, (self.due, 1), stop, gap=14))
        self.setLayout(parts.column(parts.row(self._start, None), self._kept, gap=0))

    def watched(self, campaign: Campaign) -> tuple[object, ...]:
        return campaign.pace, campaign.party, date.today()

    def refresh(self) -> None:
        pace = self.document.campaign.pace
        level = party_level(self.document.campaign.party)
        self._start.setVisible(pace is None)
        self._kept.setVisible(pace is not None)
        if pace:
            self.form.fill(dict(pace))
            due = pace.level_due(date.today())
            text = f"The party is due level {due}"
            text += f", and is level {level}." if level else "."
            if due < pace.last_level:
                text += f" Level {due + 1} is due on {pace.due_on(due + 1):%d %B %Y}."
            self.due.setText(text)
            parts.set_role(self.due, "bad" if level and level < due else "")
