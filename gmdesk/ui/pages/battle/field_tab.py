"""The field: choosing two armies, and then the battle between them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from gmdesk.campaign.actions import battle
from gmdesk.campaign.state import Campaign
from gmdesk.files import bundled
from gmdesk.rules.pathfinder.battle import rounds as rules
from gmdesk.rules.pathfinder.battle.armies import Battle, Side
from gmdesk.ui.pages.battle import leaders, tabs
from gmdesk.ui.pages.battle.lanes import Lanes
from gmdesk.ui.shell.desk import Desk
from gmdesk.ui.shell.navigation import ShowTab
from gmdesk.ui.shell.panel import Panel
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.fields import Choice
from gmdesk.ui.widgets.form import Field, Form, UnsavedForm

_PURPOSE = (
    "Battles have no dice. You lay the enemy in lanes, the players answer each with their own "
    "cards, and everyone sees what will break before the round is fought."
)


class FieldTab(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.document)
        self._desk = desk
        start = parts.button("Start with two ready-made armies", self._raise_two, role="primary")
        own = parts.button("Make your own", partial(desk.navigation.go, ShowTab(tabs.ARMIES)))
        self._empty = parts.empty_page("battle", "Battles", _PURPOSE, start, own)
        armies = Choice(lambda: {army.id: army.name for army in self.document.campaign.war.armies})
        self.sides = UnsavedForm(
            [Field("party", "The party’s army", armies), Field("enemy", "The enemy", armies)],
            {"party": None, "enemy": None},
            self.refresh,
            across=True,
        )
        self.sides.setFixedWidth(420)
        begin = parts.button("Begin the battle", self._begin, role="primary")
        self._muster = parts.empty_page(
            "battle",
            "Who fights?",
            _PURPOSE,
            parts.framed(parts.column(self.sides, parts.wide(begin))),
        )
        self.warning, self.forecast = (
            parts.label(role="bad", wrap=True),
            parts.ElidedLabel(role="strong"),
        )
        self.lanes = Lanes(self.document)
        self.lanes.previewed.connect(self._forecast)
        self.lanes.chosen_changed.connect(self._show_chosen)
        self.unit = Form(
            [
                Field("lane", "Lane", Choice(self._lanes)),
                Field("leader", "Leader", leaders.choice(self.document)),
                Field("target", "Its side strikes at", Choice(self._targets)),
            ],
            self._change,
            across=True,
        )
        names = ("reveal", "hint", "party_retreats", "enemy_retreats")
        bar = parts.row(
            parts.command_button(desk.commands["battle.fight"], "primary"),
            *(parts.command_button(desk.commands[f"battle.{name}"]) for name in names),
            None,
            parts.command_button(desk.commands["battle.leave"]),
        )
        self._news = parts.ElidedLabel(role="muted")
        lanes = parts.scrolled(parts.column(self.lanes))
        told = parts.row((self.forecast, 3), (self._news, 2), gap=16)
        self._take: Callable[[], object] = bool
        self._bar = parts.framed(bar)
        self._hinting = parts.framed(
            parts.row(
                parts.button("Use this layout", self._use_hint, role="primary"),
                parts.button("Keep theirs", self.lanes.refresh),
                (parts.label("This is the best answer. Only you can see it.", "muted"), 1),
            )
        )
        self._battle = parts.framed(
            parts.column(self._bar, self._hinting, told, (lanes, 1), self.unit)
        )
        self.setLayout(parts.column(self._empty, self._muster, (self._battle, 1), self.warning))

    def take_focus(self) -> None:
        if self.document.campaign.war.battle:
            self.lanes.setFocus()

    def _raise_two(self) -> None:
        with self.document.merging(object()):
            for starter in bundled.starter_armies()[:2]:
                self.document.do(battle.add_army, starter)

    def work_out_hint(self) -> None:
        asked = battle.battlefield(self.document.campaign)

        def search() -> Battle:
            from gmdesk.rules.pathfinder.battle import hint

            return hint.best_answer(asked)

        def show(answer: Battle) -> None:
            self._take = partial(self.document.do, battle.take_the_hint, asked, answer)
            self.lanes.refresh(battle.take_the_hint(self.document.campaign, asked, answer))

        self._desk.background.run(search, show)

    def _use_hint(self) -> None:
        self._take()
        self.lanes.refresh()

    def _begin(self) -> None:
        self.document.do(battle.begin_battle, **self.sides.values)

    def _forecast(self, text: str, allowed: bool) -> None:
        self._hinting.setVisible(self.lanes.proposed is not None)
        self._bar.setVisible(self.lanes.proposed is None)
        self.forecast.setText(text)
        parts.set_role(self.forecast, "strong" if allowed else "bad")

    def _lanes(self) -> dict[int | None, str]:
        count = len(self.lanes.ground().view.lanes) if self.lanes.view else 0
        lanes: dict[int | None, str] = {at: f"Lane {at + 1}" for at in range(count)}
        return {None: "Out of the lanes", **lanes, count: "A new lane"}

    def _targets(self) -> dict[int | None, str]:
        found: dict[int | None, str] = {None: "The usual target"}
        field, key = battle.battlefield(self.document.campaign), self.lanes.chosen
        if key is not None and (at := field.lane_of(key)) is not None:
            foes = field.opposite(field.battle.lanes[at], field.side_of(key))
            found |= {unit.id: unit.name for unit in foes}
        return found

    def _change(self, **change: Any) -> None:
        if (key := self.lanes.chosen) is None:
            return
        if "leader" in change:
            leaders.appoint(self.document, key, change["leader"])
        elif "lane" in change:
            self.document.do(battle.move_unit, key, change["lane"])
        else:
            self.document.do(battle.choose_target, key, change["target"])

    def _show_chosen(self) -> None:
        key = self.lanes.chosen
        self.unit.setEnabled(key is not None)
        if key is not None:
            field = battle.battlefield(self.document.campaign)
            at, leader = field.lane_of(key), leaders.leader_of(field.units[key])
            aim = None if at is None else field.battle.lanes[at].aim(field.side_of(key))
            self.unit.fill({"lane": at, "leader": leader, "target": aim}, key)

    def watched(self, campaign: Campaign) -> tuple[object, ...]:
        return campaign.war, *campaign.scheduled

    def refresh(self) -> None:
        campaign, chosen = self.document.campaign, self.sides.values
        war, ids = campaign.war, [army.id for army in campaign.war.armies]
        self._empty.setVisible(len(ids) < 2)
        self._muster.setVisible(len(ids) >= 2 and war.battle is None)
        self._battle.setVisible(war.battle is not None)
        self.lanes.refresh()
        if not set(chosen.values()) <= set(ids):
            chosen.update(zip(Side, ids, strict=False))
        self.sides.fill(chosen)
        forces = [[unit for unit in war.units_of(chosen[side]) if unit.soldiers] for side in Side]
        if war.battle:
            forces = list(map(battle.battlefield(campaign).still_fighting, Side))
            self._news.setText("" if war.battle.result else war.battle.news)
            self._show_chosen()
        self.warning.setText(rules.imbalance(*forces))
        begun = war.battle and war.battle.rounds
        self.warning.setVisible(bool(self.warning.text()) and not begun)
