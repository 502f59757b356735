from fractions import Fraction
from itertools import product

import pytest

from gmdesk.files import bundled
from gmdesk.rules import defcon
from gmdesk.rules.defcon import Level
from gmdesk.rules.dice import typed_dice
from gmdesk.rules.encounters import encounter, tables
from gmdesk.rules.encounters.tables import EncounterTable, TableEntry
from gmdesk.rules.maps import defcon_levels
from tests.builders import grid_map

NOON, MIDNIGHT = 720, 1440
REACTIONS = {  # the first letter of the reaction on each face
    "blue": "ssiiiiiiffff",
    "green": "hhsssiiiiiff",
    "yellow": "aahhssssiiif",
    "red": "aaaahhhhsssi",
    "white": "aaaaaaahhhhs",
}
WORDS = {word[0]: word for word in ("attack", "hostile", "suspicious", "indifferent", "friendly")}


@pytest.mark.parametrize(("level", "roll"), list(product(REACTIONS, range(1, 13))))
def test_all_60_reactions(level, roll):
    assert defcon.reaction(level, roll) == WORDS[REACTIONS[level][roll - 1]]


def test_the_stated_odds_of_an_encounter():
    spells = (("green", 480), ("yellow", 480), ("red", 60), ("green", 59))
    assert [round(100 * float(defcon.encounter_chance(*s)), 1) for s in spells] == [
        50.1,
        76.7,
        66.5,
        0,
    ]
    assert defcon.encounter_chance("blue", 1440) == Fraction(1, 12)
    for call in (
        lambda: defcon.reaction("red", 13),
        lambda: defcon.reaction("pink", 1),
        lambda: defcon.encounter_chance("red", -1),
    ):
        with pytest.raises(ValueError):
            call()


@pytest.mark.parametrize(
    ("fields", "minutes", "why"),
    [
        ({}, NOON, "green"),
        ({}, MIDNIGHT, "yellow = green + night"),
        ({"local": True}, NOON, "blue = green − locals"),
        ({"local": True, "base": "red"}, MIDNIGHT, "red = red + night − locals"),
        ({"base": "red"}, MIDNIGHT, "red = red + night"),
        ({"base": "white", "local": True}, NOON, "white"),
        ({"broken": True, "local": True}, MIDNIGHT, "white = broken"),
        ({"night_shift": 2, "base": "blue"}, MIDNIGHT, "yellow = blue + night ×2"),
    ],
)
def test_the_level_in_force_comes_with_its_sum(fields, minutes, why):
    area = grid_map()
    force = defcon_levels.in_force(area, area.districts[0].but(**fields), minutes)
    assert (force.level, force.why) == (why.split()[0], why)


def test_night_changes_nothing_in_a_dungeon():
    area = grid_map().but(dungeon=True)
    assert defcon_levels.in_force(area, area.districts[0], MIDNIGHT).level == "green"


def test_a_blue_lair_is_red_after_three_raids_and_goes_no_higher():
    lair, seen = grid_map().districts[0].but(base="blue"), []
    for _ in range(4):
        lair = defcon_levels.raid(lair, 0)
        seen.append(defcon_levels.lasting_level(lair))
    assert seen == ["green", "yellow", "red", "red"]
    assert defcon_levels.in_force(grid_map(), lair, NOON).why == "red = blue + raid ×3"


def meet(red=1, blue=1, yellow=1, level=Level.RED, guards=None, detail=1, **entry):
    table = EncounterTable(
        id=1, name="T", entries=[TableEntry(low=1, high=12, **{"text": "a wolf"} | entry)]
    )
    return encounter.roll(
        [table],
        1,
        typed_dice([1, red, blue, yellow, detail]),
        place="P",
        level=level,
        guards=guards,
    )


def test_morale_holds_up_to_the_entrys_plus_the_levels():
    for level, most in zip(Level, (6, 7, 7, 8, 9), strict=True):
        assert meet(red=most, level=level).holds
        assert not meet(red=most + 1, level=level).holds


def test_guards_use_their_own_level_for_morale_and_reaction():
    courtyard = {"level": Level.BLUE, "guards": Level.RED, "red": 8, "blue": 3}
    table = EncounterTable(id=1, name="T", entries=[TableEntry(low=1, high=12, guards=True)])
    guard = meet(**courtyard).but(entry=table.entries[0])
    assert (guard.reaction, guard.holds) == ("attack", True)
    assert (meet(**courtyard).reaction, meet(**courtyard).holds) == ("indifferent", False)


def test_the_card_says_what_they_do_only_while_morale_holds():
    assert meet(detail=2).sentence == "You meet a wolf, charging straight at you."
    assert "fetch help" in meet(detail=2, red=12).sentence


def test_who_acts_first():
    def first(yellow=12, **facts):
        return encounter.acts_first(meet(yellow=yellow).but(**facts))[0]

    assert first(ambusher="others", noticed="party") == "others"
    assert first(noticed="others", party_arms="spells") == "others"
    assert first(their_arms="spells", party_arms="missiles") == "others"
    assert first(their_arms="missiles", party_arms="long_weapons") == "others"
    assert first(yellow=1, party_arms="long_weapons") == "party"
    assert [first(7), first(6), first(5, party_modifier=3, their_modifier=1)] == [
        "party",
        "others",
        "party",
    ]


def test_an_entry_rolls_its_numbers_and_leads_on():
    far = EncounterTable(
        id=2,
        name="Far",
        sides=100,
        entries=[
            TableEntry(low=1, high=95),
            TableEntry(low=96, high=100, text="1d4+1 owls", morale=3),
        ],
    )
    met = tables.follow(
        [far],
        TableEntry(low=1, high=1, text="2d6 dockhands and", then=2),
        typed_dice([3, 4, 100, 2]),
    )
    assert (met.text, met.morale) == ("7 dockhands and 3 owls", 3)
    assert [tables.parse_range(text) for text in ("01-15", "96-00", "7", "3 – 4")] == [
        (1, 15),
        (96, 100),
        (7, 7),
        (3, 4),
    ]


def test_gaps_overlaps_and_loops_are_named():
    with pytest.raises(
        ValueError, match="nothing covers 4-5; two entries cover 8; nothing covers 12"
    ):
        EncounterTable(
            id=1,
            name="T",
            entries=[
                TableEntry(low=1, high=3),
                TableEntry(low=6, high=8),
                TableEntry(low=8, high=11),
            ],
        )
    ring = [
        EncounterTable(id=n, name=name, entries=[TableEntry(low=1, high=12, then=3 - n)])
        for n, name in ((1, "A"), (2, "B"))
    ]
    with pytest.raises(ValueError, match=r"leads back to itself: (A → B → A|B → A → B)"):
        tables.check_chains(ring)


def test_the_starter_set_has_eight_districts_two_dungeons_and_two_d100():
    kinds = [(each.table.sides, each.dungeon) for each in bundled.starter_tables()]
    assert [kinds.count(kind) for kind in ((12, False), (12, True), (100, False))] == [8, 2, 2]
    assert all(len(mood) == 7 for mood in bundled.moods().values())
