"""The hint for ten units a side, and dragging a card over that battle."""

import time
from random import Random

from PySide6.QtCore import QEvent

from gmdesk.campaign.actions import battle
from gmdesk.rules.pathfinder.battle.armies import StarterArmy, Troops, Unit
from gmdesk.ui.pages.battle import tabs as battle_tabs
from tests.benchmarks.measure import both_windows, milliseconds, percentile, report
from tests.driver import mouse, wait_until


def ten_a_side(campaign, seed):
    """From battles in which most blows break a unit to those in which none can."""
    random, campaign = Random(seed), campaign.but(war={})
    for name in ("Us", "Them"):
        units = [
            Unit(
                id=at,
                troops=random.choice(list(Troops)),
                strength=random.randint(2, 6),
                morale=random.randint(2, 6) + seed % 5 * 3,
                soldiers=random.randint(3, 12),
            )
            for at in range(10)
        ]
        campaign = battle.add_army(campaign, StarterArmy(name=name, units=units))
    return battle.reveal_enemy(battle.begin_battle(campaign, 1, 2))


if __name__ == "__main__":
    gm = both_windows()
    gm.command("scene.battle")
    lanes, waits = gm.page("battle").tabs[battle_tabs.FIELD].lanes, []
    for seed in range(30):
        gm.desk.document.do(ten_a_side, seed)
        began = time.perf_counter()
        gm.command("battle.hint")
        wait_until(lambda: not gm.desk.background.busy)
        waits.append(time.perf_counter() - began)
    gm.click("Use this layout")
    report("Battle hint, ten units a side: slowest of 30 battles", max(waits), "s", at_most=1)
    mouse(lanes, QEvent.Type.MouseButtonPress, lanes.place_of(1).center())
    points = [lanes.ground().lane(step % 10).center() for step in range(100)]
    frames = [milliseconds(mouse, lanes, QEvent.Type.MouseMove, point) for point in points]
    report("Dragging a card from lane to lane: p95", percentile(frames, 0.95), "ms", at_most=33)
    gm.close()
