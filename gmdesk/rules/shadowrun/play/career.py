"""In play: finishing creation, and charging the ledger for whatever a runner gains after it."""

from collections.abc import Iterator

from gmdesk.rules.model import Refusal
from gmdesk.rules.shadowrun import points
from gmdesk.rules.shadowrun.character import karma
from gmdesk.rules.shadowrun.character.budgets import PURSES
from gmdesk.rules.shadowrun.character.ledger import Career, LedgerEntry
from gmdesk.rules.shadowrun.character.priorities import Attribute
from gmdesk.rules.shadowrun.character.runner import SPECIALITY_KARMA, Runner
from gmdesk.rules.shadowrun.character.skills import Knowledge, Skill, Training, karma_to_raise
from gmdesk.rules.shadowrun.gear import costs
from gmdesk.rules.shadowrun.gear.items import Implant, Switch, TraitKind
from gmdesk.rules.shadowrun.house_rules import HouseRules
from gmdesk.rules.shadowrun.points import OPTION_COSTS, Lifestyle
from gmdesk.rules.shadowrun.sheet.stats import Stats, Term
from gmdesk.rules.shadowrun.sheet.totals import Sheet
from gmdesk.rules.wording import counted

MOST_KARMA, MOST_NUYEN = 7, 5_000  # carried into play
_SETTLED = ("priorities", "sum_to_ten", "metatype", "talent", "spent", "access", "karma_for_nuyen")
_FINISHED = "That was settled at creation. In play, raise things with Karma."


def carried(sheet: Sheet) -> LedgerEntry:
    left = {budget.name: max(0, int(budget.left)) for budget in sheet.budgets}
    return LedgerEntry(
        text="Carried over from creation",
        karma=min(MOST_KARMA, left["Karma"]),
        points=left.get("Minor points", 0),
        nuyen=min(MOST_NUYEN, left.get("Nuyen", 0)),
    )


def forfeited(sheet: Sheet) -> Iterator[Term]:
    """What is left unspent and cannot be carried into play."""
    kept = carried(sheet)
    for budget in sheet.budgets:
        purse = next((key for key, name in PURSES.items() if name == budget.name), None)
        lost = int(budget.left) - (getattr(kept, purse) if purse else 0)
        if lost > 0 and budget.name != "Power points":
            yield budget.name, lost


def finish(sheet: Sheet, minutes: int) -> Runner:
    runner = sheet.stats.runner
    if runner.career:
        raise Refusal(f"{runner.name} is already in play.")
    if sheet.broken:
        raise Refusal(f"First mend or waive {counted(len(sheet.broken), 'broken rule')}.")
    opening = carried(sheet).but(minutes=minutes)
    loss = sheet.stats.implanted
    return runner.but(
        career=Career(
            creation=sheet.budgets, waived=sheet.waived, ledger=(opening,), deepest_loss=loss
        )
    )


def book(runner: Runner, *bookings: LedgerEntry) -> Runner:
    if runner.career is None:
        raise Refusal(f"Finish creating {runner.name} first.")
    return runner.but(career=runner.career.but(ledger=(*runner.career.ledger, *bookings)))


def worded(booking: LedgerEntry, nothing: str = "no charge") -> str:
    """`+5 Karma, −3 minor points`."""
    amounts = (
        (booking.karma, f"{abs(booking.karma):,} Karma"),
        (booking.points, counted(abs(booking.points), "minor point")),
        (booking.nuyen, f"{abs(booking.nuyen):,}¥"),
    )
    return ", ".join(f"{'+' if n > 0 else '−'}{text}" for n, text in amounts if n) or nothing


def upgrade_cost(lifestyle: Lifestyle) -> int:
    """Of the next lifestyle up from this one."""
    return 10 * lifestyle.power


def rent_due(stats: Stats) -> LedgerEntry:
    """A month's rent. In points it is the lifestyle's major points, taken in minor ones."""
    if stats.runner.in_nuyen:
        return LedgerEntry(text="Rent", nuyen=-sum(cost for _, cost in costs.homes_in_nuyen(stats)))
    return LedgerEntry(text="Rent", points=-stats.runner.lifestyle.major_points)


def implant_points(runner: Runner, implant: Implant, rules: HouseRules) -> int:
    return max(rules.least_ware_cost, costs.implant_points(runner, implant))


def gear_points(power: int, before: tuple[int, int] | None, after: tuple[int, int]) -> int:
    """What an item costs, or what it comes to cost more when it grows."""
    paid = points.gear_cost(power, [before], creation=False) if before and before[0] <= power else 0
    return max(0, points.gear_cost(power, [after], creation=False) - paid)


def _key(learnt: Training | Knowledge) -> object:
    return learnt.id if isinstance(learnt, Knowledge) else (type(learnt), learnt.name)


def _training(before: Runner, now: Stats) -> Iterator[Term]:
    after = now.runner
    known = {_key(each): each for each in before.learnt}
    for each in after.learnt:
        old = known.get(_key(each))
        if each.points != getattr(old, "points", 0):
            raise Refusal(_FINISHED)
        if getattr(each, "free", False) != getattr(old, "free", False):
            raise Refusal(_FINISHED)
        rating, steps = after.rating(each), each.karma - (old.karma if old else 0)
        if steps > 0:
            yield f"{each.name} to {rating}", karma.for_training(now, each, rating - steps, steps)
        elif steps:
            yield f"{each.name} down to {rating}", 0
        specialised = isinstance(each, Skill | Knowledge) and each.speciality
        if specialised and not getattr(old, "speciality", "") and not getattr(each, "exotic", 0):
            yield f"{each.name}: {specialised}", SPECIALITY_KARMA


def _traits(before: Runner, after: Runner) -> Iterator[Term]:
    """In play a quality costs double, and so does being rid of a negative one."""
    had, has = ({each.id: each for each in runner.traits} for runner in (before, after))
    for each in after.traits:
        old = had.get(each.id)
        if each.kind in karma.FORMULAS and not (old or each.origin):
            yield each.title, karma.FORMULAS[each.kind]
        more = each.figures.cost - (old.figures.cost if old else 0)
        if each.kind is TraitKind.QUALITY and more > 0 and not each.origin:
            yield each.title, 2 * int(more)
    for each in before.of_kind(TraitKind.QUALITY):
        if each.id not in has and each.figures.cost < 0:
            yield f"Rid of {each.title}", -2 * int(each.figures.cost)


def _in_karma(was: Stats, now: Stats) -> Iterator[Term]:
    before, after = was.runner, now.runner
    for each in after.attributes:
        if (steps := after.raised.on(each) - before.raised.on(each)) > 0:
            old = was.attribute(each).value if each is Attribute.MAGIC else before.natural(each)
            cost = karma_to_raise(old, steps, karma.ATTRIBUTE)
            yield f"{after.title_of(each)} to {old + steps}", cost
        elif steps:
            yield f"{after.title_of(each)} down to {after.natural(each)}", 0
    yield from _training(before, now)
    yield from _traits(before, after)
    if (steps := after.bought_power_points - before.bought_power_points) > 0:
        yield counted(steps, "power point"), steps * karma.POWER_POINT
    if (steps := after.initiate - before.initiate) > 0:
        yield f"{after.initiation} {after.initiate}", karma.for_grades(before.initiate, steps)
    bonded = {each.id: each.figures.cost for each in before.gear if each.active}
    for focus in after.gear:
        more = focus.figures.cost - bonded.get(focus.id, 0)
        if focus.switch is Switch.BOND and focus.active and more > 0:
            yield f"Bonding {focus.title}", int(more)


def _new_ware(before: Runner, after: Runner) -> Iterator[Implant]:
    """Each piece that is new, or has another rating or grade."""
    had = {each.id: (each.figures.rating, each.grade) for each in before.ware}
    return (i for i in after.ware if not i.origin and had.get(i.id) != (i.figures.rating, i.grade))


def _in_points(was: Stats, now: Stats, rules: HouseRules) -> Iterator[Term]:
    before, after = was.runner, now.runner
    yield from ((i.title, implant_points(after, i, rules)) for i in _new_ware(before, after))
    old, new = costs.bundles(was.gear), costs.bundles(now.gear)
    had = {item.id: (item.figures, item.count) for item in before.gear}
    for item in after.gear:
        if not item.origin and had.get(item.id) != (item.figures, item.count):
            main = now.gear.outermost(item)
            kind = new.get(main.id) or costs.tier_and_climb(now.gear, item)
            yield item.title, gear_points(after.lifestyle.power, old.get(main.id), kind)
    levels = list(Lifestyle)
    for at in range(before.lifestyle.major_points, after.lifestyle.major_points):
        yield f"{levels[at + 1].title()} lifestyle", upgrade_cost(levels[at])
    for option in set(after.options) ^ set(before.options):
        if (cost := OPTION_COSTS[option] * (1 if option in after.options else -1)) > 0:
            yield "A better home", cost
    paid = {s.id: points.safehouse_cost(s.lifestyle, s.options) for s in before.safehouses}
    for house in after.safehouses:
        more = points.safehouse_cost(house.lifestyle, house.options) - paid.get(house.id, 0)
        if more > 0:
            yield house.name, more


def _in_nuyen(was: Stats, now: Stats) -> Iterator[Term]:
    before, after = was.runner, now.runner
    yield from ((each.title, now.ware.price(each)) for each in _new_ware(before, after))
    paid = {item.id: was.gear.price(item) for item in before.gear}
    for item in after.gear:
        more = now.gear.price(item) - paid.get(item.id, 0)
        if not item.origin and (more > 0 or item.id not in paid):
            yield item.title, more


def settle(before: Runner, after: Runner, rules: HouseRules, minutes: int) -> Runner:
    """`after`, charged for all that it has over `before`. Giving a thing up refunds nothing."""
    if before.career is None or after.career is None:
        return after
    if any(getattr(before, name) != getattr(after, name) for name in _SETTLED):
        raise Refusal(_FINISHED)
    was, now = Stats(before), Stats(after)
    bookings = [LedgerEntry(minutes=minutes, text=t, karma=-n) for t, n in _in_karma(was, now)]
    if after.in_nuyen:
        bookings += [LedgerEntry(minutes=minutes, text=t, nuyen=-n) for t, n in _in_nuyen(was, now)]
    else:
        bought = _in_points(was, now, rules)
        bookings += [LedgerEntry(minutes=minutes, text=t, points=-n) for t, n in bought]
    deepest = max(after.career.deepest_loss, now.implanted)
    return book(after.but(career=after.career.but(deepest_loss=deepest)), *bookings)
