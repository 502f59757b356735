"""Actions on the party: the player characters, whom every tool shares."""

from gmdesk.campaign.journal import Topic
from gmdesk.campaign.state import Campaign
from gmdesk.rules.model import Refusal, edit, fresh_name, next_id, without
from gmdesk.rules.party import Member


def add_member(campaign: Campaign) -> Campaign:
    party = campaign.party
    name = fresh_name("New character", (member.name for member in party))
    level = party[-1].level if party else 1
    return with_party(campaign, (*party, Member(id=next_id(party), name=name, level=level)))


def edit_member(campaign: Campaign, /, member_id: int, **changes: object) -> Campaign:
    return with_party(campaign, edit(campaign.party, member_id, **changes))


def level_up(campaign: Campaign) -> Campaign:
    if not campaign.party:
        raise Refusal("The party has no members yet.")
    risen = tuple(member.but(level=min(20, member.level + 1)) for member in campaign.party)
    return with_party(
        campaign.with_entry(Topic.ALLIES, "The party gains a level.", public=True), risen
    )


def delete_member(campaign: Campaign, member_id: int) -> Campaign:
    board, spill = campaign.board, campaign.jar.spill
    allies = [ally.but(leader=None) if ally.leader == member_id else ally for ally in board.allies]
    if spill:
        spill = spill.but(acted=[each for each in spill.acted if each != member_id])
    war, fight, deadly = campaign.war, campaign.fight, campaign.deadly
    units = [unit.but(member=None) if unit.member == member_id else unit for unit in war.units]
    mended = campaign.but(
        board=board.but(allies=allies),
        jar=campaign.jar.but(spill=spill),
        war=war.but(units=units),
        fight=fight and fight.but(parts=without(fight.parts, member_id)),
        deadly=deadly.but(delvers=without(deadly.delvers, member_id)),
    )
    return with_party(mended, without(campaign.party, member_id))


def with_party(campaign: Campaign, party: tuple[Member, ...]) -> Campaign:
    """Change the party, and list the allies whose level follows."""
    changed = campaign.but(party=party)
    before, after = campaign.schedule().levels, changed.schedule().levels
    moves = [
        f"{ally.name} {before[ally.id]} → {after[ally.id]}"
        for ally in campaign.board.allies
        if before[ally.id] != after[ally.id]
    ]
    if not moves:
        return changed
    return changed.with_entry(
        Topic.ALLIES, f"Allies change level: {', '.join(moves)}.", public=True
    )
