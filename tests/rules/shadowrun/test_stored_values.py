"""What a save may hold, and what a value that it leaves out means.

Both belong to the file format: a narrower range or another default would change old campaigns.
"""

import pytest

from gmdesk.rules.shadowrun.character.ledger import Career, LedgerEntry
from gmdesk.rules.shadowrun.character.runner import Raises
from gmdesk.rules.shadowrun.character.skills import Knowledge, Training
from gmdesk.rules.shadowrun.crafting import Project
from gmdesk.rules.shadowrun.gear.catalogue import Item
from gmdesk.rules.shadowrun.gear.items import Contact, Figures
from gmdesk.rules.shadowrun.house_rules import HouseRules
from gmdesk.rules.shadowrun.play.pay import Terms
from gmdesk.rules.shadowrun.play.shadowville import Node
from tests.rules.shadowrun.made_up import gear, implant, runner_of

PROJECT = Project(id=1, runner=1, item=gear(), pool=3, threshold=6, interval=30)
NODE = Node(id=1, name="Ann")


@pytest.mark.parametrize(
    ("thing", "field", "least", "most"),
    [
        (Raises(), "body", 0, 20),
        (runner_of(), "karma_for_nuyen", 0, 1_000),
        (Training(name="Firearms"), "points", 0, 13),
        (Contact(id=1), "connection", 1, 12),
        (Contact(id=1), "loyalty", 1, 6),
        (Figures(), "rating", 0, 1_000),
        (Figures(), "price", 0, 10_000_000_000),
        (Figures(), "host_share", -100, 1_000_000),
        (Figures(), "availability", -1_000, 1_000),
        (Figures(), "essence", -6, 100),
        (Figures(), "cost", -1_000, 1_000),
        (implant(), "essence_off", -1_000, 100),
        (gear(), "climb", 0, None),
        (gear(), "count", 1, 100_000),
        (HouseRules(), "least_ware_cost", 0, 20),
        (HouseRules(), "stockpile", 0, 999),
        (HouseRules(), "glitches", 1, 99),
        (Terms(), "pool", 0, 99),
        (Terms(), "net_hits", 0, 30),
        (Terms(), "feeling", -20, 20),
        (PROJECT, "pool", 1, 50),
        (PROJECT, "threshold", 1, 9_999),
        (PROJECT, "interval", 1, None),
        (PROJECT, "left", 0, None),
        (PROJECT, "glitches", 0, 9_999),
    ],
)
def test_a_stored_number_is_kept_at_each_end_of_its_range_and_refused_past_it(
    thing, field, least, most
):
    for end, step in ((least, -1), (most, 1)):
        if end is not None:
            assert getattr(thing.but(**{field: end}), field) == end
            with pytest.raises(ValueError, match=field):
                thing.but(**{field: end + step})


@pytest.mark.parametrize(
    ("thing", "meant"),
    [
        (runner_of(), {"power_points": 0, "initiate": 0, "karma_for_nuyen": 0}),
        (Knowledge(id=1), {"points": 0, "karma": 0}),
        (Contact(id=1), {"connection": 1, "loyalty": 1}),
        (Figures(), {"price": 0, "availability": 0, "essence": 0, "device": 0, "programs": 0}),
        (gear(), {"page": 0, "pack": 0, "climb": 0, "count": 1, "active": False}),
        (implant(), {"cultured": False, "limb": False, "essence_off": 0}),
        (LedgerEntry(text="Note"), {"minutes": 0, "karma": 0, "points": 0, "nuyen": 0}),
        (Career(), {"deepest_loss": 0}),
        (HouseRules(), {"stockpile": 10, "glitches": 3, "steady_crafting": False}),
        (Terms(), {"pool": 8, "net_hits": 0, "feeling": 0}),
        (PROJECT, {"edge_dice": 0, "left": 0, "glitches": 0}),
        (NODE, {"at": (0.5, 0.5), "pinned": False}),
    ],
)
def test_a_value_that_a_save_leaves_out_keeps_its_meaning(thing, meant):
    assert {field: getattr(thing, field) for field in meant} == meant


def test_a_node_lies_on_the_map():
    assert NODE.but(at=(0, 1)).at == (0, 1)
    for outside in ((-0.01, 0), (0, 1.01)):
        with pytest.raises(ValueError, match="than or equal"):
            NODE.but(at=outside)


def test_an_item_has_figures_for_at_least_one_rating():
    assert len(Item(name="Rope", ratings=[Figures()]).ratings) == 1
    with pytest.raises(ValueError, match="at least 1"):
        Item(name="Rope", ratings=[])


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"gear": [gear(), gear()]}, "the same id"),
        ({"gear": [gear(host=5)]}, "not among"),
        ({"gear": [gear(host=0)]}, "a part of itself"),
        ({"deck_order": ["attack"] * 4}, "in some order"),
    ],
)
def test_a_runner_that_contradicts_itself_is_refused(fields, cause):
    with pytest.raises(ValueError, match=cause):
        runner_of(**fields)
