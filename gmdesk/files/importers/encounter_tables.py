"""Encounter tables as people have them: pasted from a blog or a spreadsheet, or saved as CSV."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import ValidationError

from gmdesk.files import spreadsheet
from gmdesk.files.spreadsheet import Row, Rows, heading_key
from gmdesk.rules.dice import MOST_SIDES
from gmdesk.rules.encounters.tables import EncounterTable, TableEntry, parse_range, range_text
from gmdesk.rules.model import Refusal, next_id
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
_YES, _NO = ("yes", "y", "true", "x", "1"), ("no", "n", "false", "0", "")


@dataclass(frozen=True)
class TableAsRead:
    """A table as read. It names the tables that it leads to, which only a campaign can find."""

    name: str
    sides: int
    rows: tuple[tuple[int, TableEntry, str], ...]  # row number, entry, the table it leads to

    def _ids(self, known: Sequence[EncounterTable]) -> dict[str, int]:
        return {self.name.casefold(): next_id(known)} | {t.name.casefold(): t.id for t in known}

    def entries(self, known: Sequence[EncounterTable]) -> tuple[TableEntry, ...]:
        ids = self._ids(known)
        for number, _, then in self.rows:
            if then and then.casefold() not in ids:
                raise Refusal(f"row {number}, column then: no table is called “{then}”")
        entries = (entry.but(then=ids.get(then.casefold())) for _, entry, then in self.rows)
        return tuple(sorted(entries, key=lambda entry: entry.low))

    def table(self, known: Sequence[EncounterTable]) -> EncounterTable:
        """The table, in place of any of the same name."""
        own = self._ids(known)[self.name.casefold()]
        return EncounterTable(id=own, name=self.name, sides=self.sides, entries=self.entries(known))


def _is_roll(cell: str) -> bool:
    return re.fullmatch(rf"{_ROLL}[.):]?", cell, re.IGNORECASE) is not None


def likeness(lines: Rows) -> int:
    """How many rows are a roll and then something more."""
    filled = ([cell for cell in line.cells if cell] for line in lines)
    return sum(len(cells) > 1 and _is_roll(cells[0]) for cells in filled)


def split(text: str) -> Rows:
    """Cells, from a spreadsheet's separators or from a blog's numbered lines."""
    celled = spreadsheet.from_text(text, likeness)
    plain = []
    for number, line in enumerate(text.splitlines(), 1):
        if line.strip() and not line.startswith("```"):
            match = _NUMBERED.fullmatch(line.rstrip())
            plain.append(Row(number, match.groups() if match else (line.strip(),)))
    return celled if likeness(celled) and likeness(celled) >= likeness(plain) else plain


def _layout(above: Rows, indent: int) -> dict[str, int]:
    """Which cell holds what, by the headings if there are any."""
    layout = {"roll": indent, "text": indent + 1}
    keys = [heading_key(cell) for cell in above[-1].cells] if above else []
    found = {
        meaning: at
        for meaning, spellings in _HEADINGS.items()
        for at, key in enumerate(keys)
        if key in spellings and sum(map(bool, keys)) > 1
    }
    if "text" not in found and layout["text"] in found.values():
        raise Refusal(f"row {above[-1].number}: there is no encounter column")
    return layout | (found or {"morale": indent + 2, "guards": indent + 3, "then": indent + 4})


def _morale(cell: str) -> int:
    try:
        return int(spreadsheet.number_from(0, 20)(cell))
    except Refusal as error:
        raise Refusal(f"the morale {error}") from error


def _entry(line: Row, layout: dict[str, int]) -> tuple[int, TableEntry, str]:
    cells = {key: line.cells[at] if at < len(line.cells) else "" for key, at in layout.items()}
    morale, guards = cells.get("morale") or "7", cells.get("guards", "").casefold()
    try:
        if guards not in _YES + _NO:
            raise Refusal(f"guards is yes or no, not “{guards}”")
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
    return line.number, entry, cells.get("then", "")


def read(lines: Rows, name: str) -> TableAsRead:
    """A list with no rolls is one entry a face. A die named above the entries sets the sides."""
    if len(lines) > 2 * MOST_SIDES:
        raise Refusal(f"an encounter table has at most {MOST_SIDES:,} entries")
    first = next((at for at, line in enumerate(lines) if likeness([line])), None)
    if first is None:
        if not 2 <= len(lines) <= MOST_SIDES:
            raise Refusal("there is no table here; each line is a roll and who is met")
        texts = (" ".join(line.cells).strip(" •*-") for line in lines)
        numbered = zip(lines, texts, strict=True)
        lines = [Row(line.number, (str(at), t)) for at, (line, t) in enumerate(numbered, 1)]
        first = 0
    indent = next(at for at, cell in enumerate(lines[first].cells) if cell)
    layout = _layout(lines[:first], indent)
    rows = tuple(_entry(line, layout) for line in lines[first:])
    dice = _DIE.findall(" ".join(cell for line in lines[:first] for cell in line.cells))
    named = int(dice[-1].replace("%", "100")) if dice else None
    return TableAsRead(name, named or max(entry.high for _, entry, _ in rows), rows)


def rows_of(table: EncounterTable, known: Sequence[EncounterTable]) -> list[list[str | float]]:
    names = {each.id: each.name for each in known}
    rows: list[list[str | float]] = [[f"d{table.sides}", "encounter", "morale", "guards", "then"]]
    for entry in table.entries:
        # An en dash keeps spreadsheets from reading 1-2 as a date.
        roll = range_text(entry.low, entry.high).replace("-", "–")
        guards = "yes" if entry.guards else ""
        rows.append([roll, entry.text, entry.morale, guards, names.get(entry.then or -1, "")])
    return rows
