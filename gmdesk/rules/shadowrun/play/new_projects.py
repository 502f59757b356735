"""Starting a crafting project: its test, what its materials cost, and what prototypes taught."""

from collections.abc import Sequence

from gmdesk.rules.model import Refusal, clamp, next_id
from gmdesk.rules.shadowrun import crafting
from gmdesk.rules.shadowrun.character.ledger import LedgerEntry
from gmdesk.rules.shadowrun.character.runner import Runner
from gmdesk.rules.shadowrun.crafting import MOST_POOL, Project
from gmdesk.rules.shadowrun.gear.item_tree import availability_alone
from gmdesk.rules.shadowrun.gear.items import Gear, Implant
from gmdesk.rules.shadowrun.gear.shop_prices import ShopPrices
from gmdesk.rules.shadowrun.house_rules import HouseRules
from gmdesk.rules.shadowrun.sheet.stats import Stats


def pools(runner: Runner) -> dict[str, int]:
    """The dice of each trained skill, the technical ones first and the best of those at the top."""
    stats = Stats(runner)
    trained = [skill for skill in runner.skills if runner.rating(skill)]
    dice = {skill.name: stats.pool(skill).value for skill in trained}
    trained.sort(key=lambda skill: (skill.category != "Technical", -dice[skill.name], skill.name))
    return {skill.name: clamp(dice[skill.name], 1, MOST_POOL) for skill in trained}


def materials(runner: Runner, item: Implant | Gear, rules: HouseRules) -> LedgerEntry:
    """What an item's materials cost: half its price or its minor points, rounded up."""
    if runner.career is None:
        raise Refusal(f"Finish creating {runner.name} first.")
    cost = ShopPrices(Stats(runner), rules).cost(item)
    if cost is None:
        raise Refusal(f"{item.title} is beyond purchasing power {runner.lifestyle.power}.")
    half = (cost + 1) // 2
    return LedgerEntry(text=f"Materials for {item.title}", **{runner.currency.value: -half})


def lessons(
    projects: Sequence[Project], runner: Runner, item: Implant | Gear, glitches: int
) -> int:
    """The dice that a runner's last prototype of an item adds: one for every `glitches`."""
    earlier = [p for p in projects if (p.runner, p.item.name) == (runner.id, item.name)]
    return earlier[-1].glitches // glitches if earlier else 0


def planned(
    projects: Sequence[Project], runner: Runner, item: Implant | Gear, pool: int, rules: HouseRules
) -> Project:
    """A project as it would start, with its test worked out from the item."""
    figures = item.figures
    return Project(
        id=next_id(projects),
        runner=runner.id,
        item=item,
        pool=min(MOST_POOL, pool + lessons(projects, runner, item, rules.glitches)),
        threshold=crafting.threshold(availability_alone(item), figures.legality, figures.price),
        interval=crafting.interval(figures.price),
    )
