"""What 'ware, gear and a home cost a runner, in points and in nuyen."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from gmdesk.rules.shadowrun import points
from gmdesk.rules.shadowrun.character.priorities import Metatype
from gmdesk.rules.shadowrun.character.runner import Runner
from gmdesk.rules.shadowrun.gear.item_tree import ItemTree, grade_of
from gmdesk.rules.shadowrun.gear.items import Gear, Implant
from gmdesk.rules.shadowrun.points import Lifestyle, Option, Slot
from gmdesk.rules.shadowrun.sheet.stats import Stats, Term

MONTHLY = dict(zip(Lifestyle, (0, 500, 2_000, 5_000, 10_000, 100_000), strict=True))
WORK_AREA = 1_000
_OPTION_PERCENT = dict(zip(Option, (0, 20, 10, -10, -20), strict=True))
_METATYPE_PERCENT = {Metatype.DWARF: 120, Metatype.TROLL: 200}


def implant_points(runner: Runner, implant: Implant) -> int:
    if implant.origin:
        return 0
    legality = implant.figures.legality
    return points.ware_cost(grade_of(implant), implant.kind, legality, runner.access)


def tier_and_climb(tree: ItemTree[Gear], item: Gear, added: int = 0) -> tuple[int, int]:
    """An item and its parts are one: the tier of their total price, and the item's own climb."""
    return points.digits(tree.total_price(item) + added), item.climb


@lru_cache(maxsize=4)
def bundles(tree: ItemTree[Gear]) -> dict[int, tuple[int, int]]:
    """The tier and climb of each item that is paid for, by its id."""
    return {item.id: tier_and_climb(tree, item) for item in tree.parts(None) if not item.origin}


def gear_slots(stats: Stats) -> dict[int, Slot]:
    """The cheapest placing at creation. An item beyond the purchasing power has no slot."""
    power = stats.runner.lifestyle.power
    within = {key: kind for key, kind in bundles(stats.gear).items() if kind[0] <= power}
    return dict(zip(within, points.place_gear(power, within.values()), strict=True))


def rent(stats: Stats, lifestyle: Lifestyle, options: Collection[Option]) -> int:
    """A month, in nuyen."""
    percent = 100 + sum(_OPTION_PERCENT[option] for option in options)
    plain = MONTHLY[lifestyle] * percent // 100 + WORK_AREA * (Option.WORK_AREA in options)
    for_size = plain * _METATYPE_PERCENT.get(stats.runner.metatype, 100) // 100
    return stats.scaled("Lifestyle", for_size)


def homes_in_nuyen(stats: Stats) -> Iterator[Term]:
    runner = stats.runner
    name = f"{runner.lifestyle.title()} lifestyle, a month"
    yield name, rent(stats, runner.lifestyle, runner.options)
    for house in runner.safehouses:
        yield f"{house.name}, a month", rent(stats, house.lifestyle, house.options)


def in_nuyen(stats: Stats) -> Iterator[Term]:
    yield from ((i.title, stats.ware.price(i)) for i in stats.runner.ware if not i.origin)
    yield from homes_in_nuyen(stats)
    yield from ((i.title, stats.gear.price(i)) for i in stats.runner.gear if not i.origin)


def in_major_points(runner: Runner) -> Iterator[Term]:
    yield from ((f"{access.title()} access", 1) for access in runner.access)
    yield f"{runner.lifestyle.title()} lifestyle", runner.lifestyle.major_points


def in_minor_points(runner: Runner, slots: dict[int, Slot]) -> Iterator[Term]:
    yield from ((implant.title, implant_points(runner, implant)) for implant in runner.ware)
    yield "Lifestyle options", points.options_cost(runner.options)
    yield from ((s.name, points.safehouse_cost(s.lifestyle, s.options)) for s in runner.safehouses)
    yield from ((item.title, slots[item.id].cost) for item in runner.gear if item.id in slots)


def minor_total(runner: Runner) -> int:
    return sum(cost for _, cost in in_minor_points(runner, gear_slots(Stats(runner))))
