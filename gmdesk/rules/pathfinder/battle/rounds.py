"""A battle has no dice: what a layout of cards comes to, and what a round leaves."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from gmdesk.rules.model import Refusal, edit, find
from gmdesk.rules.pathfinder.battle.armies import (
    MOST_IN_LANE,
    Battle,
    Lane,
    Side,
    Troops,
    Unit,
    War,
)
from gmdesk.rules.wording import counted


@dataclass(frozen=True)
class Blow:
    lane: int
    side: Side  # that strikes
    power: int
    target: Unit

    @property
    def breaks(self) -> bool:
        return self.power > self.target.morale


@dataclass(frozen=True)
class Fate:
    soldiers: int
    broken: bool

    @property
    def out(self) -> bool:
        return self.broken or not self.soldiers


def leader_bonus(level: int) -> int:
    return max(1, level // 4) if level else 0


def power(units: Sequence[Unit], opposite: Sequence[Unit], levels: Mapping[int, int]) -> int:
    """Two infantry of Strength 3 have power 8 against cavalry. `levels` are leaders', by unit."""
    facing = {unit.troops for unit in opposite}
    return sum(
        unit.strength + leader_bonus(levels.get(unit.id, 0)) + (unit.troops.beats in facing)
        for unit in units
    )


def usual_target(force: int, opposite: Sequence[Unit]) -> Unit:
    """The strongest that it can break, else the one with the fewest soldiers, else the first."""
    if breakable := [unit for unit in opposite if force > unit.morale]:
        return max(breakable, key=lambda unit: unit.strength)
    return min(opposite, key=lambda unit: unit.soldiers)


def _can_break(units: Sequence[Unit], opposite: Sequence[Unit]) -> int:
    return sum(any(power([unit], [foe], {}) > foe.morale for unit in units) for foe in opposite)


def imbalance(party: Sequence[Unit], enemy: Sequence[Unit]) -> str:
    """A warning for the GM, judged by what lone, unled units can break."""
    ours, theirs = _can_break(party, enemy), _can_break(enemy, party)
    if not (party and enemy):
        return ""
    if not (ours or theirs):
        return "No lone, unled unit can break anything. Morale is too high for a good battle."
    if max(ours, theirs) > 2 * min(ours, theirs):
        return (
            f"Lopsided: one on one, {ours} of the enemy’s units can be broken, "
            f"and {theirs} of the party’s."
        )
    return ""


class Battlefield:
    """The battle in hand, with its units and the levels of their leaders."""

    def __init__(self, war: War, levels: Mapping[int, int]) -> None:
        if war.battle is None:
            raise Refusal("No battle has begun.")
        self.war, self.battle, self.levels = war, war.battle, levels
        self.units = {unit.id: unit for unit in war.units}

    def with_battle(self, battle: Battle) -> "Battlefield":
        return Battlefield(self.war.but(battle=battle), self.levels)

    def side_of(self, unit_id: int) -> Side:
        return Side.PARTY if find(self.war.units, unit_id).army == self.battle.party else Side.ENEMY

    def lane_of(self, unit_id: int) -> int | None:
        lanes = enumerate(self.battle.lanes)
        return next((at for at, lane in lanes if unit_id in (*lane.party, *lane.enemy)), None)

    def still_fighting(self, side: Side) -> list[Unit]:
        army = self.war.units_of(self.battle.army(side))
        return [unit for unit in army if unit.soldiers and unit.id not in self.battle.broken]

    def in_lane(self, lane: Lane, side: Side) -> list[Unit]:
        return [self.units[each] for each in lane.units(side)]

    def opposite(self, lane: Lane, side: Side) -> list[Unit]:
        """A lane left unanswered faces every unit that the party has."""
        return self.in_lane(lane, side.other) or self.still_fighting(side.other)

    def blows(self) -> Iterator[Blow]:
        for at, lane in enumerate(self.battle.lanes):
            for side in Side:
                if (units := self.in_lane(lane, side)) and (foes := self.opposite(lane, side)):
                    force = power(units, foes, self.levels)
                    aimed = (unit for unit in foes if unit.id == lane.aim(side))
                    yield Blow(at, side, force, next(aimed, None) or usual_target(force, foes))

    def fates(self) -> dict[int, Fate]:
        """Of each unit that is struck. Blows add their losses, but each must break on its own."""
        fates: dict[int, Fate] = {}
        for blow in self.blows():
            was = fates.get(blow.target.id, Fate(blow.target.soldiers, False))
            fates[blow.target.id] = Fate(
                max(0, was.soldiers - blow.power), was.broken or blow.breaks
            )
        return fates

    def toll(self, side: Side) -> tuple[int, int]:
        """The units and the soldiers that this layout would cost a side."""
        own = {key: fate for key, fate in self.fates().items() if self.side_of(key) is side}
        soldiers = sum(self.units[key].soldiers - fate.soldiers for key, fate in own.items())
        return sum(fate.out for fate in own.values()), soldiers

    def moved(self, unit_id: int, to: int | None) -> Battle:
        """To a lane, or the reserve. An enemy opens a new lane by going one past the last."""
        side, lanes = self.side_of(unit_id), self.battle.lanes
        if self.units[unit_id] not in self.still_fighting(side) or self.battle.result:
            raise Refusal(f"{self.units[unit_id].name} is out of the battle.")
        if to == self.lane_of(unit_id):
            return self.battle
        rows = [{s: [u for u in lane.units(s) if u != unit_id] for s in Side} for lane in lanes]
        rows.append({each: [] for each in Side})
        if to is not None:
            if not 0 <= to < len(lanes) + (side is Side.ENEMY):
                raise Refusal("The party can only answer a lane that the enemy has laid.")
            if len(rows[to][side]) >= MOST_IN_LANE:
                raise Refusal("A lane holds two units a side.")
            rows[to][side] = sorted([*rows[to][side], unit_id])
        after = [
            Lane(enemy=tuple(row[Side.ENEMY]), party=tuple(row[Side.PARTY]))
            for row in rows
            if row[Side.ENEMY]
        ]
        aims = {(lane.enemy, lane.party): lane for lane in lanes}  # kept where nothing has moved
        return self.battle.but(lanes=[aims.get((new.enemy, new.party), new) for new in after])


def without_units(battle: Battle, gone: set[int]) -> Battle:
    lanes = [
        Lane(enemy=enemy, party=tuple(each for each in lane.party if each not in gone))
        for lane in battle.lanes
        if (enemy := tuple(each for each in lane.enemy if each not in gone))
    ]
    return battle.but(lanes=lanes) if gone else battle


def _over(field: Battlefield, result: str) -> War:
    """Broken units rally. Losses stay."""
    return field.war.but(battle=field.battle.but(lanes=(), broken=(), result=result))


def _name(field: Battlefield, side: Side) -> str:
    return find(field.war.armies, field.battle.army(side)).name


def fight_round(field: Battlefield) -> War:
    battle, units, told = field.battle, field.war.units, []
    if battle.result or not battle.lanes:
        raise Refusal("The battle is over." if battle.result else "Lay the enemy in lanes first.")
    fates = field.fates()
    for key, fate in fates.items():
        units = edit(units, key, soldiers=fate.soldiers)
        if fate.out:
            told.append(f"{field.units[key].name}: {'broken' if fate.soldiers else 'destroyed'}.")
    broken = (*battle.broken, *(key for key, fate in fates.items() if fate.out and fate.soldiers))
    battle = without_units(battle, {key for key, fate in fates.items() if fate.out}).but(
        broken=broken, rounds=battle.rounds + 1, shown=True, news=" ".join(told) or "All hold."
    )
    after = Battlefield(field.war.but(units=units, battle=battle), field.levels)
    left = [side for side in Side if after.still_fighting(side)]
    if len(left) == len(Side):
        return after.war
    return _over(after, f"Victory to {_name(after, left[0])}." if left else "Neither army stands.")


def retreat(field: Battlefield, side: Side) -> War:
    """Each unbroken cavalry unit of the other side runs down the unit with the fewest soldiers."""
    if field.battle.result or not field.battle.rounds:
        raise Refusal("A side can retreat after a round, while the battle lasts.")
    fleeing, units, lost = (
        {u.id: u.soldiers for u in field.still_fighting(side)},
        field.war.units,
        0,
    )
    for riders in field.still_fighting(side.other):
        left = [key for key, soldiers in fleeing.items() if soldiers]
        if riders.troops is Troops.CAVALRY and left:
            caught = min(left, key=fleeing.__getitem__)
            cut = min(riders.strength, fleeing[caught])
            fleeing[caught], lost = fleeing[caught] - cut, lost + cut
            units = edit(units, caught, soldiers=fleeing[caught])
    news = f"The {side} retreats" + (
        f", losing {counted(lost, 'soldier')} to pursuit." if lost else "."
    )
    after = Battlefield(
        field.war.but(units=units, battle=field.battle.but(news=news)), field.levels
    )
    return _over(after, f"Victory to {_name(field, side.other)}.")
