"""Working out the public view: the one place that decides what is a secret."""

from gmdesk.campaign import public
from gmdesk.campaign.state import Campaign
from gmdesk.rules.calendar import is_night
from gmdesk.rules.city import in_force
from gmdesk.rules.dice import Roll, Throw
from gmdesk.rules.doom import Track, Visibility
from gmdesk.rules.jar import RANKS, Mode
from gmdesk.rules.model import counted, look_up
from gmdesk.rules.pathfinder.missions import Assignment, Mission
from gmdesk.rules.pathfinder.schedule import Schedule
from gmdesk.rules.shadowrun.runner import Runner

NEWS_KEPT = 4
_JAR_NAMES = {
    Mode.HORDE: "in the jar",
    Mode.SUSPICION: "of suspicion",
    Mode.COMPLICATION: "in the pool",
}


def view(campaign: Campaign, runner_id: int | None = None) -> public.View:
    """What the players may see. `runner_id` asks for that runner's sheet, or else the first."""
    met = campaign.city.encounter
    runner = look_up(campaign.runners, runner_id) or next(iter(campaign.runners), None)
    return public.View(
        jar=_jar(campaign),
        tracks=tuple(_track(t) for t in campaign.tracks if t.visibility is not Visibility.HIDDEN),
        caption=campaign.caption,
        picture=campaign.picture,
        map=map_view(campaign, for_gm=False),
        encounter=met.sentence if met and met.shown else "",
        board=board_view(campaign),
        runner=_runner(runner) if runner and runner_id is not None else None,
    )


def _track(track: Track) -> public.TrackView:
    name = track.name if track.visibility is Visibility.SHOWN else ""
    return public.TrackView(name, len(track.boxes), track.token, track.clock_face)


def _jar(campaign: Campaign) -> public.JarView:
    jar, cast = campaign.jar, campaign.cast
    spill, title, line = jar.spill, "", ""
    table: tuple[Roll, ...] = ()
    actions: tuple[tuple[str, bool], ...] = ()
    horde: tuple[public.Rank, ...] = ()
    if spill:
        table = (Roll(label="", sides=spill.sides, faces=spill.faces, throw=Throw.SPILL),)
    if spill and spill.shown:
        horde = tuple(
            public.Rank(*(getattr(part, rank) for part in (jar.preset, spill.horde, spill.dead)))
            for rank in RANKS
        )
    if cast:
        table, title, line = cast.rolls, cast.title, cast.result
    elif spill and not spill.shown:
        title, line = "One action each", spill.warning or "Something is coming."
        actions = tuple((member.name, member.id in spill.acted) for member in campaign.party)
    elif jar.offers_treasure:
        title, line = "A treasure room", "Do you dare go in?"
    elif jar.room and not spill:
        title, line = "The treasure room", "You are inside, and no alarm has sounded."
    return public.JarView(
        sides=jar.sides,
        faces=jar.faces,
        name=_JAR_NAMES[jar.mode],
        table=table,
        title=title,
        line=line,
        alarm=spill is not None,
        treasure=not spill and not cast and bool(jar.offers_treasure or jar.room),
        actions=actions,
        horde=horde,
    )


def map_view(campaign: Campaign, *, for_gm: bool) -> public.MapView | None:
    """The current map. The GM's own page is drawn from the same shape, with nothing left out."""
    area, here, now = campaign.city.map, campaign.city.here, campaign.minutes
    known = [d for d in area.districts if for_gm or d.revealed] if area else []
    if area is None or not (known or for_gm):
        return None
    return public.MapView(
        name=area.name,
        scenery=area.scenery,
        areas=tuple(
            public.Area(
                district.name,
                district.outline,
                district.centre,
                in_force(area, district, now).level if for_gm or district.level_revealed else None,
            )
            for district in known
        ),
        pins=tuple((pin.name, pin.at) for pin in area.pins if for_gm or pin.revealed),
        party=here.centre if here and here in known else None,
        night=is_night(now) and not area.dungeon,
        fogged=not for_gm,
    )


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


def board_view(campaign: Campaign) -> public.BoardView:
    schedule, today = campaign.schedule(), campaign.today
    trips = [each for each in campaign.board.assignments if schedule.missions[each.id].offered]
    busy = {ally_id for trip in trips for ally_id in trip.team}
    told = [report for report in campaign.board.reports if report.shown][-NEWS_KEPT:]
    return public.BoardView(
        date=campaign.calendar.long(today),
        trips=tuple(_trip(schedule, trip) for trip in sorted(trips, key=schedule.back)),
        offers=tuple(
            public.Offer(mission.name, terms(schedule, mission), mission.brief, mission.value)
            for mission in schedule.waiting()
            if mission.offered and not mission.lapsed(today)
        ),
        news=tuple(
            public.News(r.mission, r.result.title(), r.result.won, f"{r.text} {r.reward}".strip())
            for r in reversed(told)
        ),
        idle=tuple(ally.name for ally in campaign.board.allies if ally.id not in busy),
    )


def _runner(runner: Runner) -> public.RunnerView:
    from gmdesk.rules.shadowrun import sheet  # only a game with runners on show pays for this

    totals = sheet.work_out(runner)

    def listed(*titles: str) -> tuple[tuple[str, str], ...]:
        lines = (line for title in titles for line in totals.block(title))
        return tuple((line.name, line.figure.split(" · ")[0]) for line in lines)

    kit = tuple(
        (each.title, "")
        for each in (*runner.traits, *runner.ware, *runner.gear)
        if each.host is None and not getattr(each, "given_to", "")
    )
    return public.RunnerView(
        name=runner.name,
        line=totals.summary,
        attributes=tuple(
            (line.name[:3].upper(), line.figure) for line in totals.block("Attributes")
        ),
        budgets=tuple(
            (b.name, float(b.left), float(b.total))
            for b in (totals.essence, *totals.budgets)
            if b.total or b.left
        ),
        lists=(
            ("Figures", listed("In a fight", "Weapons")),
            ("Dice pools", listed("Dice pools")),
            ("Has", kit),
        ),
        broken=totals.broken,
    )
