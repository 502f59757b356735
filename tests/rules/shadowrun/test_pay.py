"""Run pay: nuyen, minor points and Karma, quoted and then topped up."""

import pytest

from gmdesk.rules.shadowrun.play import pay
from gmdesk.rules.shadowrun.play.pay import Condition, Pay, Run, Terms


@pytest.mark.parametrize(
    ("pool", "quarters", "sixths"),
    [(0, 1, 0), (5, 1, 0), (6, 1, 1), (7, 1, 1), (8, 2, 1), (11, 2, 1), (12, 3, 2), (30, 7, 5)],
)
def test_a_quarter_of_the_pool_multiplies_nuyen_and_a_sixth_adds_karma(pool, quarters, sixths):
    assert pay.worth(Terms(pool=pool)) == Pay(3_000 * quarters, 4 + sixths, 4 + sixths)


@pytest.mark.parametrize(("hits", "nuyen", "points"), [(1, 3_100, 4), (2, 3_200, 5), (7, 3_700, 7)])
def test_a_net_hit_adds_100_nuyen_and_every_two_a_minor_point(hits, nuyen, points):
    assert pay.worth(Terms(pool=4, net_hits=hits)) == Pay(nuyen, points, 4)


def test_each_of_the_seven_conditions_adds_once_to_the_multiplier_and_the_points():
    assert pay.worth(Terms(pool=4, conditions=["spirits", "spirits"])) == Pay(6_000, 5, 4)
    assert pay.worth(Terms(pool=4, conditions=list(Condition))) == Pay(24_000, 11, 4)


@pytest.mark.parametrize(
    ("feeling", "paid"),
    [
        (20, Pay(3_600, 6, 2)),
        (1, Pay(3_030, 6, 2)),
        (-1, Pay(2_970, 2, 6)),
        (-20, Pay(2_400, 2, 6)),
    ],
)
def test_cold_hearted_runs_pay_more_and_good_feelings_give_more_karma(feeling, paid):
    assert pay.worth(Terms(pool=4, feeling=feeling)) == paid


@pytest.mark.parametrize(("objectives", "karma"), [("none", 2), ("some", 3), ("all", 4)])
def test_karma_is_two_for_surviving_and_up_to_two_for_objectives(objectives, karma):
    assert pay.worth(Terms(pool=4, objectives=objectives)).karma == karma


def test_a_run_that_went_as_expected_pays_its_quote():
    run = Run(expected=Terms(pool=12))
    assert (pay.bonus(run), pay.due(run)) == (Pay(0, 0, 0), Pay(9_000, 6, 6))


def test_nuyen_and_points_are_each_topped_up_and_never_cut():
    run = Run(expected=Terms(pool=8), happened=Terms(pool=4, net_hits=6))
    assert (pay.bonus(run), pay.due(run)) == (Pay(0, 2, 0), Pay(6_000, 7, 4))
    run = Run(expected=run.happened, happened=run.expected)
    assert (pay.bonus(run), pay.due(run)) == (Pay(2_400, 0, 0), Pay(6_000, 7, 5))
