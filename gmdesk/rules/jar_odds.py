"""Exact odds for the horde that a spill would bring."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from gmdesk.rules.jar import Preset, horde


@dataclass(frozen=True)
class HordeOdds:
    ways: dict[int, int]  # for each number of mooks, how many of the `outcomes` give it
    outcomes: int
    mean: Fraction
    tough_or_worse: Fraction
    terror: Fraction


def _ways_to_total(faces: list[int], dice: int) -> dict[int, int]:
    """Raise a die's polynomial to a power by Miller's recurrence, which takes one pass."""
    least = min(faces)
    weights = Counter(face - least for face in faces)
    ways = [weights[0] ** dice]
    for total in range(1, dice * max(weights) + 1):
        steps = (step for step in weights if 0 < step <= total)
        terms = (((dice + 1) * step - total) * weights[step] * ways[total - step] for step in steps)
        ways.append(sum(terms) // (total * weights[0]))
    return {dice * least + above: count for above, count in enumerate(ways)}


def horde_odds(preset: Preset, dice: int) -> HordeOdds:
    """What a spill of that many dice would bring."""
    sides = preset.sides
    mooks = [
        horde([face], sides=sides, count=preset.count, variants=preset.variants).mooks
        for face in range(1, sides + 1)
    ]
    top = Fraction(preset.variants, sides)
    no_tops, one_top = (1 - top) ** dice, dice * top * (1 - top) ** (dice - 1)
    mean = Fraction(dice * sum(mooks), sides)
    return HordeOdds(
        _ways_to_total(mooks, dice), sides**dice, mean, 1 - no_tops, 1 - no_tops - one_top
    )
