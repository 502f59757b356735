"""Who is free when, and why a team cannot go. Day 0 is Fireday 1 Abadius."""

from fractions import Fraction

import pytest

from gmdesk.rules.calendar import DAY
from gmdesk.rules.pathfinder.allies.missions import Assignment
from gmdesk.rules.pathfinder.allies.roster import Absence
from tests.builders import ally, board, mission


def why_not(campaign, depart, *team, number=1):
    return campaign.schedule().why_not_assign(Assignment(id=number, depart=depart, team=team))


def trip(number, depart, *team, **fields):
    return Assignment(id=number, depart=depart, team=team or (1,), **fields)


def schedule(*listed, today=0, allies=None, **fields):
    campaign = board(allies or [ally(1), ally(2)], listed, **fields)
    return campaign.but(minutes=today * DAY).schedule()


def test_each_rule_of_departure_says_why():
    people = [ally(1), ally(2, away=[Absence(first=15, last=16)]), ally(3), ally(4)]
    first = mission(1, opens=3, travel=2, due=20, min_team=2, max_team=2)
    game = board(people, [first, mission(2, after=[1])], apart=[(1, 4)])
    assert [why_not(game, 3, 1, 3), why_not(game, 11, 1, 3), why_not(game, 4, 1, 2)] == [None] * 3
    assert "opens" in why_not(game, 2, 1, 3)
    assert "Too late" in why_not(game, 12, 1, 3)
    assert "Ally 2 is away" in why_not(game, 5, 1, 2)
    assert "at least 2" in why_not(game, 3, 1)
    assert "at most 2" in why_not(game, 3, 1, 2, 3)
    assert "kept apart" in why_not(game, 3, 1, 4)
    assert "come first" in why_not(game, 30, 1, number=2)
    game = game.but(board=game.board.but(assignments=[Assignment(id=1, depart=3, team=(1, 3))]))
    assert "must wait" in why_not(game, 13, 4, number=2)
    assert why_not(game, 14, 1, number=2) is None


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


def test_a_mission_waits_until_it_has_a_team_or_a_result():
    plan = schedule(mission(1), mission(2, result="failure"), mission(3), assignments=[trip(1, 0)])
    assert [each.id for each in plan.waiting()] == [3]


def test_a_team_is_away_from_the_day_it_leaves_until_the_day_before_it_is_free():
    def on(day):
        return schedule(mission(1), assignments=[trip(1, 2)], today=day)

    assert [day for day in range(11) if on(day).is_away(1)] == [2, 3, 4, 5, 6, 7, 8]
    assert [on(day).under_way(trip(1, 2)) for day in (2, 3)] == [False, True]


def test_an_ally_can_leave_again_on_the_day_after_the_last_busy_one():
    plan = schedule(mission(1), mission(2), assignments=[trip(1, 10)])
    assert [day for day in range(20) if plan.why_not_assign(trip(2, day))] == list(range(4, 17))
    assert (
        plan.why_not_assign(trip(1, 12)) is None
    )  # moving a team does not clash with where it was


def test_an_absence_includes_both_its_ends():
    plan = schedule(mission(1), allies=[ally(1, away=[Absence(first=10, last=12)])])
    assert [day for day in range(20) if plan.why_not_assign(trip(1, day))] == list(range(4, 13))


def test_duty_that_begins_late_in_a_month_runs_into_the_next():
    plan = schedule(allies=[ally(1, office="Warden", duty_from=30)])
    on_duty = [day for day in range(10, 62) if plan.absences(1, day, day)]
    assert on_duty == [*range(29, 36), 60, 61]


def test_idle_days_are_those_with_no_mission_and_no_absence():
    people = [ally(1, away=[Absence(first=0, last=3), Absence(first=18, last=40)])]
    plan = schedule(mission(1), allies=people, assignments=[trip(1, 6)], today=2)
    assert plan.idle_days(1, 20) == 2 + 5  # days 4 and 5, and 13 to 17


def test_a_recalled_team_walks_back_as_far_as_it_has_come():
    def home(today):
        return schedule(mission(1, travel=3), today=today).back_if_recalled(trip(1, 10))

    assert [home(today) for today in (11, 15, 22)] == [12, 18, 23]


def test_a_recalled_team_earns_nothing_and_is_not_flagged():
    recalled = trip(1, 0, recalled_home=4)
    plan = schedule(mission(1, opens=2), assignments=[recalled])
    assert (plan.back(recalled), plan.score(), plan.what_went_wrong(recalled)) == (4, 0, None)


@pytest.mark.parametrize(
    ("rhythm", "days", "depart", "home"),
    [
        ("weeks", 7, 3, 10),
        ("weeks", 8, 3, 17),
        ("fortnights", 14, 10, 24),
        ("fortnights", 15, 10, 38),
        ("months", 30, 31, 59),
        ("months", 31, 31, 90),
    ],
)
def test_a_standard_cycle_rounds_a_mission_up_only_past_a_whole_one(rhythm, days, depart, home):
    errand = mission(1, cycle="day", cycles=days)
    plan = schedule(errand, rhythm=rhythm)
    assert plan.home(errand, depart) == home
    assert list(plan.departures(depart - 2, depart)) == [depart]
    assert not plan.departures(depart - 2, depart - 1)
    assert "leave only" in plan.why_not_assign(trip(1, depart + 1))


def test_a_team_that_has_left_is_not_flagged_by_a_new_standard_cycle():
    assert schedule(mission(1), rhythm="weeks", today=2).what_went_wrong(trip(1, 1)) is None


def test_no_team_leaves_in_the_past_or_on_a_mission_that_is_secret_or_over():
    assert "passed" in schedule(mission(1), today=1).why_not_assign(trip(1, 0))
    assert "secret" in schedule(mission(1, offered=False)).why_not_assign(trip(1, 0))
    assert "over" in schedule(mission(1, result="success")).why_not_assign(trip(1, 0))
    assert "opens" in schedule(mission(1, opens=1)).what_went_wrong(trip(1, 0))


@pytest.mark.parametrize(
    ("result", "chance", "flag"),
    [("success", Fraction(11, 20), ""), ("failure", 0, "did not succeed"), (None, 0, "come first")],
)
def test_a_mission_is_flagged_and_hopeless_unless_its_prerequisite_is_won(result, chance, flag):
    plan = schedule(mission(1, result=result), mission(2, after=[1]))
    assert plan.chained_chance(trip(2, 0)) == chance
    assert (
        flag in plan.what_went_wrong(trip(2, 0))
        if flag
        else plan.what_went_wrong(trip(2, 0)) is None
    )


def test_prerequisites_go_back_as_far_as_one_that_is_over():
    chain = [mission(2, after=[1], result="success"), mission(3, after=[2]), mission(4, after=[3])]
    plan = schedule(mission(1), *chain)
    assert {each.id for each in plan.prerequisites(chain[-1])} == {2, 3}
