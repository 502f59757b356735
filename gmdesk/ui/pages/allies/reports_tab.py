"""The Reports tab: how each mission went, to be read out and then shown to the players."""

from gmdesk.campaign.actions.allies import reports
from gmdesk.campaign.actions.allies.returns import report_text
from gmdesk.campaign.state import Campaign
from gmdesk.ui.shell.commands import Commands
from gmdesk.ui.shell.document import Document
from gmdesk.ui.shell.panel import Panel
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.table import Column, Table


class ReportsTab(Panel):
    """The chosen report in large type, over a table of them all, newest first."""

    def __init__(self, document: Document, commands: Commands) -> None:
        super().__init__(document)
        self.table = self._build_table()
        self.table.chosen_changed.connect(self._show_chosen)
        self.text = parts.label(role="lead", wrap=True)
        self.text.setMaximumHeight(140)
        self.tell = parts.button(
            "Tell them this one",
            lambda: self.document.do(reports.tell_reports, [self.table.chosen[0]]),
        )
        self._card = parts.card(
            self.text,
            parts.row(self.tell, parts.command_button(commands["allies.tell_all"]), None),
        )
        self.setLayout(parts.column(self._card, (self.table, 1)))

    def _build_table(self) -> Table:
        return Table(
            "Reports",
            [
                Column(
                    "home",
                    "Home",
                    width=110,
                    value=lambda row: self.document.campaign.calendar.short(row[1].home),
                ),
                Column("mission", "Mission"),
                Column("team", "Team", value=lambda row: ", ".join(row[1].names)),
                Column(
                    "result",
                    "Result",
                    width=90,
                    value=lambda row: row[1].result.title(),
                    tint=lambda row: "good" if row[1].result.won else "bad",
                ),
                Column("reward", "Reward"),
                Column(
                    "shown",
                    "Players",
                    width=76,
                    value=lambda row: "Know" if row[1].shown else "Not told",
                    tint=lambda row: "muted" if row[1].shown else "accent",
                ),
            ],
            key=lambda row: row[0],
            empty=(
                "When the clock passes the day that a team comes home, "
                "its outcome is rolled and reported here."
            ),
            sortable=False,
        )

    def watched(self, campaign: Campaign) -> tuple[object, ...]:
        return campaign.board.reports, campaign.calendar

    def refresh(self) -> None:
        numbered = list(enumerate(self.document.campaign.board.reports))
        self.table.fill(list(reversed(numbered)), always_chosen=True)
        self._show_chosen()

    def _show_chosen(self) -> None:
        self._card.setVisible(self.table.chosen is not None)
        if self.table.chosen:
            _, report = self.table.chosen
            self.text.setText(report_text(report))
            self.tell.setEnabled(not report.shown)
