from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from gmdesk.rules import jar, jar_odds, tray
from gmdesk.rules.dice import NeedFaces, Throw, random_dice, typed_dice
from gmdesk.rules.jar import Jar, Preset


@pytest.mark.parametrize(
    ("count", "variants", "expected"),
    [
        ("pips", False, (22, 0, 0)),
        ("dice", False, (5, 0, 0)),
        ("pips", True, (4, 1, 1)),
        ("dice", True, (2, 1, 1)),
    ],
)
def test_the_rules_table_for_6_6_6_3_1(count, variants, expected):
    horde = jar.horde([6, 6, 6, 3, 1], count=count, variants=variants)
    assert (horde.mooks, horde.tough, horde.terrors) == expected


def test_only_the_first_two_top_faces_make_a_terror():
    assert jar.horde([8] * 5 + [6], sides=8, variants=True) == jar.Horde(
        mooks=6, tough=3, terrors=1
    )
    assert jar.horde([6, 2], variants=True) == jar.Horde(mooks=2, tough=1)


@pytest.mark.parametrize(
    "options",
    [{"faces": [7]}, {"faces": [0]}, {"faces": [1], "sides": 7}, {"faces": [1], "count": "x"}],
)
def test_an_impossible_spill_is_refused(options):
    with pytest.raises(ValueError):
        jar.horde(**options)


def test_a_one_spills_every_die_afresh_including_itself():
    spilled = jar.stir(Jar(faces=(5, 3)), typed_dice([1, 2, 2, 4]))
    assert (spilled.faces, spilled.spill.faces, spilled.spill.horde.mooks) == ((), (2, 2, 4), 8)


def test_typed_dice_ask_for_what_is_missing():
    with pytest.raises(NeedFaces) as need:
        jar.stir(Jar(faces=(5, 3)), typed_dice([1, 2]))
    assert (need.value.call.count, need.value.call.sides) == (2, 6)


def test_spills_average_6_dice_and_21_pips_and_11_per_cent_hold_over_12():
    dice, held, spills = random_dice(Random(1)), Jar(), []
    while len(spills) < 3000:
        held = jar.stir(held, dice)
        spills += [held.spill] if held.spill else []
    assert sum(len(s.faces) for s in spills) / 3000 == pytest.approx(6, abs=0.3)
    assert sum(s.horde.mooks for s in spills) / 3000 == pytest.approx(21, abs=1)
    assert round(100 * (1 - jar.spill_chance(6, 12))) == 11
    assert 1 - jar.spill_chance(6, 6) == Fraction(5, 6) ** 6


@pytest.mark.parametrize(
    ("sides", "count", "variants"), list(product((4, 6), ("pips", "dice"), (False, True)))
)
def test_the_odds_equal_counting_every_roll(sides, count, variants):
    rolls = product(range(1, sides + 1), repeat=4)
    hordes = [jar.horde(faces, sides=sides, count=count, variants=variants) for faces in rolls]
    spread = jar_odds.horde_odds(
        Preset(id=1, name="x", sides=sides, count=count, variants=variants), 4
    )
    assert spread.ways == Counter(horde.mooks for horde in hordes)
    assert spread.mean == Fraction(sum(h.mooks for h in hordes), len(hordes))
    assert spread.terror == Fraction(sum(h.terrors for h in hordes), len(hordes))
    assert spread.tough_or_worse == Fraction(
        sum(bool(h.tough or h.terrors) for h in hordes), len(hordes)
    )


def test_a_declined_treasure_room_returns_only_after_the_jar_has_emptied():
    assert not jar.add(Jar(), 5).offers_treasure
    declined = jar.add(Jar(), 6).but(declined=True)
    assert not jar.add(jar.add(declined, -2), 4).offers_treasure
    assert jar.add(jar.add(declined, -6), 6).offers_treasure
    assert not jar.add(Jar(presets=[Preset(id=1, name="x", treasure_at=0)]), 9).offers_treasure


@pytest.mark.parametrize("alarm", [True, False])
def test_loot_is_one_d6_for_each_die_that_the_jar_held(alarm):
    inside = jar.enter_room(jar.add(Jar(), 7), typed_dice([2] * 7), alarm=alarm)
    assert (inside.spill is not None) == alarm
    after, loot = jar.loot_room(inside, typed_dice([1, 2, 3, 4, 5, 6, 6]))
    assert Counter(loot) == Counter([*after.preset.loot, "Large treasure"])
    assert (after.faces, after.spill, after.room) == ((), None, 0)


def test_the_players_go_loud_once_a_game():
    pot = jar.take_suspicion(jar.add(Jar(mode="suspicion"), 5), typed_dice([1, 2]), 2)
    loud = jar.go_loud(pot, typed_dice([4, 4, 4]))
    assert (len(pot.faces), loud.faces) == (3, ())
    with pytest.raises(ValueError, match="already"):
        jar.go_loud(jar.add(loud, 1), typed_dice([1]))


def test_the_complication_pool():
    pool = jar.add(Jar(mode="complication", complications=["Fire", "Flood"]), 5)
    assert jar.slow_action(pool, typed_dice([2, 3, 4, 5, 6, 1])) == (
        pool.but(faces=()),
        (2, 3, 4, 5, 6, 1),
    )
    assert jar.reckless_action(Jar(), typed_dice([3])) == (3,)
    assert jar.complication(pool, (2, 1), typed_dice([2])) == "Flood"
    assert jar.complication(pool, (2, 3), typed_dice([])) is None
    chances = [round(100 * float(jar.complication_chance(n)), 1) for n in range(1, 7)]
    assert chances == [16.7, 30.6, 42.1, 51.8, 59.8, 66.5]


@pytest.mark.parametrize(
    ("text", "faces", "result"),
    [
        ("3d6+2", [1, 2, 3], "8"),
        (" 2D8 − d4 -1", [8, 5, 3], "9"),
        ("d%", [100], "100"),
        ("pool 4", [5, 6, 1, 1], "2 hits"),
        ("pool 3", [5, 1, 1], "1 hit and a glitch"),
        ("3 dice", [1, 1, 4], "Critical glitch"),
    ],
)
def test_the_tray_reads_sums_and_pools(text, faces, result):
    assert tray.roll(text, typed_dice(faces), Throw.TABLE) == result


@pytest.mark.parametrize(
    "text", ["", "7", "d", "d1", "2d6+", "300d6+300d6", "pool 0", "pool 501", "__import__"]
)
def test_the_tray_refuses_what_is_not_a_roll(text):
    with pytest.raises(ValueError):
        tray.roll(text, random_dice(Random(1)), Throw.TABLE)
