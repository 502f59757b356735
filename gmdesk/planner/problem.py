"""A board reduced to whole numbers. Sets of time slots are bitmasks, with slot 0 the lowest bit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

CERTAIN = 20  # chances are in twentieths


@dataclass(frozen=True)
class Job:
    value: int
    length: int
    starts: int
    solo: tuple[int, ...]  # each ally's chance as the team's best, before clamping
    assist: tuple[int, ...]  # what each adds otherwise
    min_team: int
    max_team: int
    after: tuple[int, ...]
    must: bool

    def chance(self, team: Sequence[int]) -> int:
        lead = max(self.solo[ally] - self.assist[ally] for ally in team)
        return min(CERTAIN, lead + sum(self.assist[ally] for ally in team))


class Placement(NamedTuple):
    job: int
    start: int
    team: tuple[int, ...]


Plan = tuple[Placement, ...]


@dataclass(frozen=True)
class Problem:
    slots: int
    busy: tuple[int, ...]  # for each ally
    jobs: tuple[Job, ...]  # each after the ones that it waits for
    least: int  # the least chance for any job, at least 1
    apart: tuple[tuple[int, int], ...]

    @property
    def must_bonus(self) -> int:
        """Worth more than all else together, so that a job that must be done always comes first."""
        return 1 + CERTAIN * sum(job.value for job in self.jobs)

    def worth(self, plan: Plan) -> int:
        bonus = self.must_bonus
        placed = [(self.jobs[job], team) for job, _, team in plan]
        return sum(job.value * job.chance(team) + bonus * job.must for job, team in placed)


def bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def span(start: int, length: int) -> int:
    return ((1 << length) - 1) << start


def blocked_starts(busy: int, length: int) -> int:
    """The starts from which `length` slots would touch a busy one."""
    reach = 1
    while 2 * reach <= length:
        busy |= busy >> reach
        reach *= 2
    return busy | busy >> (length - reach)
