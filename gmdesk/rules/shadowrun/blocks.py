"""The sheet that is played from: blocks of lines, each a figure and the sum behind it."""

from collections.abc import Iterator
from dataclasses import dataclass

from gmdesk.rules.shadowrun.kit import TraitKind
from gmdesk.rules.shadowrun.priorities import Attribute as A
from gmdesk.rules.shadowrun.runner import MATRIX
from gmdesk.rules.shadowrun.skills import Skill, Subject
from gmdesk.rules.shadowrun.stats import LIMITS, Stats, Sum
from gmdesk.rules.shadowrun.talents import CASTERS, Talent


@dataclass(frozen=True)
class Line:
    name: str
    figure: str
    working: str = ""


def _line(name: str, total: Sum, suffix: str = "") -> Line:
    return Line(name, f"{total.value}{suffix}", str(total))


def _attributes(stats: Stats) -> Iterator[Line]:
    runner = stats.runner
    for each in runner.attributes:
        total, natural = stats.attribute(each), runner.natural(each)
        figure = str(total.value) if total.value <= natural else f"{natural} ({total.value})"
        yield Line(runner.title_of(each), figure, str(total))


def _body(stats: Stats) -> Iterator[Line]:
    dice, base = stats.initiative_dice(), stats.test("Initiative", A.REACTION, A.INTUITION)
    yield Line("Initiative", f"{base.value} + {dice.value}d6", f"{base}; dice: {dice}")
    yield from (_line(f"{kind} limit", stats.limit(kind)) for kind in LIMITS)
    yield _line("Physical boxes", stats.boxes("Physical", *stats.term(A.BODY)))
    yield _line("Stun boxes", stats.boxes("Stun", *stats.term(A.WILLPOWER)))
    armour = stats.boosted("Armour")
    yield _line("Armour", armour)
    yield _line("Defence", stats.test("Defence", A.REACTION, A.INTUITION))
    yield _line(
        "Resist damage",
        stats.boosted("Resist damage", stats.term(A.BODY), ("Armour", armour.value)),
    )


def _skills(stats: Stats) -> Iterator[Line]:
    for skill in sorted(filter(stats.runner.rating, stats.runner.skills), key=lambda s: s.name):
        pool, equals = stats.pool(skill), stats.pool(skill, among_equals=True)
        extras = [f"{pool.value + 2} {skill.speciality}"] * bool(skill.speciality)
        extras += [f"{equals.value} among equals"] * (equals.value != pool.value)
        yield _line(skill.name, pool, f" ({', '.join(extras)})" if extras else "")


def _knowledge(stats: Stats) -> Iterator[Line]:
    for each in stats.runner.knowledge:
        pool = stats.recall(each)
        special = f" ({pool.value + 2} {each.speciality})" if each.speciality else ""
        yield (
            Line(each.name, "native")
            if each.kind is Subject.NATIVE
            else _line(each.name, pool, special)
        )


def _weapons(stats: Stats) -> Iterator[Line]:
    known = {skill.name: skill for skill in stats.runner.skills}
    for item in stats.runner.kit:
        if weapon := item.figures.weapon:
            skill = known.get(weapon.skill) or Skill(
                name=weapon.skill, attribute=A.AGILITY, category=""
            )
            damage, accuracy = weapon.damage, weapon.accuracy or stats.limit("Physical").value
            if damage.startswith("+"):
                damage = f"{stats.attribute(A.STRENGTH).value + int(damage[:-1])}{damage[-1]}"
            facts = [damage, weapon.piercing and f"AP {weapon.piercing}", weapon.mode]
            yield _line(
                item.title, stats.pool(skill), f" [{accuracy}] · {' · '.join(filter(None, facts))}"
            )


def _magic(stats: Stats) -> Iterator[Line]:
    runner = stats.runner
    if runner.talent in CASTERS:
        yield _line(
            f"Resist drain ({runner.tradition})",
            stats.test("Drain", A.WILLPOWER, runner.tradition.attribute),
        )
        yield _line(
            "Astral initiative", stats.test("Astral initiative", A.INTUITION, A.INTUITION), " + 2d6"
        )
    yield from (Line(spell.title, spell.figures.drain) for spell in runner.of_kind(TraitKind.SPELL))
    yield from (
        Line(power.title, f"{power.figures.cost} PP") for power in runner.of_kind(TraitKind.POWER)
    )


def _matrix(stats: Stats) -> Iterator[Line]:
    runner = stats.runner
    decks = [item for item in runner.gear if item.figures.array]
    if runner.talent is Talent.TECHNOMANCER:
        array = dict(
            zip(
                MATRIX,
                map(stats.term, (A.CHARISMA, A.INTUITION, A.LOGIC, A.WILLPOWER)),
                strict=True,
            )
        )
        yield _line("Living persona", Sum((stats.term(A.MAGIC),)))
        yield _line("Resist fading", stats.test("Fading", A.WILLPOWER, A.MAGIC))
    elif decks:
        deck = max(decks, key=lambda item: (item.figures.price, item.name))
        array = {
            name: (deck.name, n)
            for name, n in zip(
                runner.deck_order, sorted(deck.figures.array or (), reverse=True), strict=True
            )
        }
        yield Line(deck.name, f"rating {deck.figures.device}, {deck.figures.programs} programs")
        yield _line("Matrix boxes", stats.boxes("Matrix", "device rating", deck.figures.device))
    else:
        return
    yield from (_line(name, Sum((array[name],))) for name in MATRIX)
    speed = Sum((("Data Processing", array["Data Processing"][1]), stats.term(A.INTUITION)))
    yield _line("Hot-sim initiative", speed, " + 4d6")
    yield from (Line(form.title, form.figures.drain) for form in runner.of_kind(TraitKind.FORM))


def blocks(stats: Stats) -> dict[str, list[Line]]:
    """Each block that has anything in it."""
    runner = stats.runner
    found = {
        "Attributes": list(_attributes(stats)),
        "In a fight": list(_body(stats)),
        "Dice pools": list(_skills(stats)),
        "Weapons": list(_weapons(stats)),
        "Magic": list(_magic(stats)),
        "Matrix": list(_matrix(stats)),
        "Knowledge": list(_knowledge(stats)),
        "Qualities": [Line(each.title, "") for each in runner.of_kind(TraitKind.QUALITY)],
        "’Ware": [
            Line(each.title, f"{each.grade}, {each.essence} Essence") for each in runner.ware
        ],
        "Gear": [
            Line(each.title, f"Pilot {each.figures.pilot}" if each.figures.pilot else "")
            for each in runner.gear
            if not each.figures.weapon
        ],
        "Contacts": [
            Line(each.name, f"connection {each.connection}, loyalty {each.loyalty}")
            for each in runner.contacts
        ],
    }
    return {title: lines for title, lines in found.items() if lines}
