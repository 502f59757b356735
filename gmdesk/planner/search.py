"""Ruin and rebuild: take part of a plan out, put jobs back greedily, and anneal."""

import math
from collections.abc import Iterable, Sequence
from random import Random

from gmdesk.planner.problem import CERTAIN, Placement, Plan, Problem, bits, blocked_starts, span

Prices = Sequence[Sequence[float]]  # for each ally, the running total of what their slots cost


class Search:
    def __init__(self, problem: Problem, random: Random) -> None:
        self.problem, self.random, self.jobs = problem, random, problem.jobs
        allies = range(len(problem.busy))
        self.busy = list(problem.busy)
        self.placed: dict[int, tuple[int, tuple[int, ...], int]] = {}  # start, team, gain
        self.worth = 0
        self.best: Plan = ()
        self.best_worth = 0
        self.prices: Prices = [[0.0] * (problem.slots + 1) for _ in allies]
        self._bonus = [problem.must_bonus * job.must for job in self.jobs]
        self._ranked = [sorted(allies, key=job.solo.__getitem__, reverse=True) for job in self.jobs]
        self._rivals = [{b for p in problem.apart if a in p for b in p} - {a} for a in allies]
        self._later: list[list[int]] = [[] for _ in self.jobs]
        self._pull = [
            float(b + CERTAIN * job.value) for b, job in zip(self._bonus, self.jobs, strict=True)
        ]
        for index in reversed(range(len(self.jobs))):
            for earlier in self.jobs[index].after:
                self._later[earlier].append(index)
                self._pull[earlier] += self._pull[index] * (1 if self.jobs[index].must else 0.4)
        self._reach = [self._covered(job.starts, job.length) for job in self.jobs]

    @staticmethod
    def _covered(starts: int, length: int) -> int:
        first = (starts & -starts).bit_length() - 1
        return span(first, starts.bit_length() - 1 + length - first)

    def plan(self) -> Plan:
        return tuple(Placement(job, start, team) for job, (start, team, _) in self.placed.items())

    def adopt(self, plan: Plan) -> None:
        """Start again from a plan, leaving out any of it that is not allowed."""
        for index in list(self.placed):
            self._lift(index)
        for index, start, team in sorted(plan):
            job, days = self.jobs[index], span(start, self.jobs[index].length)
            if (
                self._open_starts(index) >> start & 1
                and job.min_team <= len(team) <= job.max_team
                and job.chance(team) >= self.problem.least
                and not any(
                    self.busy[ally] & days or self._rivals[ally] & set(team) for ally in team
                )
            ):
                self._place(index, start, team)
        self._record()

    def fill(self) -> None:
        """Add whatever still fits, the most valuable first."""
        self._rebuild(range(len(self.jobs)), noise=0, thrift=0)
        self._record()

    def _record(self) -> None:
        if self.worth > self.best_worth:
            self.best, self.best_worth = self.plan(), self.worth

    def _place(self, index: int, start: int, team: tuple[int, ...]) -> None:
        job = self.jobs[index]
        gain, days = job.value * job.chance(team) + self._bonus[index], span(start, job.length)
        for ally in team:
            self.busy[ally] |= days
        self.placed[index] = (start, team, gain)
        self.worth += gain

    def _lift(self, index: int) -> int:
        start, team, gain = self.placed.pop(index)
        days = span(start, self.jobs[index].length)
        for ally in team:
            self.busy[ally] ^= days
        self.worth -= gain
        return days

    def _open_starts(self, index: int) -> int:
        """Its starts, after its prerequisites are home and before its dependants leave."""
        job, placed = self.jobs[index], self.placed
        starts = job.starts
        for earlier in job.after:
            if earlier not in placed:
                return 0
            starts &= -1 << placed[earlier][0] + self.jobs[earlier].length
        for later in self._later[index]:
            if later in placed:
                starts &= span(0, max(0, placed[later][0] - job.length + 1))
        return starts

    def _insert(self, index: int, thrift: float) -> bool:
        """Place a job with the start and team that gain most over the price of their time."""
        starts = self._open_starts(index)
        if not starts:
            return False
        job, busy, random = self.jobs[index], self.busy, self.random
        length, free, edges = job.length, [], 0
        for ally in self._ranked[index]:
            can = starts & ~blocked_starts(busy[ally], length)
            if can:
                free.append((ally, can))
                edges |= can & ~(can << 1 & can >> 1)
        tried = list(bits(edges))
        if len(tried) > 5:
            tried = random.sample(tried, 5)
        best, best_net = None, -math.inf
        for start in tried:
            at_hand = [ally for ally, can in free if can >> start & 1]
            net, team = self._team(index, start, at_hand, thrift)
            net += random.random() - (start * job.value if self._later[index] else 0) / 8
            if team and net > best_net:
                best, best_net = (start, team), net
        if best:
            self._place(index, *best)
        return best is not None

    def _team(
        self, index: int, start: int, at_hand: list[int], thrift: float
    ) -> tuple[float, tuple[int, ...]]:
        job, prices, rivals = self.jobs[index], self.prices, self._rivals
        end, value, assist, least = start + job.length, job.value, job.assist, self.problem.least
        cost = {a: thrift * (prices[a][end] - prices[a][start]) + assist[a] / 8 for a in at_hand}
        helpers = sorted(at_hand, key=lambda ally: cost[ally] - value * assist[ally])
        best_net = -math.inf
        best_team: tuple[int, ...] = ()
        cheapest_lead = math.inf
        for lead in at_hand[:8]:
            if cost[lead] >= cheapest_lead and not self.problem.apart:
                continue
            cheapest_lead = cost[lead]
            chance, spent, team = job.solo[lead], cost[lead], [lead]
            for helper in helpers:
                if len(team) == job.max_team or (chance >= CERTAIN and len(team) >= job.min_team):
                    break
                if helper == lead or (rivals[helper] and not rivals[helper].isdisjoint(team)):
                    continue
                worth_it = value * min(assist[helper], CERTAIN - chance) > cost[helper]
                if worth_it or chance < least or len(team) < job.min_team:
                    team.append(helper)
                    chance += assist[helper]
                    spent += cost[helper]
            net = value * min(chance, CERTAIN) - spent
            if chance >= least and len(team) >= job.min_team and net > best_net:
                best_net, best_team = net, tuple(team)
        return best_net, best_team

    def _top_up(self, index: int) -> None:
        """Give a placed job the best team to be had from its own and the idle allies."""
        job, busy = self.jobs[index], self.busy
        start, team, gain = self.placed[index]
        days = span(start, job.length)
        if gain - self._bonus[index] == CERTAIN * job.value:
            return
        at_hand = [a for a in self._ranked[index] if not busy[a] & days or a in team]
        if len(at_hand) > len(team):
            better = self._team(index, start, at_hand, 0)[1]
            if better and job.chance(better) > job.chance(team):
                self._lift(index)
                self._place(index, start, better)

    def _rebuild(self, candidates: Iterable[int], noise: float, thrift: float) -> None:
        random, jobs, placed = self.random, self.jobs, self.placed
        power = random.random() if noise else 0
        order = sorted(
            (index for index in candidates if index not in placed),
            key=lambda i: self._pull[i] / jobs[i].length ** power * (1 + noise * random.random()),
        )
        while order:
            index = order.pop()
            if index not in placed and self._insert(index, thrift):
                order += [later for later in self._later[index] if later not in order]

    def _ruin(self) -> tuple[list[int], int | None]:
        """Jobs to take out, and perhaps one to put in first."""
        random, jobs, placed = self.random, self.jobs, self.placed
        focus = random.randrange(len(jobs))
        job = jobs[focus]
        start = random.choice(list(bits(job.starts)))
        days = span(start, job.length)
        wanted = {self._ranked[focus][int(len(self.busy) * random.random() ** 3)] for _ in range(2)}
        if focus in placed:
            days |= span(placed[focus][0], job.length)
            wanted.update(placed[focus][1])
        near = [i for i, (at, _, _) in placed.items() if span(at, jobs[i].length) & days]
        taken = {i for i in near if not wanted.isdisjoint(placed[i][1])}
        taken.update(random.sample(near, min(len(near), random.randrange(4))))
        return list(taken), focus if random.random() < 0.6 else None

    def step(self, temperature: float) -> None:
        random, jobs = self.random, self.jobs
        before = (self.busy[:], self.placed.copy(), self.worth)
        taken, first = self._ruin()
        freed = 0
        for index in taken:
            freed |= self._lift(index)
        thrift = random.choice((0.3, 0.7, 1.0, 1.3))
        if first is not None and first not in self.placed:
            self._insert(first, thrift)
        idle = [i for i in range(len(jobs)) if self._reach[i] & freed and i not in before[1]]
        self._rebuild(taken + random.sample(idle, min(len(idle), 4)), 0.6, thrift)
        if any(index not in self.placed and self._later[index] for index in taken):
            for index in sorted(self.placed):
                if not all(earlier in self.placed for earlier in jobs[index].after):
                    freed |= self._lift(index)
        for index, (start, _, _) in list(self.placed.items()):
            if span(start, jobs[index].length) & freed:
                self._top_up(index)
        if self.worth - before[2] >= temperature * math.log(1 - random.random()):
            self._record()
        else:
            self.busy, self.placed, self.worth = before
