"""Turning a campaign's board into a `Problem`, and a plan for it back into assignments."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from fractions import Fraction
from graphlib import TopologicalSorter

from gmdesk.planner.problem import CERTAIN, Job, Placement, Plan, Problem, span
from gmdesk.rules.model import Refusal
from gmdesk.rules.pathfinder.allies import missions
from gmdesk.rules.pathfinder.allies.missions import Assignment, Mission
from gmdesk.rules.pathfinder.allies.schedule import Schedule

MOST_ALLIES, MOST_MISSIONS, MOST_DAYS = 100, 500, 730


class Brief:
    """`schedule` holds only the assignments to keep. A slot is a day, or one standard cycle."""

    def __init__(self, schedule: Schedule, days: int, least_chance: Fraction) -> None:
        offered = {
            m.id: m for m in schedule.waiting() if m.offered and not m.lapsed(schedule.today)
        }
        for count, most, what in (
            (len(schedule.allies), MOST_ALLIES, "allies"),
            (len(offered), MOST_MISSIONS, "missions"),
            (days, MOST_DAYS, "days"),
        ):
            if count > most:
                raise Refusal(f"A plan has at most {most} {what}, and this one has {count:,}.")
        self.schedule, self.days, self.least_chance = schedule, days, least_chance
        self.allies = list(schedule.allies)
        self.missions: list[Mission] = []
        self._index: dict[int, int] = {}
        self._edges = list(schedule.departures(schedule.today, schedule.today + days))
        self._needed_by = self._deadlines()
        jobs: list[Job] = []
        for mission_id in TopologicalSorter(
            {m.id: m.after for m in offered.values()}
        ).static_order():
            if mission_id in offered and (job := self._job(offered[mission_id])):
                self._index[mission_id] = len(jobs)
                self.missions.append(offered[mission_id])
                jobs.append(job)
        at = self.allies.index
        self.problem = Problem(
            slots=max(0, len(self._edges) - 1),
            busy=tuple(map(self._busy, self.allies)),
            jobs=tuple(jobs),
            least=max(1, math.ceil(least_chance * CERTAIN)),
            apart=tuple((at(one), at(other)) for one, other in schedule.board.apart),
        )

    def _deadlines(self) -> dict[int, int]:
        """For each mission that a kept team waits for, the day by which it must be home."""
        needed: dict[int, int] = {}
        for kept in self.schedule.board.assignments:
            if not self.schedule.under_way(kept):
                for earlier in self.schedule.missions[kept.id].after:
                    needed[earlier] = min(kept.depart, needed.get(earlier, kept.depart))
        return needed

    def required(self, mission: Mission) -> bool:
        return mission.must or mission.id in self._needed_by

    def _busy(self, ally_id: int) -> int:
        schedule, today = self.schedule, self.schedule.today
        taken = [(a.first, a.last) for a in schedule.absences(ally_id, today, today + self.days)]
        taken += [(trip.depart, schedule.back(trip) - 1) for trip in schedule.trips(ally_id)]
        mask = 0
        for first, last in taken:
            low = max(0, bisect_right(self._edges, first) - 1)
            mask |= span(low, max(0, bisect_right(self._edges, last) - low))
        return mask

    def _job(self, mission: Mission) -> Job | None:
        schedule, edges, first, after = self.schedule, self._edges, mission.opens, []
        for earlier in (schedule.missions[mission_id] for mission_id in mission.after):
            kept = schedule.assignments.get(earlier.id)
            if kept and kept.recalled_home is None:
                first = max(first, schedule.back(kept))
            elif earlier.id in self._index:
                after.append(self._index[earlier.id])
            elif not (earlier.result and earlier.result.won):
                return None
        if not edges or schedule.home(mission, edges[0]) > edges[-1]:
            return None
        length = bisect_left(edges, schedule.home(mission, edges[0]))
        low, end = bisect_left(edges, first), len(edges) - length
        if mission.last_departure is not None:
            end = min(end, bisect_right(edges, mission.last_departure))
        if mission.id in self._needed_by:
            end = min(end, bisect_right(edges, self._needed_by[mission.id]) - length)
        if end <= low:
            return None
        ratings = [schedule.rating(ally_id, mission) for ally_id in self.allies]
        return Job(
            value=round(mission.value * 100),
            length=length,
            starts=span(low, end - low),
            solo=tuple(21 + rating - mission.dc for rating in ratings),
            assist=tuple(map(missions.assist, ratings)),
            min_team=mission.min_team,
            max_team=mission.max_team,
            after=tuple(after),
            must=self.required(mission),
        )

    def assignments(self, plan: Plan) -> list[Assignment]:
        return [
            Assignment(
                id=self.missions[job].id,
                depart=self._edges[start],
                team=tuple(sorted(self.allies[ally] for ally in team)),
            )
            for job, start, team in sorted(plan, key=lambda placed: (placed.start, placed.job))
        ]

    def plan(self, assignments: Sequence[Assignment]) -> Plan:
        """Those of the table's own assignments that the problem can express."""
        return tuple(
            Placement(
                self._index[each.id],
                self._edges.index(each.depart),
                tuple(map(self.allies.index, each.team)),
            )
            for each in assignments
            if each.id in self._index and each.depart in self._edges
        )
