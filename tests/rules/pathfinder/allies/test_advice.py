"""Who is best for a mission, what an ally could do next, and why a mission was left out.

Unless a test says otherwise a mission takes 7 days and is DC 15, and an ally is level 5."""

from fractions import Fraction

import pytest

from gmdesk.rules.calendar import DAY
from gmdesk.rules.pathfinder.allies import advice
from gmdesk.rules.pathfinder.allies.missions import Assignment
from gmdesk.rules.pathfinder.allies.roster import Absence
from tests.builders import ally, board, mission


def away(number, level, first, last):
    return ally(number, level, away=[Absence(first=first, last=last)])


def trip(number, depart, *team):
    return Assignment(id=number, depart=depart, team=team)


def best(allies, *missions, home_by=90, today=0, **fields):
    """The day and the team for the first mission."""
    schedule = board(allies, missions, **fields).but(minutes=today * DAY).schedule()
    found = advice.best_assignment(schedule, missions[0], home_by)
    return found and (found.depart, found.team)


def why(allies, *missions, planned=(), pinned=(), least=0, home_by=90):
    """Why the first mission is left out."""
    kept = board(allies, missions, assignments=pinned).schedule()
    plan = kept.with_assignments([*pinned, *planned])
    return advice.why_left_out(plan, kept, missions[0], home_by, Fraction(least))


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


def test_the_best_allies_go_until_the_team_is_full_or_certain():
    people = [ally(1, 4), ally(2, 12), ally(3, 8)]
    assert best(people, mission(1, dc=30)) == (0, (2, 3, 1))
    assert best(people, mission(1, dc=30, max_team=2)) == (0, (2, 3))
    assert best(people, mission(1, dc=15)) == (0, (2, 3))
    assert best(people, mission(1, dc=5)) == (0, (2,))
    assert best(people, mission(1, dc=5, min_team=2)) == (0, (2, 3))
    assert best(people, mission(1, min_team=4)) is None


def test_allies_who_are_kept_apart_never_go_together():
    people = [ally(1, 9), ally(2, 8), ally(3, 7), ally(4, 6)]
    assert best(people, mission(1, dc=30), apart=[(1, 2), (2, 4)]) == (0, (1, 3, 4))


def test_a_team_waits_for_a_better_chance_but_not_for_an_equal_one():
    assert best([ally(1), away(2, 6, 0, 4)], mission(1, max_team=1)) == (5, (2,))
    assert best([ally(1), away(2, 5, 0, 4)], mission(1, max_team=1)) == (0, (1,))
    assert best([ally(1)], mission(1, dc=99)) == (0, (1,))


def test_a_mission_fits_into_a_gap_of_exactly_its_length():
    assert best([away(1, 5, 7, 9)], mission(1)) == (0, (1,))
    assert best([away(1, 5, 6, 9)], mission(1)) == (10, (1,))
    assert best([ally(1)], mission(1), mission(2), assignments=[trip(2, 6, 1)]) == (13, (1,))
    assert best([ally(1)], mission(1), assignments=[trip(1, 3, 1)]) == (0, (1,))


def test_a_team_leaves_once_the_mission_opens_and_in_time_for_deadline_and_horizon():
    assert best([ally(1)], mission(1, opens=4), today=2) == (4, (1,))
    assert best([ally(1)], mission(1, opens=4), today=6) == (6, (1,))
    late = [away(1, 5, 0, 9)]
    assert [best(late, mission(1, due=day)) for day in (16, 17)] == [None, (10, (1,))]
    assert [best(late, mission(1, due=50), home_by=day) for day in (16, 17)] == [None, (10, (1,))]
    assert best(late, mission(1), rhythm="weeks", today=4) == (10, (1,))


def test_a_team_leaves_only_once_its_prerequisite_is_home_or_won():
    sequel, people = mission(1, after=[2], max_team=1), [ally(1, 6), ally(2)]
    assert best(people, sequel, mission(2), assignments=[trip(2, 3, 2)]) == (10, (1,))
    results = (None, "failure", "success")
    found = [best(people, sequel, mission(2, result=result)) for result in results]
    assert found == [None, None, (0, (1,))]


def test_too_small_a_team_is_made_up_from_the_best_who_are_free():
    people = [ally(1, 9), ally(2, 3), away(3, 8, 0, 0), ally(4, 6)]
    schedule = board(people, [mission(1, min_team=2, dc=30)]).schedule()
    assert advice.completed(schedule, trip(1, 0, 1)).team == (1, 4)
    assert advice.completed(schedule, trip(1, 0, 2, 3)).team == (2, 3)


def test_an_ally_is_offered_each_open_mission_once_the_richest_and_then_the_soonest_first():
    listed = [mission(1, opens=3), mission(2), mission(3, value=20), mission(4, offered=False)]
    schedule = board([ally(1)], [*listed, mission(5, min_team=2)]).schedule()
    assert advice.next_for(schedule, 1, 90) == [trip(3, 0, 1), trip(2, 0, 1), trip(1, 3, 1)]


def test_an_ally_who_needs_company_waits_for_a_day_when_both_are_free():
    people = [away(1, 5, 8, 11), away(2, 5, 0, 4)]
    schedule = board(people, [mission(1, min_team=2)]).schedule()
    assert advice.next_for(schedule, 1, 90) == [trip(1, 12, 1, 2)]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"offered": False}, "still secret"),
        ({"due": 6}, "deadline has passed"),
        ({"after": [2]}, "Mission 2, which did not succeed"),
        ({"opens": 84}, "could be home"),
        ({"opens": 20, "due": 26}, "No departure"),
        ({"min_team": 2}, "Too few allies"),
        ({"dc": 26}, "only 0%"),
        ({"after": [3]}, "follow Mission 3"),
        ({"after": [4]}, "room for it"),
        ({"opens": 83}, "room for it"),
    ],
)
def test_each_reason_for_leaving_a_mission_out_is_given(fields, reason):
    others = [mission(2, result="failure"), mission(3), mission(4, result="success")]
    assert reason in why([ally(1)], mission(1, **fields), *others)


def test_a_mission_is_too_risky_only_under_the_least_chance():
    assert "only 45%" in why([ally(1)], mission(1, dc=17), least="1/2")
    assert "room for it" in why([ally(1)], mission(1, dc=16), least="1/2")


def test_a_mission_is_left_out_if_its_prerequisite_comes_home_too_late():
    sequel = mission(1, after=[2], due=10)
    assert "not home in time" in why([ally(1)], sequel, mission(2), planned=[trip(2, 0, 1)])


@pytest.mark.parametrize(("dc", "least"), [(15, "1/2"), (25, 0)])
def test_only_the_missions_that_keep_its_best_team_busy_are_blamed(dc, least):
    wanted = mission(1, opens=7, due=14, dc=dc, max_team=1)
    planned = [trip(2, 0, 1), trip(3, 7, 1), trip(4, 14, 1)]
    others = [mission(n) for n in (2, 3, 4)]
    reason = why([ally(1, 9), ally(2, 1)], wanted, *others, planned=planned, least=least)
    assert reason == "Its best team, Ally 1, is wanted for Mission 3."


def test_a_mission_whose_only_ally_is_taken_has_no_room():
    reason = why([ally(1)], mission(1, due=7), mission(2), planned=[trip(2, 0, 1)])
    assert reason.endswith("wanted for Mission 2.")


def test_an_ally_is_not_offered_a_mission_in_a_gap_too_short_for_it():
    schedule = board([away(1, 5, 6, 9)], [mission(1)]).schedule()
    assert advice.next_for(schedule, 1, 90) == [trip(1, 10, 1)]
