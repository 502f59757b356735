"""The mission schedule on paper. It is for the table, so it holds no secret mission."""

from collections.abc import Callable, Sequence
from pathlib import Path

from gmdesk.campaign.reveal import allies
from gmdesk.campaign.state import Campaign
from gmdesk.files.exporters import printing
from gmdesk.files.exporters.printing import table, tag
from gmdesk.rules.pathfinder.allies.missions import Assignment
from gmdesk.rules.pathfinder.allies.schedule import Schedule

DIARY_DAYS = 30  # how far ahead the diaries look when no team is planned
DateText = Callable[[int], str]


def _team_row(schedule: Schedule, trip: Assignment, date: DateText) -> tuple[str, ...]:
    mission = schedule.missions[trip.id]
    odds = schedule.odds(mission, trip.team)
    recalled = trip.recalled_home is not None
    return (
        mission.name,
        ", ".join(schedule.names(trip.team)),
        date(trip.depart),
        date(schedule.back(trip)),
        "recalled" if recalled else f"d20 {odds.bonus:+} against DC {mission.dc}",
        f"{float(schedule.chance(trip)):.0%}",
        "",  # the result, to be written in
    )


def _diary_rows(
    schedule: Schedule, trips: Sequence[Assignment], date: DateText
) -> list[tuple[str, ...]]:
    """For each ally, their absences and missions until the last team is home."""
    last_day = max(map(schedule.back, trips), default=schedule.today + DIARY_DAYS)
    rows: list[tuple[str, ...]] = []
    for ally in schedule.board.allies:
        periods = [
            (absence.first, absence.last, absence.why)
            for absence in schedule.absences(ally.id, schedule.today, last_day)
        ]
        periods += [
            (trip.depart, schedule.back(trip) - 1, schedule.missions[trip.id].name)
            for trip in trips
            if ally.id in trip.team
        ]
        diary = "; ".join(
            f"{date(first)} to {date(last)}: {what}" for first, last, what in sorted(periods)
        )
        level = f"{ally.class_name} {schedule.levels[ally.id]}".strip()
        rows.append((ally.name, level, diary or "Free"))
    return rows


def write(path: Path, campaign: Campaign) -> None:
    schedule = campaign.schedule()
    date = campaign.calendar.short
    trips = [trip for trip in campaign.board.assignments if schedule.missions[trip.id].offered]
    trips.sort(key=lambda trip: trip.depart)
    teams = [_team_row(schedule, trip, date) for trip in trips]
    offers = [
        (offer.mission, f"{offer.value:g}", offer.terms, offer.brief)
        for offer in (allies.offer(schedule, mission) for mission in allies.on_offer(schedule))
    ]
    blocks = [
        tag("p", f"As of {campaign.calendar.long(campaign.today)}"),
        tag("h2", "Teams"),
        table(("Mission", "Team", "Leaves", "Home", "Roll", "Chance", "Result"), teams),
        tag("h2", "Each ally"),
        table(("Ally", "Level", "Diary"), _diary_rows(schedule, trips, date)),
    ]
    if offers:
        blocks += [
            tag("h2", "Still on offer"),
            table(("Mission", "Value", "Terms", "Brief"), offers),
        ]
    printing.write_pdf(path, f"{campaign.name}: missions", blocks)
