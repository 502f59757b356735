"""The party's best answer: it breaks most enemies, then loses fewest units, then fewest soldiers.

Unanswered lanes strike units wherever those stand, which ties the lanes together. So each set of
unanswered lanes is taken in turn, the most promising first. With that set fixed the other lanes
are independent, and one table over subsets of the party's units settles them.
"""

from collections.abc import Iterator
from itertools import combinations, product

import numpy as np
from numpy.typing import NDArray

from gmdesk.rules.model import Refusal
from gmdesk.rules.pathfinder.battle.armies import Battle, Lane, Side
from gmdesk.rules.pathfinder.battle.rounds import Battlefield, power, usual_target

MOST_UNITS = 12
_UNIT, _BREAK, _NEVER = 10**5, 10**7, 10**12  # the weights of the three aims, as one number
Numbers = NDArray[np.int64]


class _Search:
    def __init__(self, field: Battlefield) -> None:
        self.units, self.lanes = field.still_fighting(Side.PARTY), field.battle.lanes
        count = len(self.units)
        self.teams = [team for size in (1, 2) for team in combinations(range(count), size)]
        self.masks = [sum(1 << at for at in team) for team in self.teams]
        self.soldiers = np.array([unit.soldiers for unit in self.units])
        # For each lane and team: whether the team puts an enemy out, and the blow that it takes.
        rows = [[self._clash(field, lane, team) for team in self.teams] for lane in self.lanes]
        self.wins, self.targets, self.powers, self.breaks = np.array(rows).transpose(2, 0, 1)
        self.free_blows = [self._blow(field, lane, tuple(range(count))) for lane in self.lanes]
        subsets, masks = np.arange(1 << count)[:, None], np.array(self.masks)
        whole, self.team = np.nonzero(subsets & masks == masks)
        self.rest, self.starts = whole ^ masks[self.team], np.unique(whole, return_index=True)[1]

    def _blow(self, field: Battlefield, lane: Lane, team: tuple[int, ...]) -> tuple[int, int, bool]:
        units = [self.units[at] for at in team]
        force = power(field.in_lane(lane, Side.ENEMY), units, field.levels)
        target = usual_target(force, units)
        return team[units.index(target)], force, force > target.morale

    def _clash(self, field: Battlefield, lane: Lane, team: tuple[int, ...]) -> tuple[int, ...]:
        foes = field.in_lane(lane, Side.ENEMY)
        force = power([self.units[at] for at in team], foes, field.levels)
        target = usual_target(force, foes)
        return force > target.morale or force >= target.soldiers, *self._blow(field, lane, team)

    @staticmethod
    def _harm(soldiers: Numbers, damage: Numbers, broken: Numbers) -> Numbers:
        out = (broken > 0) | (damage >= soldiers)
        return np.asarray(out * _UNIT + np.minimum(damage, soldiers))

    def costs(self, answered: tuple[bool, ...]) -> tuple[int, Numbers]:
        """What the unanswered lanes cost, and what each team would add in each of the others."""
        damage, broken = np.zeros_like(self.soldiers), np.zeros_like(self.soldiers)
        for met, (target, force, breaks) in zip(answered, self.free_blows, strict=True):
            if not met:
                damage[target] += force
                broken[target] |= breaks
        base, lanes = self._harm(self.soldiers, damage, broken), np.array(answered)
        hit = self.targets[lanes]
        both = self._harm(
            self.soldiers[hit], damage[hit] + self.powers[lanes], broken[hit] | self.breaks[lanes]
        )
        return int(base.sum()), both - base[hit] - _BREAK * self.wins[lanes]

    def tables(self, costs: Numbers) -> list[Numbers]:
        """After each lane, the least cost of the lanes so far from each subset of the units."""
        tables = [np.zeros(1 << len(self.units), dtype=np.int64)]
        for row in costs:
            best = np.minimum.reduceat(tables[-1][self.rest] + row[self.team], self.starts)
            tables.append(np.concatenate(([_NEVER], best)))
        return tables

    def teams_for(self, costs: Numbers) -> Iterator[tuple[int, ...]]:
        """The ids of each answered lane's team, from the last lane back."""
        tables, free = self.tables(costs), (1 << len(self.units)) - 1
        for row, before in zip(costs[::-1], tables[-2::-1], strict=True):
            fitting = (at for at, mask in enumerate(self.masks) if mask & free == mask)
            _, at = min((before[free ^ self.masks[at]] + row[at], at) for at in fitting)
            free ^= self.masks[at]
            yield tuple(self.units[each].id for each in self.teams[at])


def best_answer(field: Battlefield) -> Battle:
    lanes, count = field.battle.lanes, len(field.still_fighting(Side.PARTY))
    if not lanes or not count:
        raise Refusal("A hint needs enemies in lanes, and units to answer them.")
    if max(count, len(lanes)) > MOST_UNITS:
        raise Refusal(f"A hint is for at most {MOST_UNITS} units and {MOST_UNITS} lanes.")
    search, bounds = _Search(field), []
    for answered in product((True, False), repeat=len(lanes)):
        if sum(answered) <= count:
            base, costs = search.costs(answered)
            bounds.append((base + int(costs.min(axis=1).sum()), -sum(answered), answered))
    least, chosen = _NEVER, bounds[0][2]
    for bound, _, answered in sorted(bounds):
        if bound >= least:
            break
        base, costs = search.costs(answered)
        if (total := base + int(search.tables(costs)[-1][-1])) < least:
            least, chosen = total, answered
    teams = list(search.teams_for(search.costs(chosen)[1]))
    answers = zip(lanes, chosen, strict=True)
    return field.battle.but(
        lanes=[Lane(enemy=lane.enemy, party=teams.pop() if met else ()) for lane, met in answers]
    )
