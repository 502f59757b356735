"""Actions of deadly play: trick monsters, quick characters, their slots, and the fallen."""

from collections.abc import Sequence

from gmdesk.campaign import table, tables
from gmdesk.campaign.journal import Tool
from gmdesk.campaign.state import Campaign
from gmdesk.rules.dice import Dice, check_faces
from gmdesk.rules.model import Refusal, edit, find, look_up, next_id, put, without
from gmdesk.rules.pathfinder import deadly as rules
from gmdesk.rules.pathfinder.deadly import FACETS, Delver, Fallen, Row, Tables, Topic


def set_up_deadly_play(campaign: Campaign, /, **changes: object) -> Campaign:
    return campaign.but(deadly=campaign.deadly.but(**changes))


def tables_of(campaign: Campaign, usual: Tables) -> Tables:
    return {**usual, **campaign.deadly.tables}


def store_rows(campaign: Campaign, topic: Topic, rows: Sequence[Row] | None) -> Campaign:
    """With none, the table is as it came."""
    own = {key: kept for key, kept in campaign.deadly.tables.items() if key is not topic}
    if rows is not None:
        for row in rows if topic in (Topic.CLASSES, Topic.ADVANCES) else ():
            rules.gains(row)
        if not rows:
            raise Refusal("A table needs at least one row.")
        own[topic] = tuple(rows)
    return set_up_deadly_play(campaign, tables=dict(sorted(own.items())))


def draw_monster(campaign: Campaign, usual: Tables, seed: int) -> Campaign:
    known = campaign.deadly.monsters
    monster = rules.draw_monster(tables_of(campaign, usual), known, seed)
    return set_up_deadly_play(campaign, monsters=(*known, monster))


def edit_monster(campaign: Campaign, /, monster_id: int, **changes: object) -> Campaign:
    return set_up_deadly_play(
        campaign, monsters=edit(campaign.deadly.monsters, monster_id, **changes)
    )


def delete_monster(campaign: Campaign, monster_id: int) -> Campaign:
    return set_up_deadly_play(campaign, monsters=without(campaign.deadly.monsters, monster_id))


def learn_of_monster(campaign: Campaign, monster_id: int, facet: str, seen: bool) -> Campaign:
    """What was learnt last goes to the end of the list, and so to the top of the bestiary."""
    monster = find(campaign.deadly.monsters, monster_id)
    known = [each for each in FACETS if (seen if each == facet else each in monster.seen)]
    if not seen:
        return edit_monster(campaign, monster_id, seen=known)
    others = without(campaign.deadly.monsters, monster_id)
    monster = monster.but(seen=known)
    text = f"{monster.known_as}: {getattr(monster, facet)}"
    return set_up_deadly_play(campaign, monsters=(*others, monster)).noting(
        Tool.FIGHTS, text, public=True
    )


def put_on_table(campaign: Campaign, monster_id: int, table_id: int, face: int) -> Campaign:
    """In place of the entry for that face."""
    name, old = (
        find(campaign.deadly.monsters, monster_id).name,
        find(campaign.city.tables, table_id),
    )
    article = "an" if name[0].lower() in "aeiou" else "a"
    check_faces([face], old.sides)
    entry = old.entry(face)
    mine = entry.but(text=f"{article} {name.lower()}", then=None, guards=False, effects=())
    stored = old.but(entries=[mine if each is entry else each for each in old.entries])
    text = f"{name} is on {old.name}, in place of {entry.text or 'an empty entry'}."
    return tables.store_table(campaign, stored).noting(Tool.FIGHTS, text)


def _with(campaign: Campaign, delver: Delver) -> Campaign:
    return set_up_deadly_play(campaign, delvers=put(campaign.deadly.delvers, delver))


def roll_character(campaign: Campaign, dice: Dice, usual: Tables, seed: int) -> Campaign:
    own, slots = tables_of(campaign, usual), campaign.deadly.carried
    member, delver = rules.roll_character(own, campaign.party, slots, dice, seed)
    campaign = _with(table.with_party(campaign, (*campaign.party, member)), delver)
    title = f"{member.name} the {delver.class_name.lower()}"
    return campaign.casting(Tool.FIGHTS, title, rules.spelt_scores(delver), dice)


def gain_level(campaign: Campaign, member_id: int) -> Campaign:
    member = rules.gain_level(
        find(campaign.party, member_id), find(campaign.deadly.delvers, member_id)
    )
    campaign = campaign.noting(Tool.FIGHTS, f"{member.name} is level {member.level}.", public=True)
    return table.with_party(campaign, put(campaign.party, member))


def choose_advance(campaign: Campaign, usual: Tables, member_id: int, at: int) -> Campaign:
    member, delver = find(campaign.party, member_id), find(campaign.deadly.delvers, member_id)
    offered = rules.advances_on_offer(tables_of(campaign, usual), member, delver)
    if at >= len(offered):
        raise Refusal(f"{member.name} has no advance to choose.")
    campaign = campaign.but(
        party=put(campaign.party, rules.gaining(member, rules.gains(offered[at])))
    )
    campaign = _with(campaign, delver.but(advances=(*delver.advances, offered[at])))
    return campaign.noting(Tool.FIGHTS, f"{member.name} learns {offered[at].name}.", public=True)


def pick_up(campaign: Campaign, member_id: int, item: str) -> Campaign:
    delver = find(campaign.deadly.delvers, member_id)
    if not item.strip():  # whatever was waiting is left behind
        return _with(campaign, delver.but(found=""))
    return _with(campaign, rules.picking_up(delver, item.strip(), campaign.deadly.carried))


def drop_item(campaign: Campaign, member_id: int, at: int) -> Campaign:
    return _with(campaign, rules.dropping(find(campaign.deadly.delvers, member_id), at))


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
        calling=rules.calling(member, delver),
        depth=fallen[-1].depth if fallen else 0,
        cause=cause.strip(),
        member=member,
        delver=delver,
    )
    text = f"{member.name} has fallen{f' to {entry.cause}' if entry.cause else ''}."
    campaign = set_up_deadly_play(
        campaign.noting(Tool.FIGHTS, text, public=True), fallen=(*fallen, entry)
    )
    return table.delete_member(campaign, member_id)


def raise_fallen(campaign: Campaign, fallen_id: int) -> Campaign:
    """They rejoin the party healed. Another may have taken their id since."""
    one = find(campaign.deadly.fallen, fallen_id)
    member = one.member.but(id=next_id(campaign.party), name=one.name, damage=0)
    campaign = forget_fallen(campaign, fallen_id).noting(
        Tool.FIGHTS, f"{one.name} is back among the living.", public=True
    )
    campaign = table.with_party(campaign, (*campaign.party, member))
    return _with(campaign, one.delver.but(id=member.id)) if one.delver else campaign


def edit_fallen(campaign: Campaign, /, fallen_id: int, **changes: object) -> Campaign:
    return set_up_deadly_play(campaign, fallen=edit(campaign.deadly.fallen, fallen_id, **changes))


def forget_fallen(campaign: Campaign, fallen_id: int) -> Campaign:
    return set_up_deadly_play(campaign, fallen=without(campaign.deadly.fallen, fallen_id))
