"""Level compression and Leadership: how an ally's level follows the party's."""

from collections.abc import Sequence

from gmdesk.rules.model import Refusal, clamp

PARTY_TIERS = (2,) * 3 + (3,) * 4 + (4,) * 4 + (5,) * 4 + (6,) * 3 + (7,) * 2  # at levels 1 to 20
TIERS = range(11)

# The Leadership table, by score. Every row ends at a score of 25.
_COHORT = (1, 2, 3, 3, 4, 5, 5, 6, 7, 7, 8, 9, 10, 10, 11, 12, 12, 13, 14, 15, 15, 16, 17, 17)
_FOLLOWERS = (  # a row for each level from 1 to 6
    (5, 6, 8, 10, 15, 20, 25, 30, 35, 40, 50, 60, 75, 90, 110, 135),
    (1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 9, 11, 13),
    (1, 1, 1, 1, 2, 3, 3, 4, 5, 6, 7),
    (1, 1, 1, 2, 2, 2, 3, 3, 4),
    (1, 1, 1, 2, 2, 2, 2),
    (1, 1, 1, 1, 2),
)


def npc_level(party_level: int, tier: int, *, party_tiers: Sequence[int] = PARTY_TIERS) -> int:
    """An ally's level: the party's level + the ally's tier − the party's tier, within 1 and 20.

    From "Compression Revisited" (2014). A tier 5 ally is level 6 beside a level 3 party, and 17
    beside a level 18 one.
    """
    if not 1 <= party_level <= 20:
        raise Refusal("The party's level is from 1 to 20.")
    if tier not in TIERS:
        raise Refusal("A tier is from 0 to 10.")
    return clamp(party_level + tier - party_tiers[party_level - 1], 1, 20)


def mean_level(levels: Sequence[int]) -> int:
    """The mean of some levels, rounded, with a half going up."""
    return (2 * sum(levels) + len(levels)) // (2 * len(levels))


def _at_score(row: Sequence[int], score: int) -> int:
    """A row's figure for a Leadership score, or 0 if the row does not reach so low."""
    short_of_25 = 25 - min(score, 25)
    return row[-1 - short_of_25] if short_of_25 < len(row) else 0


def cohort_level(score: int, leader_level: int) -> int:
    """A cohort's level by Leadership score, at least two under the leader's. 0 is no cohort."""
    return max(0, min(_at_score(_COHORT, score), leader_level - 2))


def followers(score: int) -> tuple[int, ...]:
    """How many followers a Leadership score attracts, of each level from 1 to 6."""
    return tuple(_at_score(row, score) for row in _FOLLOWERS)
