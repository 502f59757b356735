from decimal import Decimal
from itertools import product
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gmdesk.files import bundled
from gmdesk.rules.shadowrun import points, sheet
from gmdesk.rules.shadowrun.priorities import Attribute, Metatype, natural_range
from gmdesk.rules.shadowrun.runner import Runner


def runner_with(*items, **fields):
    kit = [bundled.catalogue().take(*item).but(id=at) for at, item in enumerate(items)]
    shelves = {
        "ware": [i for i in kit if hasattr(i, "grade")],
        "gear": [i for i in kit if hasattr(i, "climb")],
    }
    return Runner(id=1, name="R", **shelves, **fields)


def test_alphaware_forbidden_bioware_costs_six_or_three():
    accesses = (
        set(),
        {"basic", "standard", "bioware"},
        {"basic", "restricted", "forbidden"},
        set(points.Access),
    )
    assert [points.ware_cost("alphaware", "bioware", "forbidden", each) for each in accesses] == [
        6,
        3,
        3,
        0,
    ]
    assert [points.ware_cost(grade, "cyberware", "legal", {"basic"}) for grade in points.Grade] == [
        0,
        1,
        2,
        3,
        4,
    ]
    with pytest.raises(ValueError):
        points.ware_cost("used", "cyberware", "legal", {"alphaware"})


def test_a_safehouse_never_costs_less_than_nothing():
    assert points.safehouse_cost("low", {"secure", "obscure", "cramped"}) == 5
    assert points.safehouse_cost("squatter", ["cramped", "dangerous"]) == 0


@pytest.mark.parametrize(
    ("lifestyle", "deck", "cost"),
    [
        ("middle", "Erika MCD-1", 0),
        ("high", "Renraku Tsurugi", 3),
        ("luxury", "Fairlight Excalibur", 0),
    ],
)
def test_the_articles_cyberdecks(lifestyle, deck, cost):
    assert sheet.gear_slots(runner_with((deck,), lifestyle=lifestyle))[0].cost == cost


def test_a_steep_climb_is_cheaper_in_a_second_top_slot():
    assert points.gear_cost(6, [(6, 0), (5, 9)]) == 6
    assert points.gear_cost(6, [(6, 0)], creation=False) == 6
    assert points.climb(500, [100, 100, 300, 99, 500, 1000]) == 2
    with pytest.raises(ValueError):
        points.gear_cost(4, [(5, 0)])


@given(st.integers(2, 7), st.lists(st.tuples(st.integers(0, 4), st.integers(0, 6)), max_size=6))
def test_the_cheapest_placing_equals_brute_force(power, drawn):
    items = [(max(1, power - below), climb) for below, climb in drawn]

    def price(levels):
        extra = [max(0, levels.count(power - below) - free) for below, free in enumerate((1, 2, 4))]
        climbs = sum(
            climb for (digits, climb), level in zip(items, levels, strict=True) if level == digits
        )
        return extra[0] * power + extra[1] * -(-power // 2) + extra[2] + climbs

    assert points.gear_cost(power, items) == min(
        map(price, product(*(range(d, power + 1) for d, _ in items)))
    )


def test_each_implant_is_rounded_before_the_sum_in_any_order():
    kit = [
        ("Datajack", 0, "used"),
        ("Smartlink", 0, "alphaware"),
        ("Wired Reflexes", 1, "standard"),
    ]
    lefts = {sheet.work_out(runner_with(*order)).essence.left for order in (kit, kit[::-1])}
    assert lefts == {6 - Decimal("0.13") - Decimal("0.16") - 2}


def test_broken_rules_are_listed_with_their_causes():
    runner = runner_with(
        ("Wired Reflexes", 3),
        ("Muscle Replacement", 1),
        ("Sleep Regulator", 0, "used"),
        ("Erika MCD-1",),
        metatype="troll",
        spent={"agility": 4, "logic": 4, "edge": 1},
    )
    broken = " ".join(sheet.work_out(runner).broken)
    for cause in (
        "Troll needs Metatype priority B",
        "Only one attribute",
        "Special points are overspent by 1",
        "Essence",
        "Availability 20",
        "cultured",
        "beyond purchasing power 2",
    ):
        assert cause in broken


def test_the_samples_runners_are_legal(sample):
    assert [sheet.work_out(runner).broken for runner in sample.runners] == [()] * 3


def test_our_figures_agree_with_the_reference(shared):
    def entries(file):
        return [
            each
            for group in ElementTree.parse(shared / "chummer/data" / f"{file}.xml").getroot()
            for each in group
        ]

    kinds = {each.findtext("name"): each for each in entries("metatypes")}
    for metatype, attribute in product(Metatype, Attribute):
        limits = (
            kinds[metatype.title()].findtext(attribute.short.lower() + end)
            for end in ("min", "max")
        )
        assert natural_range(metatype, attribute) == tuple(map(int, limits))
    files = ("cyberware", "bioware", "gear", "weapons", "armor", "vehicles")
    known = {
        (e.findtext("name"), e.findtext("cost"))
        for f in files
        for e in entries(f)
        if e.findtext("source") == "SR5"
    }
    unrated = [item for item in bundled.catalogue().items if not item.ratings[0].rating]
    assert len(unrated) > 150
    assert [
        item.name for item in unrated if (item.name, str(item.ratings[0].price)) not in known
    ] == []
