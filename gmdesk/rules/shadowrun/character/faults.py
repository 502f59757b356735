"""The rules that a runner can break, each worded with its cause."""

from collections import Counter
from collections.abc import Iterator

from gmdesk.rules.shadowrun.character import priorities
from gmdesk.rules.shadowrun.character.priorities import ORDINARY, Attribute
from gmdesk.rules.shadowrun.character.runner import Runner
from gmdesk.rules.shadowrun.character.skills import Subject
from gmdesk.rules.shadowrun.character.talents import CASTERS, MAGIC_GRANTS, Talent
from gmdesk.rules.shadowrun.gear.item_faults import kit_faults
from gmdesk.rules.shadowrun.gear.items import TraitKind
from gmdesk.rules.shadowrun.sheet.stats import Stats
from gmdesk.rules.wording import spoken

MOST_SKILL, MOST_SKILL_IN_PLAY, MOST_CONTACT, MOST_QUALITIES, MOST_FOR_NUYEN = 6, 12, 7, 25, 10
_ASPECTS = ("Sorcery", "Conjuring", "Enchanting")
LEARNERS = {
    TraitKind.SPELL: CASTERS,
    TraitKind.POWER: (Talent.ADEPT, Talent.MYSTIC_ADEPT),
    TraitKind.FORM: (Talent.TECHNOMANCER,),
}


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
    if chosen.magic not in (letters := MAGIC_GRANTS[runner.talent]):
        yield (
            f"{spoken(runner.talent).capitalize()} needs Magic "
            f"priority {min(letters)} to {max(letters)}."
        )


def _attributes(stats: Stats) -> Iterator[str]:
    runner = stats.runner
    for each in runner.attributes:
        if runner.natural(each) > stats.maximum(each):
            yield f"{runner.title_of(each)} is above its natural maximum of {stats.maximum(each)}."
    if runner.initiate > stats.attribute(Attribute.MAGIC).value:
        yield f"{runner.initiation} cannot be above {runner.title_of(Attribute.MAGIC)}."
    if stats.essence <= 0:
        yield "Essence must stay above 0."
    if (
        runner.talent is Talent.MYSTIC_ADEPT
        and runner.power_points > stats.attribute(Attribute.MAGIC).value
    ):
        yield "A mystic adept has at most as many power points as Magic."


def _skills(stats: Stats) -> Iterator[str]:
    runner, talent = stats.runner, stats.runner.talent
    usual = MOST_SKILL_IN_PLAY if runner.career else MOST_SKILL
    trained = list(filter(runner.rating, runner.skills))
    for skill in trained:
        most = stats.boosted(f"{skill.name} maximum", ("", usual)).value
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
            yield f"{skill.name} is closed to the {spoken(talent)}."
        allowed = {
            Talent.ADEPT: True,
            Talent.ASPECTED: False,
            Talent.TECHNOMANCER: resonant or skill.group in ("Cracking", "Electronics"),
        }
        if skill.free and not allowed.get(talent, skill.category.endswith("Magical")):
            yield f"{skill.name} cannot be the {spoken(talent)}’s free skill."
    yield from (
        f"{s.name} needs a rating before a speciality."
        for s in runner.skills
        if s.speciality and s not in trained
    )
    for group in runner.groups:
        if group.free and not (talent is Talent.ASPECTED and group.name in _ASPECTS):
            yield f"{group.name} cannot be the {spoken(talent)}’s free group."
    if talent is Talent.ASPECTED and len({skill.group for skill in trained} & set(_ASPECTS)) > 1:
        yield "An aspected magician has only one of Sorcery, Conjuring and Enchanting."
    yield from (f"{k.name} is above {usual}." for k in runner.knowledge if runner.rating(k) > usual)
    natives = stats.boosted("Native languages", ("", 1)).value
    if sum(each.kind is Subject.NATIVE for each in runner.knowledge) > natives:
        yield f"Only {natives} of the languages can be native."


def _traits(runner: Runner) -> Iterator[str]:
    for trait in runner.traits:
        if runner.talent not in LEARNERS.get(trait.kind, Talent):
            yield f"{trait.title} is closed to the {spoken(runner.talent)}."
        elif trait.kind is TraitKind.POWER and trait.figures.rating > runner.natural(
            Attribute.MAGIC
        ):
            yield f"{trait.title} has more levels than the adept has Magic."
    repeats = Counter((trait.name, trait.choice) for trait in runner.traits)
    yield from (f"{name} is taken twice." for (name, _), count in repeats.items() if count > 1)


def _at_creation(stats: Stats) -> Iterator[str]:
    runner = stats.runner
    yield from _priorities(runner)
    topped = [each.title() for each in ORDINARY if runner.natural(each) == stats.maximum(each)]
    if len(topped) > 1:
        yield f"Only one attribute may be at its natural maximum: {', '.join(topped)} are."
    costs = [each.figures.cost for each in runner.of_kind(TraitKind.QUALITY) if not each.origin]
    for sign, name in ((1, "Positive"), (-1, "Negative")):
        if (total := sum(sign * cost for cost in costs if sign * cost > 0)) > MOST_QUALITIES:
            yield f"{name} qualities come to {total} Karma, over {MOST_QUALITIES}."
    for contact in runner.contacts:
        if contact.connection + contact.loyalty > MOST_CONTACT:
            yield f"{contact.name} takes more than {MOST_CONTACT} contact points."
    if runner.in_nuyen and runner.karma_for_nuyen > MOST_FOR_NUYEN:
        yield f"At most {MOST_FOR_NUYEN} Karma can be turned into nuyen."


def faults(stats: Stats) -> list[str]:
    early = [] if stats.runner.career else _at_creation(stats)
    kit = sorted({*_traits(stats.runner), *kit_faults(stats)})
    return [*early, *_attributes(stats), *_skills(stats), *kit]
