"""Looking past one sheet: who in the team covers what, and where points could be saved."""

from collections.abc import Iterator
from itertools import combinations

from gmdesk.rules.shadowrun.character.runner import Runner
from gmdesk.rules.shadowrun.gear import costs
from gmdesk.rules.shadowrun.points import Access, Lifestyle, with_needs
from gmdesk.rules.shadowrun.sheet.stats import Stats
from gmdesk.rules.wording import counted

ROLES = {
    "Shooting": ("Automatics", "Longarms", "Pistols", "Heavy Weapons", "Archery"),
    "Close combat": ("Blades", "Clubs", "Unarmed Combat"),
    "Talking": ("Negotiation", "Con", "Etiquette"),
    "Sneaking": ("Sneaking",),
    "Noticing": ("Perception",),
    "Hacking": ("Hacking", "Cybercombat"),
    "Spells": ("Spellcasting",),
    "Spirits": ("Summoning",),
    "Driving": ("Pilot Ground Craft", "Pilot Aircraft", "Pilot Watercraft"),
    "Locks": ("Locksmith", "Hardware"),
    "First aid": ("First Aid", "Medicine"),
}


def cover(runner: Runner) -> dict[str, int]:
    """A runner's best trained pool for each role, or 0."""
    stats = Stats(runner)
    pools = {skill.name: stats.pool(skill).value for skill in runner.skills if runner.rating(skill)}
    return {role: max(pools.get(name, 0) for name in names) for role, names in ROLES.items()}


def savings(runner: Runner, major_left: int) -> Iterator[str]:
    """Each access or better lifestyle that unspent major points could buy, and would pay back."""
    if major_left < 1:
        return
    now, owned = costs.minor_total(runner), set(runner.access)

    def wanted(access: Access) -> bool:
        """Whether some implant needs this access itself, and not just those that it rests on."""
        full = with_needs({*owned, access})
        with_it, without_it = (runner.but(access=sorted(each)) for each in (full, full - {access}))
        return any(
            costs.implant_points(with_it, i) < costs.implant_points(without_it, i)
            for i in runner.ware
        )

    choices = [
        (f"{access.title()} access", len(more - owned), runner.but(access=sorted(more)))
        for access in Access
        if (more := with_needs({*owned, access})) != owned and wanted(access)
    ]
    choices += [
        (
            f"A {better} lifestyle",
            better.major_points - runner.lifestyle.major_points,
            runner.but(lifestyle=better),
        )
        for better in list(Lifestyle)[runner.lifestyle.major_points + 1 :][:1]
    ]
    for name, price, changed in choices:
        if price <= major_left and (saved := now - costs.minor_total(changed)) > 0:
            yield f"{name}, for {price} major, would save {counted(saved, 'minor point')}."


def cheapest_access(runner: Runner, major_left: int) -> tuple[Access, ...]:
    """The fewest accesses, of those that can be afforded, that make the 'ware cheapest."""

    def cost(access: tuple[Access, ...]) -> int:
        trial = runner.but(access=access)
        return sum(costs.implant_points(trial, implant) for implant in runner.ware)

    sets = (each for size in range(max(0, major_left) + 1) for each in combinations(Access, size))
    return min((each for each in sets if with_needs(each) == set(each)), key=cost)
