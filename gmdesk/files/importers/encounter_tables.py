"""Encounter tables as people have them: pasted from a blog or a spreadsheet, or saved as CSV."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pydantic import ValidationError

from gmdesk.files import spreadsheet
from gmdesk.files.spreadsheet import Row, Rows, heading_key
from gmdesk.rules.dice import MOST_SIDES
from gmdesk.rules.encounters import faults
from gmdesk.rules.encounters.tables import (
    EncounterTable,
    TableEntry,
    check_dice,
    parse_range,
    range_text,
)
from gmdesk.rules.model import Refusal
from gmdesk.rules.wording import explain

_ROLL = r"\d{1,4}(?:\s*(?:[-–—−]+|to|\.\.)\s*\d{1,4}(?!\d|d\d))?"
_NUMBERED = re.compile(rf"\s*({_ROLL})(?:\s*[.):=–—-]\s*|\s+)(\S.*)", re.IGNORECASE)
_DIE = re.compile(r"\b1?d(\d{1,4}\b|%)", re.IGNORECASE)
_HEADINGS = {
    "roll": ("roll", "range", "die", "dice", "no", "number"),
    "text": ("encounter", "text", "result", "entry", "who", "description"),
    "morale": ("morale",),
    "guards": ("guards", "guard"),
    "then": ("then", "next", "leadsto", "table"),
}
_YES = ("yes", "y", "true", "x", "1")
_NO = ("no", "n", "false", "0", "")


class EntryAsRead(NamedTuple):
    """One row of a table in a file."""

    number: int  # of the row
    entry: TableEntry
    then: str  # the name of the table that it leads to, if any


@dataclass(frozen=True)
class TableAsRead:
    """A table as read. It names the tables that it leads to, which only a campaign can find."""

    name: str
    sides: int
    rows: tuple[EntryAsRead, ...]

    def entries(self, known: Sequence[EncounterTable]) -> tuple[TableEntry, ...]:
        """The entries in order, with the tables that they lead to found among those known."""
        ids = {table.name.casefold(): table.id for table in known}
        for number, _, then in self.rows:
            if then and then.casefold() == self.name.casefold():
                raise Refusal(f"A table leads back to itself: {self.name} → {self.name}.")
            if then and then.casefold() not in ids:
                raise Refusal(f"row {number}, column then: no table is called “{then}”")
        entries = (entry.but(then=ids.get(then.casefold())) for _, entry, then in self.rows)
        return tuple(sorted(entries, key=lambda entry: entry.low))

    def table(self, known: Sequence[EncounterTable], new_id: int) -> EncounterTable:
        """The table, with the id of any of the same name, which it is to replace."""
        namesakes = (table.id for table in known if table.name.casefold() == self.name.casefold())
        table = EncounterTable(
            id=next(namesakes, new_id),
            name=self.name,
            sides=self.sides,
            entries=self.entries(known),
        )
        if own_faults := faults.own_faults(table):
            raise Refusal(f"{table.name}: {own_faults}.")
        if loop := faults.loop_from(table, known):
            raise Refusal(f"A table leads back to itself: {loop}.")
        return table


def _is_roll(cell: str) -> bool:
    return re.fullmatch(rf"{_ROLL}[.):]?", cell, re.IGNORECASE) is not None


def likeness(lines: Rows) -> int:
    """How many rows are a roll and then something more."""
    filled = ([cell for cell in line.cells if cell] for line in lines)
    return sum(len(cells) > 1 and _is_roll(cells[0]) for cells in filled)


def is_table(lines: Rows) -> bool:
    return likeness(lines) >= 2


def split(text: str) -> Rows:
    """Cells, from a spreadsheet's separators or from a blog's numbered lines."""
    by_separator = spreadsheet.from_text(text, likeness)
    by_number = []
    for number, line in enumerate(text.splitlines(), 1):
        if line.strip() and not line.startswith("```"):
            match = _NUMBERED.fullmatch(line.rstrip())
            by_number.append(Row(number, match.groups() if match else (line.strip(),)))
    if likeness(by_separator) >= max(1, likeness(by_number)):
        return by_separator
    return by_number


def _layout(above: Rows, indent: int) -> dict[str, int]:
    """The column of each part of an entry, by the headings `above` the entries if there are any.

    `indent` is the number of empty cells before the first roll.
    """
    layout = {"roll": indent, "text": indent + 1}
    keys = [heading_key(cell) for cell in above[-1].cells] if above else []
    headed = {
        meaning: column
        for meaning, spellings in _HEADINGS.items()
        for column, key in enumerate(keys)
        if key in spellings and sum(map(bool, keys)) > 1
    }
    if "text" not in headed and layout["text"] in headed.values():
        raise Refusal(f"row {above[-1].number}: there is no encounter column")
    return layout | (headed or {"morale": indent + 2, "guards": indent + 3, "then": indent + 4})


def _morale(cell: str) -> int:
    try:
        return int(spreadsheet.number_from(0, 20)(cell))
    except Refusal as error:
        raise Refusal(f"the morale {error}") from error


def _entry(line: Row, layout: dict[str, int]) -> EntryAsRead:
    cells = {
        key: line.cells[column] if column < len(line.cells) else ""
        for key, column in layout.items()
    }
    morale = cells.get("morale") or "7"
    guards = cells.get("guards", "").casefold()
    try:
        if guards not in _YES + _NO:
            raise Refusal(f"guards is yes or no, not “{guards}”")
        check_dice(cells["text"])
        low, high = parse_range(cells["roll"].rstrip(".):"))
        entry = TableEntry(
            low=low,
            high=high,
            text=" ".join(cells["text"].split()),
            morale=_morale(morale),
            guards=guards in _YES,
        )
    except ValidationError as error:
        raise Refusal(f"row {line.number}: {explain(error)}") from error
    except Refusal as error:
        raise Refusal(f"row {line.number}: {error}") from error
    return EntryAsRead(line.number, entry, cells.get("then", ""))


def _numbered(lines: Rows) -> Rows:
    """Give each line of a plain or bulleted list one face of a die."""
    if not 2 <= len(lines) <= MOST_SIDES:
        raise Refusal("there is no table here; each line is a roll and who is met")
    return [
        Row(line.number, (str(face), " ".join(line.cells).strip(" •*-")))
        for face, line in enumerate(lines, 1)
    ]


def _sides_named(above: Rows) -> int | None:
    """The sides of the last die that is named above the entries."""
    dice = _DIE.findall(" ".join(cell for line in above for cell in line.cells))
    return int(dice[-1].replace("%", "100")) if dice else None


def read(lines: Rows, name: str) -> TableAsRead:
    """The table in some rows. Its die is the one named above them, or else the highest roll."""
    if len(lines) > 2 * MOST_SIDES:
        raise Refusal(f"an encounter table has at most {MOST_SIDES:,} entries")
    first = next((index for index, line in enumerate(lines) if likeness([line])), None)
    if first is None:
        lines = _numbered(lines)
        first = 0
    above, entry_lines = lines[:first], lines[first:]
    indent = next(column for column, cell in enumerate(entry_lines[0].cells) if cell)
    layout = _layout(above, indent)
    rows = tuple(_entry(line, layout) for line in entry_lines)
    sides = _sides_named(above) or max(row.entry.high for row in rows)
    return TableAsRead(name, sides, rows)


def rows_of(table: EncounterTable, known: Sequence[EncounterTable]) -> list[list[str | float]]:
    """A table to write out, under its headings, in the form that `read` takes back."""
    names = {other.id: other.name for other in known}
    rows: list[list[str | float]] = [[f"d{table.sides}", "encounter", "morale", "guards", "then"]]
    for entry in table.entries:
        # An en dash keeps spreadsheets from reading 1-2 as a date.
        roll = range_text(entry.low, entry.high).replace("-", "–")
        guards = "yes" if entry.guards else ""
        rows.append([roll, entry.text, entry.morale, guards, names.get(entry.then or -1, "")])
    return rows
