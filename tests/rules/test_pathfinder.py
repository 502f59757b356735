from fractions import Fraction

import pytest

from gmdesk.rules.party import Member
from gmdesk.rules.pathfinder import levels
from gmdesk.rules.pathfinder.allies import advice, missions, roster
from gmdesk.rules.pathfinder.allies.missions import Assignment
from gmdesk.rules.pathfinder.allies.roster import Absence, Compression
from tests.builders import ally, board, mission


def test_a_tier_5_ally_is_level_6_beside_level_3_and_17_beside_18():
    assert [levels.npc_level(3, 5), levels.npc_level(18, 5)] == [6, 17]
    assert [levels.npc_level(1, 0), levels.npc_level(20, 10)] == [1, 20]
    assert [
        level - levels.npc_level(level, 1) + 1 for level in (4, 7, 8, 11, 12, 15, 16, 18, 19)
    ] == [3, 3, 4, 4, 5, 5, 6, 6, 7]
    for wrong in ((0, 5), (21, 5), (5, 11)):
        with pytest.raises(ValueError):
            levels.npc_level(*wrong)


def test_the_leadership_table():
    assert [levels.cohort_level(score, 20) for score in (1, 2, 5, 10, 15, 24, 30)] == [
        0,
        1,
        3,
        7,
        10,
        17,
        17,
    ]
    assert levels.cohort_level(25, 8) == 6
    assert levels.followers(9) == (0,) * 6
    assert levels.followers(10) == (5, 0, 0, 0, 0, 0)
    assert levels.followers(17) == (30, 3, 1, 1, 0, 0)
    assert levels.followers(21) == (60, 6, 3, 2, 1, 1)
    assert levels.followers(26) == (135, 13, 7, 4, 2, 2)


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


def test_ratings_11_9_and_3_give_14_and_55_per_cent_against_24():
    assert missions.bonus([3, 11, 9]) == 14
    assert missions.chance(14, 24) == Fraction(55, 100)
    assert [missions.chance(0, 30), missions.chance(30, 5)] == [0, 1]
    assert missions.disaster_chance(5, 20) == Fraction(5, 20)
    assert [missions.result(total, 20) for total in (30, 29, 20, 19, 11, 10)] == [
        "triumph",
        "success",
        "success",
        "failure",
        "failure",
        "disaster",
    ]


def test_a_favoured_ally_rates_three_higher_once():
    scout = ally(1, dexterity=9, class_name="Ranger", tags=["woodsman"])
    assert (
        missions.rating(scout, 5, mission(1, ability="dex", favours=["RANGER", "woodsman"]))
        == 5 - 1 + 3
    )


def bar(campaign, depart, *team, number=1):
    return campaign.schedule().why_not_assign(Assignment(id=number, depart=depart, team=team))


def test_each_rule_of_departure_says_why():
    people = [ally(1), ally(2, away=[Absence(first=15, last=16)]), ally(3), ally(4)]
    first = mission(1, opens=3, travel=2, due=20, min_team=2, max_team=2)
    game = board(people, [first, mission(2, after=[1])], apart=[(1, 4)])
    assert [bar(game, 3, 1, 3), bar(game, 11, 1, 3), bar(game, 4, 1, 2)] == [None] * 3
    assert "opens" in bar(game, 2, 1, 3)
    assert "Too late" in bar(game, 12, 1, 3)
    assert "Ally 2 is away" in bar(game, 5, 1, 2)
    assert "at least 2" in bar(game, 3, 1)
    assert "at most 2" in bar(game, 3, 1, 2, 3)
    assert "kept apart" in bar(game, 3, 1, 4)
    assert "come first" in bar(game, 30, 1, number=2)
    game = game.but(board=game.board.but(assignments=[Assignment(id=1, depart=3, team=(1, 3))]))
    assert "must wait" in bar(game, 13, 4, number=2)
    assert bar(game, 14, 1, number=2) is None


def test_an_office_takes_seven_days_a_month_unless_a_deputy_stands_in():
    def duties(who, **fields):
        people = [
            ally(1, office="Marshal", duty_from=10, deputy=fields.pop("deputy", None)),
            ally(2),
        ]
        return [
            (a.first, a.last) for a in board(people, [], **fields).schedule().absences(who, 0, 60)
        ]

    assert duties(1) == [(9, 15), (40, 46)]
    assert (duties(1, deputy=2), duties(2, deputy=2)) == ([], [(9, 15), (40, 46)])
    assert duties(1, rhythm="months") == []


@pytest.mark.parametrize(
    ("rhythm", "departures", "home"),
    [("weeks", [3, 10, 17, 24, 31], 17), ("fortnights", [10, 24], 24), ("months", [0, 31], 31)],
)
def test_a_standard_cycle_rounds_missions_up_and_sets_the_departures(rhythm, departures, home):
    schedule = board(
        [ally(1)], [mission(1, travel=1)], rhythm=rhythm
    ).schedule()  # day 0 is a Fireday
    assert list(schedule.departures(0, 31)) == departures
    assert schedule.home(schedule.missions[1], departures[0]) == home


def test_a_chance_with_its_prerequisites_multiplied_in():
    trips = [Assignment(id=n, depart=7 * n, team=(1,)) for n in (1, 2, 3)]
    game = board(
        [ally(1)],
        [mission(1, dc=16), mission(2, dc=16, after=[1]), mission(3, dc=16, after=[1, 2])],
        assignments=trips,
    )
    assert game.schedule().chained_chance(trips[2]) == Fraction(1, 8)
    assert game.schedule().score() == 15


def test_advice_waits_for_the_best_ally_and_names_what_is_in_the_way():
    people = [ally(1, 2), ally(2, 12, away=[Absence(first=0, last=4)])]
    listed = [
        mission(1, dc=20, max_team=1, due=15),
        mission(2, dc=40),
        mission(3, cycle="month", cycles=9),
        mission(4, dc=30, max_team=1, due=15),
        mission(5, after=[2]),
    ]
    free = board(people, listed).schedule()
    best = advice.best_assignment(free, listed[0], 90)
    assert (best.depart, best.team) == (5, (2,))
    assert advice.next_for(free, 2, 90)[0].id == 1
    planned = free.with_assignments([best])
    whys = [advice.why_left_out(planned, free, each, 90, Fraction(1, 10)) for each in listed[1:]]
    for why, part in zip(
        whys,
        ("chance of only 0%", "be home", "wanted for Mission 1", "follow Mission 2"),
        strict=True,
    ):
        assert part in why
