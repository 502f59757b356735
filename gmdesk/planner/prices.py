"""What each ally's time is worth on each day, found by an auction (Lagrangian relaxation).

Every job picks the start and team that suit it best at the going prices. Days that are wanted
twice get dearer, and days that nobody wants get cheaper. The search then knows which allies are
too precious to spend on a mission that a lesser one could do.
"""

import time

import numpy as np
from numpy.typing import NDArray

from gmdesk.planner.problem import CERTAIN, Problem, bits, blocked_starts

ROUNDS = 300
MOST_CELLS = 80_000  # options × allies; beyond this, only some starts are considered
Floats = NDArray[np.float32]


class _Options:
    """Each way to start each job, as one row of arrays that have a column for each ally."""

    def __init__(self, problem: Problem) -> None:
        jobs, allies = problem.jobs, len(problem.busy)
        each_job = max(2, MOST_CELLS // (allies * len(jobs)))
        rows, blocked = [], []
        for index, job in enumerate(jobs):
            starts = list(bits(job.starts))
            masks = [blocked_starts(busy, job.length) for busy in problem.busy]
            for at in np.unique(np.linspace(0, len(starts) - 1, each_job).round().astype(int)):
                rows.append((index, starts[at], starts[at] + job.length))
                blocked.append([mask >> starts[at] & 1 for mask in masks])
        self.job, self.start, self.end = np.array(rows).T
        self.barred = np.array(blocked, np.float32) * np.float32(1e12)

        def spread(values: list[object]) -> Floats:
            return np.array(values, np.float32)[self.job]

        self.value = spread([job.value for job in jobs])
        self.solo, self.assist = (
            spread([job.solo for job in jobs]),
            spread([job.assist for job in jobs]),
        )
        self.least, self.most = (
            spread([job.min_team for job in jobs]),
            spread([job.max_team for job in jobs]),
        )
        self.lead_gain = self.value[:, None] * np.minimum(self.solo, CERTAIN)

    def bids(self, totals: Floats, least_chance: int) -> tuple[Floats, NDArray[np.intp]]:
        """Each option's profit with a greedily chosen team, and that team (-1 for nobody)."""
        cost = totals[self.end] - totals[self.start] + self.barred
        rows = np.arange(len(cost))
        lead = (self.lead_gain - cost).argmax(1)
        chance, spent, team = self.solo[rows, lead], cost[rows, lead], [lead]
        for size in range(1, min(int(self.most.max()), 6)):
            cost[rows, team[-1]] += np.float32(1e12) * (team[-1] >= 0)
            room = np.maximum(CERTAIN - chance, 0)[:, None]
            margin = self.value[:, None] * np.minimum(self.assist, room) - cost
            helper = margin.argmax(1)
            needed = (size < self.least) | (chance < least_chance)
            taken = (size < self.most) & (needed | (margin[rows, helper] > 0))
            chance = chance + taken * self.assist[rows, helper]
            spent = spent + taken * cost[rows, helper]
            team.append(np.where(taken, helper, -1))
        profit = np.where(
            chance >= least_chance, self.value * np.minimum(chance, CERTAIN) - spent, -1
        )
        return profit.astype(np.float32), np.stack(team, 1)


def auction(problem: Problem, seconds: float) -> list[list[float]]:
    """For each ally, the running total of their slots' prices."""
    options, jobs, began = _Options(problem), problem.jobs, time.monotonic()
    price = np.zeros((problem.slots, len(problem.busy)), np.float32)
    totals = np.zeros((problem.slots + 1, len(problem.busy)), np.float32)
    average = totals.copy()
    scale = CERTAIN * sum(job.value for job in jobs) / sum(job.length for job in jobs)
    firsts = np.searchsorted(options.job, np.arange(len(jobs)))
    for number in range(ROUNDS):
        progress = max(number / ROUNDS, (time.monotonic() - began) / seconds)
        if progress > 1:
            break
        profit, teams = options.bids(totals, problem.least)
        best = np.lexsort((-profit, options.job))[firsts]
        gains = profit[best].tolist()
        for index in reversed(range(len(jobs))):  # a job is also worth what it makes possible
            for earlier in jobs[index].after:
                gains[earlier] += max(0, gains[index])
        taken: list[bool] = []
        for job, gain in zip(jobs, gains, strict=True):
            taken.append(
                profit[best[len(taken)]] > -1e9
                and (gain > 0 or job.must)
                and all(taken[e] for e in job.after)
            )
        chosen = best[taken]
        row, place = np.nonzero(teams[chosen] >= 0)
        wanted = np.zeros_like(totals)
        np.add.at(wanted, (options.start[chosen][row], teams[chosen][row, place]), 1)
        np.add.at(wanted, (options.end[chosen][row], teams[chosen][row, place]), -1)
        step = scale * 0.05 * 0.03**progress
        price = np.maximum(0, price + step * (wanted.cumsum(0)[:-1] - 1))
        totals[1:] = price.cumsum(0)
        average += (totals - average) * 0.15
    prices: list[list[float]] = average.T.tolist()
    return prices
