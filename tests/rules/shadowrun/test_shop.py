"""Prices in nuyen, where a part goes, and what the shop says that a purchase would cost."""

from decimal import Decimal

import pytest

from gmdesk.rules.shadowrun.character.ledger import Career
from gmdesk.rules.shadowrun.gear import costs
from gmdesk.rules.shadowrun.gear.item_tree import availability_alone
from gmdesk.rules.shadowrun.gear.items import Safehouse
from gmdesk.rules.shadowrun.gear.shop_prices import ShopPrices
from gmdesk.rules.shadowrun.house_rules import HouseRules
from gmdesk.rules.shadowrun.points import Lifestyle, Option
from tests.rules.shadowrun.made_up import (
    bonus,
    gear,
    implant,
    in_play,
    quality,
    runner_of,
    several,
    stats_of,
    talented,
    trait,
)
from tests.rules.shadowrun.runners import left, prices

IN_NUYEN = runner_of(in_nuyen=True)


@pytest.mark.parametrize(
    ("fields", "price", "availability"),
    [
        ({"grade": "used"}, 7_500, 6),
        ({"grade": "standard"}, 10_000, 10),
        ({"grade": "alphaware"}, 12_000, 12),
        ({"grade": "betaware"}, 15_000, 14),
        ({"grade": "deltaware"}, 25_000, 18),
        ({"grade": "deltaware", "ungraded": True}, 10_000, 10),
        ({"grade": "used", "price": 2, "availability": 3}, 2, 0),  # 1.50¥ rounds up
        ({"grade": "used", "price": 3, "availability": 5}, 2, 1),  # and 2.25¥ down
        ({"price": 0}, 0, 10),
    ],
)
def test_a_grade_changes_price_and_availability(fields, price, availability):
    piece = implant(**{"price": 10_000, "availability": 10} | fields)
    assert prices(IN_NUYEN).cost(piece) == price
    assert availability_alone(piece) == stats_of(IN_NUYEN).ware.availability(piece) == availability


def test_an_accessory_may_cost_a_share_of_its_host_and_add_to_its_availability():
    runner = runner_of(
        gear("Gun", price=1_000, availability=5),
        gear("Smartgun", price=10, host_share=50, availability=2, adds_availability=True, host=1),
        gear("Scope", price=300, availability=3, host=1),
        gear("Lens", price=25, count=2, host=3),
        gear("Stock", price=40, availability=4, adds_availability=True, host=1, origin="built in"),
        gear("Loose", availability=2, adds_availability=True, host_share=50),
    )
    tree = stats_of(runner).gear
    assert [tree.price(each) for each in runner.gear] == [1_000, 510, 300, 50, 40, 0]
    assert tree.total_price(runner.gear[0]) == 1_000 + 510 + 300 + 50
    assert [tree.availability(each) for each in runner.gear] == [5 + 2, 0, 3, 0, 0, 2]
    assert tree.outermost(runner.gear[3]).name == "Gun"


def test_a_month_costs_the_books_rent_with_its_options():
    stats = stats_of(IN_NUYEN)
    rents = [costs.rent(stats, each, []) for each in Lifestyle]
    assert rents == [0, 500, 2_000, 5_000, 10_000, 100_000]
    with_option = [costs.rent(stats, Lifestyle.HIGH, [each]) for each in Option]
    assert with_option == [11_000, 12_000, 11_000, 9_000, 8_000]


@pytest.mark.parametrize(
    ("runner", "rent"),
    [
        (runner_of(metatype="elf"), 2_000),
        (runner_of(metatype="dwarf"), 2_400),
        (runner_of(metatype="troll"), 4_000),
        (runner_of(quality("Dependents", bonus("lifestyle_percent", 10))), 2_200),
    ],
)
def test_size_and_dependents_make_living_dearer(runner, rent):
    assert costs.rent(stats_of(runner), Lifestyle.LOW, []) == rent


def test_nuyen_pay_for_ware_gear_and_a_month_of_each_home_but_not_for_loot():
    owned = implant(price=3_000), gear(price=40, count=3), Safehouse(id=0, lifestyle="squatter")
    loot = implant(price=7, origin="loot"), gear(price=7, origin="loot")
    runner = runner_of(*owned, *loot, in_nuyen=True, lifestyle="low")
    assert left(runner, "Nuyen") == 450_000 - 3_000 - 120 - 500 - 2_000


def case(name, capacity=None):
    return gear(name, holds=["Lenses"], capacity=capacity)


@pytest.mark.parametrize(
    ("hosts", "fields", "wanted", "host"),
    [
        pytest.param([case("A"), case("B")], {}, None, 2, id="the newest"),
        pytest.param([case("A"), case("B")], {}, 1, 1, id="the one chosen"),
        pytest.param([case("A", 2), case("B", 1)], {}, None, 1, id="one with room"),
        pytest.param([case("A", 2), case("B", 1)], {}, 2, 2, id="chosen, though full"),
        pytest.param([case("A", 1)], {}, None, None, id="alone if there is no room"),
        pytest.param([case("A", 1)], {"needs_host": True}, None, 1, id="unless it cannot be"),
        pytest.param([case("A", 0)], {"size": None}, None, 1, id="taking no room"),
        pytest.param([case("A", 2), gear(size=1, host=1)], {}, None, None, id="part full"),
        pytest.param([gear("A")], {}, 1, None, id="not where it does not fit"),
        pytest.param(
            [case("Big Hat"), case("B")], {"only_in": ["Hat", "Cap"]}, None, 1, id="named"
        ),
    ],
)
def test_a_part_goes_into_the_best_host(hosts, fields, wanted, host):
    part = gear("Lens", group="Lenses", **{"size": 2} | fields)
    assert ShopPrices(stats_of(runner_of(*hosts)), HouseRules(), wanted).placed(part).host == host


def test_an_item_cannot_be_moved_into_itself_or_its_own_parts():
    box = gear("Box", group="Boxes", holds=["Boxes"])
    runner = runner_of(box, box.but(host=1), box)
    assert [each.id for each in stats_of(runner).gear.hosts_for(runner.gear[0])] == [3]


def test_an_implant_goes_into_a_limb_only_if_it_can_be_a_part_and_takes_its_grade():
    shop = prices(runner_of(implant("Arm", holds=["Other"], grade="alphaware")))
    pieces = implant(size=1), implant(needs_host=True), implant()
    placed = [(each.host, each.grade) for each in map(shop.placed, pieces)]
    assert placed == [(1, "alphaware"), (1, "alphaware"), (None, "standard")]


def test_the_shop_shows_the_essence_beyond_what_fills_a_hole():
    shop = prices(runner_of(career=Career(deepest_loss="0.5")))
    assert [shop.essence(implant(essence=each)) for each in ("0.3", "0.8")] == [0, Decimal("0.3")]


def test_a_quality_shows_its_karma_and_in_play_double_or_nothing():
    qualities = quality(cost=7), quality(cost=-7)
    assert [prices(runner_of()).karma(each) for each in qualities] == [7, -7]
    assert [prices(in_play(runner_of())).karma(each) for each in qualities] == [14, 0]


@pytest.mark.parametrize(
    ("talent", "kind", "free", "karma"),
    [("magician", "spell", 5, 5), ("technomancer", "complex_form", 3, 4), ("adept", "power", 1, 0)],
)
def test_spells_and_forms_show_their_karma_once_the_free_ones_are_gone(talent, kind, free, karma):
    nearly, full = (talented(talent, "C", *several(kind, count)) for count in (free - 1, free))
    shown = [prices(each).karma(trait(kind, "New")) for each in (nearly, full, in_play(nearly))]
    assert shown == [0, karma, karma]


def test_ware_shows_the_accesses_that_it_lacks_and_in_play_is_never_free():
    runner = runner_of(access=["basic", "standard"])
    pieces = implant(price=5), implant(price=5, grade="alphaware", legality="restricted")
    assert [prices(runner).cost(each) for each in pieces] == [0, 2]
    assert [prices(in_play(runner)).cost(each) for each in pieces] == [1, 2]


def test_gear_shows_what_it_adds_to_the_cheapest_placing():
    runner = runner_of(gear("Deck", price=1_000), gear("Van", price=10_000), lifestyle="low")
    offers = gear(price=9_999, climb=1), gear(price=999, climb=1), gear(price=10_000)
    assert [prices(runner).cost(each) for each in offers] == [4 + 1, 1, None]
    assert [prices(in_play(runner)).cost(each) for each in offers] == [4 + 1, 2 + 1, None]
    assert prices(runner.but(in_nuyen=True)).cost(offers[2]) == 10_000


def test_an_accessory_costs_what_it_adds_to_its_bundle():
    gun, deck = gear("Gun", price=900, climb=1), gear("Deck", price=1_000)
    runner = runner_of(gun, deck, lifestyle="low")
    parts = [gear(price=price, climb=3, host=1) for price in (99, 100, 9_100)]
    assert [prices(runner).cost(each) for each in parts] == [0, (4 + 1) - 1, None]
    assert [prices(in_play(runner)).cost(each) for each in parts] == [0, (4 + 1) - (2 + 1), None]
    looted = in_play(runner_of(gun.but(origin="loot"), lifestyle="low"))
    assert prices(looted).cost(gear(price=100, host=1)) == 2
