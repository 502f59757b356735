"""Crafting: the test, its odds, Edge, pauses and materials."""

from fractions import Fraction

import pytest

from gmdesk.rules.dice import Throw, typed_dice
from gmdesk.rules.model import Refusal
from gmdesk.rules.shadowrun import crafting
from gmdesk.rules.shadowrun.character.ledger import LedgerEntry
from gmdesk.rules.shadowrun.crafting import Project
from gmdesk.rules.shadowrun.house_rules import HouseRules
from gmdesk.rules.shadowrun.play import new_projects
from tests.rules.shadowrun.made_up import bonus, gear, implant, in_play, quality, runner_of
from tests.rules.shadowrun.runners import skill

PROJECT = Project(id=1, runner=1, item=gear(), pool=3, threshold=6, interval=30)


def test_the_threshold_is_availability_by_legality_or_else_digits_and_three():
    legalities = ("legal", "restricted", "forbidden")
    assert [crafting.threshold(5, each, 100) for each in legalities] == [5, 10, 15]
    assert [crafting.threshold(0, "forbidden", price) for price in (9, 1_000)] == [4, 7]
    with pytest.raises(Refusal, match="negative"):
        crafting.threshold(-1, "legal", 100)


def test_odds_are_given_for_0_to_500_dice_and_any_threshold_from_0():
    assert [crafting.success_chance(0, goal) for goal in (0, 1, 2)] == [1, 0, 0]
    assert crafting.success_chance(500, 0) == 1
    for pool, goal in ((-1, 1), (501, 1), (1, -1)):
        with pytest.raises(Refusal, match="from 0 to 500"):
            crafting.success_chance(pool, goal)


def test_fives_and_sixes_are_hits_and_each_roll_has_one_die_fewer():
    project, dice = PROJECT, typed_dice([4, 5, 6, 1, 5, 4])
    progress = []
    for _ in range(4):
        project = crafting.roll(project, dice, Throw.TABLE, steady=False)
        progress.append((project.hits, project.next_pool, project.dice_rolled))
    assert progress == [(2, 2, 3), (3, 1, 5), (3, 0, 6), (3, 0, 6)]
    assert {each.sides for each in dice.rolled} == {6}


@pytest.mark.parametrize(
    ("hits", "threshold", "enough"), [(3, 6, True), (2, 6, False), (3, 7, False), (4, 7, True)]
)
def test_half_the_threshold_is_enough_for_a_prototype(hits, threshold, enough):
    assert PROJECT.but(rolls=[hits], threshold=threshold).makes_prototype is enough


@pytest.mark.parametrize(
    ("goal", "more", "odds"),
    [  # with one hit in hand, and rolls of two dice and one to come
        (1, {}, 1),
        (2, {}, 1 - Fraction(2, 3) ** 3),
        (4, {}, Fraction(1, 3) ** 3),
        (5, {}, 0),
        (2, {"rolls": 1}, 1 - Fraction(2, 3) ** 2),
        (2, {"rolls": 0}, 0),
        (1, {"edge": 2}, 1),
        (0, {"edge": 2}, 1),
        (2, {"edge": 2}, 1 - Fraction(2, 3) ** 5),
        # two hits from two Edge dice: less none, and less one that scores just one (5 in 18)
        (3, {"rolls": 0, "edge": 2}, 1 - Fraction(4, 9) - 2 * Fraction(2, 3) * Fraction(5, 18)),
        # from two plain dice and one of Edge: less none, one from the two, and one from Edge
        (3, {"rolls": 1, "edge": 1}, 1 - Fraction(4, 9) * (2 * Fraction(2, 3) + Fraction(5, 18))),
    ],
)
def test_the_odds_after_a_roll_are_exact(goal, more, odds):
    assert crafting.chance(PROJECT.but(rolls=[1]), goal, **more) == odds


@pytest.mark.parametrize(
    ("more", "hits"),
    [({}, 5), ({"rolls": 0}, 1), ({"rolls": 1}, 3), ({"edge": 2}, 5), ({"edge": 3}, 6)],
)
def test_steady_work_is_certain_of_a_hit_for_every_three_dice(more, hits):
    project = PROJECT.but(pool=5, rolls=[1])  # 5 dice rolled, of 15
    odds = [crafting.chance(project, goal, steady=True, **more) for goal in (hits, hits + 1)]
    assert odds == [1, 0]


def test_edge_rolls_its_sixes_again_or_in_steady_work_joins_the_running_total():
    project, dice = PROJECT.but(pool=5, rolls=[1]), typed_dice([4, 5, 6, 6, 1])
    rolled = crafting.spend_edge(project, 3, dice, steady=False)
    assert (rolled.hits, rolled.dice_rolled) == (1 + 3, 5 + 3)
    assert [(each.sides, len(each.faces)) for each in dice.rolled] == [(6, 3), (6, 1), (6, 1)]
    assert crafting.spend_edge(project, 4, typed_dice([]), steady=True).hits == (5 + 4) // 3


@pytest.mark.parametrize("fields", [{"edge_hits": 0}, {"stage": "finished"}])
def test_edge_is_spent_once_and_only_while_the_work_lasts(fields):
    with pytest.raises(Refusal, match="once"):
        crafting.spend_edge(PROJECT.but(**fields), 1, typed_dice([5]), steady=False)


def test_a_pause_keeps_the_time_that_was_left_to_the_next_roll():
    working = crafting.resumed(PROJECT, 100)
    assert (working.due, crafting.resumed(working, 110)) == (130, working)
    paused = crafting.paused(working, 110)
    assert (paused.due, crafting.paused(paused, 120)) == (None, paused)
    assert crafting.resumed(paused, 500) == PROJECT.but(due=520)
    for over in (PROJECT.but(rolls=[0, 0, 0]), PROJECT.but(stage="failed")):
        assert crafting.resumed(over, 500).due is None


@pytest.mark.parametrize(
    ("in_nuyen", "item", "cost"),
    [
        (True, gear(price=101), {"nuyen": -51}),
        (True, gear(price=100), {"nuyen": -50}),
        (False, gear(price=1_000, climb=1), {"points": -3}),
        (False, gear(price=1_000), {"points": -2}),
    ],
)
def test_materials_cost_half_rounded_up(in_nuyen, item, cost):
    maker = in_play(runner_of(lifestyle="low", in_nuyen=in_nuyen))
    entry = new_projects.materials(maker, item, HouseRules())
    assert entry == LedgerEntry(text="Materials for Widget", **cost)


def test_crafting_needs_a_runner_in_play_who_could_buy_the_item():
    with pytest.raises(Refusal, match="Finish creating"):
        new_projects.materials(runner_of(), gear(), HouseRules())
    with pytest.raises(Refusal, match="beyond purchasing power 2"):
        new_projects.materials(in_play(runner_of()), gear(price=100), HouseRules())


def test_any_trained_skill_can_be_offered_with_from_1_to_50_dice():
    skills = [skill(name, points=3) for name in ("Armorer", "Con", "Pistols")]
    knack = quality("Knack", bonus("skill Con", -9), bonus("skill Pistols", 60))
    runner = runner_of(knack, skills=[*skills, skill("Hardware")], spent={"logic": 3})
    assert new_projects.pools(runner) == {"Armorer": 7, "Con": 1, "Pistols": 50}


def test_a_project_takes_its_test_from_the_items_grade_legality_and_price():
    item = implant(price=500, availability=4, legality="restricted", grade="alphaware")
    project = new_projects.planned([PROJECT], runner_of(), item, 8, HouseRules())
    assert project == Project(id=2, runner=1, item=item, pool=8, threshold=12, interval=60)


@pytest.mark.parametrize(("glitches", "pool"), [(2, 48), (3, 49), (6, 50), (9, 50)])
def test_every_three_glitches_of_ones_own_last_prototype_add_a_die(glitches, pool):
    earlier = [
        PROJECT.but(glitches=30),
        PROJECT.but(glitches=30),
        PROJECT.but(glitches=glitches),
        PROJECT.but(glitches=30, runner=2),
        PROJECT.but(glitches=30, item=gear("Other")),
    ]
    assert new_projects.planned(earlier, runner_of(), gear(), 48, HouseRules()).pool == pool
