"""The tables of tiers and Leadership, cell by cell."""

import pytest

from gmdesk.rules.party import Member
from gmdesk.rules.pathfinder import levels
from gmdesk.rules.pathfinder.allies import roster
from gmdesk.rules.pathfinder.allies.roster import Compression
from tests.builders import ally

# Score, cohort's level, and followers from 1st level up.
LEADERSHIP = """
    0 0 | 1 0 | 2 1 | 3 2 | 4 3 | 5 3 | 6 4 | 7 5 | 8 5 | 9 6
    | 10 7 5 | 11 7 6 | 12 8 8 | 13 9 10 1 | 14 10 15 1 | 15 10 20 2 1 | 16 11 25 2 1
    | 17 12 30 3 1 1 | 18 12 35 3 1 1 | 19 13 40 4 2 1 1 | 20 14 50 5 3 2 1
    | 21 15 60 6 3 2 1 1 | 22 15 75 7 4 2 2 1 | 23 16 90 9 5 3 2 1 | 24 17 110 11 6 3 2 1
    | 25 17 135 13 7 4 2 2 | 26 17 135 13 7 4 2 2
"""


def test_a_tier_5_ally_is_level_6_beside_level_3_and_17_beside_18():
    assert [levels.npc_level(3, 5), levels.npc_level(18, 5)] == [6, 17]
    assert [levels.npc_level(1, 0), levels.npc_level(20, 10)] == [1, 20]
    for wrong in ((0, 5), (21, 5), (5, 11)):
        with pytest.raises(ValueError):
            levels.npc_level(*wrong)


def test_every_cell_of_the_leadership_table():
    for row in LEADERSHIP.split("|"):
        score, cohort, *followers = map(int, row.split())
        assert levels.cohort_level(score, 20) == cohort
        assert levels.followers(score) == (*followers, *[0] * (6 - len(followers)))


def test_a_cohort_stays_two_levels_under_the_leader():
    assert [levels.cohort_level(25, level) for level in (1, 2, 3, 18)] == [0, 0, 1, 16]
    novice = Member(id=1, name="Ash", level=1, leadership=25)
    assert roster.level_of(ally(1, leader=1), [novice], Compression()) == 1


def test_an_ally_of_the_partys_own_tier_has_its_level():
    spans = {2: (1, 3), 3: (4, 7), 4: (8, 11), 5: (12, 15), 6: (16, 18), 7: (19, 20)}
    for tier, (first, last) in spans.items():
        for level in range(first, last + 1):
            assert levels.npc_level(level, tier) == level
            assert levels.npc_level(level, tier - 1) == max(1, level - 1)
