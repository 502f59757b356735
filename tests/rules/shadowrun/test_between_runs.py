"""Crafting on the clock, and Shadowville's rounds, played through their actions."""

from fractions import Fraction

import pytest

from gmdesk.campaign.actions import time
from gmdesk.campaign.actions.runners import building, careers, house_rules, shadowville
from gmdesk.campaign.actions.runners import crafting as actions
from gmdesk.campaign.state import Campaign
from gmdesk.files import bundled
from gmdesk.rules.calendar import DAY, HOUR
from gmdesk.rules.dice import typed_dice
from gmdesk.rules.model import Refusal
from gmdesk.rules.shadowrun import crafting
from gmdesk.rules.shadowrun.crafting import Project
from gmdesk.rules.shadowrun.play.shadowville import NodeShape
from tests.rules.shadowrun.runners import left, runner_with

AGENT = bundled.catalogue().take("Agent", 2)  # 2,000¥ and Availability 6


def test_thresholds_intervals_and_odds():
    cases = ((12, "restricted", 900), (5, "restricted", 1), (0, "legal", 25), (4, "forbidden", 1))
    assert [crafting.threshold(*each) for each in cases] == [24, 10, 5, 12]
    intervals = [10, 30, HOUR, DAY, 7 * DAY, 30 * DAY, 30 * DAY]
    assert [crafting.interval(10**n) for n in range(7)] == intervals
    odds = [round(100 * float(crafting.success_chance(pool, 24)), 1) for pool in range(10, 14)]
    assert odds == [7.2, 34.3, 72.3, 93.8]
    assert (crafting.success_chance(2, 3), crafting.success_chance(2, 4)) == (Fraction(1, 27), 0)


def test_edge_dice_explode_and_steady_work_rounds_down_on_the_running_total():
    spent = Project(id=1, runner=1, item=AGENT, pool=1, threshold=3, interval=1, rolls=[0])
    odds = [crafting.chance(spent, goal, edge=1) for goal in (1, 2, 3)]
    assert odds == [Fraction(1, 3), Fraction(1, 18), Fraction(1, 108)]
    assert crafting.spend_edge(spent, 2, typed_dice([6, 2, 6, 5]), steady=False).hits == 3
    steady = spent.but(pool=5, rolls=[])
    for _ in range(5):
        steady = crafting.roll(steady, typed_dice([]), "secret", steady=True)
    assert steady.rolls == (1, 2, 1, 0, 1)  # of 5, 9, 12, 14 and 15 dice


def at_work(pool, **fields):
    maker = runner_with(lifestyle="middle", **fields)
    campaign = careers.finish_creation(Campaign(name="C", runners=[maker]), 1)
    return actions.start_project(campaign, 1, AGENT, pool)


def test_materials_cost_half_and_the_clock_rolls_until_the_item_is_on_the_sheet():
    campaign = at_work(4)
    assert left(campaign.runners[0], "Minor points") == 20 - 2  # half of 3 + 1 for its climb
    assert left(at_work(4, in_nuyen=True).runners[0], "Nuyen") == 5_000 - 1_000
    campaign = time.downtime(campaign, typed_dice([5, 6, 5, 1]), DAY + HOUR)
    campaign = time.downtime(actions.resume_project(campaign, 1, False), typed_dice([]), 9 * DAY)
    campaign = time.downtime(actions.resume_project(campaign, 1, True), typed_dice([]), 22 * HOUR)
    assert (campaign.projects[0].hits, campaign.runners[0].gear) == (3, ())
    campaign = time.downtime(campaign, typed_dice([5, 5, 5]), 5 * DAY)
    assert [(each.title, each.origin) for each in campaign.runners[0].gear] == [
        ("Agent 2", "crafted")
    ]


@pytest.mark.parametrize(("faces", "stage"), [([5, 5, 1], "failed"), ([5, 5, 5], "prototype")])
def test_half_the_threshold_gives_a_prototype(faces, stage):
    campaign = time.downtime(at_work(2), typed_dice(faces), 9 * DAY)
    campaign = actions.stop_work(campaign, typed_dice([2]), 1, ["It hums.", "It rattles."])
    quirks = [each.quirk for each in campaign.runners[0].gear]
    assert (campaign.projects[0].stage, quirks) == (stage, ["It rattles."] * (stage == "prototype"))


def test_edge_can_wait_is_spent_once_and_three_glitches_add_a_die():
    campaign = time.downtime(at_work(2), typed_dice([5, 5, 1]), 9 * DAY)
    campaign = actions.spend_edge(campaign, typed_dice([5, 1]), 1)
    with pytest.raises(Refusal, match="once"):
        actions.spend_edge(campaign, typed_dice([5, 5]), 1)
    campaign = actions.count_glitches(actions.stop_work(campaign, typed_dice([1]), 1, "ab"), 1, 7)
    keen = house_rules.edit_house_rules(campaign, glitches=1)
    pools = [
        actions.start_project(each, 1, AGENT, 2).projects[-1].pool for each in (campaign, keen)
    ]
    assert pools == [2 + 2, 2 + 7]


def opened(*names):
    campaign = building.add_runner(building.add_runner(Campaign(name="C")))
    campaign = shadowville.begin_rounds(building.choose_priority(campaign, 2, "magic", "A"))
    for name in names:
        campaign = shadowville.add_node(campaign, name, NodeShape.NPC)
    return campaign


def test_rounds_open_with_an_npc_each_and_then_follow_each_players_priorities():
    turns = opened().shadowville.turns
    assert [turn.runner for turn in turns] == [1, 2] * 6
    assert [turn.column for turn in turns[::2]][:3] == ["opening", "resources", "attributes"]
    assert [turn.column for turn in turns[1::2]][1::4] == ["magic", "resources"]


def test_a_turn_ends_with_an_arrow_to_something_that_another_player_made():
    campaign = shadowville.add_node(opened("Ann", "Bo"), "The chip", NodeShape.MACGUFFIN)
    own = shadowville.draw_arrow(campaign, 5, 3, "was made by")
    other = shadowville.draw_arrow(own, 5, 4, "is wanted by")
    assert [len(each.shadowville.turns) for each in (campaign, own, other)] == [10, 10, 9]
    again = shadowville.draw_arrow(
        shadowville.draw_arrow(other, 5, 4, "was lost by"), 4, 5, "seeks"
    )
    assert [each.label for each in again.shadowville.arrows] == [
        "was made by",
        "was lost by",
        "seeks",
    ]


def test_an_npc_two_arrows_over_the_median_waits_for_the_others():
    campaign = opened("Ann", "Bo", "Cy")
    campaign = shadowville.draw_arrow(shadowville.draw_arrow(campaign, 1, 3, ""), 2, 3, "")
    with pytest.raises(Refusal, match="Ann takes no more"):
        shadowville.draw_arrow(campaign, 4, 3, "")
    for later in (shadowville.draw_arrow(campaign, 4, 5, ""), shadowville.end_rounds(campaign)):
        assert shadowville.draw_arrow(later, 4, 3, "").shadowville.arrows[-1].target == 3
