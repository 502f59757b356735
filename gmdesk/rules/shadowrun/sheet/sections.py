"""The sheet that is played from: blocks of lines, each a figure and the sum behind it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from gmdesk.rules.shadowrun.character.budgets import PURSES
from gmdesk.rules.shadowrun.character.priorities import Attribute as A
from gmdesk.rules.shadowrun.character.skills import Subject
from gmdesk.rules.shadowrun.gear import costs
from gmdesk.rules.shadowrun.gear.items import Gear, Implant, OwnedItem, TraitKind
from gmdesk.rules.shadowrun.sheet import role_sections
from gmdesk.rules.shadowrun.sheet.lines import Line, summed
from gmdesk.rules.shadowrun.sheet.stats import LIMITS, Stats, Sum, own_bonuses

_ON_STRENGTH = re.compile(r"[+-]\d{1,3}(?=[PS])")


def _attributes(stats: Stats) -> Iterator[Line]:
    runner = stats.runner
    for each in runner.attributes:
        total, natural = stats.attribute(each), runner.natural(each)
        figure = str(total.value) if total.value <= natural else f"{natural} ({total.value})"
        yield Line(runner.title_of(each), figure, str(total))


def _body(stats: Stats) -> Iterator[Line]:
    dice, base = stats.initiative_dice(), stats.test("Initiative", A.REACTION, A.INTUITION)
    yield Line("Initiative", f"{base.value} + {dice.value}d6", f"{base}; dice: {dice}")
    yield from (summed(f"{kind} limit", stats.limit(kind)) for kind in LIMITS)
    yield summed("Physical boxes", stats.boxes("Physical", *stats.term(A.BODY)))
    yield summed("Stun boxes", stats.boxes("Stun", *stats.term(A.WILLPOWER)))
    armour = stats.boosted("Armour")
    yield summed("Armour", armour)
    yield summed("Defence", stats.test("Defence", A.REACTION, A.INTUITION))
    soak = stats.boosted("Resist damage", stats.term(A.BODY), ("Armour", armour.value))
    yield summed("Resist damage", soak)


def _skills(stats: Stats) -> Iterator[Line]:
    for skill in sorted(filter(stats.runner.rating, stats.runner.skills), key=lambda s: s.name):
        pool, equals = stats.pool(skill), stats.pool(skill, among_equals=True)
        extras = [f"{pool.value + 2} {skill.speciality}"] * bool(skill.speciality)
        extras = [skill.speciality] if extras and skill.exotic else extras
        extras += [f"{equals.value} among equals"] * (equals.value != pool.value)
        line = summed(skill.name, pool, f" ({', '.join(extras)})" if extras else "")
        yield replace(line, rating=stats.runner.rating(skill))


def _knowledge(stats: Stats) -> Iterator[Line]:
    for each in stats.runner.knowledge:
        pool = stats.recall(each)
        special = f" ({pool.value + 2} {each.speciality})" if each.speciality else ""
        native = each.kind is Subject.NATIVE
        yield Line(each.name, "native") if native else summed(each.name, pool, special)


def _weapons(stats: Stats) -> Iterator[Line]:
    for item in stats.runner.kit:
        if not (item.counts and (weapon := item.figures.weapon)):
            continue
        damage = weapon.damage
        if added := _ON_STRENGTH.match(damage):
            damage = f"{stats.attribute(A.STRENGTH).value + int(added[0])}{damage[added.end() :]}"
        parts: list[OwnedItem] = [item, *(stats.gear.parts(item) if isinstance(item, Gear) else ())]
        plain = ("Accuracy", weapon.accuracy or stats.limit("Physical").value)
        accuracy = Sum((plain, *own_bonuses(parts, "Accuracy")))
        piercing, recoil = (
            weapon.piercing and f"AP {weapon.piercing}",
            weapon.recoil and f"RC {weapon.recoil}",
        )
        facts = filter(None, (damage, piercing, weapon.mode, recoil, weapon.magazine))
        pool = stats.pool(stats.skill(weapon.skill, A.AGILITY))
        figure = f"{pool.value} [{accuracy.value}] · {' · '.join(facts)}"
        yield Line(item.title, figure, f"{pool}; limit: {accuracy}")


def _named(item: OwnedItem) -> str:
    return item.title if item.host is None else f"› {item.title}"


def _implant(stats: Stats, implant: Implant) -> Line:
    facts = [] if implant.ungraded or implant.host is not None else [str(implant.grade)]
    facts += [f"{cost} Essence"] if (cost := stats.essence_cost(implant)) else []
    if implant.figures.capacity:
        facts.append(f"capacity {stats.ware.used(implant)} of {implant.figures.capacity}")
    sums = {a.title(): stats.limb(implant, a) for a in (A.AGILITY, A.STRENGTH) if implant.limb}
    facts += [f"{name} {total.value}" for name, total in sums.items()]
    facts += [f"with {', '.join(implant.includes)}"] if implant.includes else []
    working = "; ".join(f"{name}: {total}" for name, total in sums.items())
    return Line(_named(implant), ", ".join(facts), working)


def _gear(stats: Stats) -> Iterator[Line]:
    for item in stats.gear.within(None):
        told_elsewhere = item.figures.weapon or item.figures.vehicle
        if not item.given_to and (not told_elsewhere or stats.gear.parts(item)):
            yield Line(_named(item), item.origin)


def _resources(stats: Stats) -> Iterator[Line]:
    """The same list priced both ways."""
    runner, slots = stats.runner, costs.gear_slots(stats)
    nuyen = Sum(tuple(costs.in_nuyen(stats)))
    yield Line("In nuyen", f"{nuyen.value:,}¥", str(nuyen))
    major = Sum(tuple(costs.in_major_points(runner)))
    minor = Sum(tuple(costs.in_minor_points(runner, slots)))
    beyond = len(costs.bundles(stats.gear)) - len(slots)
    figure = f"{major.value} major, {minor.value} minor"
    figure += f", and {beyond} beyond purchasing power" if beyond else ""
    yield Line("In points", figure, f"major: {str(major) or 0}; minor: {str(minor) or 0}")


def _qualities(stats: Stats) -> Iterator[Line]:
    return (Line(each.title, "") for each in stats.runner.of_kind(TraitKind.QUALITY))


def _ware(stats: Stats) -> Iterator[Line]:
    return (_implant(stats, each) for each in stats.ware.within(None))


def _quirks(stats: Stats) -> Iterator[Line]:
    return (Line(each.title, each.quirk) for each in stats.runner.kit if each.quirk)


def _career(stats: Stats) -> Iterator[Line]:
    if career := stats.runner.career:
        purses = ("karma", "nuyen" if stats.runner.in_nuyen else "points")
        yield from (Line(PURSES[each], f"{career.balance(each):,}") for each in purses)
        yield from (Line("Waived at creation", fault) for fault in career.waived)


def _contacts(stats: Stats) -> Iterator[Line]:
    for each in stats.runner.contacts:
        yield Line(each.name, f"connection {each.connection}, loyalty {each.loyalty}")


SECTIONS: dict[str, Callable[[Stats], Iterator[Line]]] = {
    "Attributes": _attributes,
    "In a fight": _body,
    "Dice pools": _skills,
    "Weapons": _weapons,
    "Magic": role_sections.magic,
    "Matrix": role_sections.matrix,
    "Vehicles and drones": role_sections.vehicles,
    "Knowledge": _knowledge,
    "Qualities": _qualities,
    "’Ware": _ware,
    "Gear": _gear,
    "Prototypes": _quirks,
    "Contacts": _contacts,
    "In play": _career,
    "Worth": _resources,
}
