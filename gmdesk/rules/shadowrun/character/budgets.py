"""What a runner has to spend, and on what it went."""

from collections.abc import Iterable, Iterator

from gmdesk.rules.shadowrun.character import karma, priorities
from gmdesk.rules.shadowrun.character.ledger import Amount, Budget, Career
from gmdesk.rules.shadowrun.character.priorities import ORDINARY, Attribute
from gmdesk.rules.shadowrun.character.skills import Subject
from gmdesk.rules.shadowrun.character.talents import Talent
from gmdesk.rules.shadowrun.gear import costs
from gmdesk.rules.shadowrun.gear.items import TraitKind
from gmdesk.rules.shadowrun.points import Slot
from gmdesk.rules.shadowrun.sheet.stats import FULL_ESSENCE, Stats
from gmdesk.rules.wording import spoken

STARTING_KARMA, NUYEN_FOR_KARMA = 25, 2_000
PURSES = {"karma": "Karma", "points": "Minor points", "nuyen": "Nuyen"}


def _budget(name: str, total: Amount, terms: Iterable[tuple[str, Amount]]) -> Budget:
    return Budget(name=name, total=total, terms=tuple(term for term in terms if term[1]))


def essence(stats: Stats) -> Budget:
    implants = ((each.title, stats.essence_cost(each)) for each in stats.runner.ware)
    return _budget("Essence", FULL_ESSENCE, (*implants, ("Essence hole", stats.hole)))


def _resources(stats: Stats, slots: dict[int, Slot]) -> Iterator[Budget]:
    runner, letter = stats.runner, stats.runner.priorities.resources
    if runner.in_nuyen:
        total = priorities.NUYEN[letter] + NUYEN_FOR_KARMA * runner.karma_for_nuyen
        yield _budget("Nuyen", total, costs.in_nuyen(stats))
    else:
        major, minor = priorities.MAJOR_POINTS[letter], priorities.MINOR_POINTS[letter]
        yield _budget("Major points", major, costs.in_major_points(runner))
        yield _budget("Minor points", minor, costs.in_minor_points(runner, slots))


def _power_points(stats: Stats) -> Iterator[Budget]:
    runner = stats.runner
    if runner.talent in (Talent.ADEPT, Talent.MYSTIC_ADEPT):
        magic = stats.attribute(Attribute.MAGIC).value
        own = magic if runner.talent is Talent.ADEPT else runner.power_points
        powers = (p for p in runner.of_kind(TraitKind.POWER) if not p.origin)
        total = stats.boosted("Power points", ("", own)).value
        yield _budget("Power points", total, ((p.title, p.figures.cost) for p in powers))


def _gifts(stats: Stats) -> Iterator[Budget]:
    runner, gift = stats.runner, stats.runner.gift
    free = [(each.name, 1) for each in (*runner.skills, *runner.groups) if each.free]
    if gift.skills or free:
        name = "Free groups" if runner.talent is Talent.ASPECTED else "Free skills"
        yield _budget(name, gift.skills, free)
    if gift.formulas:
        taken = sorted(each.title for each in runner.of_kind(runner.formula))[: gift.formulas]
        yield _budget(f"Free {spoken(runner.formula)}s", gift.formulas, ((t, 1) for t in taken))


def _training(stats: Stats) -> Iterator[Budget]:
    runner, letter = stats.runner, stats.runner.priorities.skills
    skills = (
        (s.name, stats.scaled(f"{s.category} points", s.points + runner.speciality_cost(s)[0]))
        for s in runner.skills
    )
    yield _budget("Skill points", priorities.SKILL_POINTS[letter], skills)
    groups = ((group.name, group.points) for group in runner.groups)
    yield _budget("Group points", priorities.GROUP_POINTS[letter], groups)
    wits = runner.natural(Attribute.INTUITION) + runner.natural(Attribute.LOGIC)
    learnt = (
        (each.name, stats.scaled(f"{each.category} points", each.points + bool(each.speciality)))
        for each in runner.knowledge
        if each.kind is not Subject.NATIVE
    )
    yield _budget("Knowledge points", 2 * wits, learnt)


def at_creation(stats: Stats, slots: dict[int, Slot]) -> Iterator[Budget]:
    runner, chosen = stats.runner, stats.runner.priorities
    spent = {each: (runner.title_of(each), runner.spent.on(each)) for each in runner.attributes}
    special = priorities.SPECIAL_POINTS[runner.metatype].get(chosen.metatype, 0)
    ordinary = priorities.ATTRIBUTE_POINTS[chosen.attributes]
    yield _budget("Attribute points", ordinary, (spent[each] for each in ORDINARY))
    yield _budget("Special points", special, (spent[a] for a in spent if a not in ORDINARY))
    yield from _training(stats)
    yield from _gifts(stats)
    yield from _power_points(stats)
    contacts = ((each.name, each.connection + each.loyalty) for each in runner.contacts)
    yield _budget("Contact points", 3 * runner.natural(Attribute.CHARISMA), contacts)
    yield from _resources(stats, slots)
    yield _budget("Karma", STARTING_KARMA, karma.at_creation(stats))


def in_play(stats: Stats, career: Career) -> Iterator[Budget]:
    yield from _power_points(stats)
    for purse in ("karma", "nuyen" if stats.runner.in_nuyen else "points"):
        amounts = [(booking.text, getattr(booking, purse)) for booking in career.ledger]
        earned = sum(amount for _, amount in amounts if amount > 0)
        yield _budget(PURSES[purse], earned, ((text, -n) for text, n in amounts if n < 0))
