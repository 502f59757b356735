"""Actions of deadly play: trick monsters, quick characters, their slots, and the fallen."""

from gmdesk.campaign.actions import party
from gmdesk.campaign.actions.fights.deadly_tables import set_up_deadly_play, tables_of
from gmdesk.campaign.journal import Topic
from gmdesk.campaign.state import Campaign
from gmdesk.rules.dice import Dice
from gmdesk.rules.model import Refusal, edit, find, look_up, next_id, put, without
from gmdesk.rules.pathfinder.deadly import characters
from gmdesk.rules.pathfinder.deadly.characters import Fallen, QuickCharacter
from gmdesk.rules.pathfinder.deadly.tables import DeadlyTables


def _with(campaign: Campaign, delver: QuickCharacter) -> Campaign:
    return set_up_deadly_play(campaign, delvers=put(campaign.deadly.delvers, delver))


def roll_character(campaign: Campaign, dice: Dice, usual: DeadlyTables, seed: int) -> Campaign:
    own, slots = tables_of(campaign, usual), campaign.deadly.carried
    member, delver = characters.roll_character(own, campaign.party, slots, dice, seed)
    campaign = _with(party.with_party(campaign, (*campaign.party, member)), delver)
    title = f"{member.name} the {delver.class_name.lower()}"
    return campaign.with_public_roll(Topic.FIGHTS, title, characters.scores_text(delver), dice)


def gain_level(campaign: Campaign, member_id: int) -> Campaign:
    member = characters.gain_level(
        find(campaign.party, member_id), find(campaign.deadly.delvers, member_id)
    )
    campaign = campaign.with_entry(
        Topic.FIGHTS, f"{member.name} is level {member.level}.", public=True
    )
    return party.with_party(campaign, put(campaign.party, member))


def choose_advance(campaign: Campaign, usual: DeadlyTables, member_id: int, at: int) -> Campaign:
    member, delver = find(campaign.party, member_id), find(campaign.deadly.delvers, member_id)
    offered = characters.advances_on_offer(tables_of(campaign, usual), member, delver)
    if at >= len(offered):
        raise Refusal(f"{member.name} has no advance to choose.")
    campaign = campaign.but(
        party=put(campaign.party, characters.gaining(member, characters.gains(offered[at])))
    )
    campaign = _with(campaign, delver.but(advances=(*delver.advances, offered[at])))
    return campaign.with_entry(
        Topic.FIGHTS, f"{member.name} learns {offered[at].name}.", public=True
    )


def pick_up(campaign: Campaign, member_id: int, item: str) -> Campaign:
    delver = find(campaign.deadly.delvers, member_id)
    if not item.strip():  # whatever was waiting is left behind
        return _with(campaign, delver.but(found=""))
    return _with(campaign, characters.picking_up(delver, item.strip(), campaign.deadly.carried))


def drop_item(campaign: Campaign, member_id: int, at: int) -> Campaign:
    return _with(campaign, characters.dropping(find(campaign.deadly.delvers, member_id), at))


def take_in_hand(campaign: Campaign, member_id: int, at: int) -> Campaign:
    delver = find(campaign.deadly.delvers, member_id)
    items = delver.items
    return _with(campaign, delver.but(items=(*items[at : at + 1], *items[:at], *items[at + 1 :])))


def fall(campaign: Campaign, member_id: int, cause: str) -> Campaign:
    member, fallen = find(campaign.party, member_id), campaign.deadly.fallen
    delver = look_up(campaign.deadly.delvers, member_id)
    entry = Fallen(
        id=next_id(fallen),
        name=member.name,
        calling=characters.level_and_class(member, delver),
        depth=fallen[-1].depth if fallen else 0,
        cause=cause.strip(),
        member=member,
        delver=delver,
    )
    text = f"{member.name} has fallen{f' to {entry.cause}' if entry.cause else ''}."
    campaign = set_up_deadly_play(
        campaign.with_entry(Topic.FIGHTS, text, public=True), fallen=(*fallen, entry)
    )
    return party.delete_member(campaign, member_id)


def raise_fallen(campaign: Campaign, fallen_id: int) -> Campaign:
    """They rejoin the party healed. Another may have taken their id since."""
    one = find(campaign.deadly.fallen, fallen_id)
    member = one.member.but(id=next_id(campaign.party), name=one.name, damage=0)
    campaign = forget_fallen(campaign, fallen_id).with_entry(
        Topic.FIGHTS, f"{one.name} is back among the living.", public=True
    )
    campaign = party.with_party(campaign, (*campaign.party, member))
    return _with(campaign, one.delver.but(id=member.id)) if one.delver else campaign


def edit_fallen(campaign: Campaign, /, fallen_id: int, **changes: object) -> Campaign:
    return set_up_deadly_play(campaign, fallen=edit(campaign.deadly.fallen, fallen_id, **changes))


def forget_fallen(campaign: Campaign, fallen_id: int) -> Campaign:
    return set_up_deadly_play(campaign, fallen=without(campaign.deadly.fallen, fallen_id))
