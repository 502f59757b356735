"""Encounter tables: ranges on any die, whose entries can roll numbers and lead to other tables."""

import re
from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from gmdesk.rules.dice import MOST_SIDES, Dice, check_size
from gmdesk.rules.effects import Effect
from gmdesk.rules.ids import (
    EncounterTableId,
)
from gmdesk.rules.model import Frozen, Name, Refusal, Thing, find, loop_in

_NUMBER = re.compile(r"\b(\d{0,4})d(\d{1,4})(?:([+-])(\d{1,4}))?\b", re.IGNORECASE)
_RANGE = re.compile(r"\s*(\d{1,4})\s*(?:(?:[-–—−]+|to|\.\.)\s*(\d{1,4}))?\s*", re.IGNORECASE)
Face = Annotated[int, Field(ge=1, le=MOST_SIDES)]


class TableEntry(Frozen):
    """What is met on the faces from `low` to `high`."""

    low: Face
    high: Face
    text: str = ""
    morale: Annotated[int, Field(ge=0, le=20)] = 7
    guards: bool = False  # they act by the level of the district's guards
    then: EncounterTableId | None = None  # the table that it leads on to
    effects: tuple[Effect, ...] = ()

    def model_post_init(self, _context: object) -> None:
        if self.low > self.high:
            raise Refusal(f"The range {self.low}-{self.high} runs backwards.")
        for number in _NUMBER.finditer(self.text):
            check_size(int(number[1] or 1), int(number[2]))


class EncounterTable(Thing):
    """A table with exactly one entry for every face of its die."""

    name: Name
    sides: Annotated[int, Field(ge=2, le=MOST_SIDES)] = 12
    entries: tuple[TableEntry, ...]

    def model_post_init(self, _context: object) -> None:
        if faults := coverage_faults(self.sides, self.entries):
            raise Refusal(f"{self.name}: {'; '.join(faults[:5])}.")

    def entry(self, face: int) -> TableEntry:
        return next(entry for entry in self.entries if entry.low <= face <= entry.high)


def parse_range(text: str) -> tuple[int, int]:
    """The lowest and highest face of a range as it is typed: `96-00` is 96 to 100."""
    match = _RANGE.fullmatch(text)
    if not match:
        raise Refusal(f"“{text}” is not a roll. Write one like 7 or 01-15.")
    return _read_face(match[1]), _read_face(match[2] or match[1])


def _read_face(digits: str) -> int:
    """Zeros are a die's top face: `0` is 10, and `00` is 100."""
    return int(digits) or 10 ** len(digits)


def range_text(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"


def coverage_faults(sides: int, entries: Sequence[TableEntry]) -> list[str]:
    """Every gap and overlap in a table's ranges, in words."""
    faults = []
    covered = 0  # the highest face that an entry so far reaches
    for entry in sorted(entries, key=lambda entry: entry.low):
        if entry.low > covered + 1:
            faults.append(f"nothing covers {range_text(covered + 1, entry.low - 1)}")
        elif entry.low <= covered:
            faults.append(f"two entries cover {range_text(entry.low, min(covered, entry.high))}")
        covered = max(covered, entry.high)
    if covered < sides:
        faults.append(f"nothing covers {range_text(covered + 1, sides)}")
    if covered > sides:
        faults.append(f"a d{sides} cannot roll {range_text(sides + 1, covered)}")
    return faults


def check_chains(tables: Sequence[EncounterTable]) -> None:
    """Refuse tables whose entries lead from one to another in a circle."""
    leads = {
        table.id: {entry.then for entry in table.entries if entry.then is not None}
        for table in tables
    }
    if loop := loop_in(leads):
        names = " → ".join(find(tables, table_id).name for table_id in loop)
        raise Refusal(f"A table leads back to itself: {names}.")


def with_numbers(text: str, dice: Dice) -> str:
    """The text with its dice rolled: `2d6 dockhands` becomes `7 dockhands`, and never 0."""

    def rolled(number: re.Match[str]) -> str:
        count, sides, sign, constant = number.groups()
        total = sum(dice.roll(int(count or 1), int(sides), f"How many: {text}"))
        if sign:
            total += int(sign + constant)
        return str(max(1, total))

    return _NUMBER.sub(rolled, text)


def follow(tables: Sequence[EncounterTable], entry: TableEntry, dice: Dice) -> TableEntry:
    """An entry with its numbers rolled and its chain followed. The last link sets the morale."""
    text = with_numbers(entry.text, dice)
    if entry.then is None:
        return entry.but(text=text)
    table = find(tables, entry.then)
    rest = follow(tables, table.entry(dice.one(table.sides, table.name)), dice)
    return rest.but(
        text=f"{text} {rest.text}".strip(),
        guards=entry.guards or rest.guards,
        effects=entry.effects + rest.effects,
    )
