"""What each ally's time is worth on each day, found by an auction (Lagrangian relaxation).

Every job picks the start and team that suit it best at the going prices. Days that are wanted
twice get dearer, and days that nobody wants get cheaper. The search then knows which allies are
too precious to spend on a mission that a lesser one could do.
"""

import time
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from gmdesk.planner.problem import CERTAIN, Job, Problem, bits, blocked_starts

ROUNDS = 300
MOST_CELLS = 80_000  # options × allies; beyond this, only some starts are considered
LARGEST_TEAM = 6  # that bids
PROHIBITIVE = np.float32(1e12)  # the cost of an ally who cannot be had
LEAST_REAL_PROFIT = -1e9  # anything lower has paid a prohibitive cost
FIRST_STEP = 0.05  # how far a price moves in a round, as a share of a typical slot's value
LAST_STEP = 0.03  # as a share of the first
SMOOTHING = 0.15  # the weight of each round in the prices that are returned
Floats = NDArray[np.float32]


class _Options:
    """Each way to start each job, as one row of arrays that have a column for each ally."""

    def __init__(self, problem: Problem) -> None:
        jobs = problem.jobs
        starts_per_job = max(2, MOST_CELLS // (len(problem.busy) * len(jobs)))
        rows = []
        blocked = []
        for index, job in enumerate(jobs):
            starts = list(bits(job.starts))
            masks = [blocked_starts(busy, job.length) for busy in problem.busy]
            evenly_spaced = np.linspace(0, len(starts) - 1, starts_per_job).round().astype(int)
            for position in np.unique(evenly_spaced):
                start = starts[position]
                rows.append((index, start, start + job.length))
                blocked.append([mask >> start & 1 for mask in masks])
        self.job, self.start, self.end = np.array(rows).T
        self.busy_cost = np.array(blocked, np.float32) * PROHIBITIVE

        def by_option(by_job: list[object]) -> Floats:
            return np.array(by_job, np.float32)[self.job]

        self.value = by_option([job.value for job in jobs])
        self.solo = by_option([job.solo for job in jobs])
        self.assist = by_option([job.assist for job in jobs])
        self.min_team = by_option([job.min_team for job in jobs])
        self.max_team = by_option([job.max_team for job in jobs])
        self.lead_gain = self.value[:, None] * np.minimum(self.solo, CERTAIN)

    def bids(self, totals: Floats, least_chance: int) -> tuple[Floats, NDArray[np.intp]]:
        """Each option's profit with a greedily chosen team, and that team (-1 for nobody).

        `totals` is the running total of the prices, with a row for each slot.
        """
        cost = totals[self.end] - totals[self.start] + self.busy_cost
        rows = np.arange(len(cost))
        lead = (self.lead_gain - cost).argmax(1)
        chance = self.solo[rows, lead]
        spent = cost[rows, lead]
        team = [lead]
        for size in range(1, min(int(self.max_team.max()), LARGEST_TEAM)):
            newest = team[-1]
            cost[rows, newest] += np.where(newest >= 0, PROHIBITIVE, 0)  # nobody joins twice
            room = np.maximum(CERTAIN - chance, 0)[:, None]
            margin = self.value[:, None] * np.minimum(self.assist, room) - cost
            helper = margin.argmax(1)
            needed = (size < self.min_team) | (chance < least_chance)
            joins = (size < self.max_team) & (needed | (margin[rows, helper] > 0))
            chance = chance + np.where(joins, self.assist[rows, helper], 0)
            spent = spent + np.where(joins, cost[rows, helper], 0)
            team.append(np.where(joins, helper, -1))
        profit = np.where(
            chance >= least_chance, self.value * np.minimum(chance, CERTAIN) - spent, -1
        )
        return profit.astype(np.float32), np.stack(team, 1)


def _jobs_to_take(jobs: Sequence[Job], profits: list[float]) -> list[bool]:
    """Whether each job is taken, given the profit of its best option."""
    gains = profits.copy()
    for index in reversed(range(len(jobs))):  # a job is also worth what it makes possible
        for earlier in jobs[index].after:
            gains[earlier] += max(0, gains[index])
    taken: list[bool] = []
    for job, profit, gain in zip(jobs, profits, gains, strict=True):
        taken.append(
            profit > LEAST_REAL_PROFIT
            and (gain > 0 or job.must)
            and all(taken[earlier] for earlier in job.after)
        )
    return taken


def auction(problem: Problem, seconds: float) -> list[list[float]]:
    """For each ally, the running total of their slots' prices."""
    options = _Options(problem)
    jobs = problem.jobs
    began = time.monotonic()
    price = np.zeros((problem.slots, len(problem.busy)), np.float32)
    totals = np.zeros((problem.slots + 1, len(problem.busy)), np.float32)
    average = totals.copy()
    slot_value = CERTAIN * sum(job.value for job in jobs) / sum(job.length for job in jobs)
    first_option_of_job = np.searchsorted(options.job, np.arange(len(jobs)))
    for number in range(ROUNDS):
        progress = max(number / ROUNDS, (time.monotonic() - began) / seconds)
        if progress > 1:
            break
        profit, teams = options.bids(totals, problem.least_chance)
        best_options = np.lexsort((-profit, options.job))[first_option_of_job]
        chosen = best_options[_jobs_to_take(jobs, profit[best_options].tolist())]
        row, place = np.nonzero(teams[chosen] >= 0)
        allies = teams[chosen][row, place]
        demand_changes = np.zeros_like(totals)
        np.add.at(demand_changes, (options.start[chosen][row], allies), 1)
        np.add.at(demand_changes, (options.end[chosen][row], allies), -1)
        demand = demand_changes.cumsum(0)[:-1]
        step = slot_value * FIRST_STEP * LAST_STEP**progress
        price = np.maximum(0, price + step * (demand - 1))
        totals[1:] = price.cumsum(0)
        average += (totals - average) * SMOOTHING
    prices: list[list[float]] = average.T.tolist()
    return prices
