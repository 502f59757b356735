"""The priority table, and the attribute ranges of each metatype."""

from enum import StrEnum

from gmdesk.rules.model import Frozen


class Letter(StrEnum):
    A = "A"
    B = "B"
    C = "C"
    D = "D"
    E = "E"

    @property
    def weight(self) -> int:
        """What it counts for in Sum-to-Ten."""
        return 4 - list(Letter).index(self)


class Metatype(StrEnum):
    HUMAN = "human"
    ELF = "elf"
    DWARF = "dwarf"
    ORK = "ork"
    TROLL = "troll"


class Attribute(StrEnum):
    BODY = "body"
    AGILITY = "agility"
    REACTION = "reaction"
    STRENGTH = "strength"
    WILLPOWER = "willpower"
    LOGIC = "logic"
    INTUITION = "intuition"
    CHARISMA = "charisma"
    EDGE = "edge"
    MAGIC = "magic"  # or Resonance

    @property
    def short(self) -> str:
        return self.name[:3]


ORDINARY = tuple(Attribute)[:8]
COLUMNS = ("metatype", "attributes", "magic", "skills", "resources")


class Priorities(Frozen):
    metatype: Letter = Letter.D
    attributes: Letter = Letter.B
    magic: Letter = Letter.E
    skills: Letter = Letter.C
    resources: Letter = Letter.A

    @property
    def letters(self) -> list[Letter]:
        return [getattr(self, column) for column in COLUMNS]

    def choose(self, column: str, letter: Letter, *, swap: bool) -> "Priorities":
        """With `swap`, the column that had the letter takes the one given up."""
        holders = [other for other in COLUMNS if swap and getattr(self, other) == letter]
        return self.but(**dict.fromkeys(holders[:1], getattr(self, column)) | {column: letter})


def _row(*figures: int) -> dict[Letter, int]:
    return dict(zip(Letter, figures, strict=False))


ATTRIBUTE_POINTS = _row(24, 20, 16, 14, 12)
SKILL_POINTS = _row(46, 36, 28, 22, 18)
GROUP_POINTS = _row(10, 5, 2, 0, 0)
MAJOR_POINTS = _row(7, 5, 3, 2, 1)
MINOR_POINTS = _row(20, 13, 7, 4, 2)
NUYEN = _row(450_000, 275_000, 140_000, 50_000, 6_000)
SPECIAL_POINTS = {  # a metatype cannot be had at the letters that its row lacks
    Metatype.HUMAN: _row(9, 7, 5, 3, 1),
    Metatype.ELF: _row(8, 6, 3, 0),
    Metatype.DWARF: _row(7, 4, 1),
    Metatype.ORK: _row(7, 4, 0),
    Metatype.TROLL: _row(5, 0),
}
_RANGES = {
    Metatype.HUMAN: {"EDG": (2, 7)},
    Metatype.ELF: {"AGI": (2, 7), "CHA": (3, 8)},
    Metatype.DWARF: {"BOD": (3, 8), "REA": (1, 5), "STR": (3, 8), "WIL": (2, 7)},
    Metatype.ORK: {"BOD": (4, 9), "STR": (3, 8), "LOG": (1, 5), "CHA": (1, 5)},
    Metatype.TROLL: {
        "BOD": (5, 10),
        "AGI": (1, 5),
        "STR": (5, 10),
        "LOG": (1, 5),
        "INT": (1, 5),
        "CHA": (1, 4),
    },
}


def natural_range(metatype: Metatype, attribute: Attribute) -> tuple[int, int]:
    return _RANGES[metatype].get(attribute.short, (1, 6))
