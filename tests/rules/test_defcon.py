"""The five Defcon levels, their odds and their reactions."""

from fractions import Fraction
from itertools import product

import pytest

from gmdesk.rules import defcon
from gmdesk.rules.defcon import CONDITIONS, Level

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
    ("level", "odds", "morale", "exposure"),
    [
        ("blue", "1 in 12 every day", -1, 1),
        ("green", "1 in 12 every hour", 0, 24),
        ("yellow", "2 in 12 every hour", 0, 24),
        ("red", "2 in 12 every 10 minutes", 1, 144),
        ("white", "2 in 12 every 10 minutes", 2, 144),
    ],
)
def test_the_five_levels(level, odds, morale, exposure):
    condition = CONDITIONS[level]
    assert (condition.odds, condition.morale, condition.exposure) == (odds, morale, exposure)
    assert condition.reactions[-1] == max(condition.reactions) == 12


def test_there_is_no_chance_of_an_encounter_before_the_first_check():
    assert [defcon.encounter_chance("white", n) for n in (0, 9, 10)] == [0, 0, Fraction(1, 6)]


def test_shifts_stay_within_blue_and_red_and_never_move_white():
    shifts = [defcon.shifted(Level.GREEN, steps) for steps in (-2, -1, 0, 1, 2, 3)]
    assert shifts == ["blue", "blue", "green", "yellow", "red", "red"]
    assert defcon.shifted(Level.WHITE, -1) == "white"
