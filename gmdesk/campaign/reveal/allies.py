"""The mission board: only the missions that are offered, and the reports that are told."""

from itertools import islice

from gmdesk.campaign import public
from gmdesk.campaign.caching import cached_on
from gmdesk.campaign.state import Campaign
from gmdesk.rules.pathfinder.allies.missions import Assignment, Mission, Report
from gmdesk.rules.pathfinder.allies.roster import Ally
from gmdesk.rules.pathfinder.allies.schedule import Schedule
from gmdesk.rules.wording import counted

MOST_LISTED = 50
DIARY_DAYS = 30  # how far ahead the printed diaries look when no team is planned
NEWS_DAYS = 14  # for which a report stays on the board once it is told


def terms(schedule: Schedule, mission: Mission) -> str:
    """A mission's terms in one line."""
    least, most = mission.min_team, mission.max_team
    date = schedule.calendar.short
    parts = [
        f"{mission.ability.title()} DC {mission.dc}",
        counted(mission.days, "day"),
        f"team of {least}" if least == most else f"team of {least}–{most}",
    ]
    if mission.opens > schedule.today:
        parts.append(f"from {date(mission.opens)}")
    if mission.last_departure is not None:
        parts.append(f"leave by {date(mission.last_departure)}")
    return " · ".join(parts)


def _needs(schedule: Schedule, mission: Mission) -> str:
    """The rest of a mission's terms: whom it favours, and the known missions that it follows."""
    prerequisites = [schedule.missions[mission_id] for mission_id in mission.after]
    earlier = [other.name for other in prerequisites if other.offered]
    lists = {"favours": mission.favours, "after": earlier}
    return "".join(f" · {word} {', '.join(names)}" for word, names in lists.items() if names)


def on_offer(schedule: Schedule) -> list[Mission]:
    """The missions that the players know of, and could still send a team on."""
    return [
        mission
        for mission in schedule.waiting()
        if mission.offered and not mission.lapsed(schedule.today)
    ]


def offer(schedule: Schedule, mission: Mission) -> public.Offer:
    all_terms = terms(schedule, mission) + _needs(schedule, mission)
    return public.Offer(mission.name, all_terms, mission.brief, mission.value)


def _trip(schedule: Schedule, assignment: Assignment) -> public.Trip:
    """A team whose outcome is only rolled is still away, and merely overdue."""
    date = schedule.calendar.short
    depart = assignment.depart
    back = schedule.back(assignment)
    when = f"{date(depart)} – {date(back)}"
    progress = None
    if schedule.under_way(assignment):
        when = f"due home {date(back)}" if assignment.rolled else f"home {date(back)}"
        progress = min(1, (schedule.today - depart) / max(1, back - depart))
    recalled = assignment.recalled_home is not None
    return public.Trip(
        mission=schedule.missions[assignment.id].name,
        team=tuple(schedule.names(assignment.team)),
        when=when,
        chance="recalled" if recalled else f"{float(schedule.chance(assignment)):.0%}",
        progress=progress,
    )


def _news(report: Report) -> public.News:
    text = f"{report.text} {report.reward}".strip()
    return public.News(report.mission, report.result.title(), report.result.won, text)


@cached_on(lambda campaign: campaign.scheduled)
def board_view(campaign: Campaign) -> public.BoardView:
    """The mission board. An ally whose only team is on a secret mission does not look busy."""
    board = campaign.board
    schedule = campaign.schedule()
    today = campaign.today
    trips = [trip for trip in board.assignments if schedule.missions[trip.id].offered]
    trips.sort(key=schedule.back)
    waiting = on_offer(schedule)
    recent = [
        report for report in board.reports if report.shown and today - report.told_on < NEWS_DAYS
    ]
    busy = {ally_id for trip in trips for ally_id in trip.team}
    idle = (
        ally.name for ally in board.allies if ally.id not in busy and not schedule.is_away(ally.id)
    )
    return public.BoardView(
        date=campaign.calendar.long(today),
        trips=tuple(_trip(schedule, trip) for trip in trips[:MOST_LISTED]),
        offers=tuple(offer(schedule, mission) for mission in waiting[:MOST_LISTED]),
        unlisted=(max(0, len(trips) - MOST_LISTED), max(0, len(waiting) - MOST_LISTED)),
        news=tuple(_news(report) for report in reversed(recent[-MOST_LISTED:])),
        idle=tuple(islice(idle, MOST_LISTED)),
    )


def schedule_sheet(campaign: Campaign) -> public.ScheduleSheet:
    """The teams, each ally's diary and the missions on offer, for the players' printed sheet."""
    schedule = campaign.schedule()
    trips = [trip for trip in campaign.board.assignments if schedule.missions[trip.id].offered]
    trips.sort(key=lambda trip: trip.depart)
    last_day = max(map(schedule.back, trips), default=schedule.today + DIARY_DAYS)
    return public.ScheduleSheet(
        campaign=campaign.name,
        date=campaign.calendar.long(campaign.today),
        teams=tuple(_team_line(schedule, trip) for trip in trips),
        diaries=tuple(_diary(schedule, ally, last_day) for ally in campaign.board.allies),
        offers=tuple(offer(schedule, mission) for mission in on_offer(schedule)),
    )


def _team_line(schedule: Schedule, trip: Assignment) -> public.TeamLine:
    mission = schedule.missions[trip.id]
    roll = f"d20 {schedule.odds(mission, trip.team).bonus:+} against DC {mission.dc}"
    return public.TeamLine(
        mission=mission.name,
        team=", ".join(schedule.names(trip.team)),
        leaves=schedule.calendar.short(trip.depart),
        home=schedule.calendar.short(schedule.back(trip)),
        roll=roll if trip.recalled_home is None else "recalled",
        chance=f"{float(schedule.chance(trip)):.0%}",
    )


def _diary(schedule: Schedule, ally: Ally, last_day: int) -> public.Diary:
    """An ally's absences until `last_day`, and their missions."""
    date = schedule.calendar.short
    absences = schedule.absences(ally.id, schedule.today, max(schedule.today, last_day))
    periods = [(absence.first, absence.last, absence.why) for absence in absences]
    for trip in schedule.trips(ally.id):
        mission = schedule.missions[trip.id]
        if mission.offered:
            last = schedule.today if trip.rolled else schedule.back(trip) - 1
            periods.append((trip.depart, last, mission.name))
    return public.Diary(
        ally=ally.name,
        level=f"{ally.class_name} {schedule.levels[ally.id]}".strip(),
        periods=tuple(
            f"{date(first)} to {date(last)}: {what}" for first, last, what in sorted(periods)
        ),
    )
