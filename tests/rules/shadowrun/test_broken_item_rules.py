"""The rules about 'ware and gear: legal at each limit, and broken one past it."""

import pytest

from gmdesk.rules.shadowrun.gear.items import Safehouse
from tests.rules.shadowrun.made_up import (
    bonus,
    broken,
    focus,
    gear,
    implant,
    in_play,
    quality,
    runner_of,
    talented,
)


@pytest.mark.parametrize(
    ("target", "choice", "blank"),
    [("skill chosen", "Pistols", "a skill"), ("attribute_maximum chosen", "Body", "an attribute")],
)
def test_a_bonus_to_something_of_the_players_choice_needs_that_choice(target, choice, blank):
    knack = quality("Knack", bonus(target, 1))
    assert broken(runner_of(knack.but(choice=choice))) == []
    assert broken(runner_of(knack)) == [f"Choose {blank} for Knack."]


def test_things_that_exclude_each_other_are_named_once():
    lacing = implant("Lacing", excludes=["Density", "Lacing"])
    density = implant("Density", excludes=["Lacing"])
    assert broken(runner_of(lacing)) == []
    assert broken(runner_of(lacing, density)) == ["Density and Lacing cannot be had together."]


def test_any_one_item_metatype_or_talent_meets_a_requirement():
    needy = quality("Knack", requires=["Datajack", "Elf", "Mystic Adept", "Troll", "Ork"])
    assert broken(runner_of(needy)) == ["Knack needs Datajack or Elf or Mystic Adept or Troll."]
    assert broken(runner_of(needy, implant("Datajack"))) == []
    assert broken(runner_of(needy, metatype="elf")) == []
    assert broken(talented("mystic_adept", "C", needy)) == []


@pytest.mark.parametrize("make", [gear, implant])
def test_parts_need_a_host_and_fill_it_at_most_to_its_capacity(make):
    host, part = make("Case", capacity=4), make("Lens", needs_host=True, size=3)
    assert broken(runner_of(host, part)) == ["Lens has to go in something."]
    filled = runner_of(host, part.but(host=1), make("Chip", size=1, host=1), make("Tag", host=1))
    assert broken(filled) == []
    assert broken(filled.owning(make("Lamp", size=1, host=1))) == [
        "Case has capacity 4, and its parts take 5."
    ]
    assert broken(runner_of(make("Bag"), part.but(host=1))) == []


def test_cultured_bioware_cannot_be_used():
    cultured = implant("Booster", kind="bioware", cultured=True)
    assert broken(runner_of(cultured, implant(grade="used"))) == []
    assert broken(runner_of(cultured.but(grade="used"))) == [
        "Booster is cultured, and cannot be used."
    ]


@pytest.mark.parametrize("grade", ["betaware", "deltaware"])
def test_grades_above_alphaware_need_play_and_the_gms_leave(grade):
    assert broken(runner_of(implant(grade="alphaware"))) == []
    runner = runner_of(implant("Eyes", grade=grade), implant("Lens", grade=grade, host=1))
    assert broken(runner) == [f"Eyes is {grade}, which cannot be had at creation."]
    assert broken(in_play(runner)) == [f"Eyes is {grade}, which needs the GM’s leave."]


def test_a_sensitive_body_rejects_only_bioware():
    sensitive = quality("Sensitive", bonus("rejects_ware bioware", 1))
    assert broken(runner_of(sensitive, implant())) == []
    assert broken(runner_of(sensitive, implant(kind="bioware"))) == [
        "This runner’s body rejects bioware."
    ]


@pytest.mark.parametrize(("attribute", "most"), [("agility", 7), ("strength", 6)])
def test_an_elfs_limb_is_customised_up_to_the_natural_maximum(attribute, most):
    def limb(value, family):
        part = implant("Tuning", bonus(f"limb_attribute {attribute}", value - 3, family), host=1)
        return runner_of(implant("Arm", limb=True), part, metatype="elf")

    assert broken(limb(most, "customised")) == broken(limb(most + 1, "enhanced")) == []
    assert broken(limb(most + 1, "customised")) == [
        f"Tuning is above the natural maximum of {most}."
    ]


def test_a_rated_implant_is_had_once_in_each_place():
    twice = ["Wires is implanted twice. Keep one, and change its rating."]
    wires = implant("Wires", bonus("attribute reaction", 1), rating=1)
    assert (broken(runner_of(wires)), broken(runner_of(wires, wires))) == ([], twice)
    arms, part = (
        [implant("Arm", bonus("condition_boxes physical", 1))] * 2,
        implant("Wires", rating=1),
    )
    assert broken(runner_of(*arms, part, part)) == []
    assert broken(runner_of(*arms, part.but(host=1), part.but(host=2))) == []
    assert broken(runner_of(*arms, part.but(host=1), part.but(host=1))) == twice


def test_a_body_has_five_limbs_to_replace():
    limbs = [implant("Limb", limb=True)] * 6
    assert broken(runner_of(*limbs[:5], implant())) == []
    assert broken(runner_of(*limbs)) == ["There are more cyberlimbs than limbs."]


@pytest.mark.parametrize(("stage", "most"), [(lambda runner: runner, 3 * 2), (in_play, 3 * 5)])
def test_bonded_force_is_twice_magic_at_creation_and_five_times_in_play(stage, most):
    def bonding(force):
        foci = focus(force - 2), focus(2), focus(6, active=False)
        return stage(talented("magician", "C", *foci))

    assert broken(bonding(most)) == []
    assert broken(bonding(most + 1)) == [f"Bonded foci come to Force {most + 1}, over {most}."]


def test_as_many_foci_are_bonded_as_magic():
    assert broken(talented("magician", "C", *[focus(1)] * 3)) == []
    assert broken(talented("magician", "C", *[focus(1)] * 4)) == ["Magic 3 cannot bond 4 foci."]


def test_programs_run_only_in_the_best_devices_slots():
    decks = gear("Deck", programs=2), gear("Spare", programs=1)
    program = gear("Edit", switch="running", active=True)
    assert broken(runner_of(*decks, program, program, program.but(active=False))) == []
    assert broken(runner_of(*decks, program, program, program)) == [
        "3 programs are running, where there is room for 2."
    ]
    assert broken(runner_of(program, program)) == [
        "2 programs are running, where there is room for 0."
    ]


@pytest.mark.parametrize("make", [gear, implant])
def test_availability_12_and_device_rating_6_are_the_most_at_creation(make):
    assert broken(runner_of(make("Rig", availability=12, device=6))) == []
    assert broken(runner_of(make("Rig", availability=13, origin="loot"))) == []
    over = runner_of(make("Rig", availability=13, device=7))
    assert set(broken(over)) == {
        "Rig has Availability 13, over 12.",
        "Rig has a device rating over 6.",
    }
    assert broken(in_play(over)) == []


def test_nothing_has_more_digits_than_purchasing_power_unless_priced_in_nuyen():
    assert broken(runner_of(gear(price=9_999), lifestyle="low")) == []
    over = runner_of(gear(price=10_000), gear("Gum", price=1), lifestyle="low")
    assert broken(over) == ["Widget is beyond purchasing power 4."]
    assert broken(over.but(in_nuyen=True)) == []


def test_a_safehouse_is_no_better_than_home():
    assert broken(runner_of(Safehouse(id=0, lifestyle="low"), lifestyle="low")) == []
    assert broken(runner_of(Safehouse(id=0, lifestyle="middle"), lifestyle="low")) == [
        "Safehouse is better than the main lifestyle."
    ]
