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
    """The runner's trained skills, the technical ones first and the best of those at the top."""
    stats = Stats(runner)
    found = [
        (s.category != "Technical", -stats.pool(s).value, s.name)
        for s in runner.skills
        if runner.rating(s)
    ]
    return {name: clamp(-pool, 1, MOST_POOL) for _, pool, name in sorted(found)}


def materials(runner: Runner, item: Implant | Gear, rules: HouseRules) -> LedgerEntry:
    """Half the price, or half the minor points, rounded up."""
    if runner.career is None:
        raise Refusal(f"Finish creating {runner.name} first.")
    cost = ShopPrices(Stats(runner), rules).cost(item)
    if cost is None:
        raise Refusal(f"{item.title} is beyond purchasing power {runner.lifestyle.power}.")
    half, text = -(-cost // 2), f"Materials for {item.title}"
    return (
        LedgerEntry(text=text, nuyen=-half)
        if runner.in_nuyen
        else LedgerEntry(text=text, points=-half)
    )


def lessons(projects: Sequence[Project], runner: Runner, item: Implant | Gear, each: int) -> int:
    """The dice that the glitches of their last attempt at an item add to the next."""
    earlier = [p for p in projects if (p.runner, p.item.name) == (runner.id, item.name)]
    return earlier[-1].glitches // each if earlier else 0


def planned(
    projects: Sequence[Project], runner: Runner, item: Implant | Gear, pool: int, rules: HouseRules
) -> Project:
    figures = item.figures
    return Project(
        id=next_id(projects),
        runner=runner.id,
        item=item,
        pool=min(MOST_POOL, pool + lessons(projects, runner, item, rules.glitches)),
        threshold=crafting.threshold(availability_alone(item), figures.legality, figures.price),
        interval=crafting.interval(figures.price),
    )
