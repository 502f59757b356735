"""Crafting: an extended test on the game clock, in which each roll has one die fewer."""

from enum import StrEnum
from fractions import Fraction
from math import comb
from typing import Annotated

from pydantic import Field

from gmdesk.rules.calendar import DAY, HOUR
from gmdesk.rules.dice import Dice, Throw
from gmdesk.rules.ids import RunnerId
from gmdesk.rules.model import Refusal, Thing
from gmdesk.rules.shadowrun.gear.items import Gear, Implant
from gmdesk.rules.shadowrun.points import Legality, digits

MOST_POOL = 50
HIT = 5  # the lowest face that is one
_INTERVALS = (10, 30, HOUR, DAY, 7 * DAY, 30 * DAY)  # for prices of one to six digits
_THRESHOLD_TIMES = {Legality.LEGAL: 1, Legality.RESTRICTED: 2, Legality.FORBIDDEN: 3}
Count = Annotated[int, Field(ge=0, le=9999)]


class Stage(StrEnum):
    """Whether a project is still going, and if not, how it ended."""

    UNDER_WAY = "under_way"
    FINISHED = "finished"
    PROTOTYPE = "prototype"
    FAILED = "failed"


class Project(Thing):
    """One runner's attempt at making one item."""

    runner: RunnerId
    item: Implant | Gear
    pool: Annotated[int, Field(ge=1, le=MOST_POOL)]
    threshold: Annotated[int, Field(ge=1, le=9999)]
    interval: Annotated[int, Field(ge=1)]  # minutes
    rolls: tuple[Count, ...] = ()  # the hits of each
    edge_hits: Count | None = None  # once Edge is spent
    edge_dice: Count = 0
    due: int | None = None  # when the next roll falls, unless the work is paused
    left: Annotated[int, Field(ge=0)] = 0  # the minutes to the next roll, while it is paused
    stage: Stage = Stage.UNDER_WAY
    glitches: Count = 0  # that its prototype has suffered

    @property
    def hits(self) -> int:
        return sum(self.rolls) + (self.edge_hits or 0)

    @property
    def next_pool(self) -> int:
        return max(0, self.pool - len(self.rolls))

    @property
    def dice_rolled(self) -> int:
        return _dice_in(self.pool) - _dice_in(self.next_pool) + self.edge_dice

    @property
    def makes_prototype(self) -> bool:
        """Whether stopping now would leave a prototype, which takes half the threshold."""
        return 2 * self.hits >= self.threshold


def threshold(availability: int, legality: str, price: int) -> int:
    """The hits to make an item: 12R is 24, 5R is 10, and 25¥ with no Availability is 5."""
    times = _THRESHOLD_TIMES[Legality(legality)]
    tier = digits(price)
    if availability < 0:
        raise Refusal("Availability cannot be negative.")
    return availability * times if availability else tier + 3


def interval(price: int) -> int:
    """The minutes that each roll takes, from 10 for one digit to a month for six."""
    return _INTERVALS[min(digits(price), len(_INTERVALS)) - 1]


def _dice_in(pool: int) -> int:
    """All the dice of an extended test: a pool of 3 rolls 3 + 2 + 1."""
    return pool * (pool + 1) // 2


def _at_least(dice: int, hits: int) -> Fraction:
    """The chance that plain dice score at least that many hits."""
    short = sum(comb(dice, n) * 2 ** (dice - n) for n in range(min(hits, dice + 1)))
    return 1 - Fraction(short, 3**dice)


def success_chance(pool: int, threshold: int) -> Fraction:
    """The chance of finishing without Edge: ten dice reach 24 hits 7.2% of the time."""
    if not 0 <= pool <= 500 or threshold < 0:
        raise Refusal("A pool is from 0 to 500 dice, and a threshold cannot be negative.")
    return _at_least(_dice_in(pool), threshold)


def _with_edge(dice: int, edge: int, hits: int) -> Fraction:
    """The chance of at least that many hits from plain dice and Edge dice together.

    An Edge die scores nothing on 1 to 4, a hit on 5, and on 6 a hit and another roll.
    """
    # Each list is the chance of 0 hits, of 1 hit and so on, as far as is still too few.
    one_die = [Fraction(2, 3), *(Fraction(5, 3 * 6**n) for n in range(1, hits))]
    all_edge = [Fraction(1)] + [Fraction(0)] * (hits - 1)
    for _ in range(edge):
        all_edge = [
            sum((all_edge[total - n] * one_die[n] for n in range(total + 1)), Fraction())
            for total in range(hits)
        ]
    too_few = Fraction()
    for edge_hits, likelihood in enumerate(all_edge):
        too_few += likelihood * (1 - _at_least(dice, hits - edge_hits))
    return 1 - too_few


def chance(
    project: Project, goal: int, *, rolls: int = MOST_POOL, edge: int = 0, steady: bool = False
) -> Fraction:
    """The chance of having `goal` hits after that many more rolls, and that many Edge dice."""
    dice = _dice_in(project.next_pool) - _dice_in(max(0, project.next_pool - rolls))
    needed = goal - project.hits
    if steady:
        return Fraction(_steady_hits(project, dice + edge) >= needed)
    return _with_edge(dice, edge, needed) if edge and needed > 0 else _at_least(dice, needed)


def _steady_hits(project: Project, dice: int) -> int:
    """A hit for every three dice, rounded down on the running total."""
    return (project.dice_rolled + dice) // 3 - project.dice_rolled // 3


def roll(project: Project, dice: Dice, throw: Throw, *, steady: bool) -> Project:
    """The project after its next roll. Steady work needs no dice."""
    if steady:
        hits = _steady_hits(project, project.next_pool)
    else:
        faces = dice.roll(project.next_pool, 6, f"Crafting {project.item.title}", throw)
        hits = sum(face >= HIT for face in faces)
    return project.but(rolls=(*project.rolls, hits))


def spend_edge(project: Project, edge: int, dice: Dice, *, steady: bool) -> Project:
    """The project with the hits of its maker's Edge dice, on which 6s roll again."""
    if project.edge_hits is not None or project.stage is not Stage.UNDER_WAY:
        raise Refusal("Edge is spent once, on a project that is under way.")
    if steady:
        return project.but(edge_hits=_steady_hits(project, edge), edge_dice=edge)
    hits = 0
    count = edge
    while count:
        faces = dice.roll(count, 6, "Edge, with 6s rolling again", Throw.TABLE)
        hits += sum(face >= HIT for face in faces)
        count = faces.count(6)
    return project.but(edge_hits=hits, edge_dice=edge)


def paused(project: Project, now: int) -> Project:
    """The project with no roll due, and a note of how long the next had to go."""
    return project if project.due is None else project.but(due=None, left=project.due - now)


def resumed(project: Project, now: int) -> Project:
    """The project with its next roll due, if it was paused and has dice left."""
    can_go_on = project.next_pool and project.stage is Stage.UNDER_WAY
    if project.due is not None or not can_go_on:
        return project
    return project.but(due=now + (project.left or project.interval), left=0)
