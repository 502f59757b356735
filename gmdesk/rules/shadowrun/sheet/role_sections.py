"""The blocks of a sheet that belong to one role: magic, the Matrix and drones."""

from collections.abc import Iterator

from gmdesk.rules.shadowrun.character.priorities import Attribute as A
from gmdesk.rules.shadowrun.character.runner import MATRIX, Runner
from gmdesk.rules.shadowrun.character.talents import CASTERS, Talent
from gmdesk.rules.shadowrun.gear.items import Gear, Switch, TraitKind, Vehicle
from gmdesk.rules.shadowrun.sheet.lines import Line, summed
from gmdesk.rules.shadowrun.sheet.stats import Stats, Sum, Term

_PERSONA = (A.CHARISMA, A.INTUITION, A.LOGIC, A.WILLPOWER)


def switched_on(runner: Runner, switch: Switch) -> list[Gear]:
    return [item for item in runner.gear if item.switch is switch and item.counts]


def best_deck(runner: Runner) -> Gear | None:
    decks = (item for item in runner.gear if item.figures.array and item.counts)
    return max(decks, key=lambda item: (item.figures.price, item.name), default=None)


def program_slots(stats: Stats) -> int:
    slots = max((each.figures.programs for each in stats.runner.gear if each.counts), default=0)
    return stats.boosted("Programs", ("", slots)).value


def magic(stats: Stats) -> Iterator[Line]:
    runner = stats.runner
    if runner.talent in CASTERS:
        drain = stats.test("Drain", A.WILLPOWER, runner.tradition.attribute)
        yield summed(f"Resist drain ({runner.tradition})", drain)
        astral = stats.test("Astral initiative", A.INTUITION, A.INTUITION)
        yield summed("Astral initiative", astral, " + 2d6")
    if runner.initiate and runner.talent is not Talent.TECHNOMANCER:
        yield Line(runner.initiation, str(runner.initiate))
    yield from (Line(each.title, "bonded") for each in switched_on(runner, Switch.BOND))
    yield from (Line(each.title, each.figures.drain) for each in runner.of_kind(TraitKind.SPELL))
    for power in runner.of_kind(TraitKind.POWER):
        yield Line(power.title, f"{power.figures.cost} PP")


def matrix(stats: Stats) -> Iterator[Line]:
    runner, deck = stats.runner, best_deck(stats.runner)
    terms: dict[str, Term]
    if runner.talent is Talent.TECHNOMANCER:
        terms = dict(zip(MATRIX, map(stats.term, _PERSONA), strict=True))
        yield summed("Living persona", Sum((stats.term(A.MAGIC),)))
        yield summed("Resist fading", stats.test("Fading", A.WILLPOWER, A.MAGIC))
        if runner.initiate:
            yield Line(runner.initiation, str(runner.initiate))
    elif deck:
        figures = sorted(deck.figures.array or (), reverse=True)
        terms = {name: (deck.name, n) for name, n in zip(runner.deck_order, figures, strict=True)}
        yield Line(deck.name, f"rating {deck.figures.device}")
        yield summed("Matrix boxes", stats.boxes("Matrix", "device rating", deck.figures.device))
        running = [each.name for each in switched_on(runner, Switch.RUN)]
        listed = f": {', '.join(running)}" if running else ""
        yield Line("Programs running", f"{len(running)} of {program_slots(stats)}{listed}")
    else:
        return
    array = {name: stats.boosted(name, terms[name]) for name in MATRIX}
    yield from (summed(name, total) for name, total in array.items())
    speed = Sum((("Data Processing", array["Data Processing"].value), stats.term(A.INTUITION)))
    yield summed("Hot-sim initiative", speed, " + 4d6")
    yield from (Line(form.title, form.figures.drain) for form in runner.of_kind(TraitKind.FORM))


def _drone(stats: Stats, drone: Vehicle) -> Iterator[Line]:
    """On its own a drone rolls its Pilot and the runner's best autosoft for the job."""
    pilot = ("Pilot", drone.pilot)
    yield summed("› initiative", Sum((pilot, pilot)), " + 4d6")
    limits = {"perception": drone.sensor, "piloting": drone.handling, "attack": 0, "defence": 0}
    for job, limit in limits.items():
        pool = stats.boosted(f"Drone {job}", pilot)
        yield summed(f"› {job}", pool, f" [{limit}]" if limit else "")


def vehicles(stats: Stats) -> Iterator[Line]:
    for item in stats.runner.gear:
        if item.counts and (machine := item.figures.vehicle):
            boxes = stats.boxes("Vehicle", "Body", machine.body, 6 if machine.drone else 12)
            facts = (
                f"Handling {machine.handling} · Speed {machine.speed} · Body {machine.body} · "
                f"Armour {machine.armour} · {boxes.value} boxes"
            )
            yield Line(item.title, facts, f"boxes: {boxes}")
            if machine.drone:
                yield from _drone(stats, machine)
