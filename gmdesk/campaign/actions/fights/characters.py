"""Actions of deadly play: trick monsters, quick characters, their slots, and the fallen."""

from gmdesk.campaign import references
from gmdesk.campaign.actions import party
from gmdesk.campaign.actions.fights.deadly_tables import set_up_deadly_play, tables_of
from gmdesk.campaign.journal import Topic
from gmdesk.campaign.state import Campaign
from gmdesk.rules.dice import Dice
from gmdesk.rules.model import Refusal, edit, find, look_up, put
from gmdesk.rules.pathfinder.deadly import characters
from gmdesk.rules.pathfinder.deadly.characters import Fallen, QuickCharacter
from gmdesk.rules.pathfinder.deadly.tables import DeadlyTables


def _with(campaign: Campaign, character: QuickCharacter) -> Campaign:
    return set_up_deadly_play(campaign, characters=put(campaign.deadly.characters, character))


def roll_character(campaign: Campaign, dice: Dice, usual: DeadlyTables, seed: int) -> Campaign:
    own, slots = tables_of(campaign, usual), campaign.deadly.carried
    member, character = characters.roll_character(own, campaign.party, slots, dice, seed)
    member = member.but(id=campaign.new_id(campaign.party))
    character = character.but(id=member.id)
    campaign = _with(party.with_party(campaign, (*campaign.party, member)), character)
    title = f"{member.name} the {character.class_name.lower()}"
    return campaign.with_public_roll(Topic.FIGHTS, title, characters.scores_text(character), dice)


def gain_level(campaign: Campaign, member_id: int) -> Campaign:
    member = characters.gain_level(
        find(campaign.party, member_id), find(campaign.deadly.characters, member_id)
    )
    campaign = campaign.with_entry(
        Topic.FIGHTS, f"{member.name} is level {member.level}.", public=True
    )
    return party.with_party(campaign, put(campaign.party, member))


def choose_advance(campaign: Campaign, usual: DeadlyTables, member_id: int, at: int) -> Campaign:
    member, character = find(campaign.party, member_id), find(campaign.deadly.characters, member_id)
    offered = characters.advances_on_offer(tables_of(campaign, usual), member, character)
    if at >= len(offered):
        raise Refusal(f"{member.name} has no advance to choose.")
    campaign = campaign.but(
        party=put(campaign.party, characters.gaining(member, characters.gains(offered[at])))
    )
    campaign = _with(campaign, character.but(advances=(*character.advances, offered[at])))
    return campaign.with_entry(
        Topic.FIGHTS, f"{member.name} learns {offered[at].name}.", public=True
    )


def pick_up(campaign: Campaign, member_id: int, item: str) -> Campaign:
    character = find(campaign.deadly.characters, member_id)
    if not item.strip():  # whatever was waiting is left behind
        return _with(campaign, character.but(found=""))
    return _with(campaign, characters.picking_up(character, item.strip(), campaign.deadly.carried))


def drop_item(campaign: Campaign, member_id: int, at: int) -> Campaign:
    return _with(campaign, characters.dropping(find(campaign.deadly.characters, member_id), at))


def take_in_hand(campaign: Campaign, member_id: int, at: int) -> Campaign:
    character = find(campaign.deadly.characters, member_id)
    items = character.items
    return _with(
        campaign, character.but(items=(*items[at : at + 1], *items[:at], *items[at + 1 :]))
    )


def fall(campaign: Campaign, member_id: int, cause: str) -> Campaign:
    member, fallen = find(campaign.party, member_id), campaign.deadly.fallen
    character = look_up(campaign.deadly.characters, member_id)
    entry = Fallen(
        id=campaign.new_id(fallen),
        name=member.name,
        level_and_class=characters.level_and_class(member, character),
        depth=fallen[-1].depth if fallen else 0,
        cause=cause.strip(),
        member=member,
        character=character,
    )
    text = f"{member.name} has fallen{f' to {entry.cause}' if entry.cause else ''}."
    campaign = set_up_deadly_play(
        campaign.with_entry(Topic.FIGHTS, text, public=True), fallen=(*fallen, entry)
    )
    return party.delete_member(campaign, member_id)


def raise_fallen(campaign: Campaign, fallen_id: int) -> Campaign:
    """They rejoin the party healed, under a new id."""
    one = find(campaign.deadly.fallen, fallen_id)
    member = one.member.but(id=campaign.new_id(campaign.party), name=one.name, damage=0)
    campaign = forget_fallen(campaign, fallen_id).with_entry(
        Topic.FIGHTS, f"{one.name} is back among the living.", public=True
    )
    campaign = party.with_party(campaign, (*campaign.party, member))
    return _with(campaign, one.character.but(id=member.id)) if one.character else campaign


def edit_fallen(campaign: Campaign, /, fallen_id: int, **changes: object) -> Campaign:
    return set_up_deadly_play(campaign, fallen=edit(campaign.deadly.fallen, fallen_id, **changes))


def forget_fallen(campaign: Campaign, fallen_id: int) -> Campaign:
    return references.delete(campaign, Fallen, fallen_id)
