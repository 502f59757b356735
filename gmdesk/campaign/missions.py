"""Actions on allies, missions and the teams that are sent on them."""

from collections.abc import Sequence

from gmdesk.campaign import effects, returns
from gmdesk.campaign.journal import Tool
from gmdesk.campaign.state import Campaign
from gmdesk.rules.dice import Dice
from gmdesk.rules.effects import Kind
from gmdesk.rules.model import (
    Refusal,
    check_ids,
    counted,
    edit,
    find,
    fresh_name,
    next_id,
    put,
    without,
)
from gmdesk.rules.pathfinder.allies import Ally
from gmdesk.rules.pathfinder.missions import Assignment, Mission


def set_up_board(campaign: Campaign, /, **changes: object) -> Campaign:
    return campaign.but(board=campaign.board.but(**changes))


def _check_name(things: Sequence[Ally | Mission], own_id: int, name: object) -> None:
    """Names are unique, because tables refer to allies and missions by name."""
    wanted = str(name).strip().casefold()
    if any(thing.id != own_id and thing.name.casefold() == wanted for thing in things):
        raise Refusal(f"The name {name} is taken.")


def add_ally(campaign: Campaign) -> Campaign:
    allies = campaign.board.allies
    name = fresh_name("New ally", (ally.name for ally in allies))
    return set_up_board(campaign, allies=(*allies, Ally(id=next_id(allies), name=name)))


def edit_ally(campaign: Campaign, /, ally_id: int, **changes: object) -> Campaign:
    if "name" in changes:
        _check_name(campaign.board.allies, ally_id, changes["name"])
    if "level" in changes:
        changes = {"tier": None} | changes
    if changes.get("deputy") == ally_id:
        raise Refusal("Nobody is their own deputy.")
    return set_up_board(campaign, allies=edit(campaign.board.allies, ally_id, **changes))


def delete_ally(campaign: Campaign, ally_id: int) -> Campaign:
    board = campaign.board

    def rest(team: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(member for member in team if member != ally_id)

    left = without(board.allies, ally_id)
    units = [unit.but(ally=None) if unit.ally == ally_id else unit for unit in campaign.war.units]
    return set_up_board(
        campaign.but(war=campaign.war.but(units=units)),
        allies=[ally.but(deputy=None) if ally.deputy == ally_id else ally for ally in left],
        assignments=[a.but(team=rest(a.team)) for a in board.assignments if rest(a.team)],
        reports=[report.but(team=rest(report.team)) for report in board.reports],
        apart=[pair for pair in board.apart if ally_id not in pair],
    )


def keep_apart(campaign: Campaign, ally_id: int, others: Sequence[int]) -> Campaign:
    kept = {pair for pair in campaign.board.apart if ally_id not in pair}
    pairs = {(min(ally_id, other), max(ally_id, other)) for other in others if other != ally_id}
    return set_up_board(campaign, apart=sorted(kept | pairs))


def add_mission(campaign: Campaign, template: Mission | None = None) -> Campaign:
    """A new mission, secret until it is offered. A template's days count from today."""
    listed, today = campaign.board.missions, campaign.today
    template = template or Mission(id=0, name="New mission", dc=20, value=10)
    mission = template.but(
        id=next_id(listed),
        name=fresh_name(template.name, (each.name for each in listed)),
        opens=today + template.opens,
        due=None if template.due is None else today + template.due,
    )
    return set_up_board(campaign, missions=(*listed, mission))


def edit_mission(campaign: Campaign, /, mission_id: int, **changes: object) -> Campaign:
    if "name" in changes:
        _check_name(campaign.board.missions, mission_id, changes["name"])
    return set_up_board(campaign, missions=edit(campaign.board.missions, mission_id, **changes))


def delete_mission(campaign: Campaign, mission_id: int) -> Campaign:
    gone = (Kind.OPEN_MISSION, mission_id)
    campaign = effects.forget(campaign, lambda effect: (effect.kind, effect.target) == gone)
    board = campaign.board
    left = [
        mission.but(after=[each for each in mission.after if each != mission_id])
        for mission in without(board.missions, mission_id)
    ]
    return set_up_board(campaign, missions=left, assignments=without(board.assignments, mission_id))


def offer_missions(campaign: Campaign, mission_ids: Sequence[int] | None = None) -> Campaign:
    """Tell the players of these missions, or of all that are secret."""
    listed = campaign.board.missions
    news = [m for m in listed if not m.offered and (mission_ids is None or m.id in mission_ids)]
    if not news:
        raise Refusal("There is no secret mission to offer.")
    ids = {mission.id for mission in news}
    listed = tuple(m.but(offered=True) if m.id in ids else m for m in listed)
    text = f"On offer: {', '.join(mission.name for mission in news)}."
    return set_up_board(campaign, missions=listed).noting(Tool.ALLIES, text, public=True)


def offer_again(campaign: Campaign, mission_id: int) -> Campaign:
    """Put a mission that came to nothing back on the board, with as long again to do it."""
    mission = find(campaign.board.missions, mission_id)
    if mission.result is None or mission.result.won:
        raise Refusal("Only a failed or recalled mission can be offered again.")
    due = None if mission.due is None else campaign.today + mission.due - mission.opens
    campaign = edit_mission(
        campaign, mission_id, result=None, offered=True, opens=campaign.today, due=due
    )
    return campaign.noting(Tool.ALLIES, f"{mission.name} is on offer again.", public=True)


def _still_at_home(campaign: Campaign, mission_id: int) -> None:
    schedule = campaign.schedule()
    planned = schedule.assignments.get(mission_id)
    if planned and schedule.under_way(planned):
        raise Refusal("That team has already left. It can only be recalled.")


def assign_team(campaign: Campaign, assignment: Assignment) -> Campaign:
    _still_at_home(campaign, assignment.id)
    check_ids("missions", campaign.board.missions, [assignment.id])
    check_ids("allies", campaign.board.allies, assignment.team)
    if reason := campaign.schedule().bar(assignment):
        raise Refusal(reason)
    return set_up_board(campaign, assignments=put(campaign.board.assignments, assignment))


def unassign_team(campaign: Campaign, mission_id: int) -> Campaign:
    _still_at_home(campaign, mission_id)
    return set_up_board(campaign, assignments=without(campaign.board.assignments, mission_id))


def pin_team(campaign: Campaign, mission_id: int, pinned: bool) -> Campaign:
    pins = edit(campaign.board.assignments, mission_id, pinned=pinned)
    return set_up_board(campaign, assignments=pins)


def kept(campaign: Campaign) -> list[Assignment]:
    """What no plan may change: teams that are pinned or under way."""
    schedule = campaign.schedule()
    return [each for each in campaign.board.assignments if each.pinned or schedule.under_way(each)]


def clear_plan(campaign: Campaign) -> Campaign:
    return set_up_board(campaign, assignments=kept(campaign))


def accept_plan(campaign: Campaign, proposed: Sequence[Assignment]) -> Campaign:
    """Replace all that is not kept. The board may have changed since, so it is checked again."""
    fixed, board = kept(campaign), campaign.board
    stale = "The board has changed since that plan was made."
    allies, open_ids = {ally.id for ally in board.allies}, {m.id for m in board.missions}
    open_ids -= {each.id for each in fixed}
    if any(each.id not in open_ids or not allies >= set(each.team) for each in proposed):
        raise Refusal(stale)
    campaign = set_up_board(campaign, assignments=(*fixed, *proposed))
    schedule = campaign.schedule()
    for each in proposed:
        if reason := schedule.bar(each) or schedule.flag(each):
            raise Refusal(f"{stale} {schedule.missions[each.id].name}: {reason}")
    text = f"A plan of {counted(len(proposed), 'mission')} is accepted."
    return campaign.noting(Tool.ALLIES, text, public=True)


def recall_team(campaign: Campaign, dice: Dice, mission_id: int) -> Campaign:
    schedule = campaign.schedule()
    assignment = find(campaign.board.assignments, mission_id)
    if not schedule.under_way(assignment) or assignment.recalled_home is not None:
        raise Refusal("Only a team that is out on its mission can be recalled.")
    home = schedule.back_if_recalled(assignment)
    assignment = assignment.but(recalled_home=home)
    mission = schedule.missions[mission_id]
    campaign = set_up_board(campaign, assignments=put(campaign.board.assignments, assignment))
    text = f"The team on {mission.name} is recalled, to be home on {campaign.calendar.short(home)}."
    campaign = campaign.noting(Tool.ALLIES, text, public=mission.offered)
    return returns.come_home(campaign, dice, assignment) if home <= campaign.today else campaign


def tell_reports(campaign: Campaign, indexes: Sequence[int] | None = None) -> Campaign:
    """Show the players how these missions went, or all that they have not heard of."""
    reports = list(campaign.board.reports)
    news = [at for at, r in enumerate(reports) if not r.shown and (not indexes or at in indexes)]
    if not news:
        raise Refusal("The players have heard every report.")
    for at in news:
        reports[at] = reports[at].but(shown=True, told_on=campaign.today)
        campaign = campaign.noting(Tool.ALLIES, returns.report_text(reports[at]), public=True)
    return set_up_board(campaign, reports=reports)
