"""Beside the jar: Stir, the timer, and the exact odds."""

from itertools import accumulate

from gmdesk.campaign.actions import jar as actions
from gmdesk.campaign.state import Campaign
from gmdesk.rules import jar, jar_odds
from gmdesk.rules.jar import Jar, Mode
from gmdesk.rules.wording import counted
from gmdesk.ui.shell.desk import Desk
from gmdesk.ui.shell.panel import Panel
from gmdesk.ui.shell.timer_ring import TimerRing
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.chart import Bar, Chart
from gmdesk.ui.widgets.fields import Number
from gmdesk.ui.widgets.form import Field, UnsavedForm

STIR = {Mode.HORDE: "Stir", Mode.SUSPICION: "Add suspicion", Mode.COMPLICATION: "A slow action"}
MOST_BARS = 48


def horde_bars(spread: jar_odds.HordeOdds) -> list[Bar]:
    """The middle 99.8% of the spread, with neighbouring totals sharing a bar if there are many."""
    chances = {mooks: ways / spread.outcomes for mooks, ways in spread.ways.items()}
    so_far = dict(zip(chances, accumulate(chances.values()), strict=True))
    likely = [n for n in chances if so_far[n] > 0.001 and so_far[n] - chances[n] < 0.999]
    width, bars = -(-len(likely) // MOST_BARS), []
    for at in range(0, len(likely), width):
        group = likely[at : at + width]
        chance, or_more = (
            sum(map(chances.__getitem__, group)),
            1 - so_far[group[0]] + chances[group[0]],
        )
        name = str(group[0]) if len(group) == 1 else f"{group[0]}–{group[-1]}"
        tip = f"{name}: {chance:.1%}\n{group[0]} or more: {or_more:.1%}"
        bars.append(Bar(str(group[0]), chance, tip, round(spread.mean) in group))
    return bars


class Controls(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.document)
        self._desk = desk

        def button(name: str, role: str = "") -> parts.Part:
            return parts.command_button(desk.commands[name], role)

        self.stir = parts.wide(parts.command_button(desk.commands["jar.stir"], "big"))
        self.stir.setMinimumHeight(72)
        self.ring = TimerRing(desk, 84)
        self.taking = UnsavedForm([Field("count", "Take", Number(1, 500))], {"count": 1})
        against = parts.button("Roll against them", self._take)
        self._by_mode = {
            Mode.HORDE: parts.framed(
                parts.row(button("jar.clever"), button("jar.clever_cost"), gap=4)
            ),
            Mode.SUSPICION: parts.framed(parts.row(button("jar.go_loud"))),
            Mode.COMPLICATION: parts.framed(parts.row(button("jar.reckless"))),
        }
        self._suspicion = parts.framed(parts.row(self.taking, against))
        self.odds, self.chart = parts.label(wrap=True), Chart("Odds")
        self._odds_card = parts.card(self.odds, self.chart, title="Odds")
        by_hand = [button(f"jar.{verb}", "flat") for verb in ("add", "remove", "empty")]
        self.setLayout(
            parts.column(
                parts.row((self.stir, 1), self.ring, gap=12),
                parts.row(*self._by_mode.values(), None, *by_hand, gap=0),
                self._suspicion,
                self._odds_card,
            )
        )

    def _take(self) -> None:
        self.document.roll(actions.take_suspicion, self.taking.values["count"])

    def watched(self, campaign: Campaign) -> tuple[object, ...]:
        return campaign.jar.mode, campaign.jar.preset, len(campaign.jar.faces)

    def refresh(self) -> None:
        held = self.document.campaign.jar
        self._desk.commands["jar.stir"].setIconText(STIR[held.mode])
        self.ring.setVisible(held.mode is Mode.HORDE)
        self._suspicion.setVisible(held.mode is Mode.SUSPICION)
        self._odds_card.setVisible(held.mode is not Mode.SUSPICION)
        for mode, buttons in self._by_mode.items():
            buttons.setVisible(mode is held.mode)
        self._horde_odds(held) if held.mode is Mode.HORDE else self._pool_odds(len(held.faces))

    def _horde_odds(self, held: Jar) -> None:
        preset, dice = held.preset, len(held.faces) + 1
        spread = jar_odds.horde_odds(preset, dice)
        text = (
            f"The next stir spills {float(jar.spill_chance(preset.sides)):.1%} of the time: "
            f"{counted(dice, 'die', 'dice')}, for {float(spread.mean):.4g} mooks on average."
        )
        if preset.variants:
            text += (
                f" Something tough {float(spread.tough_or_worse):.0%}, "
                f"a terror {float(spread.terror):.0%}."
            )
        self.odds.setText(text)
        self.chart.fill(horde_bars(spread))

    def _pool_odds(self, pool: int) -> None:
        chances = {n: float(jar.complication_chance(n)) for n in range(1, jar.FULL_POOL + 1)}
        now = float(jar.complication_chance(pool))
        self.odds.setText(f"Rolling the pool now brings a complication {now:.1%} of the time.")
        self.chart.fill(
            [Bar(str(n), c, f"{n}: {c:.1%}", n == max(1, pool)) for n, c in chances.items()]
        )
