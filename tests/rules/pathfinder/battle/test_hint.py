"""The party's best answer to a layout."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gmdesk.rules.model import Refusal
from gmdesk.rules.pathfinder.battle import hint
from gmdesk.rules.pathfinder.battle.armies import (
    Side,
    Troops,
    Unit,
)
from gmdesk.rules.pathfinder.battle.rounds import Battlefield
from tests.rules.pathfinder.battle.battlefields import field, field_of

UNITS = st.tuples(st.sampled_from(Troops), st.integers(1, 7), st.integers(1, 9), st.integers(2, 12))


def test_a_hint_is_for_up_to_twelve_units():
    def with_party_of(size):
        war = field(([], [4])).war
        more = [Unit(id=10 + n, army=1) for n in range(size - 3)]
        return Battlefield(war.but(units=[*war.units, *more]), {})

    assert len(hint.best_answer(with_party_of(12)).lanes[0].party) == 2
    with pytest.raises(Refusal, match="at most 12"):
        hint.best_answer(with_party_of(13))


@settings(max_examples=150)
@given(
    st.lists(UNITS, min_size=1, max_size=4),
    st.lists(st.lists(UNITS, min_size=1, max_size=2), min_size=1, max_size=3),
    st.integers(0, 12),
)
def test_the_hint_equals_brute_force(party, enemy, level):
    numbers = iter(range(len(party) + 1, 99))
    lanes = [((), tuple(next(numbers) for _ in lane)) for lane in enemy]
    start = field_of(party, [unit for lane in enemy for unit in lane], lanes, {1: level})

    def score(laid):
        after = start.with_battle(laid)
        return -after.toll(Side.ENEMY)[0], *after.toll(Side.PARTY)

    def layouts():
        for places in product(range(len(lanes) + 1), repeat=len(party)):
            teams = [[n for n, p in enumerate(places, 1) if p == at] for at in range(len(lanes))]
            if max(map(len, teams)) <= 2:
                laid = zip(start.battle.lanes, teams, strict=True)
                yield start.battle.but(lanes=[lane.but(party=team) for lane, team in laid])

    assert score(hint.best_answer(start)) == min(map(score, layouts()))
