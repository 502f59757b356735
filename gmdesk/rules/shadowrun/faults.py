"""The rules of creation that a runner can break, each worded with its cause."""

from collections import Counter
from collections.abc import Iterator

from gmdesk.rules.shadowrun import priorities
from gmdesk.rules.shadowrun.budgets import in_reach
from gmdesk.rules.shadowrun.kit import CHOSEN_SKILL, TraitKind
from gmdesk.rules.shadowrun.points import Grade
from gmdesk.rules.shadowrun.priorities import ORDINARY, Attribute
from gmdesk.rules.shadowrun.runner import Runner
from gmdesk.rules.shadowrun.skills import Subject
from gmdesk.rules.shadowrun.stats import Stats
from gmdesk.rules.shadowrun.talents import CASTERS, GIFTS, Talent

MOST_AVAILABILITY, MOST_DEVICE, MOST_SKILL, MOST_CONTACT, MOST_QUALITIES = 12, 6, 6, 7, 25
_ASPECTS = ("Sorcery", "Conjuring", "Enchanting")
LEARNERS = {
    TraitKind.SPELL: CASTERS,
    TraitKind.POWER: (Talent.ADEPT, Talent.MYSTIC_ADEPT),
    TraitKind.FORM: (Talent.TECHNOMANCER,),
}


def _spelt(talent: Talent) -> str:
    return talent.replace("_", " ")


def _priorities(runner: Runner) -> Iterator[str]:
    chosen = runner.priorities
    weight = sum(letter.weight for letter in chosen.letters)
    if runner.sum_to_ten and weight != 10:
        yield f"The priorities add up to {weight}, not 10."
    if not runner.sum_to_ten and len(set(chosen.letters)) < len(chosen.letters):
        yield "Each priority letter is used once."
    allowed = priorities.SPECIAL_POINTS[runner.metatype]
    if chosen.metatype not in allowed:
        yield f"{runner.metatype.title()} needs Metatype priority {max(allowed)} or better."
    if chosen.magic not in (letters := GIFTS[runner.talent]):
        yield (
            f"{_spelt(runner.talent).capitalize()} needs Magic "
            f"priority {min(letters)} to {max(letters)}."
        )


def _attributes(stats: Stats) -> Iterator[str]:
    runner = stats.runner
    for each in runner.attributes:
        if runner.natural(each) > stats.maximum(each):
            yield f"{runner.title_of(each)} is above its natural maximum of {stats.maximum(each)}."
    topped = [each.title() for each in ORDINARY if runner.natural(each) == stats.maximum(each)]
    if len(topped) > 1:
        yield f"Only one attribute may be at its natural maximum: {', '.join(topped)} are."
    if stats.essence <= 0:
        yield "Essence must stay above 0."
    if (
        runner.talent is Talent.MYSTIC_ADEPT
        and runner.power_points > stats.attribute(Attribute.MAGIC).value
    ):
        yield "A mystic adept has at most as many power points as Magic."


def _skills(stats: Stats) -> Iterator[str]:
    runner, talent = stats.runner, stats.runner.talent
    trained = list(filter(runner.rating, runner.skills))
    for skill in trained:
        most = stats.boosted(f"{skill.name} maximum", ("", MOST_SKILL)).value
        magical, resonant = skill.category == "Magical", skill.category == "Resonance"
        if runner.rating(skill) > most:
            yield f"{skill.name} is above {most}."
        if (skill.points or skill.free) and runner.group_rating(skill.group):
            yield f"{skill.name} is in the {skill.group} group, so only Karma can raise it further."
        if (
            (magical and talent not in (*CASTERS, Talent.ADEPT))
            or (resonant and talent is not Talent.TECHNOMANCER)
            or (talent is Talent.ADEPT and skill.group in _ASPECTS)
        ):
            yield f"{skill.name} is closed to the {_spelt(talent)}."
        allowed = {
            Talent.ADEPT: True,
            Talent.ASPECTED: False,
            Talent.TECHNOMANCER: resonant or skill.group in ("Cracking", "Electronics"),
        }
        if skill.free and not allowed.get(talent, magical):
            yield f"{skill.name} cannot be the {_spelt(talent)}’s free skill."
    yield from (
        f"{s.name} needs a rating before a speciality."
        for s in runner.skills
        if s.speciality and s not in trained
    )
    for group in runner.groups:
        if group.free and not (talent is Talent.ASPECTED and group.name in _ASPECTS):
            yield f"{group.name} cannot be the {_spelt(talent)}’s free group."
    if talent is Talent.ASPECTED and len({skill.group for skill in trained} & set(_ASPECTS)) > 1:
        yield "An aspected magician has only one of Sorcery, Conjuring and Enchanting."
    yield from (
        f"{k.name} is above {MOST_SKILL}."
        for k in runner.knowledge
        if k.points + k.karma > MOST_SKILL
    )
    natives = stats.boosted("Native languages", ("", 1)).value
    if sum(each.kind is Subject.NATIVE for each in runner.knowledge) > natives:
        yield f"Only {natives} of the languages can be native."


def _traits(runner: Runner) -> Iterator[str]:
    costs = [quality.figures.cost for quality in runner.of_kind(TraitKind.QUALITY)]
    for sign, name in ((1, "Positive"), (-1, "Negative")):
        if (total := sum(sign * cost for cost in costs if sign * cost > 0)) > MOST_QUALITIES:
            yield f"{name} qualities come to {total} Karma, over {MOST_QUALITIES}."
    for trait in runner.traits:
        if runner.talent not in LEARNERS.get(trait.kind, Talent):
            yield f"{trait.title} is closed to the {_spelt(runner.talent)}."
        elif trait.kind is TraitKind.POWER and trait.figures.rating > runner.natural(
            Attribute.MAGIC
        ):
            yield f"{trait.title} has more levels than the adept has Magic."
    repeats = Counter((trait.name, trait.choice) for trait in runner.traits)
    yield from (f"{name} is taken twice." for (name, _), count in repeats.items() if count > 1)
    for contact in runner.contacts:
        if contact.connection + contact.loyalty > MOST_CONTACT:
            yield f"{contact.name} takes more than {MOST_CONTACT} contact points."


def _kit(runner: Runner) -> Iterator[str]:
    names = {each.name for each in runner.kit}
    for each in runner.kit:
        if each.availability > MOST_AVAILABILITY:
            yield f"{each.title} has Availability {each.availability}, over {MOST_AVAILABILITY}."
        if each.figures.device > MOST_DEVICE:
            yield f"{each.title} has a device rating over {MOST_DEVICE}."
        if each.chooses and not each.choice:
            yield (
                f"Choose {'a skill' if each.chooses == CHOSEN_SKILL else 'an attribute'} "
                f"for {each.title}."
            )
        for rival in names.intersection(each.excludes):
            yield f"{' and '.join(sorted([each.name, rival]))} cannot be had together."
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


def faults(stats: Stats) -> list[str]:
    runner = stats.runner
    kit = sorted({*_traits(runner), *_kit(runner)})
    return [*_priorities(runner), *_attributes(stats), *_skills(stats), *kit]
