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
# The three aims are weighed as one cost, in which a soldier lost is 1.
_UNIT_LOST = 10**5
_ENEMY_OUT = 10**7
_IMPOSSIBLE = 10**12
Numbers = NDArray[np.int64]


class _Search:
    """The costs of the party's layouts.

    A team is the one or two units in a lane, by their places in `units`. A mask is a set of units,
    with a bit for each.
    """

    def __init__(self, battlefield: Battlefield) -> None:
        self.units = battlefield.still_fighting(Side.PARTY)
        self.lanes = battlefield.battle.lanes
        count = len(self.units)
        self.teams = [team for size in (1, 2) for team in combinations(range(count), size)]
        self.masks = [sum(1 << index for index in team) for team in self.teams]
        self.soldiers = np.array([unit.soldiers for unit in self.units])
        # For each lane and team: whether the team puts an enemy out, and the blow that it takes.
        rows = [
            [self._clash(battlefield, lane, team) for team in self.teams] for lane in self.lanes
        ]
        self.wins, self.targets, self.powers, self.breaks = np.array(rows).transpose(2, 0, 1)
        self.unanswered_blows = [
            self._blow(battlefield, lane, tuple(range(count))) for lane in self.lanes
        ]
        # Every way to take a team out of a subset: the team, and the rest of the subset. These
        # are sorted by subset, and `starts` is where each subset's ways begin.
        subsets = np.arange(1 << count)[:, None]
        masks = np.array(self.masks)
        whole, self.team = np.nonzero(subsets & masks == masks)
        self.rest = whole ^ masks[self.team]
        self.starts = np.unique(whole, return_index=True)[1]

    def _blow(
        self, battlefield: Battlefield, lane: Lane, team: tuple[int, ...]
    ) -> tuple[int, int, bool]:
        """A lane's blow on a team: the unit struck, the power, and whether that breaks it."""
        units = [self.units[index] for index in team]
        force = power(battlefield.in_lane(lane, Side.ENEMY), units, battlefield.levels)
        target = usual_target(force, units)
        return team[units.index(target)], force, force > target.morale

    def _clash(
        self, battlefield: Battlefield, lane: Lane, team: tuple[int, ...]
    ) -> tuple[int, ...]:
        """Whether a team puts one of a lane's enemies out, followed by the blow that it takes."""
        foes = battlefield.in_lane(lane, Side.ENEMY)
        force = power([self.units[index] for index in team], foes, battlefield.levels)
        target = usual_target(force, foes)
        enemy_out = force > target.morale or force >= target.soldiers
        return enemy_out, *self._blow(battlefield, lane, team)

    @staticmethod
    def _harm(soldiers: Numbers, damage: Numbers, broken: Numbers) -> Numbers:
        """The cost of what units suffer: the soldiers lost, and more for each that is put out."""
        out = (broken > 0) | (damage >= soldiers)
        return np.asarray(out * _UNIT_LOST + np.minimum(damage, soldiers))

    def costs(self, answered: tuple[bool, ...]) -> tuple[int, Numbers]:
        """What the unanswered lanes cost, and what each team would add in each of the others."""
        damage = np.zeros_like(self.soldiers)
        broken = np.zeros_like(self.soldiers)
        for is_answered, (target, force, breaks) in zip(
            answered, self.unanswered_blows, strict=True
        ):
            if not is_answered:
                damage[target] += force
                broken[target] |= breaks
        base = self._harm(self.soldiers, damage, broken)
        lanes = np.array(answered)
        hit = self.targets[lanes]
        both = self._harm(
            self.soldiers[hit], damage[hit] + self.powers[lanes], broken[hit] | self.breaks[lanes]
        )
        return int(base.sum()), both - base[hit] - _ENEMY_OUT * self.wins[lanes]

    def tables(self, costs: Numbers) -> list[Numbers]:
        """After each lane, the least cost of the lanes so far from each subset of the units."""
        tables = [np.zeros(1 << len(self.units), dtype=np.int64)]
        for row in costs:
            best = np.minimum.reduceat(tables[-1][self.rest] + row[self.team], self.starts)
            tables.append(np.concatenate(([_IMPOSSIBLE], best)))
        return tables

    def best_lanes_to_answer(self) -> tuple[bool, ...]:
        """For each lane, whether the cheapest layout answers it."""
        candidates = []
        for answered in product((True, False), repeat=len(self.lanes)):
            if sum(answered) <= len(self.units):
                base, costs = self.costs(answered)
                at_best = base + int(costs.min(axis=1).sum())  # if no two lanes wanted one unit
                candidates.append((at_best, -sum(answered), answered))
        least = _IMPOSSIBLE
        _, _, chosen = candidates[0]
        for at_best, _, answered in sorted(candidates):
            if at_best >= least:
                break
            base, costs = self.costs(answered)
            total = base + int(self.tables(costs)[-1][-1])
            if total < least:
                least = total
                chosen = answered
        return chosen

    def teams_for(self, costs: Numbers) -> Iterator[tuple[int, ...]]:
        """The ids of each answered lane's team, from the last lane back."""
        tables = self.tables(costs)
        free = (1 << len(self.units)) - 1  # the mask of every unit
        for row, before in zip(costs[::-1], tables[-2::-1], strict=True):
            fitting = (index for index, mask in enumerate(self.masks) if mask & free == mask)
            _, index = min(
                (before[free ^ self.masks[index]] + row[index], index) for index in fitting
            )
            free ^= self.masks[index]
            yield tuple(self.units[place].id for place in self.teams[index])


def best_answer(battlefield: Battlefield) -> Battle:
    """The battle with the party's units laid as well as they can be for this round."""
    lanes = battlefield.battle.lanes
    count = len(battlefield.still_fighting(Side.PARTY))
    if not lanes or not count:
        raise Refusal("A hint needs enemies in lanes, and units to answer them.")
    if max(count, len(lanes)) > MOST_UNITS:
        raise Refusal(f"A hint is for at most {MOST_UNITS} units and {MOST_UNITS} lanes.")
    search = _Search(battlefield)
    answered = search.best_lanes_to_answer()
    _, costs = search.costs(answered)
    teams = list(search.teams_for(costs))
    return battlefield.battle.but(
        lanes=[
            Lane(enemy=lane.enemy, party=teams.pop() if is_answered else ())
            for lane, is_answered in zip(lanes, answered, strict=True)
        ]
    )
