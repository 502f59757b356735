"""The Quick fight tab: from an EL to damage and experience."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLineEdit

from gmdesk.campaign.actions import party
from gmdesk.campaign.actions.fights import quick_fight
from gmdesk.campaign.state import Campaign
from gmdesk.rules.party import Member
from gmdesk.rules.pathfinder import challenge
from gmdesk.rules.pathfinder.quick_fight import MOST_CHECKS, Check, Forecast
from gmdesk.rules.wording import counted, percent
from gmdesk.ui.pages.fights.pace import PaceStrip
from gmdesk.ui.shell.commands import Commands
from gmdesk.ui.shell.document import Document
from gmdesk.ui.shell.panel import Panel
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.fields import Choice, Flag, Number, titled
from gmdesk.ui.widgets.form import Field, Form
from gmdesk.ui.widgets.table import Column, Table

_IN_A_FIGHT = ("present", "scarce", "points", "attacks", "expected", "drop")
_PURPOSE = (
    "For a fight that is not worth setting up. Type its EL, or its CRs, and it becomes a few "
    "checks for each member of the party."
)


class QuickFightTab(Panel):
    def __init__(self, document: Document, commands: Commands) -> None:
        super().__init__(document)
        do = document.do
        self._plan: Forecast | None = None
        self.entry = QLineEdit(placeholderText="An EL such as 8, or CRs such as 3, 4 x 1/2")
        self.entry.setAccessibleName("The EL or the CRs")
        self.entry.returnPressed.connect(self._begin)
        top = parts.row(
            (self.entry, 1),
            parts.button("New fight", self._begin),
            parts.command_button(commands["fights.rest"]),
        )
        self.foes = Table(
            "Foes",
            [
                Column("name", "Foe"),
                Column("count", "Number", Number(1, 9999), 66),
                Column("cr", "CR", width=54),
            ],
            lambda foe, **change: do(quick_fight.edit_foe, foe.id, **change),
        )
        self.foes.setFixedHeight(124)
        foe_buttons = parts.column(
            parts.button("Add a foe", partial(do, quick_fight.add_foe), icon="plus", role="flat"),
            self.foes.bin("Remove the foe", lambda foe: do(quick_fight.delete_foe, foe.id)),
            None,
            gap=2,
        )
        self.title, self.facts = parts.label(role="lead", wrap=True), parts.hint()
        actions = parts.row(
            parts.command_button(commands["fights.roll"], "primary"),
            parts.command_button(commands["fights.reveal"]),
            None,
            parts.button("Call it off", partial(do, quick_fight.call_off_fight)),
        )
        fields = [Field("kind", "", Choice(titled(Check))), Field("removed", "Removed", Flag())]
        self.checks = [Form(fields, partial(self._check, at)) for at in range(MOST_CHECKS)]
        for at, form in enumerate(self.checks, 1):
            form.inputs["kind"].setAccessibleName(f"Check {at}")
            form.setFixedWidth(112)
        summary = parts.column(self.title, self.facts, None, actions, gap=4)
        self._fight = parts.card(
            parts.row((self.foes, 2), foe_buttons, (summary, 3)),
            parts.row(*self.checks, None, gap=4),
            role="alert",
        )
        self.last = parts.label(wrap=True)
        self.party = Table(
            "The party",
            self._columns(),
            self._edit,
            empty="Add the party on the Campaign page, or roll them under Characters.",
        )
        self.setLayout(
            parts.column(top, self._fight, self.last, (self.party, 1), PaceStrip(document), gap=10)
        )

    def _columns(self) -> list[Column]:
        def part(name: str) -> Callable[[Member], Any]:
            return lambda member: self._plan and getattr(self._plan.fight.part(member.id), name)

        def odds(tell: Callable[[Forecast, Member], str]) -> Callable[[Member], str]:
            return lambda m: tell(self._plan, m) if self._plan and m in self._plan.members else ""

        def attacks(member: Member) -> int:
            return self._plan.attacks.get(member.id, 0) if self._plan else 0

        spent = Number(0, 999, at_least="·")
        return [
            Column("present", "In", Flag(), 36, value=part("present")),
            Column("name", "Character", editable=False),
            Column(
                "hit_points_left",
                "HP",
                Number(-999, 9999),
                62,
                tint=lambda m: "bad" * (m.damage > 0),
            ),
            Column("hit_points", "Of", Number(1, 9999), 56),
            Column("ac", "AC", Number(0, 99), 50),
            Column("xp", "XP", Number(0, 10**9), 84),
            Column("scarce", "Scarce uses", spent, 92, value=lambda m: part("scarce")(m) or 0),
            Column("points", "Points", spent, 62, value=lambda m: part("points")(m) or 0),
            Column("attacks", "Attacks", Number(0, 999), 68, value=attacks),
            Column(
                "expected",
                "Damage",
                width=70,
                editable=False,
                value=odds(lambda plan, m: f"{float(plan.expected(m)):.1f}"),
            ),
            Column(
                "drop",
                "Drops",
                width=62,
                editable=False,
                value=odds(lambda plan, m: percent(plan.drop_chance(m))),
            ),
        ]

    def _begin(self) -> None:
        with self.document.reporting():
            if self.document.do(quick_fight.begin_fight, challenge.read_foes(self.entry.text())):
                self.entry.clear()

    def _check(self, at: int, **change: Any) -> None:
        action = quick_fight.set_check if "kind" in change else quick_fight.remove_check
        self.document.do(action, at, change.popitem()[1])

    def _edit(self, member: Member, **change: Any) -> None:
        [(key, value)] = change.items()
        if key == "hit_points_left":
            self.document.do(quick_fight.set_hit_points, member.id, value)
        elif key == "attacks":
            self.document.do(quick_fight.take_attacks, member.id, value)
        else:
            action = quick_fight.take_part if key in _IN_A_FIGHT else party.edit_member
            self.document.do(action, member.id, **change)

    def focus_on_missing_cr(self) -> None:
        for at, foe in enumerate(self.foes.rows.rows):
            if not foe.cr:  # the one thing that the GM still has to say
                self.foes.setCurrentIndex(self.foes.rows.index(at, 2))
                self.foes.setFocus()
                break

    def watched(self, campaign: Campaign) -> tuple[object, ...]:
        return campaign.fight, campaign.party, campaign.public_roll

    def refresh(self) -> None:
        campaign = self.document.campaign
        self._plan = plan = quick_fight.forecast(campaign) if campaign.fight else None
        playable = plan is not None and not plan.why_not_roll
        self.party.offer(**dict.fromkeys(_IN_A_FIGHT, playable) | {"present": plan is not None})
        self.party.fill(campaign.party)
        self._fight.setVisible(plan is not None)
        self.last.setVisible(plan is None)
        rolled = (
            campaign.public_roll
            if campaign.public_roll and campaign.public_roll.of_quick_fight
            else None
        )
        self.last.setText(rolled.result if rolled else _PURPOSE)
        parts.set_role(self.last, "lead" if rolled else "muted")
        if plan:
            self._show(plan)

    def _show(self, plan: Forecast) -> None:
        self.foes.fill(plan.fight.foes)
        count = 0 if plan.why_not_roll else plan.count or 0
        for at, form in enumerate(self.checks):
            form.setVisible(at < count)
            form.fill({"kind": plan.fight.kinds[at], "removed": at in plan.removed})
        each = f"{counted(count, 'check')} and {plan.xp_each:,} XP each"
        self.title.setText(plan.why_not_roll or f"EL {plan.el} against APL {plan.apl}: {each}")
        spare = plan.paid_for - len(plan.removed)
        self.facts.setText(
            f"Attacks +{plan.bonus}, saves DC {10 + plan.bonus}, {2 * plan.bonus} damage. "
            f"Someone drops: {percent(plan.anyone_drops())}.\n"
            + (
                f"{counted(spare, 'more check')} can be removed: tick which."
                if spare
                else (
                    f"A scarce use, or {plan.bonus} points of uses, "
                    "rounds and spell levels, removes a check."
                )
            )
            if count
            else ""
        )
