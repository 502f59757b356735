"""The Defcon article's 4d12 encounter: who, their morale, their reaction, and who acts first."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from gmdesk.rules.defcon import CONDITIONS, Level, Reaction, reaction
from gmdesk.rules.dice import Dice, check_faces
from gmdesk.rules.encounters import tables
from gmdesk.rules.encounters.tables import EncounterTable, TableEntry
from gmdesk.rules.ids import (
    EncounterTableId,
)
from gmdesk.rules.model import Frozen, find
from gmdesk.rules.wording import spoken

D12 = Annotated[int, Field(ge=1, le=12)]
Modifier = Annotated[int, Field(ge=-30, le=30)]


class EncounterDie(StrEnum):
    """The dice of an encounter. Each value is the field of `Encounter` that holds its face."""

    GREEN = "green"
    RED = "red"
    BLUE = "blue"
    YELLOW = "yellow"
    DETAIL = "detail"


DIE_NAMES = {
    EncounterDie.GREEN: "Green die: who",
    EncounterDie.RED: "Red die: morale",
    EncounterDie.BLUE: "Blue die: reaction",
    EncounterDie.YELLOW: "Yellow die: initiative",
    EncounterDie.DETAIL: "What they do",
}

# What they do if their morale holds, by the d4.
# Phrased to follow "You meet …," whether that is one creature or many.
CONDUCT = {
    Reaction.FRIENDLY: (
        "calling out a greeting",
        "keen to make small talk",
        "ready with a compliment",
        "bursting with gossip",
    ),
    Reaction.SUSPICIOUS: (
        "ducking warily out of sight",
        "watching your every move",
        "wanting to know your business",
        "complaining about your kind",
    ),
    Reaction.HOSTILE: (
        "hurling insults",
        "sending a warning shot your way",
        "shouting at you to keep back",
        "barring the way with demands",
    ),
    Reaction.ATTACK: (
        "attacking from a distance",
        "charging straight at you",
        "slipping ahead to set an ambush",
        "advancing steadily to attack",
    ),
    Reaction.INDIFFERENT: ("paying you no heed",) * 4,
}
# What they do if it fails (ours).
CONDUCT_WITHOUT_NERVE = {
    Reaction.ATTACK: "running off to fetch help against you",
    Reaction.HOSTILE: "glaring at you from a safe distance",
    Reaction.SUSPICIOUS: "hiding at the sight of you",
    Reaction.INDIFFERENT: "moving off without a second glance",
    Reaction.FRIENDLY: "hoping that you will speak first",
}


class EncounterSide(StrEnum):
    """The party, or those whom it meets."""

    PARTY = "party"
    OTHERS = "others"


class Arms(StrEnum):
    """What a side fights with, in the order in which they strike."""

    SPELLS = "spells"
    MISSILES = "missiles"
    LONG = "long_weapons"
    SHORT = "short_weapons"


class Encounter(Frozen):
    """A rolled encounter: the faces of its dice, and what the GM has said of how it begins."""

    place: str
    level: Level
    guards_level: Level | None = None
    table_id: EncounterTableId
    entry: TableEntry
    green: int
    red: D12
    blue: D12
    yellow: D12
    detail: Annotated[int, Field(ge=1, le=4)]
    ambusher: EncounterSide | None = None
    noticed: EncounterSide | None = None
    party_arms: Arms = Arms.SHORT
    their_arms: Arms = Arms.SHORT
    party_modifier: Modifier = 0
    their_modifier: Modifier = 0
    shown: bool = False
    fired: bool = False  # its entry's effects have been set off

    def face(self, die: EncounterDie) -> int:
        face: int = getattr(self, die)
        return face

    @property
    def their_level(self) -> Level:
        """The Defcon level that they act by. Guards may have one of their own."""
        return self.guards_level if self.entry.guards and self.guards_level else self.level

    @property
    def morale(self) -> int:
        """The entry's morale plus the level's modifier (ours)."""
        return self.entry.morale + CONDITIONS[self.their_level].morale

    @property
    def holds(self) -> bool:
        """Whether their morale holds: the red die shows no more than it."""
        return self.red <= self.morale

    @property
    def reaction(self) -> Reaction:
        return reaction(self.their_level, self.blue)

    @property
    def sentence(self) -> str:
        """The encounter as the players are told it."""
        wish = self.reaction
        conduct = CONDUCT[wish][self.detail - 1] if self.holds else CONDUCT_WITHOUT_NERVE[wish]
        return f"You meet {self.entry.text.rstrip('.') or 'someone'}, {conduct}."


def roll(
    all_tables: Sequence[EncounterTable],
    table_id: int,
    dice: Dice,
    *,
    place: str,
    level: Level,
    guards: Level | None,
) -> Encounter:
    """Roll an encounter on a table. `guards` is the level of the district's guards, if any."""
    table = find(all_tables, table_id)
    green = dice.one(table.sides, DIE_NAMES[EncounterDie.GREEN])
    red = dice.one(12, DIE_NAMES[EncounterDie.RED])
    blue = dice.one(12, DIE_NAMES[EncounterDie.BLUE])
    yellow = dice.one(12, DIE_NAMES[EncounterDie.YELLOW])
    return Encounter(
        place=place,
        level=level,
        guards_level=guards,
        table_id=table_id,
        green=green,
        red=red,
        blue=blue,
        yellow=yellow,
        detail=dice.one(4, DIE_NAMES[EncounterDie.DETAIL]),
        entry=tables.follow(all_tables, table.entry(green), dice),
    )


def sides_of(encounter: Encounter, all_tables: Sequence[EncounterTable], die: EncounterDie) -> int:
    """The size of one of an encounter's dice. The green die is as large as its table."""
    if die is EncounterDie.GREEN:
        return find(all_tables, encounter.table_id).sides
    return 4 if die is EncounterDie.DETAIL else 12


def turn_die(
    encounter: Encounter,
    all_tables: Sequence[EncounterTable],
    dice: Dice,
    die: EncounterDie,
    face: int | None,
) -> Encounter:
    """Set one die to the GM's choice, or with no `face`, roll it again."""
    sides = sides_of(encounter, all_tables, die)
    if face is None:
        face = dice.one(sides, DIE_NAMES[die])
    check_faces([face], sides)
    if die is not EncounterDie.GREEN:
        return encounter.but(**{die.value: face})
    entry = tables.follow(all_tables, find(all_tables, encounter.table_id).entry(face), dice)
    return encounter.but(green=face, entry=entry, fired=False)


def acts_first(encounter: Encounter) -> tuple[EncounterSide, str]:
    """Who begins, and why: an ambush, else who noticed, else the quicker arms, else the die.

    On the yellow die, with both sides' modifiers, 7 or more is the party (ours).
    """
    if encounter.ambusher:
        return encounter.ambusher, "an ambush, in round zero"
    if encounter.noticed:
        return encounter.noticed, "they noticed first"
    if encounter.party_arms is not encounter.their_arms:
        quicker = min(encounter.party_arms, encounter.their_arms, key=list(Arms).index)
        side = EncounterSide.PARTY if quicker is encounter.party_arms else EncounterSide.OTHERS
        return side, f"{spoken(quicker)} strike first"
    total = encounter.yellow + encounter.party_modifier - encounter.their_modifier
    side = EncounterSide.PARTY if total >= 7 else EncounterSide.OTHERS
    return side, f"a tie, and the yellow die makes {total}"
