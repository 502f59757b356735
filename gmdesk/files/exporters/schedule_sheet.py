"""The mission schedule on paper. It is for the table, so it holds no secret mission."""

from pathlib import Path

from gmdesk.campaign.reveal import allies
from gmdesk.campaign.state import Campaign
from gmdesk.files.exporters import printing
from gmdesk.files.exporters.printing import table, tag


def write(path: Path, campaign: Campaign) -> None:
    schedule, date = campaign.schedule(), campaign.calendar.short
    trips = [each for each in campaign.board.assignments if schedule.missions[each.id].offered]
    trips.sort(key=lambda trip: trip.depart)
    teams, diaries = [], []
    for trip in trips:
        mission = schedule.missions[trip.id]
        odds = schedule.odds(mission, trip.team)
        roll = (
            f"d20 {odds.bonus:+} against DC {mission.dc}"
            if trip.recalled_home is None
            else "recalled"
        )
        when = (date(trip.depart), date(schedule.back(trip)))
        team = ", ".join(schedule.names(trip.team))
        teams.append((mission.name, team, *when, roll, f"{float(schedule.chance(trip)):.0%}", ""))
    horizon = max((schedule.back(trip) for trip in trips), default=campaign.today + 30)
    for ally in campaign.board.allies:
        spells = [
            (a.first, a.last, a.why) for a in schedule.absences(ally.id, campaign.today, horizon)
        ]
        spells += [
            (t.depart, schedule.back(t) - 1, schedule.missions[t.id].name)
            for t in trips
            if ally.id in t.team
        ]
        diary = "; ".join(
            f"{date(first)} to {date(last)}: {what}" for first, last, what in sorted(spells)
        )
        diaries.append(
            (ally.name, f"{ally.class_name} {schedule.levels[ally.id]}".strip(), diary or "Free")
        )
    offers = [
        (offer.mission, f"{offer.value:g}", offer.terms, offer.brief)
        for offer in (allies.offer(schedule, mission) for mission in allies.on_offer(schedule))
    ]
    blocks = [
        tag("p", f"As of {campaign.calendar.long(campaign.today)}"),
        tag("h2", "Teams"),
        table(("Mission", "Team", "Leaves", "Home", "Roll", "Chance", "Result"), teams),
        tag("h2", "Each ally"),
        table(("Ally", "Level", "Diary"), diaries),
    ]
    if offers:
        blocks += [
            tag("h2", "Still on offer"),
            table(("Mission", "Value", "Terms", "Brief"), offers),
        ]
    printing.write_pdf(path, f"{campaign.name}: missions", blocks)
