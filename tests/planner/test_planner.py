import pickle
import subprocess
import sys
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gmdesk.campaign.actions.allies import roster, teams
from gmdesk.planner import solve
from gmdesk.planner.brief import Brief
from gmdesk.planner.prices import auction
from gmdesk.planner.run import Run
from gmdesk.planner.search import Search
from gmdesk.planner.solve import better_plans
from gmdesk.rules.pathfinder.allies.missions import Assignment
from tests.builders import ally, board, mission, random_board
from tests.driver import wait_until
from tests.planner import referee
from tests.systems import needs_proofs


def triples(brief, plan):
    return [(each.id, each.depart, each.team) for each in brief.assignments(plan)]


def best(campaign, days=30, least=0):
    brief = Brief(campaign.schedule(), days, Fraction(least))
    *_, (plan, proven) = better_plans(brief.problem, (), 20, 0)
    assert proven
    return triples(brief, plan)


def test_the_referee_catches_each_kind_of_fault():
    game = board(
        [ally(1), ally(2)],
        [mission(1, opens=2, due=12, max_team=1), mission(2, after=[1], dc=40)],
        apart=[(1, 2)],
    ).board
    found = " ".join(referee.faults(game, [(1, 6, (1, 2)), (2, -1, (1,)), (2, 7, (1,))], 10))
    for rule in (
        "twice",
        "early",
        "late",
        "not home",
        "team size",
        "chance",
        "clash",
        "order",
        "apart",
    ):
        assert rule in found


@given(
    st.integers(0, 10**6),
    st.integers(2, 8),
    st.integers(1, 20),
    st.sampled_from([0, Fraction(1, 2)]),
    st.sampled_from(["mixed", "short", "skewed"]),
)
def test_every_plan_that_the_search_visits_keeps_the_rules(seed, allies, listed, least, style):
    campaign = roster.keep_apart(random_board(seed, allies, listed, 40, style=style), 1, [2])
    brief = Brief(campaign.schedule(), 40, least)
    search = Search(brief.problem, Random(seed))
    if brief.problem.jobs:
        search.prices = auction(brief.problem, 0.005)
    search.fill()
    for _ in range(40 if brief.problem.jobs else 0):
        search.step(5000)
        plan = triples(brief, search.plan())
        assert list(referee.faults(campaign.board, plan, 40, least)) == []
        assert search.score == referee.score(campaign.board, plan) * 2000


@needs_proofs
@pytest.mark.parametrize("seed", range(14))
def test_tiny_boards_equal_brute_force(seed):
    from gmdesk.planner.cp_sat import Model

    campaign, least = random_board(seed, 3, 4, 7), Fraction(seed % 2, 4)
    campaign = roster.keep_apart(campaign, 1, [2] * (seed % 3 == 0))
    brief, expected = (
        Brief(campaign.schedule(), 7, least),
        referee.brute_force(campaign.board, 7, least),
    )
    plan, proven = Model(brief.problem).solve(20, 0)
    assert proven and list(referee.faults(campaign.board, triples(brief, plan), 7, least)) == []
    assert referee.score(campaign.board, triples(brief, plan)) == expected


@needs_proofs
def test_a_must_comes_before_any_score_and_is_left_out_only_if_it_cannot_be_done():
    rivals = [
        mission(1, value=1000, due=7),
        mission(2, value=1, due=7, must=True),
        mission(3, dc=99, must=True),
    ]
    assert best(board([ally(1)], rivals)) == [(2, 0, (1,))]


@needs_proofs
def test_a_pinned_team_is_planned_around_and_gets_its_prerequisite_in_time():
    pinned = Assignment(id=2, depart=7, team=(1,), pinned=True)
    listed = [
        mission(1, value=1),
        mission(2, after=[1]),
        mission(3, value=50, due=14),
        mission(4, after=[2], due=21),
    ]
    assert best(board([ally(1)], listed, assignments=[pinned])) == [(1, 0, (1,)), (4, 14, (1,))]


@needs_proofs
def test_secret_missions_and_those_that_follow_a_failure_are_not_planned():
    listed = [
        mission(1, offered=False),
        mission(2, after=[1]),
        mission(3, result="failure"),
        mission(4, after=[3]),
        mission(5, result="success"),
        mission(6, after=[5], due=7),
    ]
    assert best(board([ally(1)], listed)) == [(6, 0, (1,))]


@pytest.mark.parametrize("rhythm", ["free", "weeks", "fortnights", "months"])
def test_a_plan_for_a_campaign_under_way_is_accepted_in_every_standard_cycle(sample, rhythm):
    campaign = roster.set_up_board(sample, rhythm=rhythm)
    brief = Brief(
        campaign.schedule().with_assignments(teams.fixed_teams(campaign)), 120, Fraction(1, 2)
    )
    search = Search(brief.problem, Random(1))
    search.fill()
    accepted = teams.accept_plan(campaign, brief.assignments(search.best))
    assert len(accepted.board.assignments) > len(teams.fixed_teams(campaign))


def test_without_or_tools_the_search_runs_its_course_and_claims_no_proof(monkeypatch):
    monkeypatch.delitem(sys.modules, "gmdesk.planner.cp_sat", raising=False)
    monkeypatch.setitem(sys.modules, "ortools.sat.python", None)
    monkeypatch.setattr(solve, "_cp_sat_delay", lambda *_: 0)
    campaign = board([ally(1)], [mission(1, value=1, due=7), mission(2, value=50, due=7)])
    brief = Brief(campaign.schedule(), 30, 0)
    plans, proofs = zip(*better_plans(brief.problem, (), 0.5, 0), strict=True)
    assert triples(brief, plans[-1]) == [(2, 0, (1,))] and not any(proofs)


def test_a_plan_past_the_limits_is_refused():
    with pytest.raises(ValueError, match="at most 100 allies"):
        Brief(board(map(ally, range(101)), []).schedule(), 90, 0)
    with pytest.raises(ValueError, match="at most 730 days"):
        Brief(board([], []).schedule(), 731, 0)


def test_the_child_process_gives_a_plan_at_once_and_can_be_stopped(qapp):
    run = Run(Brief(random_board(1, 20, 60, 90).schedule(), 90, 0).problem, 600)
    wait_until(lambda: run.best)
    run.stop()
    wait_until(lambda: not run.running)
    assert not run.failed and not run.proven


def test_the_child_process_dies_with_its_parent():
    request = pickle.dumps(
        (Brief(random_board(1, 20, 60, 90).schedule(), 90, 0).problem, (), 600, 0)
    )
    with subprocess.Popen(
        [sys.executable, "-m", "gmdesk.planner"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as child:
        child.stdin.write(request)
        child.stdin.flush()
        assert child.stdout.readline()
        child.stdout.close()  # as the parent's death would
        assert child.wait(30) == 0
