"""The priority table, and the attribute ranges of each metatype."""

from enum import StrEnum

from gmdesk.rules.model import Frozen


class Letter(StrEnum):
    """A row of the priority table. A gives the most."""

    A = "A"
    B = "B"
    C = "C"
    D = "D"
    E = "E"

    @property
    def weight(self) -> int:
        """What the letter counts for in Sum-to-Ten: A is 4, and E is 0."""
        return 4 - list(Letter).index(self)


class Metatype(StrEnum):
    """The five peoples of the core book (p. 50)."""

    HUMAN = "human"
    ELF = "elf"
    DWARF = "dwarf"
    ORK = "ork"
    TROLL = "troll"


class Attribute(StrEnum):
    """The eight ordinary attributes, and the special ones, Edge and Magic."""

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
        """The three letters by which the book and Chummer know an attribute, such as `AGI`."""
        return self.name[:3]


ORDINARY = tuple(each for each in Attribute if each not in (Attribute.EDGE, Attribute.MAGIC))
RESONANCE = "resonance"  # the code of a technomancer's `Attribute.MAGIC`
COLUMNS = ("metatype", "attributes", "magic", "skills", "resources")


class Priorities(Frozen):
    """The letter that a runner has given to each column of the priority table."""

    metatype: Letter = Letter.D
    attributes: Letter = Letter.B
    magic: Letter = Letter.E
    skills: Letter = Letter.C
    resources: Letter = Letter.A

    @property
    def letters(self) -> list[Letter]:
        return [getattr(self, column) for column in COLUMNS]

    def choose(self, column: str, letter: Letter, *, swap: bool) -> "Priorities":
        """Give a column a letter. With `swap`, the column that had it takes the one given up."""
        changes = {column: letter}
        holder = next((other for other in COLUMNS if getattr(self, other) == letter), None)
        if swap and holder:
            changes[holder] = getattr(self, column)
        return self.but(**changes)


def _by_letter(*figures: int) -> dict[Letter, int]:
    """A column's figures by letter, from A down."""
    return dict(zip(Letter, figures, strict=False))


ATTRIBUTE_POINTS = _by_letter(24, 20, 16, 14, 12)
SKILL_POINTS = _by_letter(46, 36, 28, 22, 18)
GROUP_POINTS = _by_letter(10, 5, 2, 0, 0)
MAJOR_POINTS = _by_letter(7, 5, 3, 2, 1)
MINOR_POINTS = _by_letter(20, 13, 7, 4, 2)
NUYEN = _by_letter(450_000, 275_000, 140_000, 50_000, 6_000)
SPECIAL_POINTS = {  # a metatype cannot be had at the letters that its row lacks
    Metatype.HUMAN: _by_letter(9, 7, 5, 3, 1),
    Metatype.ELF: _by_letter(8, 6, 3, 0),
    Metatype.DWARF: _by_letter(7, 4, 1),
    Metatype.ORK: _by_letter(7, 4, 0),
    Metatype.TROLL: _by_letter(5, 0),
}
_RANGES = {
    Metatype.HUMAN: {Attribute.EDGE: (2, 7)},
    Metatype.ELF: {Attribute.AGILITY: (2, 7), Attribute.CHARISMA: (3, 8)},
    Metatype.DWARF: {
        Attribute.BODY: (3, 8),
        Attribute.REACTION: (1, 5),
        Attribute.STRENGTH: (3, 8),
        Attribute.WILLPOWER: (2, 7),
    },
    Metatype.ORK: {
        Attribute.BODY: (4, 9),
        Attribute.STRENGTH: (3, 8),
        Attribute.LOGIC: (1, 5),
        Attribute.CHARISMA: (1, 5),
    },
    Metatype.TROLL: {
        Attribute.BODY: (5, 10),
        Attribute.AGILITY: (1, 5),
        Attribute.STRENGTH: (5, 10),
        Attribute.LOGIC: (1, 5),
        Attribute.INTUITION: (1, 5),
        Attribute.CHARISMA: (1, 4),
    },
}


def natural_range(metatype: Metatype, attribute: Attribute) -> tuple[int, int]:
    """The least and most of an attribute: 1 and 6, unless the metatype differs (p. 50)."""
    return _RANGES[metatype].get(attribute, (1, 6))
