"""The battle: nothing until the enemy is revealed, and never the enemy's reserve."""

from gmdesk.campaign import public
from gmdesk.campaign.actions import battle as battle_actions
from gmdesk.campaign.state import Campaign
from gmdesk.rules.model import find
from gmdesk.rules.pathfinder.battle.armies import Side, Unit
from gmdesk.rules.pathfinder.battle.rounds import Battlefield, Fate, leader_bonus
from gmdesk.rules.wording import counted


def _forecast(field: Battlefield) -> str:
    ours, theirs = (
        f"{counted(n, 'unit')}, {counted(men, 'soldier')}" for n, men in map(field.toll, Side)
    )
    told = f"Round {field.battle.rounds + 1} costs the party {ours}; the enemy {theirs}."
    return told if field.battle.lanes else "No enemy is in the lanes."


def battle_view(campaign: Campaign, *, for_gm: bool) -> public.BattleView | None:
    battle = campaign.war.battle
    if battle is None or not (for_gm or battle.shown):
        return None
    field, leaders = battle_actions.battlefield(campaign), battle_actions.leaders(campaign)
    fates, powers = field.fates(), {(blow.lane, blow.side): blow.power for blow in field.blows()}

    def card(unit: Unit) -> public.UnitCard:
        fate = fates.get(unit.id, Fate(unit.soldiers, False))
        word = "dies" if not fate.soldiers else "breaks" if fate.broken else ""
        name, level = leaders.get(unit.id, ("", 0))
        return public.UnitCard(
            name=unit.name,
            troops=unit.troops,
            strength=unit.strength,
            morale=unit.morale,
            soldiers=unit.soldiers,
            full=unit.full,
            leader=f"+{leader_bonus(level)} {name}" if level else name,
            left=fate.soldiers,
            fate="broken" if unit.id in battle.broken else word if unit.soldiers else "destroyed",
            out=unit.id in battle.broken or not unit.soldiers,
            key=unit.id if for_gm else 0,
        )

    def reserve(side: Side) -> tuple[public.UnitCard, ...]:
        units = (u for u in campaign.war.units_of(battle.army(side)) if field.lane_of(u.id) is None)
        seen = (u for u in units if for_gm or side is Side.PARTY or u.id in battle.broken)
        return tuple(sorted(map(card, seen), key=lambda each: bool(each.fate)))

    return public.BattleView(
        party=find(campaign.war.armies, battle.party).name,
        enemy=find(campaign.war.armies, battle.enemy).name,
        line=f"{battle.result} {battle.news}" if battle.result else _forecast(field),
        lanes=tuple(
            public.LaneView(
                tuple(map(card, field.in_lane(lane, Side.PARTY))),
                tuple(map(card, field.in_lane(lane, Side.ENEMY))),
                powers.get((at, Side.PARTY), 0),
                powers.get((at, Side.ENEMY), 0),
            )
            for at, lane in enumerate(battle.lanes)
        ),
        party_reserve=reserve(Side.PARTY),
        enemy_reserve=reserve(Side.ENEMY),
        over=bool(battle.result),
    )
