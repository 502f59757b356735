"""A runner's totals, each with the sum that made it, and the rules that the build breaks."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from gmdesk.rules.shadowrun import points, priorities
from gmdesk.rules.shadowrun.points import Grade, Slot
from gmdesk.rules.shadowrun.priorities import ORDINARY, Attribute, natural_range
from gmdesk.rules.shadowrun.runner import Gear, Implant, Runner

FULL_ESSENCE = Decimal(6)
MOST_AVAILABILITY = 12
Terms = tuple[tuple[str, int | Decimal], ...]


@dataclass(frozen=True)
class Budget:
    name: str
    total: int | Decimal
    terms: Terms

    @property
    def spent(self) -> int | Decimal:
        return sum(amount for _, amount in self.terms)

    @property
    def left(self) -> int | Decimal:
        return self.total - self.spent


@dataclass(frozen=True)
class Sheet:
    essence: Budget
    budgets: tuple[Budget, ...]
    slots: dict[int, Slot]  # by gear id; an item above the purchasing power has none
    broken: tuple[str, ...]


def implant_cost(runner: Runner, implant: Implant) -> int:
    return points.ware_cost(implant.grade, implant.kind, implant.figures.legality, runner.access)


def _tier_and_climb(item: Gear) -> tuple[int, int]:
    return points.digits(item.figures.price), item.climb


def in_reach(runner: Runner, item: Gear) -> bool:
    return points.digits(item.figures.price) <= runner.lifestyle.power


def gear_slots(runner: Runner) -> dict[int, Slot]:
    items = [item for item in runner.gear if in_reach(runner, item)]
    slots = points.place_gear(runner.lifestyle.power, map(_tier_and_climb, items))
    return {item.id: slot for item, slot in zip(items, slots, strict=True)}


class GearQuotes:
    """What one more item would add to a runner's cheapest placing."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._owned = [_tier_and_climb(item) for item in runner.gear if in_reach(runner, item)]
        self._now = points.gear_cost(runner.lifestyle.power, self._owned)
        self._known: dict[tuple[int, int], int] = {}

    def cost(self, item: Gear) -> int | None:
        if not in_reach(self._runner, item):
            return None
        key = _tier_and_climb(item)
        if key not in self._known:
            with_it = points.gear_cost(self._runner.lifestyle.power, [*self._owned, key])
            self._known[key] = with_it - self._now
        return self._known[key]


def _budget(name: str, total: int | Decimal, *terms: tuple[str, int | Decimal]) -> Budget:
    return Budget(name, total, tuple(term for term in terms if term[1]))


def work_out(runner: Runner) -> Sheet:
    chosen, slots = runner.priorities, gear_slots(runner)
    essence = _budget("Essence", FULL_ESSENCE, *((i.title, i.essence) for i in runner.ware))
    budgets = (
        _budget(
            "Attribute points",
            priorities.ATTRIBUTE_POINTS[chosen.attributes],
            *((attribute.title(), runner.spent.on(attribute)) for attribute in ORDINARY),
        ),
        _budget(
            "Special points",
            priorities.SPECIAL_POINTS[runner.metatype].get(chosen.metatype, 0),
            ("Edge", runner.spent.edge),
        ),
        _budget(
            "Major points",
            priorities.MAJOR_POINTS[chosen.resources],
            *((f"{access.title()} access", 1) for access in runner.access),
            (f"{runner.lifestyle.title()} lifestyle", runner.lifestyle.major_points),
        ),
        _budget(
            "Minor points",
            priorities.MINOR_POINTS[chosen.resources],
            *((implant.title, implant_cost(runner, implant)) for implant in runner.ware),
            ("Lifestyle options", points.options_cost(runner.options)),
            *((s.name, points.safehouse_cost(s.lifestyle, s.options)) for s in runner.safehouses),
            *((item.title, slots[item.id].cost) for item in runner.gear if item.id in slots),
        ),
    )
    broken = [f"{each.name} are overspent by {-each.left}." for each in budgets if each.left < 0]
    if essence.left <= 0:
        broken.append("Essence must stay above 0.")
    return Sheet(essence, budgets, slots, (*_build_faults(runner), *broken, *_kit_faults(runner)))


def _build_faults(runner: Runner) -> Iterator[str]:
    letters = runner.priorities.letters
    weight = sum(letter.weight for letter in letters)
    if runner.sum_to_ten and weight != 10:
        yield f"The priorities add up to {weight}, not 10."
    if not runner.sum_to_ten and len(set(letters)) < len(letters):
        yield "Each priority letter is used once."
    allowed = priorities.SPECIAL_POINTS[runner.metatype]
    if runner.priorities.metatype not in allowed:
        yield f"{runner.metatype.title()} needs Metatype priority {max(allowed)} or better."
    most = {attribute: natural_range(runner.metatype, attribute)[1] for attribute in Attribute}
    for attribute in Attribute:
        if runner.natural(attribute) > most[attribute]:
            yield f"{attribute.title()} is above its natural maximum of {most[attribute]}."
    topped = [each.title() for each in ORDINARY if runner.natural(each) == most[each]]
    if len(topped) > 1:
        yield f"Only one attribute may be at its natural maximum: {', '.join(topped)} are."


def _kit_faults(runner: Runner) -> Iterator[str]:
    kit: list[Implant | Gear] = [*runner.ware, *runner.gear]
    for each in kit:
        if each.availability > MOST_AVAILABILITY:
            yield f"{each.title} has Availability {each.availability}, over {MOST_AVAILABILITY}."
    for implant in runner.ware:
        if implant.cultured and implant.grade is Grade.USED:
            yield f"{implant.title} is cultured, and cannot be used."
        if implant.grade in (Grade.BETAWARE, Grade.DELTAWARE):
            yield f"{implant.title} is {implant.grade}, which cannot be had at creation."
    for item in runner.gear:
        if not in_reach(runner, item):
            yield f"{item.title} is beyond purchasing power {runner.lifestyle.power}."
    for house in runner.safehouses:
        if house.lifestyle.major_points > runner.lifestyle.major_points:
            yield f"{house.name} is better than the main lifestyle."
