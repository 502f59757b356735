"""What Karma costs for each step, at creation and in play alike."""

from collections.abc import Iterator

from gmdesk.rules.shadowrun.character.skills import Knowledge, Skill, Training, karma_to_raise
from gmdesk.rules.shadowrun.gear.items import Switch, TraitKind
from gmdesk.rules.shadowrun.sheet.stats import Stats, Term
from gmdesk.rules.wording import spoken

ATTRIBUTE, POWER_POINT = 5, 5
FORMULAS = {TraitKind.SPELL: 5, TraitKind.FORM: 4}


def for_training(stats: Stats, learnt: Training | Knowledge, rating: int, steps: int) -> int:
    """Raising a skill, a group or a piece of knowledge from `rating`."""
    if isinstance(learnt, Skill | Knowledge):
        cost = karma_to_raise(rating, steps, 2 if isinstance(learnt, Skill) else 1)
        return stats.scaled(f"{learnt.category} Karma", cost)
    return karma_to_raise(rating, steps, 5)


def for_grades(grade: int, steps: int) -> int:
    """Initiation or submersion: 10 + 3 × each new grade."""
    return 10 * steps + karma_to_raise(grade, steps, 3)


def at_creation(stats: Stats) -> Iterator[Term]:
    runner = stats.runner
    qualities = runner.of_kind(TraitKind.QUALITY)
    yield from ((each.title, int(each.figures.cost)) for each in qualities if not each.origin)
    for attribute in runner.attributes:
        steps = runner.raised.on(attribute)
        cost = karma_to_raise(runner.natural(attribute) - steps, steps, ATTRIBUTE)
        yield runner.title_of(attribute), cost
    for each in runner.learnt:
        if each.karma:
            yield each.name, for_training(stats, each, runner.rating(each) - each.karma, each.karma)
    yield from ((f"{s.name}: {s.speciality}", runner.speciality_cost(s)[1]) for s in runner.skills)
    kind = runner.formula
    extra = max(0, len(runner.of_kind(kind)) - runner.gift.formulas)
    yield f"Extra {spoken(kind)}s", FORMULAS[kind] * extra
    yield "Power points", POWER_POINT * runner.bought_power_points
    yield runner.initiation, for_grades(0, runner.initiate)
    for item in runner.gear:
        if item.switch is Switch.BOND and item.counts:
            yield f"Bonding {item.title}", int(item.figures.cost)
    yield "Turned into nuyen", runner.karma_for_nuyen * runner.in_nuyen
