"""An ally's level and modifiers."""

from gmdesk.rules.party import Member
from gmdesk.rules.pathfinder.allies import roster
from gmdesk.rules.pathfinder.allies.roster import Compression
from tests.builders import ally


def test_followers_are_never_compressed_and_a_setting_holds_the_rest_behind_cohorts():
    party = [Member(id=1, name="Leader", level=10, leadership=12)]
    people = [
        ally(1, 2, tier=6),
        ally(2, 2, leader=1),
        ally(3, 2, tier=6, leader=1, follower=True),
        ally(4, 9),
    ]
    assert [roster.level_of(a, party, Compression()) for a in people] == [12, 8, 2, 9]
    assert [roster.level_of(a, party, Compression(behind_cohorts=True)) for a in people] == [
        7,
        8,
        2,
        9,
    ]


def test_the_gm_can_edit_the_tiers_or_hold_allies_three_levels_back():
    assert roster.tiered_level(10, 5, Compression(party_tiers=[0] * 20)) == 15
    behind = Compression(behind_cohorts=True)
    assert [roster.tiered_level(at, 5, behind) for at in (2, 10)] == [1, 7]
    assert roster.tiered_level(10, 0, behind) == 6


def test_with_no_party_an_ally_keeps_the_level_that_was_typed():
    assert roster.level_of(ally(1, 9, tier=2), [], Compression()) == 9


def test_a_modifier_is_half_of_what_a_score_is_over_ten_rounded_down():
    assert [roster.modifier(score) for score in (1, 9, 10, 11, 12, 18)] == [-5, -1, 0, 0, 1, 4]
