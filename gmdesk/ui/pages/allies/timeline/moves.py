"""What a drag or a key would do to a team, worked out before anything is committed."""

from dataclasses import dataclass

from gmdesk.rules.pathfinder.allies import advice
from gmdesk.rules.pathfinder.allies.missions import Assignment
from gmdesk.rules.pathfinder.allies.schedule import Schedule


@dataclass(frozen=True)
class Move:
    trip: Assignment
    bar: str | None  # why it cannot be done

    def verdict(self, schedule: Schedule) -> str:
        date, chance = schedule.calendar.short, float(schedule.chance(self.trip))
        others = sum(
            schedule.worth(each) for each in schedule.board.assignments if each.id != self.trip.id
        )
        days = f"{date(self.trip.depart)} to {date(schedule.back(self.trip))}"
        return self.bar or f"{chance:.0%} · {days} · score {others + schedule.worth(self.trip):.4g}"


def nearest_departure(schedule: Schedule, day: int) -> int:
    days = schedule.departures(max(schedule.today, day - 40), max(schedule.today, day) + 1000)
    return min(days[:90], key=lambda each: abs(each - day))


def move(
    schedule: Schedule, mission_id: int, depart: int, ally_id: int, instead_of: int | None = None
) -> Move:
    """Put an ally on a mission that leaves on that day, in another's place or beside the rest."""
    old = schedule.assignments.get(mission_id)
    team = list(old.team) if old else []
    if ally_id not in team:
        team = [*(each for each in team if each != instead_of), ally_id]
    trip = Assignment(
        id=mission_id, depart=depart, team=tuple(team), pinned=bool(old and old.pinned)
    )
    trip = advice.completed(schedule, trip)
    return Move(trip, schedule.why_not_assign(trip))
