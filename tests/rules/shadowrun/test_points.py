"""Point-based resources: accesses, lifestyles and slots, and advice on spending them better."""

import pytest

from gmdesk.rules.model import Refusal
from gmdesk.rules.shadowrun import points
from gmdesk.rules.shadowrun.points import Grade, Lifestyle, Option, Slot
from gmdesk.rules.shadowrun.sheet import team, totals
from tests.rules.shadowrun.made_up import gear, implant, runner_of
from tests.rules.shadowrun.runners import skill


def test_a_piece_costs_a_point_for_each_access_that_it_lacks():
    assert [points.ware_cost(grade, "cyberware", "legal", []) for grade in Grade] == [1, 2, 3, 4, 5]
    assert points.ware_cost("used", "bioware", "legal", ["basic"]) == 1
    assert points.ware_cost("used", "cyberware", "restricted", ["basic"]) == 1
    assert points.ware_cost("used", "cyberware", "forbidden", ["basic"]) == 2
    alphaware = ["basic", "standard", "alphaware"]
    costs = [points.ware_cost(grade, "cyberware", "legal", alphaware) for grade in Grade]
    assert costs == [0, 0, 0, 1, 2]


@pytest.mark.parametrize(
    ("access", "lacking"),
    [
        (["standard"], "basic"),
        (["bioware"], "basic"),
        (["alphaware"], "basic and standard"),
        (["basic", "forbidden"], "restricted"),
    ],
)
def test_an_access_cannot_be_had_without_those_that_it_rests_on(access, lacking):
    with pytest.raises(Refusal, match=f"also need {lacking}"):
        points.ware_cost("used", "cyberware", "legal", access)
    with pytest.raises(ValueError, match=f"also need {lacking}"):
        runner_of(access=access)


def test_lifestyles_and_their_options_have_the_articles_costs():
    assert [each.major_points for each in Lifestyle] == [0, 1, 2, 3, 4, 5]
    assert [each.power for each in Lifestyle] == [2, 3, 4, 5, 6, 7]
    assert [points.options_cost([each, each]) for each in Option] == [2, 3, 1, -1, -2]


def test_a_climb_counts_distinct_lower_prices_of_as_many_digits():
    assert [points.digits(price) for price in (0, 9, 10, 999, 1_000)] == [1, 1, 2, 3, 4]
    assert points.climb(500, [99, 100, 100, 499, 500, 501, 1_000]) == 2


@pytest.mark.parametrize(
    ("power", "prices"), [(4, [4, 2, 1, 0]), (5, [5, 3, 1, 0]), (7, [7, 4, 1, 0])]
)
def test_in_play_a_slot_costs_p_half_of_p_one_or_nothing(power, prices):
    items = [(power - below, 0) for below in range(4)]
    assert [points.gear_cost(power, [item], creation=False) for item in items] == prices


@pytest.mark.parametrize(("tier", "free", "further"), [(5, 1, 5), (4, 1 + 2, 3), (3, 1 + 2 + 4, 1)])
def test_at_creation_one_two_and_four_slots_are_free(tier, free, further):
    item = (tier, 0)
    assert [points.gear_cost(5, [item] * count) for count in (free, free + 1)] == [0, further]
    assert points.added_cost(5, (item,) * (free - 1), item) == 0
    assert points.added_cost(5, (item,) * free, item) == further
    assert points.added_cost(5, (item,) * (free + 1), item) == further


def test_a_climb_is_paid_only_in_a_slot_of_the_items_own_tier():
    assert points.place_gear(5, [(5, 2), (4, 1)]) == (Slot(5, True, 2), Slot(4, True, 1))
    assert points.place_gear(5, [(4, 1)]) == (Slot(5, True, 0),)
    assert points.place_gear(5, [(4, 1), (4, 3), (2, 3), (1, 3)], creation=False) == (
        Slot(4, False, 3 + 1),
        Slot(5, False, 5),
        Slot(3, False, 1),
        Slot(2, False, 0),
    )


@pytest.mark.parametrize(
    ("power", "item", "cause"),
    [
        (1, (1, 0), "from 2 to 7"),
        (8, (1, 0), "from 2 to 7"),
        (4, (5, 0), "cannot buy"),
        (4, (0, 0), "at least one digit"),
        (4, (1, -1), "no negative climb"),
    ],
)
def test_an_impossible_purchase_is_refused_with_its_cause(power, item, cause):
    with pytest.raises(Refusal, match=cause):
        points.gear_cost(power, [item])


def test_a_negative_price_is_refused():
    with pytest.raises(Refusal, match="negative"):
        points.digits(-1)


def test_the_stockpile_is_the_items_three_digits_below_purchasing_power():
    items = *[gear(price=10)] * 3, gear(price=1), gear(price=100)
    runner = runner_of(*items, lifestyle="middle")
    assert totals.work_out(runner).advice(3) == []
    large = ["The stockpile is getting large: 3 items of 2 digits."]
    assert totals.work_out(runner).advice(2) == large
    assert totals.work_out(runner.but(in_nuyen=True)).advice(2) == []


def test_an_access_is_suggested_if_the_ware_needs_it_and_it_can_be_afforded():
    runner = runner_of(implant(), implant("More chrome"))
    basic = "Basic access, for 1 major, would save 2 minor points."
    standard = "Standard access, for 2 major, would save 4 minor points."
    assert [list(team.savings(runner, left)) for left in (0, 1, 2)] == [
        [],
        [basic],
        [basic, standard],
    ]
    assert totals.work_out(runner).advice(10) == [basic, standard]
    assert totals.work_out(runner.but(priorities={"resources": "E"})).advice(10) == [basic]
    assert list(team.savings(runner.but(access=["basic"]), 7)) == [
        "Standard access, for 1 major, would save 2 minor points."
    ]


def test_the_next_lifestyle_is_suggested_only_if_it_saves_something():
    runner = runner_of(gear(price=1_000, climb=1), lifestyle="low")
    assert list(team.savings(runner, 3)) == [
        "A middle lifestyle, for 1 major, would save 1 minor point."
    ]
    assert list(team.savings(runner.but(lifestyle="middle"), 3)) == []


@pytest.mark.parametrize(
    ("major", "access"),
    [
        (-1, set()),
        (0, set()),
        (1, {"basic"}),
        (2, {"basic", "bioware"}),
        (6, {"basic", "bioware", "restricted"}),
    ],
)
def test_the_cheapest_accesses_are_the_fewest_that_save_most(major, access):
    gland = implant(kind="bioware", grade="used")
    runner = runner_of(gland, gland, implant(grade="used", legality="restricted"))
    assert set(team.cheapest_access(runner, major)) == access


def test_a_runner_covers_a_role_with_their_best_trained_pool():
    skills = [skill("Pistols", points=2), skill("Longarms", points=4), skill("Blades")]
    cover = team.cover(runner_of(skills=skills, spent={"agility": 2}))
    assert {role: pool for role, pool in cover.items() if pool} == {"Shooting": 3 + 4}
