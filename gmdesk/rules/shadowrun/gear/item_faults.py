"""The rules that a runner's 'ware and gear can break, each worded with its cause."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from gmdesk.rules.shadowrun.character.priorities import Attribute
from gmdesk.rules.shadowrun.gear import costs
from gmdesk.rules.shadowrun.gear.item_tree import ItemTree
from gmdesk.rules.shadowrun.gear.items import CHOSEN_SKILL, Switch
from gmdesk.rules.shadowrun.points import Grade
from gmdesk.rules.shadowrun.sheet import role_sections
from gmdesk.rules.shadowrun.sheet.stats import PLAIN_LIMB, Stats
from gmdesk.rules.wording import spoken

MOST_AVAILABILITY, MOST_DEVICE = 12, 6


def _company(stats: Stats) -> Iterator[str]:
    runner = stats.runner
    kit = [each for each in runner.kit if not getattr(each, "given_to", "")]
    names = {each.name for each in kit}
    held = {name.casefold() for name in (*names, runner.metatype, spoken(runner.talent))}
    for each in kit:
        if each.chooses and not each.choice:
            blank = "a skill" if each.chooses == CHOSEN_SKILL else "an attribute"
            yield f"Choose {blank} for {each.title}."
        for rival in names.intersection(each.excludes) - {each.name}:
            yield f"{' and '.join(sorted([each.name, rival]))} cannot be had together."
        if each.requires and held.isdisjoint(name.casefold() for name in each.requires):
            yield f"{each.name} needs {' or '.join(each.requires[:4])}."


def _parts(tree: ItemTree[Any]) -> Iterator[str]:
    for each in tree.items:
        if each.needs_host and each.host is None:
            yield f"{each.title} has to go in something."
        most = each.figures.capacity
        if most is not None and (used := tree.used(each)) > most:
            yield f"{each.title} has capacity {most}, and its parts take {used}."


def _ware(stats: Stats) -> Iterator[str]:
    runner = stats.runner
    tops = {f"Limb {a.title()}": stats.maximum(a) for a in (Attribute.AGILITY, Attribute.STRENGTH)}
    for implant in runner.ware:
        if implant.cultured and implant.grade is Grade.USED:
            yield f"{implant.title} is cultured, and cannot be used."
        if implant.grade in (Grade.BETAWARE, Grade.DELTAWARE) and implant.host is None:
            when = "needs the GM’s leave" if runner.career else "cannot be had at creation"
            yield f"{implant.title} is {implant.grade}, which {when}."
        if stats.boosted(f"No {implant.kind}").value:
            yield f"This runner’s body rejects {implant.kind}."
        for boost in implant.figures.boosts:
            if boost.family == "customised" and boost.amount + PLAIN_LIMB > tops[boost.target]:
                yield f"{implant.title} is above the natural maximum of {tops[boost.target]}."
    rated = (
        i for i in runner.ware if i.figures.rating and (i.figures.boosts or i.host is not None)
    )
    for (name, *_), count in Counter((i.name, i.choice, i.host) for i in rated).items():
        if count > 1:
            yield f"{name} is implanted twice. Keep one, and change its rating."
    if sum(implant.limb for implant in runner.ware) > stats.boosted("Limbs", ("", 5)).value:
        yield "There are more cyberlimbs than limbs."


def _switched_on(stats: Stats) -> Iterator[str]:
    runner = stats.runner
    foci, magic = (
        role_sections.switched_on(runner, Switch.BOND),
        stats.attribute(Attribute.MAGIC).value,
    )
    most = magic * (5 if runner.career else 2)
    if (force := sum(each.figures.rating for each in foci)) > most:
        yield f"Bonded foci come to Force {force}, over {most}."
    if len(foci) > magic:
        yield f"Magic {magic} cannot bond {len(foci)} foci."
    running, slots = (
        len(role_sections.switched_on(runner, Switch.RUN)),
        role_sections.program_slots(stats),
    )
    if running > slots:
        yield f"{running} programs are running, where there is room for {slots}."


def _at_creation(stats: Stats) -> Iterator[str]:
    runner, power = stats.runner, stats.runner.lifestyle.power
    trees: tuple[ItemTree[Any], ...] = (stats.ware, stats.gear)
    for tree in trees:
        for each in tree.items:
            if (rarity := tree.availability(each)) > MOST_AVAILABILITY and not each.origin:
                yield f"{each.title} has Availability {rarity}, over {MOST_AVAILABILITY}."
            if each.figures.device > MOST_DEVICE:
                yield f"{each.title} has a device rating over {MOST_DEVICE}."
    if not runner.in_nuyen:
        beyond = {key for key, (tier, _) in costs.bundles(stats.gear).items() if tier > power}
        for item in runner.gear:
            if item.id in beyond:
                yield f"{item.title} is beyond purchasing power {power}."
        for house in runner.safehouses:
            if house.lifestyle.major_points > runner.lifestyle.major_points:
                yield f"{house.name} is better than the main lifestyle."


def kit_faults(stats: Stats) -> Iterator[str]:
    yield from _company(stats)
    yield from _parts(stats.ware)
    yield from _parts(stats.gear)
    yield from _ware(stats)
    yield from _switched_on(stats)
    if not stats.runner.career:
        yield from _at_creation(stats)
