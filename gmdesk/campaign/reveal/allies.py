"""The mission board: only the missions that are offered, and the reports that are told."""

from itertools import islice

from gmdesk.campaign import public
from gmdesk.campaign.caching import cached_on
from gmdesk.campaign.state import Campaign
from gmdesk.rules.pathfinder.allies.missions import Assignment, Mission
from gmdesk.rules.pathfinder.allies.schedule import Schedule
from gmdesk.rules.wording import counted

MOST_LISTED = 50
NEWS_DAYS = 14  # for which a report stays on the board once it is told


def terms(schedule: Schedule, mission: Mission) -> str:
    """A mission's terms in one line."""
    least, most, date = mission.min_team, mission.max_team, schedule.calendar.short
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
    earlier = [each.name for at in mission.after if (each := schedule.missions[at]).offered]
    lists = {"favours": mission.favours, "after": earlier}
    return "".join(f" · {word} {', '.join(names)}" for word, names in lists.items() if names)


def on_offer(schedule: Schedule) -> list[Mission]:
    return [each for each in schedule.waiting() if each.offered and not each.lapsed(schedule.today)]


def offer(schedule: Schedule, mission: Mission) -> public.Offer:
    told = terms(schedule, mission) + _needs(schedule, mission)
    return public.Offer(mission.name, told, mission.brief, mission.value)


def _trip(schedule: Schedule, assignment: Assignment) -> public.Trip:
    date, depart, back = schedule.calendar.short, assignment.depart, schedule.back(assignment)
    left = schedule.under_way(assignment)
    recalled = assignment.recalled_home is not None
    return public.Trip(
        mission=schedule.missions[assignment.id].name,
        team=tuple(schedule.names(assignment.team)),
        when=f"home {date(back)}" if left else f"{date(depart)} – {date(back)}",
        chance="recalled" if recalled else f"{float(schedule.chance(assignment)):.0%}",
        progress=(schedule.today - depart) / max(1, back - depart) if left else None,
    )


@cached_on(lambda campaign: campaign.scheduled)
def board_view(campaign: Campaign) -> public.BoardView:
    schedule, today = campaign.schedule(), campaign.today
    trips = [each for each in campaign.board.assignments if schedule.missions[each.id].offered]
    busy = {ally_id for trip in trips for ally_id in trip.team}
    told = [r for r in campaign.board.reports if r.shown and today - r.told_on < NEWS_DAYS]
    waiting, idle = on_offer(schedule), (a for a in campaign.board.allies if a.id not in busy)
    return public.BoardView(
        date=campaign.calendar.long(today),
        trips=tuple(
            _trip(schedule, trip) for trip in sorted(trips, key=schedule.back)[:MOST_LISTED]
        ),
        offers=tuple(offer(schedule, mission) for mission in waiting[:MOST_LISTED]),
        unlisted=(max(0, len(trips) - MOST_LISTED), max(0, len(waiting) - MOST_LISTED)),
        news=tuple(
            public.News(r.mission, r.result.title(), r.result.won, f"{r.text} {r.reward}".strip())
            for r in told[: -MOST_LISTED - 1 : -1]
        ),
        idle=tuple(islice((a.name for a in idle if not schedule.is_away(a.id)), MOST_LISTED)),
    )
