"""The Party tab: the characters, level compression with its chart, and cohorts and followers."""

from typing import Any

from gmdesk.campaign.actions.allies import roster
from gmdesk.campaign.state import Campaign
from gmdesk.rules.pathfinder import levels
from gmdesk.rules.pathfinder.allies import roster as roster_rules
from gmdesk.ui.shell.document import Document
from gmdesk.ui.shell.panel import Panel
from gmdesk.ui.shell.party_table import PartyTable
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.chart import Bar, Chart
from gmdesk.ui.widgets.fields import Flag, Number
from gmdesk.ui.widgets.form import Field, Form, UnsavedForm
from gmdesk.ui.widgets.table import Column, Table

PARTY_LEVELS = range(1, 21)


class PartyTab(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.party = PartyTable(document)
        self.tier = UnsavedForm(
            [Field("tier", "An ally of tier", Number(0, 10))], {"tier": 5}, self.refresh
        )
        self.chart, self._now = (
            Chart("An ally’s level at each party level", 120),
            parts.label(role="muted", wrap=True),
        )
        self.cap = Form(
            [
                Field(
                    "behind_cohorts",
                    "Hold tiered allies three levels under the party",
                    Flag(),
                    "So that they never overtake a cohort.",
                )
            ],
            self._compress,
        )
        self.tiers = Table(
            "The party’s tier",
            [
                Column("level", "Party level", editable=False, value=lambda row: row[0]),
                Column("tier", "Its tier", Number(0, 10), 70, value=lambda row: row[1]),
            ],
            self._edit_tier,
            key=lambda row: row[0],
            sortable=False,
        )
        self.tiers.setFixedWidth(180)
        self.retinues = parts.label(wrap=True)
        compression = parts.card(
            parts.row(
                (
                    parts.column(parts.row(self.tier, None), self.chart, self._now, self.cap, None),
                    1,
                ),
                self.tiers,
                gap=14,
            ),
            title="Level compression",
        )
        leadership = parts.card(
            parts.scrolled(parts.column(self.retinues, None)), title="Cohorts and followers"
        )
        self.setLayout(
            parts.column((self.party, 1), (parts.row((compression, 2), (leadership, 1)), 1), gap=10)
        )

    def _compress(self, **change: Any) -> None:
        self.document.do(
            roster.set_up_board,
            compression=dict(self.document.campaign.board.compression) | change,
        )

    def _edit_tier(self, row: tuple[int, int], tier: int) -> None:
        tiers = list(self.document.campaign.board.compression.party_tiers)
        tiers[row[0] - 1] = tier
        self._compress(party_tiers=tiers)

    def watched(self, campaign: Campaign) -> tuple[object, ...]:
        return campaign.party, campaign.board.compression, campaign.board.allies

    def refresh(self) -> None:
        campaign = self.document.campaign
        compression, tier, now = (
            campaign.board.compression,
            self.tier.values["tier"],
            roster_rules.party_level(campaign.party),
        )
        at = {level: roster_rules.tiered_level(level, tier, compression) for level in PARTY_LEVELS}
        self.chart.fill(
            [
                Bar(str(p), level, f"Level {level} beside a level {p} party", p == now)
                for p, level in at.items()
            ]
        )
        self._now.setText(
            "Its level, for each level of the party."
            + (f" Beside this level {now} party it is level {at[now]}." if now else "")
        )
        self.cap.fill(dict(compression))
        self.tiers.fill(list(zip(PARTY_LEVELS, compression.party_tiers, strict=True)))
        told = []
        for leader in (member for member in campaign.party if member.leadership):
            cohort = levels.cohort_level(leader.leadership, leader.level)
            counts = [
                f"{count} of level {level}"
                for level, count in enumerate(levels.followers(leader.leadership), 1)
                if count
            ]
            serving = [ally.name for ally in campaign.board.allies if ally.leader == leader.id]
            told.append(
                f"{leader.name} attracts {f'a level {cohort} cohort' if cohort else 'no cohort'}. "
                f"Followers: {', '.join(counts) or 'none'}. "
                f"In their service: {', '.join(serving) or 'nobody yet'}."
            )
        self.retinues.setText(
            "\n\n".join(told) or "Give a character a Leadership score to see whom they attract."
        )
