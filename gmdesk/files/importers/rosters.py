"""The allies table and the missions table: their columns, read from a grid and written to one."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from gmdesk.campaign.actions.allies.importing import ImportedRow
from gmdesk.files.spreadsheet import Row, Rows, heading_key, number_from
from gmdesk.rules.model import Refusal
from gmdesk.rules.pathfinder.allies.missions import Cycle
from gmdesk.rules.pathfinder.allies.roster import SCORES
from gmdesk.rules.pathfinder.allies.schedule import Schedule

_SPAN = re.compile(r"(\d{1,6})(?:\s*(?:[-–—−]|to|\.\.)\s*(\d{1,6}))?")


def _one_of(spellings: Mapping[str, Iterable[str]]) -> Callable[[str], str]:
    def read(text: str) -> str:
        for meaning, others in spellings.items():
            if heading_key(text) in (meaning, *others):
                return str(meaning)
        raise Refusal(f"“{text}” is not one of {', '.join(spellings)}")

    return read


def _name(text: str) -> str:
    return " ".join(text.split())


def _names(text: str) -> list[str]:
    return [_name(part) for part in re.split(r"[;\n]", text) if part.strip()]


def _words(text: str) -> list[str]:
    return _names(text.replace(",", ";"))


def _spans(text: str) -> list[tuple[int, int]]:
    spans = []
    for part in _words(text):
        match = _SPAN.fullmatch(part)
        if not match:
            raise Refusal(
                f"“{part}” is not days such as 3-9; if a spreadsheet made it a date, "
                "format the column as text"
            )
        spans.append((int(match[1]), int(match[2] or match[1])))
        if spans[-1][0] > spans[-1][1]:
            raise Refusal(f"“{part}” ends before it begins")
    return spans


@dataclass(frozen=True)
class Column:
    heading: str
    read: Callable[[str], Any]
    field: str = ""  # if the model's name for it differs
    also: tuple[str, ...] = ()  # other headings for it
    needed: bool = False
    blank: object = ...  # what an empty cell means; by default, that nothing is said

    @property
    def key(self) -> str:
        return self.field or self.heading


_DAY, _TEAM = number_from(-(10**5), 10**5), number_from(1, 100)
_CYCLES = {Cycle.DAY: "daily", Cycle.WEEK: "weekly", Cycle.MONTH: "monthly"}
COLUMNS = {
    "allies": (
        Column("name", _name, also=("ally",), needed=True),
        Column("class", _name, "class_name", blank=""),
        Column("level", number_from(1, 40), also=("lvl",), needed=True),
        *(Column(short, number_from(1, 99), long, (long,)) for short, long in SCORES.items()),
        Column("tags", _words, also=("tag",), blank=()),
        Column("away", _spans, also=("daysaway",), blank=()),
    ),
    "missions": (
        Column("name", _name, also=("mission",), needed=True),
        Column("ability", _one_of({short: [long] for short, long in SCORES.items()})),
        Column("dc", number_from(1, 200), needed=True),
        Column("value", number_from(0, 10**7, whole=False)),
        Column("cycle", _one_of({c: [f"{c}s", adverb] for c, adverb in _CYCLES.items()})),
        Column("cycles", number_from(1, 730)),
        Column("travel", number_from(0, 730)),
        Column("opens", _DAY),
        Column("due", _DAY, also=("deadline",), blank=None),
        Column("min_team", _TEAM),
        Column("max_team", _TEAM),
        Column("favours", _words, also=("favors",), blank=()),
        Column("after", _names, also=("prerequisites",), blank=()),
    ),
}


_BY_HEADING = {
    kind: {
        heading_key(name): column for column in columns for name in (column.heading, *column.also)
    }
    for kind, columns in COLUMNS.items()
}


@dataclass(frozen=True)
class Roster:
    kind: str  # "allies" or "missions"
    rows: tuple[ImportedRow, ...]
    ignored: tuple[str, ...]  # headings that mean nothing to gmdesk

    def understood(self) -> list[dict[str, Any]]:
        columns = COLUMNS[self.kind]
        return [
            {c.heading: r.fields[c.key] for c in columns if c.key in r.fields} for r in self.rows
        ]


def _matches(line: Row, kind: str) -> int:
    return len(set(map(heading_key, line.cells)) & _BY_HEADING[kind].keys())


def _header(grid: Rows) -> tuple[int, int, str]:
    """How many headings the likeliest header row has, its place, and the table's kind."""
    found = [(_matches(line, k), at, k) for at, line in enumerate(grid[:50]) for k in COLUMNS]
    return max(found, key=lambda each: each[0], default=(0, 0, ""))


def likeness(grid: Rows) -> int:
    """How much this looks like a roster. Under 2, it is not one."""
    return _header(grid)[0]


def read(grid: Rows) -> Roster:
    _, at, kind = _header(grid)
    header = grid[at]
    columns = [_BY_HEADING[kind].get(heading_key(cell)) for cell in header.cells]
    for column in COLUMNS[kind]:
        if columns.count(column) > 1:
            raise Refusal(f"row {header.number}: there are two {column.heading} columns")
        if column.needed and column not in columns:
            raise Refusal(f"row {header.number}: a table of {kind} needs a {column.heading} column")
    rows: dict[str, ImportedRow] = {}
    for line in grid[at + 1 :]:
        if line.cells == header.cells:
            continue
        row = _row(line, columns)
        twin = rows.setdefault(row.fields["name"].casefold(), row)
        if twin is not row:
            name = row.fields["name"]
            raise Refusal(f"row {row.number}, column name: {name} is in row {twin.number} too")
    if not rows:
        raise Refusal(f"there are no {kind} under the headings in row {header.number}")
    ignored = (cell for cell, known in zip(header.cells, columns, strict=True) if not known)
    return Roster(kind, tuple(rows.values()), tuple(filter(None, ignored)))


def _row(line: Row, columns: list[Column | None]) -> ImportedRow:
    if any(line.cells[len(columns) :]):
        raise Refusal(
            f"row {line.number}: there are more cells than headings; "
            "a cell that holds the separator needs quotes"
        )
    fields = {}
    for column, cell in zip(columns, line.cells + ("",) * len(columns), strict=False):
        if column is None:
            continue
        try:
            if cell and (column.needed or cell not in ("-", "–", "—")):
                fields[column.key] = column.read(cell)
            elif column.needed:
                raise Refusal("it is empty")
            elif column.blank is not ...:
                fields[column.key] = column.blank
        except Refusal as error:
            raise Refusal(f"row {line.number}, column {column.heading}: {error}") from error
    return ImportedRow(line.number, fields)


def rows_of(schedule: Schedule, kind: str) -> list[list[str | float]]:
    """A table to write out, with its headings, and its days counted from today."""
    today, columns = schedule.today, COLUMNS[kind]
    values: list[dict[str, Any]] = []
    for ally in schedule.board.allies if kind == "allies" else ():
        spans = [
            f"{max(0, a.first - today)}-{a.last - today}" for a in ally.away if a.last >= today
        ]
        values.append(dict(ally) | {"level": schedule.levels[ally.id], "away": tuple(spans)})
    for mission in schedule.board.missions if kind == "missions" else ():
        due = "" if mission.due is None else mission.due - today
        after = tuple(schedule.missions[each].name for each in mission.after)
        values.append(dict(mission) | {"opens": mission.opens - today, "due": due, "after": after})

    def cell(value: object) -> str | float:
        if isinstance(value, int | float):
            return int(value) if value == int(value) else value
        return ";".join(value) if isinstance(value, tuple) else str(value)

    headings: list[str | float] = [str(column.heading) for column in columns]
    return [headings, *([cell(row[column.key]) for column in columns] for row in values)]
