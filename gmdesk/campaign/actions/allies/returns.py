"""What a new day brings to the mission board: teams come home, and standing missions renew."""

from gmdesk.campaign import effects
from gmdesk.campaign.clock import Participant
from gmdesk.campaign.journal import Topic
from gmdesk.campaign.state import Campaign
from gmdesk.rules.calendar import DAY
from gmdesk.rules.dice import Dice
from gmdesk.rules.model import edit, fresh_name, put, without
from gmdesk.rules.pathfinder.allies import missions
from gmdesk.rules.pathfinder.allies.missions import (
    LAID_UP_DAYS,
    Assignment,
    Mission,
    Report,
    Result,
)
from gmdesk.rules.pathfinder.allies.roster import Absence


def _taken(campaign: Campaign, mission: Mission) -> bool:
    """Whether a team has been given the mission, or has already finished it."""
    return bool(mission.result) or any(trip.id == mission.id for trip in campaign.board.assignments)


class MissionDays(Participant):
    """At the start of a day, teams come home and standing missions are offered afresh."""

    rolls_dice = True

    def next_due(self, campaign: Campaign) -> int | None:
        board = campaign.board
        days = [mission.opens + mission.work for mission in board.missions if mission.standing]
        if board.assignments:
            days += map(campaign.schedule().back, board.assignments)
        return max(campaign.today + 1, min(days)) * DAY if days else None

    def fall_due(self, campaign: Campaign, dice: Dice) -> Campaign:
        schedule = campaign.schedule()
        for assignment in sorted(campaign.board.assignments, key=schedule.back):
            if schedule.back(assignment) <= campaign.today:
                campaign = come_home(campaign, dice, assignment)
        for mission in campaign.board.missions:
            if mission.standing and mission.opens + mission.work <= campaign.today:
                campaign = _renew(campaign, mission)
        return campaign


def _renew(campaign: Campaign, mission: Mission) -> Campaign:
    """Offer a standing mission afresh: as a copy if it was taken, and else with later dates."""
    board = campaign.board
    shift = campaign.today - mission.opens
    due = None if mission.due is None else mission.due + shift
    fresh = mission.but(opens=campaign.today, due=due, result=None)
    if not _taken(campaign, mission):
        return campaign.but(board=board.but(missions=put(board.missions, fresh)))
    stem = mission.name.rstrip("0123456789").rstrip() or mission.name
    name = fresh_name(stem, (other.name for other in board.missions))
    listed = edit(board.missions, mission.id, standing=False)
    board = board.but(missions=(*listed, fresh.but(id=campaign.new_id(listed), name=name)))
    text = f"{name} is offered afresh."
    return campaign.but(board=board).with_entry(Topic.ALLIES, text, public=mission.offered)


def come_home(campaign: Campaign, dice: Dice, assignment: Assignment) -> Campaign:
    """A team returns: roll its result, file a secret report, and set off the outcome's effects.

    A disaster lays the team up for seven days. A recalled team rolls nothing.
    """
    schedule = campaign.schedule()
    board = campaign.board
    today = campaign.today
    mission = schedule.missions[assignment.id]
    team = assignment.team
    bonus = schedule.odds(mission, team).bonus
    roll = 0
    result = Result.RECALLED
    if assignment.recalled_home is None:
        roll = dice.one(20, f"{mission.name} ({bonus:+} against DC {mission.dc})")
        result = missions.result(roll + bonus, mission.dc)
    outcome = mission.outcome(result)
    report = Report(
        mission=mission.name,
        team=team,
        names=tuple(schedule.names(team)),
        depart=assignment.depart,
        home=today,
        result=result,
        roll=roll,
        bonus=bonus,
        dc=mission.dc,
        text=outcome.text,
        reward=outcome.reward,
    )
    allies = board.allies
    if result is Result.DISASTER:
        laid_up = Absence(first=today, last=today + LAID_UP_DAYS - 1, why="laid up")
        allies = tuple(
            ally.but(away=(*ally.away, laid_up)) if ally.id in team else ally for ally in allies
        )
    board = board.but(
        allies=allies,
        missions=put(board.missions, mission.but(result=result)),
        assignments=without(board.assignments, mission.id),
        reports=(*board.reports, report),
    )
    campaign = campaign.but(board=board).with_entry(Topic.ALLIES, report_text(report), dice=dice)
    return effects.fire(campaign, outcome.effects, mission.name)


def report_text(report: Report) -> str:
    """A report as one line of the journal."""
    sum_text = f" ({report.roll} {report.bonus:+} against DC {report.dc})" if report.roll else ""
    head = f"{report.mission}: {report.result}{sum_text} for {', '.join(report.names)}."
    reward = f"Reward: {report.reward}" if report.reward else ""
    return " ".join(part for part in (head, report.text, reward) if part)
