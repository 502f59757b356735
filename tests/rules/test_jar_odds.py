"""The exact odds of a spill."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from gmdesk.rules import jar, jar_odds
from gmdesk.rules.jar import Preset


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


def test_the_odds_of_a_large_spill_are_exact():
    spread = jar_odds.horde_odds(Preset(id=1, name="Test", count="dice", variants=True), 60)
    assert sum(spread.ways.values()) == spread.outcomes == 6**60
    assert (spread.ways[0], spread.ways[60]) == (1, 5**60)
    by_pips = jar_odds.horde_odds(Preset(id=1, name="Test"), 60)
    assert sum(by_pips.ways.values()) == 6**60
