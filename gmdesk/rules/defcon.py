"""The five Defcon levels: how often each brings an encounter, and how its people react."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from gmdesk.rules.dice import check_faces
from gmdesk.rules.model import Refusal, clamp

CHECK_AT = 1440  # the exposure at which an encounter check falls due


class Level(StrEnum):
    BLUE = "blue"
    GREEN = "green"
    YELLOW = "yellow"
    RED = "red"
    WHITE = "white"


class Reaction(StrEnum):
    ATTACK = "attack"
    HOSTILE = "hostile"
    SUSPICIOUS = "suspicious"
    INDIFFERENT = "indifferent"
    FRIENDLY = "friendly"


@dataclass(frozen=True)
class Condition:
    encounter_on: int  # this or less on a d12
    check_every: int  # minutes
    morale: int
    reactions: tuple[int, ...]  # the highest d12 for each reaction, attack first

    @property
    def exposure(self) -> int:
        """What one minute adds."""
        return CHECK_AT // self.check_every

    @property
    def odds(self) -> str:
        period = {1440: "day", 60: "hour"}.get(self.check_every, f"{self.check_every} minutes")
        return f"{self.encounter_on} in 12 every {period}"

    @property
    def quiet_chance(self) -> Fraction:
        return Fraction(12 - self.encounter_on, 12)


CONDITIONS = {
    Level.BLUE: Condition(1, 1440, -1, (0, 0, 2, 8, 12)),
    Level.GREEN: Condition(1, 60, 0, (0, 2, 5, 10, 12)),
    Level.YELLOW: Condition(2, 60, 0, (2, 4, 8, 11, 12)),
    Level.RED: Condition(2, 10, 1, (4, 8, 11, 12, 12)),
    Level.WHITE: Condition(2, 10, 2, (7, 11, 12, 12, 12)),
}
LADDER = (Level.BLUE, Level.GREEN, Level.YELLOW, Level.RED)


def shifted(level: Level, steps: int) -> Level:
    """Up or down the ladder, within blue and red. White is never shifted."""
    if level is Level.WHITE:
        return level
    return LADDER[clamp(LADDER.index(level) + steps, 0, len(LADDER) - 1)]


def reaction(level: str, roll: int) -> Reaction:
    """How people react on the blue d12: a 3 is indifferent in blue, and an attack in red."""
    check_faces([roll], 12)
    highest = CONDITIONS[Level(level)].reactions
    return next(kind for kind, most in zip(Reaction, highest, strict=True) if roll <= most)


def encounter_chance(level: str, minutes: int) -> Fraction:
    """The chance of meeting anyone in that time, from no exposure: 1/12 in a green hour."""
    if minutes < 0:
        raise Refusal("Time cannot run backwards.")
    condition = CONDITIONS[Level(level)]
    return 1 - condition.quiet_chance ** (minutes // condition.check_every)
