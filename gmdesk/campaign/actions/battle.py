"""Actions on armies and battles."""

from gmdesk.campaign import references
from gmdesk.campaign.caching import cached_on
from gmdesk.campaign.journal import Topic
from gmdesk.campaign.state import Campaign
from gmdesk.rules.model import Refusal, edit, find, fresh_name, look_up
from gmdesk.rules.pathfinder.battle import rounds as rules
from gmdesk.rules.pathfinder.battle.armies import (
    Army,
    Battle,
    Lane,
    LeaderKind,
    Side,
    StarterArmy,
    Unit,
)
from gmdesk.rules.pathfinder.battle.rounds import Battlefield


@cached_on(lambda campaign: (campaign.war.units, campaign.scheduled))
def leaders(campaign: Campaign) -> dict[int, tuple[str, int]]:
    """The name and level of each unit's leader. An ally who is away counts as level 0."""
    schedule, found = campaign.schedule(), {}
    for unit in campaign.war.units:
        if member := look_up(campaign.party, unit.member):
            found[unit.id] = member.name, member.level
        elif ally := look_up(campaign.board.allies, unit.ally):
            away = schedule.is_away(ally.id)
            found[unit.id] = (
                (f"{ally.name}, away", 0) if away else (ally.name, schedule.levels[ally.id])
            )
        elif unit.captain:
            found[unit.id] = "A captain", unit.captain
    return found


def battlefield(campaign: Campaign) -> Battlefield:
    return Battlefield(campaign.war, {key: level for key, (_, level) in leaders(campaign).items()})


def _war(campaign: Campaign, **changes: object) -> Campaign:
    return campaign.but(war=campaign.war.but(**changes))


def add_army(campaign: Campaign, starter: StarterArmy | None = None) -> Campaign:
    war, starter = campaign.war, starter or StarterArmy(name="New army", units=())
    army = Army(
        id=campaign.new_id(war.armies), name=fresh_name(starter.name, (a.name for a in war.armies))
    )
    raised = (
        u.but(id=at, army=army.id) for at, u in enumerate(starter.units, campaign.new_id(war.units))
    )
    return _war(campaign, armies=(*war.armies, army), units=(*war.units, *raised))


def edit_army(campaign: Campaign, /, army_id: int, **changes: object) -> Campaign:
    return _war(campaign, armies=edit(campaign.war.armies, army_id, **changes))


def delete_army(campaign: Campaign, army_id: int) -> Campaign:
    """Its units go with it, and so does a battle that it is in."""
    return references.delete(campaign, Army, army_id)


def add_unit(campaign: Campaign, army_id: int) -> Campaign:
    units = campaign.war.units
    name = fresh_name("New unit", (unit.name for unit in campaign.war.units_of(army_id)))
    return _war(campaign, units=(*units, Unit(id=campaign.new_id(units), army=army_id, name=name)))


def edit_unit(campaign: Campaign, /, unit_id: int, **changes: object) -> Campaign:
    war = campaign.war
    unit = find(war.units, unit_id).but(**changes)
    units = edit(war.units, unit_id, **changes | {"full": max(unit.full, unit.soldiers)})
    battle = war.battle and rules.without_units(war.battle, set() if unit.soldiers else {unit_id})
    return _war(campaign, units=units, battle=battle)


def delete_unit(campaign: Campaign, unit_id: int) -> Campaign:
    return references.delete(campaign, Unit, unit_id)


def appoint_leader(campaign: Campaign, unit_id: int, kind: LeaderKind, who: int) -> Campaign:
    """Give a unit a leader: a member or an ally by id, or a captain by level.

    Nobody leads two units, so a member or an ally leaves the one that they led before.
    """
    if kind is LeaderKind.ALLY:
        ally = find(campaign.board.allies, who)
        if campaign.schedule().is_away(ally.id):
            raise Refusal(f"{ally.name} is away.")
    if kind is not LeaderKind.CAPTAIN:
        for unit in campaign.war.units:
            if getattr(unit, kind) == who and unit.id != unit_id:
                if campaign.war.battle and unit.id in campaign.war.battle.broken:
                    raise Refusal(f"That leader has left the battle with {unit.name}.")
                campaign = edit_unit(campaign, unit.id, **{kind.value: None})
    leaderless = {"member": None, "ally": None, "captain": 0}
    return edit_unit(campaign, unit_id, **leaderless | {kind.value: who})


def reinforce_army(campaign: Campaign, army_id: int) -> Campaign:
    units = [u.but(soldiers=u.full) if u.army == army_id else u for u in campaign.war.units]
    text = f"{find(campaign.war.armies, army_id).name} is back to full strength."
    return _war(campaign, units=units).with_entry(Topic.BATTLE, text)


def begin_battle(campaign: Campaign, party: int, enemy: int) -> Campaign:
    """The enemy starts laid out with one unit in each lane."""
    fit = {
        army: [u.id for u in campaign.war.units_of(army) if u.soldiers] for army in (party, enemy)
    }
    for army_id in (army for army, units in fit.items() if not units):
        raise Refusal(f"{find(campaign.war.armies, army_id).name} has no soldiers.")
    lanes = tuple(Lane(enemy=(unit_id,)) for unit_id in fit[enemy])
    return _war(campaign, battle=Battle(party=party, enemy=enemy, lanes=lanes))


def move_unit(campaign: Campaign, unit_id: int, lane: int | None) -> Campaign:
    return _war(campaign, battle=battlefield(campaign).moved(unit_id, lane))


def choose_target(campaign: Campaign, unit_id: int, target: int | None) -> Campaign:
    """For the side and the lane of that unit."""
    now = battlefield(campaign)
    lanes, at = list(now.battle.lanes), now.lane_of(unit_id)
    if at is None:
        raise Refusal("Put the unit in a lane first.")
    lanes[at] = lanes[at].but(**{f"{now.side_of(unit_id)}_aim": target})
    return _war(campaign, battle=now.battle.but(lanes=lanes))


def take_the_hint(campaign: Campaign, asked: Battlefield, answer: Battle) -> Campaign:
    now = battlefield(campaign)
    if (now.war, now.levels) != (asked.war, asked.levels):
        raise Refusal("The battle changed while the hint was being worked out.")
    return _war(campaign, battle=answer)


def reveal_enemy(campaign: Campaign) -> Campaign:
    return _war(campaign, battle=battlefield(campaign).battle.but(shown=True))


def hide_enemy(campaign: Campaign) -> Campaign:
    return _war(campaign, battle=battlefield(campaign).battle.but(shown=False))


def _reported(campaign: Campaign, lead: str) -> Campaign:
    battle = battlefield(campaign).battle
    return campaign.with_entry(
        Topic.BATTLE, f"{lead}{battle.news} {battle.result}".strip(), public=True
    )


def fight_round(campaign: Campaign) -> Campaign:
    before = battlefield(campaign)
    fought = campaign.but(war=rules.fight_round(before))
    return _reported(fought, f"Round {before.battle.rounds + 1}. ")


def retreat(campaign: Campaign, side: Side) -> Campaign:
    return _reported(campaign.but(war=rules.retreat(battlefield(campaign), side)), "")


def leave_the_field(campaign: Campaign) -> Campaign:
    return _war(campaign, battle=None)
