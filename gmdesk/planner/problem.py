"""A board reduced to whole numbers.

Allies and jobs are known by their indexes. Time is cut into slots, and a set of slots is a
bitmask with slot 0 the lowest bit.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

CERTAIN = 20  # chances are in twentieths


@dataclass(frozen=True)
class Job:
    """A mission as the planner sees it."""

    value: int  # in hundredths
    length: int  # in slots, from leaving to being home
    starts: int  # the set of slots in which it may leave
    solo: tuple[int, ...]  # each ally's chance as the team's best, before clamping
    assist: tuple[int, ...]  # what each adds otherwise
    min_team: int
    max_team: int
    after: tuple[int, ...]  # the jobs that have to be home before it leaves
    must: bool  # it comes before any score

    def chance(self, team: Sequence[int]) -> int:
        """The team's chance of success, with its best ally leading and the others assisting."""
        lead = max(self.solo[ally] - self.assist[ally] for ally in team)
        return min(CERTAIN, lead + sum(self.assist[ally] for ally in team))


class Placement(NamedTuple):
    """One job in a plan: the slot in which it leaves, and who goes."""

    job: int
    start: int
    team: tuple[int, ...]


Plan = tuple[Placement, ...]


@dataclass(frozen=True)
class Problem:
    """Everything that the planner needs to know of a board."""

    slots: int
    busy: tuple[int, ...]  # for each ally, the set of slots that are already taken
    jobs: tuple[Job, ...]  # each after the ones that it waits for
    least_chance: int  # for any job; at least 1
    apart: tuple[tuple[int, int], ...]  # pairs of allies who never share a team

    @property
    def must_bonus(self) -> int:
        """Worth more than all else together, so that a job that must be done always comes first."""
        return 1 + CERTAIN * sum(job.value for job in self.jobs)

    def score(self, plan: Plan) -> int:
        """What the planner maximises: a plan's expected value, plus the bonus for each must."""
        bonus = self.must_bonus
        total = 0
        for index, _, team in plan:
            job = self.jobs[index]
            total += job.value * job.chance(team)
            if job.must:
                total += bonus
        return total


def bits(mask: int) -> Iterator[int]:
    """The positions of a mask's set bits, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def span(start: int, length: int) -> int:
    """The mask of `length` slots in a row from `start`."""
    return ((1 << length) - 1) << start


def blocked_starts(busy: int, length: int) -> int:
    """The starts from which `length` slots would touch a busy one."""
    reach = 1
    while 2 * reach <= length:
        busy |= busy >> reach
        reach *= 2
    return busy | busy >> (length - reach)
