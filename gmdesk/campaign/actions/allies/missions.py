"""Actions on allies, missions and the teams that are sent on them."""

from collections.abc import Sequence

from gmdesk.campaign import references
from gmdesk.campaign.actions.allies.roster import check_name_is_free, set_up_board
from gmdesk.campaign.journal import Topic
from gmdesk.campaign.state import Campaign
from gmdesk.rules.model import Refusal, edit, find, fresh_name
from gmdesk.rules.pathfinder.allies.missions import Mission


def add_mission(campaign: Campaign, template: Mission | None = None) -> Campaign:
    """A new mission, secret until it is offered. A template's days count from today."""
    listed, today = campaign.board.missions, campaign.today
    template = template or Mission(id=0, name="New mission", dc=20, value=10)
    mission = template.but(
        id=campaign.new_id(listed),
        name=fresh_name(template.name, (each.name for each in listed)),
        opens=today + template.opens,
        due=None if template.due is None else today + template.due,
    )
    return set_up_board(campaign, missions=(*listed, mission))


def edit_mission(campaign: Campaign, /, mission_id: int, **changes: object) -> Campaign:
    if "name" in changes:
        check_name_is_free(campaign.board.missions, mission_id, changes["name"])
    return set_up_board(campaign, missions=edit(campaign.board.missions, mission_id, **changes))


def delete_mission(campaign: Campaign, mission_id: int) -> Campaign:
    return references.delete(campaign, Mission, mission_id)


def offer_missions(campaign: Campaign, mission_ids: Sequence[int] | None = None) -> Campaign:
    """Tell the players of these missions, or of all that are secret."""
    listed = campaign.board.missions
    news = [m for m in listed if not m.offered and (mission_ids is None or m.id in mission_ids)]
    if not news:
        raise Refusal("There is no secret mission to offer.")
    ids = {mission.id for mission in news}
    listed = tuple(m.but(offered=True) if m.id in ids else m for m in listed)
    text = f"On offer: {', '.join(mission.name for mission in news)}."
    return set_up_board(campaign, missions=listed).with_entry(Topic.ALLIES, text, public=True)


def offer_again(campaign: Campaign, mission_id: int) -> Campaign:
    """Put a mission that came to nothing back on the board, with as long again to do it."""
    mission = find(campaign.board.missions, mission_id)
    if mission.result is None or mission.result.won:
        raise Refusal("Only a failed or recalled mission can be offered again.")
    due = None if mission.due is None else campaign.today + mission.due - mission.opens
    campaign = edit_mission(
        campaign, mission_id, result=None, offered=True, opens=campaign.today, due=due
    )
    return campaign.with_entry(Topic.ALLIES, f"{mission.name} is on offer again.", public=True)
