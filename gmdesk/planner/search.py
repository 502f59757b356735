"""Ruin and rebuild: take part of a plan out, put jobs back greedily, and anneal."""

import math
from collections.abc import Iterable, Sequence
from random import Random

from gmdesk.planner.problem import (
    CERTAIN,
    Job,
    Placement,
    Plan,
    Problem,
    bits,
    blocked_starts,
    span,
)

Prices = Sequence[Sequence[float]]  # for each ally, the running total of what their slots cost

# The tuning of the search.
STARTS_TRIED = 5  # for each job that is put in
LEADS_TRIED = 8  # for each start
UNPLACED_TRIED = 4  # jobs that were not in the plan, in each step
FOCUS_FIRST_CHANCE = 0.6  # that the job for which room was made goes in before the others
ORDER_NOISE = 0.6  # how far chance upsets the order in which jobs are put back
PRICE_WEIGHTS = (0.3, 0.7, 1.0, 1.3)  # how much the prices count; each step takes one
INHERITED_PRIORITY = 0.4  # the share of a job's priority that its prerequisites gain


def _window(job: Job) -> int:
    """The set of slots from a job's earliest start to its latest end."""
    first_start = (job.starts & -job.starts).bit_length() - 1
    last_start = job.starts.bit_length() - 1
    return span(first_start, last_start + job.length - first_start)


class Search:
    """A plan that is changed step by step, and the best that it has been.

    A job is known by its `index`. `price_weight` is how much the price of the allies' time counts
    against a job's gain: at 0, their time is free.
    """

    def __init__(self, problem: Problem, random: Random) -> None:
        self.problem = problem
        self.random = random
        self.jobs = jobs = problem.jobs
        allies = range(len(problem.busy))
        self.busy = list(problem.busy)
        self.placed: dict[int, tuple[int, tuple[int, ...], int]] = {}  # start, team, gain
        self.score = 0
        self.best: Plan = ()
        self.best_score = 0
        self.prices: Prices = [[0.0] * (problem.slots + 1) for _ in allies]
        self._rivals: list[set[int]] = [set() for _ in allies]
        for one, other in problem.apart:
            if one != other:
                self._rivals[one].add(other)
                self._rivals[other].add(one)
        # The rest have an item for each job.
        self._bonus = [problem.must_bonus if job.must else 0 for job in jobs]
        self._allies_best_first = [
            sorted(allies, key=job.solo.__getitem__, reverse=True) for job in jobs
        ]
        self._window = [_window(job) for job in jobs]
        self._dependants: list[list[int]] = [[] for _ in jobs]
        self._priority = [
            float(bonus + CERTAIN * job.value) for bonus, job in zip(self._bonus, jobs, strict=True)
        ]
        for index in reversed(range(len(jobs))):
            share = 1 if jobs[index].must else INHERITED_PRIORITY
            for earlier in jobs[index].after:
                self._dependants[earlier].append(index)
                self._priority[earlier] += self._priority[index] * share

    def plan(self) -> Plan:
        """The plan as it now stands, which may be worse than `best`."""
        return tuple(Placement(job, start, team) for job, (start, team, _) in self.placed.items())

    def adopt(self, plan: Plan) -> None:
        """Start again from a plan, leaving out any of it that is not allowed."""
        for index in list(self.placed):
            self._remove(index)
        for index, start, team in sorted(plan):
            job = self.jobs[index]
            slots = span(start, job.length)
            if (
                self._open_starts(index) >> start & 1
                and job.min_team <= len(team) <= job.max_team
                and job.chance(team) >= self.problem.least_chance
                and not any(
                    self.busy[ally] & slots or self._rivals[ally] & set(team) for ally in team
                )
            ):
                self._place(index, start, team)
        self._keep_if_best()

    def fill(self) -> None:
        """Add whatever still fits, the most valuable first."""
        self._rebuild(range(len(self.jobs)), noise=0, price_weight=0)
        self._keep_if_best()

    def _keep_if_best(self) -> None:
        if self.score > self.best_score:
            self.best = self.plan()
            self.best_score = self.score

    def _place(self, index: int, start: int, team: tuple[int, ...]) -> None:
        job = self.jobs[index]
        gain = job.value * job.chance(team) + self._bonus[index]
        slots = span(start, job.length)
        for ally in team:
            self.busy[ally] |= slots
        self.placed[index] = (start, team, gain)
        self.score += gain

    def _remove(self, index: int) -> int:
        """Take a job out of the plan, and return the set of slots that it held."""
        start, team, gain = self.placed.pop(index)
        slots = span(start, self.jobs[index].length)
        for ally in team:
            self.busy[ally] ^= slots
        self.score -= gain
        return slots

    def _open_starts(self, index: int) -> int:
        """A job's starts that are after its prerequisites are home, and in time for dependants."""
        job = self.jobs[index]
        placed = self.placed
        starts = job.starts
        for earlier in job.after:
            if earlier not in placed:
                return 0
            home = placed[earlier][0] + self.jobs[earlier].length
            starts &= -1 << home
        for later in self._dependants[index]:
            if later in placed:
                last_start = placed[later][0] - job.length
                starts &= span(0, max(0, last_start + 1))
        return starts

    def _insert(self, index: int, price_weight: float) -> bool:
        """Place a job with the start and team that gain most over the price of their time.

        Returns whether there was room for it.
        """
        starts = self._open_starts(index)
        if not starts:
            return False
        job = self.jobs[index]
        length = job.length
        busy = self.busy
        random = self.random
        starts_by_ally = []
        snug_starts = 0  # the first and last of each run of starts for which an ally is free
        for ally in self._allies_best_first[index]:
            free = starts & ~blocked_starts(busy[ally], length)
            if free:
                starts_by_ally.append((ally, free))
                snug_starts |= free & ~(free << 1 & free >> 1)
        tried = list(bits(snug_starts))
        if len(tried) > STARTS_TRIED:
            tried = random.sample(tried, STARTS_TRIED)
        # A job that others wait for is better done early.
        cost_of_delay = job.value / 8 if self._dependants[index] else 0
        best = None
        best_profit = -math.inf
        for start in tried:
            available = [ally for ally, free in starts_by_ally if free >> start & 1]
            profit, team = self._best_team(index, start, available, price_weight)
            profit += random.random() - start * cost_of_delay
            if team and profit > best_profit:
                best = (start, team)
                best_profit = profit
        if best:
            self._place(index, *best)
        return best is not None

    def _best_team(
        self, index: int, start: int, available: list[int], price_weight: float
    ) -> tuple[float, tuple[int, ...]]:
        """The profit of the best team to be had greedily, and that team, which may be empty.

        `available` has the ablest ally first, so a later lead is tried only if cheaper.
        """
        job = self.jobs[index]
        value = job.value
        assist = job.assist
        end = start + job.length
        prices = self.prices
        rivals = self._rivals
        least_chance = self.problem.least_chance
        # At equal prices, the weaker ally is the one to spend.
        cost = {
            ally: price_weight * (prices[ally][end] - prices[ally][start]) + assist[ally] / 8
            for ally in available
        }
        helpers = sorted(available, key=lambda ally: cost[ally] - value * assist[ally])
        best_profit = -math.inf
        best_team: tuple[int, ...] = ()
        cheapest_lead = math.inf
        for lead in available[:LEADS_TRIED]:
            if cost[lead] >= cheapest_lead and not self.problem.apart:
                continue
            cheapest_lead = cost[lead]
            chance = job.solo[lead]
            spent = cost[lead]
            team = [lead]
            for helper in helpers:
                if len(team) == job.max_team or (chance >= CERTAIN and len(team) >= job.min_team):
                    break
                if helper == lead or (rivals[helper] and not rivals[helper].isdisjoint(team)):
                    continue
                pays = value * min(assist[helper], CERTAIN - chance) > cost[helper]
                if pays or chance < least_chance or len(team) < job.min_team:
                    team.append(helper)
                    chance += assist[helper]
                    spent += cost[helper]
            profit = value * min(chance, CERTAIN) - spent
            if chance >= least_chance and len(team) >= job.min_team and profit > best_profit:
                best_profit = profit
                best_team = tuple(team)
        return best_profit, best_team

    def _top_up(self, index: int) -> None:
        """Give a placed job the best team to be had from its own and the idle allies."""
        job = self.jobs[index]
        busy = self.busy
        start, team, gain = self.placed[index]
        slots = span(start, job.length)
        if gain - self._bonus[index] == CERTAIN * job.value:
            return
        available = [
            ally
            for ally in self._allies_best_first[index]
            if not busy[ally] & slots or ally in team
        ]
        if len(available) > len(team):
            _, better = self._best_team(index, start, available, price_weight=0)
            if better and job.chance(better) > job.chance(team):
                self._remove(index)
                self._place(index, start, better)

    def _rebuild(self, candidates: Iterable[int], noise: float, price_weight: float) -> None:
        """Put in those of the candidates that fit, in order of priority upset by `noise`."""
        random = self.random
        jobs = self.jobs
        placed = self.placed
        # At 0, jobs are ranked by their priority; at 1, by their priority for each slot.
        power = random.random() if noise else 0

        def rank(index: int) -> float:
            priority: float = self._priority[index] / jobs[index].length ** power
            return priority * (1 + noise * random.random())

        order = sorted((index for index in candidates if index not in placed), key=rank)
        while order:
            index = order.pop()
            if index not in placed and self._insert(index, price_weight):
                order += [later for later in self._dependants[index] if later not in order]

    def _ruin(self) -> tuple[list[int], int | None]:
        """Pick a job to make room for. Returns the jobs in its way, and it, if it goes in first."""
        random = self.random
        jobs = self.jobs
        placed = self.placed
        focus = random.randrange(len(jobs))
        job = jobs[focus]
        slots = span(random.choice(list(bits(job.starts))), job.length)
        allies = self._allies_best_first[focus]
        # Cubing the random number favours the ablest.
        wanted = {allies[int(len(allies) * random.random() ** 3)] for _ in range(2)}
        if focus in placed:
            start, team, _ = placed[focus]
            slots |= span(start, job.length)
            wanted.update(team)
        overlapping = [
            index
            for index, (start, _, _) in placed.items()
            if span(start, jobs[index].length) & slots
        ]
        in_the_way = {index for index in overlapping if not wanted.isdisjoint(placed[index][1])}
        extra = min(len(overlapping), random.randrange(4))
        in_the_way.update(random.sample(overlapping, extra))
        first = focus if random.random() < FOCUS_FIRST_CHANCE else None
        return list(in_the_way), first

    def step(self, temperature: float) -> None:
        """Ruin and rebuild once. The higher the temperature, the greater a loss may be kept."""
        random = self.random
        jobs = self.jobs
        old_busy = self.busy.copy()
        old_placed = self.placed.copy()
        old_score = self.score
        removed, first = self._ruin()
        freed = 0
        for index in removed:
            freed |= self._remove(index)
        price_weight = random.choice(PRICE_WEIGHTS)
        if first is not None and first not in self.placed:
            self._insert(first, price_weight)
        unplaced = [
            index
            for index in range(len(jobs))
            if self._window[index] & freed and index not in old_placed
        ]
        newcomers = random.sample(unplaced, min(len(unplaced), UNPLACED_TRIED))
        self._rebuild(removed + newcomers, ORDER_NOISE, price_weight)
        lost_a_prerequisite = any(
            index not in self.placed and self._dependants[index] for index in removed
        )
        if lost_a_prerequisite:
            for index in sorted(self.placed):
                if not all(earlier in self.placed for earlier in jobs[index].after):
                    freed |= self._remove(index)
        for index, (start, _, _) in list(self.placed.items()):
            if span(start, jobs[index].length) & freed:
                self._top_up(index)
        bearable_loss = -temperature * math.log(1 - random.random())
        if old_score - self.score <= bearable_loss:
            self._keep_if_best()
        else:
            self.busy = old_busy
            self.placed = old_placed
            self.score = old_score
