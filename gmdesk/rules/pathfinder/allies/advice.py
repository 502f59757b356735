"""Answers to the table's questions: who is best for this, what next, and why was that left out."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import islice

from gmdesk.rules.pathfinder.allies.missions import Assignment, Mission
from gmdesk.rules.pathfinder.allies.schedule import Schedule


def ranked(schedule: Schedule, mission: Mission) -> list[int]:
    """Every ally, the best for this mission first."""
    return sorted(schedule.allies, key=lambda ally_id: -schedule.rating(ally_id, mission))


def _joined(
    schedule: Schedule, mission: Mission, team: Sequence[int], free: Iterable[int], size: int
) -> tuple[int, ...]:
    """A team with free allies added in order, up to `size`, for as long as they add anything."""
    members = list(team)
    for ally_id in free:
        enough = len(members) >= mission.min_team and schedule.odds(mission, members).chance == 1
        if len(members) >= size or enough:
            break
        pairs = [pair for pair in schedule.board.apart if ally_id in pair]
        if ally_id not in members and not any(set(pair) & set(members) for pair in pairs):
            members.append(ally_id)
    return tuple(members)


def completed(schedule: Schedule, assignment: Assignment) -> Assignment:
    """With the best free allies added, if the team is smaller than its mission allows."""
    mission = schedule.missions[assignment.id]
    if len(assignment.team) >= mission.min_team:
        return assignment
    free = [
        a
        for a in ranked(schedule, mission)
        if not schedule.why_not_free(a, mission, assignment.depart)
    ]
    return assignment.but(team=_joined(schedule, mission, assignment.team, free, mission.min_team))


def _window(schedule: Schedule, mission: Mission, home_by: int) -> Sequence[int]:
    """The days on which the mission itself allows a departure."""
    first = max(schedule.today, mission.opens)
    for earlier in (schedule.missions[mission_id] for mission_id in mission.after):
        if earlier.id in schedule.assignments:
            first = max(first, schedule.back(schedule.assignments[earlier.id]))
        elif not (earlier.result and earlier.result.won):
            return ()
    last = home_by if mission.last_departure is None else min(home_by, mission.last_departure)
    days = list(schedule.departures(first, last))
    while days and schedule.home(mission, days[-1]) > home_by:
        days.pop()
    return days


def _free_days(
    schedule: Schedule, ally_id: int, mission: Mission, days: Sequence[int]
) -> Iterator[int]:
    """Of those days, the first in each gap of the ally's diary that is long enough."""
    if not days:
        return
    last = schedule.home(mission, days[-1])
    taken = [(each.first, each.last + 1) for each in schedule.absences(ally_id, days[0], last)]
    taken += [(t.depart, schedule.back(t)) for t in schedule.trips(ally_id) if t.id != mission.id]
    for since in sorted({days[0], *(end for _, end in taken if days[0] < end <= days[-1])}):
        day = next(day for day in days if day >= since)
        home = schedule.home(mission, day)
        if not any(start < home and day < end for start, end in taken):
            yield day


def best_assignment(schedule: Schedule, mission: Mission, home_by: int) -> Assignment | None:
    """The earliest team with the best chance, from the allies who are free."""
    order, days = ranked(schedule, mission), _window(schedule, mission, home_by)
    best, best_chance = None, Fraction(-1)
    for day in sorted({day for a in order for day in _free_days(schedule, a, mission, days)}):
        free = (ally_id for ally_id in order if not schedule.why_not_free(ally_id, mission, day))
        team = _joined(schedule, mission, (), free, mission.max_team)
        if (
            len(team) >= mission.min_team
            and (chance := schedule.odds(mission, team).chance) > best_chance
        ):
            best, best_chance = Assignment(id=mission.id, depart=day, team=team), chance
        if best_chance == 1:
            break
    return best


def next_for(schedule: Schedule, ally_id: int, home_by: int) -> list[Assignment]:
    """The waiting missions that an ally could lead, each at the first chance, the richest first."""

    def starts(mission: Mission) -> Iterator[int]:
        days = _window(schedule, mission, home_by)
        own = list(_free_days(schedule, ally_id, mission, days))
        yield from own[:1]
        if own:  # too few others were free then, so try each day on which one comes free
            later = {day for a in schedule.allies for day in _free_days(schedule, a, mission, days)}
            yield from (
                day for day in sorted(later) if not schedule.why_not_free(ally_id, mission, day)
            )

    found: list[Assignment] = []
    for mission in (each for each in schedule.waiting() if each.offered):
        trips = (
            completed(schedule, Assignment(id=mission.id, depart=day, team=(ally_id,)))
            for day in starts(mission)
        )
        found += islice((trip for trip in trips if len(trip.team) >= mission.min_team), 1)
    return sorted(found, key=lambda each: (-schedule.worth(each), each.depart))


def why_left_out(
    planned: Schedule, kept: Schedule, mission: Mission, home_by: int, least: Fraction
) -> str:
    """Why a plan lacks a mission. `kept` is the same board with only what no plan may change."""
    date = planned.calendar.short
    if not mission.offered:
        return "It is still secret."
    if mission.lapsed(planned.today):
        return "Its deadline has passed."
    if lost := planned.lost_prerequisite(mission):
        return lost
    alone = mission.but(after=())
    if not _window(kept, alone, home_by):
        if _window(kept, alone, home_by + 2000):
            return f"No team could be home from it by {date(home_by)}."
        return "No departure falls between its opening and its deadline."
    ideal = best_assignment(kept, alone, home_by)
    if ideal is None:
        return "Too few allies are ever free for it, what with absences and pinned teams."
    if not kept.chance(ideal) or kept.chance(ideal) < least:
        return f"The best team for it has a chance of only {float(kept.chance(ideal)):.0%}."
    for earlier in (planned.missions[mission_id] for mission_id in mission.after):
        if earlier.id not in planned.assignments and not earlier.result:
            return f"It has to follow {earlier.name}, which is left out."
    if not _window(planned, mission, home_by):
        return "What it has to follow is not home in time."
    spare = best_assignment(planned, mission, home_by)
    if spare and planned.chance(spare) and planned.chance(spare) >= least:
        return "There is room for it."
    home = kept.back(ideal)
    rivals = {
        planned.missions[t.id].name: None
        for a in ideal.team
        for t in planned.trips(a)
        if t.depart < home and ideal.depart < planned.back(t)
    }
    team = " and ".join(kept.names(ideal.team))
    return f"Its best team, {team}, is wanted for {', '.join(rivals) or 'other work'}."
