"""What a runner has to spend at creation, and on what it went."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from gmdesk.rules.shadowrun import points, priorities
from gmdesk.rules.shadowrun.kit import Gear, Implant, TraitKind
from gmdesk.rules.shadowrun.points import Slot
from gmdesk.rules.shadowrun.priorities import ORDINARY, Attribute
from gmdesk.rules.shadowrun.runner import Runner
from gmdesk.rules.shadowrun.skills import Subject, karma_to_raise
from gmdesk.rules.shadowrun.stats import FULL_ESSENCE, Stats
from gmdesk.rules.shadowrun.talents import Talent

STARTING_KARMA = 25
Term = tuple[str, int | Decimal]


@dataclass(frozen=True)
class Budget:
    name: str
    total: int | Decimal
    terms: tuple[Term, ...]

    @property
    def left(self) -> int | Decimal:
        return self.total - sum(amount for _, amount in self.terms)


def _budget(name: str, total: int | Decimal, *terms: Term) -> Budget:
    return Budget(name, total, tuple(term for term in terms if term[1]))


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


def gear_quotes(runner: Runner, offers: Sequence[Gear]) -> list[int | None]:
    """What each would add to the runner's cheapest placing; none if it is out of reach."""
    power = runner.lifestyle.power
    owned = tuple(_tier_and_climb(item) for item in runner.gear if in_reach(runner, item))
    kinds = list(map(_tier_and_climb, offers))
    costs = {kind: points.added_cost(power, owned, kind) for kind in set(kinds) if kind[0] <= power}
    return list(map(costs.get, kinds))


def essence(runner: Runner) -> Budget:
    return _budget("Essence", FULL_ESSENCE, *((each.title, each.essence) for each in runner.ware))


def _resources(runner: Runner, slots: dict[int, Slot]) -> Iterator[Budget]:
    letter = runner.priorities.resources
    yield _budget(
        "Major points",
        priorities.MAJOR_POINTS[letter],
        *((f"{access.title()} access", 1) for access in runner.access),
        (f"{runner.lifestyle.title()} lifestyle", runner.lifestyle.major_points),
    )
    yield _budget(
        "Minor points",
        priorities.MINOR_POINTS[letter],
        *((implant.title, implant_cost(runner, implant)) for implant in runner.ware),
        ("Lifestyle options", points.options_cost(runner.options)),
        *((s.name, points.safehouse_cost(s.lifestyle, s.options)) for s in runner.safehouses),
        *((item.title, slots[item.id].cost) for item in runner.gear if item.id in slots),
    )


def _karma(runner: Runner) -> Iterator[Term]:
    yield from ((each.title, each.figures.cost) for each in runner.of_kind(TraitKind.QUALITY))
    for attribute in runner.attributes:
        steps = runner.raised.on(attribute)
        yield (
            runner.title_of(attribute),
            karma_to_raise(runner.natural(attribute) - steps, steps, 5),
        )
    yield from (
        (g.name, karma_to_raise(runner.group_rating(g.name) - g.karma, g.karma, 5))
        for g in runner.groups
    )
    yield from (
        (s.name, karma_to_raise(runner.rating(s) - s.karma, s.karma, 2)) for s in runner.skills
    )
    yield from (
        (f"{s.name}: {s.speciality}", 7)
        for s in runner.skills
        if s.speciality and runner.group_rating(s.group)
    )
    yield from (
        (each.name, karma_to_raise(each.points, each.karma, 1)) for each in runner.knowledge
    )
    kind, price = (
        (TraitKind.FORM, 4) if runner.talent is Talent.TECHNOMANCER else (TraitKind.SPELL, 5)
    )
    yield (
        f"Extra {kind.replace('_', ' ')}s",
        price * max(0, len(runner.of_kind(kind)) - runner.gift.formulas),
    )
    yield "Power points", 5 * runner.power_points * (runner.talent is Talent.MYSTIC_ADEPT)


def _gifts(stats: Stats) -> Iterator[Budget]:
    runner, gift = stats.runner, stats.runner.gift
    free = [(each.name, 1) for each in (*runner.skills, *runner.groups) if each.free]
    if gift.skills or free:
        yield _budget(
            "Free groups" if runner.talent is Talent.ASPECTED else "Free skills", gift.skills, *free
        )
    if gift.formulas:
        kind = TraitKind.FORM if runner.talent is Talent.TECHNOMANCER else TraitKind.SPELL
        taken = sorted(each.title for each in runner.of_kind(kind))[: gift.formulas]
        yield _budget(
            f"Free {kind.replace('_', ' ')}s", gift.formulas, *((title, 1) for title in taken)
        )
    if runner.talent in (Talent.ADEPT, Talent.MYSTIC_ADEPT):
        total = (
            stats.attribute(Attribute.MAGIC).value
            if runner.talent is Talent.ADEPT
            else runner.power_points
        )
        yield _budget(
            "Power points",
            total,
            *((p.title, p.figures.cost) for p in runner.of_kind(TraitKind.POWER)),
        )


def budgets(stats: Stats, slots: dict[int, Slot]) -> Iterator[Budget]:
    runner, chosen = stats.runner, stats.runner.priorities
    spent = {each: (runner.title_of(each), runner.spent.on(each)) for each in runner.attributes}
    special = priorities.SPECIAL_POINTS[runner.metatype].get(chosen.metatype, 0)
    yield _budget(
        "Attribute points",
        priorities.ATTRIBUTE_POINTS[chosen.attributes],
        *(spent[a] for a in ORDINARY),
    )
    yield _budget(
        "Special points", special, *(term for a, term in spent.items() if a not in ORDINARY)
    )
    # A speciality in a group's skill is bought with Karma instead.
    skills = (
        (s.name, s.points + bool(s.speciality and not runner.group_rating(s.group)))
        for s in runner.skills
    )
    yield _budget("Skill points", priorities.SKILL_POINTS[chosen.skills], *skills)
    yield _budget(
        "Group points",
        priorities.GROUP_POINTS[chosen.skills],
        *((g.name, g.points) for g in runner.groups),
    )
    wits = runner.natural(Attribute.INTUITION) + runner.natural(Attribute.LOGIC)
    learnt = (
        (k.name, k.points + bool(k.speciality))
        for k in runner.knowledge
        if k.kind is not Subject.NATIVE
    )
    yield _budget("Knowledge points", 2 * wits, *learnt)
    yield from _gifts(stats)
    yield _budget(
        "Contact points",
        3 * runner.natural(Attribute.CHARISMA),
        *((c.name, c.connection + c.loyalty) for c in runner.contacts),
    )
    yield from _resources(runner, slots)
    yield _budget("Karma", STARTING_KARMA, *_karma(runner))
