"""Rows of cells in and out of CSV, xlsx and the clipboard, as spreadsheets really write them."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from unicodedata import normalize

from gmdesk.files import disk
from gmdesk.files.disk import MOST_MEGABYTES
from gmdesk.rules.model import Refusal

MOST_ROWS = 100_000
MOST_LINES = 2**20 + 1  # a spreadsheet may write every empty row that it has
MOST_COLUMNS = 200
MOST_CELLS = 2_000_000
LONGEST_LINE = 1_000_000
KINDS = {".xlsx": "Spreadsheet", ".csv": "CSV"}
SEPARATORS = "\t,;|"
_SAMPLE_ROWS = 60  # that are enough to tell the separator
_TOO_LONG = f"it is over the limit of {MOST_ROWS:,} rows"
_TOTALS = ("total", "totals", "sum", "grandtotal")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


@dataclass(frozen=True)
class Row:
    """A row that is not empty, with its cells as text."""

    number: int  # as a spreadsheet would show it
    cells: tuple[str, ...]


Rows = list[Row]


def heading_key(text: str) -> str:
    """`Min. Team` and `min_team` are the same heading."""
    return re.sub(r"[\W_]+", "", normalize("NFKC", text).casefold())


def _decimal(text: str) -> float:
    """Read a number with either decimal mark, and with or without separators of thousands."""
    typed = re.sub(r"[\s'’]", "", normalize("NFKC", text)).replace("−", "-")
    if re.fullmatch(r"[+-]?[1-9]\d{0,2}[.,]\d{3}", typed):
        raise Refusal(f"“{text}” could be thousands or a fraction; leave out the separator")
    if re.fullmatch(r"[+-]?\d{1,3}(,\d{3})+(\.\d+)?|[+-]?\d{1,3}(\.\d{3})+(,\d+)?", typed):
        thousands_separator = re.findall("[.,]", typed)[0]
        if not typed.lstrip("+-").startswith("0"):
            typed = typed.replace(thousands_separator, "")
    if not re.fullmatch(r"[+-]?(\d{1,15}([.,]\d*)?|[.,]\d+)([eE][+-]?\d\d?)?", typed):
        raise Refusal(f"“{text}” is not a number")
    return float(typed.replace(",", "."))


def number_from(least: int, most: int, *, whole: bool = True) -> Callable[[str], float]:
    """A reader of cells that hold a number in that range."""

    def read(text: str) -> float:
        number = _decimal(text)
        if whole and not number.is_integer():
            raise Refusal(f"“{text}” is not a whole number")
        if not least <= number <= most:
            raise Refusal(f"{text} is not from {least:,} to {most:,}")
        return int(number) if number.is_integer() else number

    return read


def _tidy_cell(text: str) -> str:
    """A cell's text, trimmed, and without the apostrophe that kept it from being a formula."""
    guarded = text.startswith("'") and text.lstrip("'").startswith(_FORMULA_STARTS)
    return normalize("NFC", text[1:] if guarded else text).replace("\xa0", " ").strip()


def _tidy_rows(raw_rows: Iterable[Sequence[str]]) -> Rows:
    """Number the rows, leaving out empty ones, Markdown's fences and a last row of totals."""
    rows = []
    cell_count = 0
    for number, cells in enumerate(raw_rows, 1):
        if not any(cells):
            continue
        if any(map(str.strip, cells[MOST_COLUMNS:])):
            raise Refusal(f"row {number} is over the limit of {MOST_COLUMNS} columns")
        cells = cells[:MOST_COLUMNS]
        cell_count += len(cells)
        if any(map(str.strip, cells)) and not cells[0].startswith("```"):
            rows.append(Row(number, tuple(_tidy_cell(cell) if cell else "" for cell in cells)))
        if len(rows) > MOST_ROWS + 1:
            raise Refusal(_TOO_LONG)
        if cell_count > MOST_CELLS:
            raise Refusal(f"it is over the limit of {MOST_CELLS:,} cells")
    if rows and _is_totals(rows[-1]):
        rows.pop()
    return rows


def _is_totals(row: Row) -> bool:
    first_filled = next(filter(None, row.cells), "")
    return heading_key(first_filled) in _TOTALS


def from_text(text: str, score: Callable[[Rows], int]) -> Rows:
    """Split text at whichever separator gives the opening rows the highest `score`."""
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        raise Refusal(_TOO_LONG)
    if max(map(len, text.splitlines()), default=0) > LONGEST_LINE:
        raise Refusal(f"a line of it is over the limit of {LONGEST_LINE:,} characters")

    def split(separator: str, most_rows: int | None = None) -> Rows:
        reader = csv.reader(
            io.StringIO(text[:LONGEST_LINE] if most_rows else text, newline=None),
            delimiter=separator,
            skipinitialspace=True,
        )
        try:
            return _tidy_rows(islice(reader, most_rows))
        except csv.Error as error:
            raise Refusal(f"row {reader.line_num}: {error}; is a quote left open?") from error

    return split(max(SEPARATORS, key=lambda separator: score(split(separator, _SAMPLE_ROWS))))


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def from_workbook(data: bytes) -> dict[str, Rows]:
    """Each sheet of an xlsx file, by name."""
    import openpyxl

    def text(value: object) -> str:
        if value is None:
            return ""
        if isinstance(value, float) and value.is_integer():
            return f"{value:.0f}"
        return str(value)

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MOST_MEGABYTES * 2**20:
                raise Refusal(f"unpacked, it is over the limit of {MOST_MEGABYTES} MB")
            # Counting the rows that end in a filled cell is far quicker than reading them.
            if any(
                archive.read(part).count(b"</c></row>") > MOST_ROWS + 1
                for part in archive.infolist()
            ):
                raise Refusal(_TOO_LONG)
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = {}
            for sheet in book.worksheets:
                sheet.reset_dimensions()  # a file can claim any size
                rows = sheet.iter_rows(max_row=MOST_LINES, values_only=True)
                sheets[sheet.title] = _tidy_rows(
                    list(map(text, row[:MOST_COLUMNS])) for row in rows
                )
            return sheets
    except Refusal:
        raise
    except Exception as error:  # openpyxl has no one error for a damaged file
        raise Refusal("this is not an xlsx workbook that can be read; save it again") from error


def write(path: Path, sheet: str, rows: Sequence[Sequence[str | float]]) -> None:
    """Write xlsx or CSV, by the file's ending. No text becomes a formula."""
    if path.suffix.lower() == ".xlsx":
        disk.write(path, _xlsx_bytes(sheet, rows))
    else:
        disk.write(path, _csv_bytes(rows))


def _csv_bytes(rows: Sequence[Sequence[str | float]]) -> bytes:
    def guarded(cell: str | float) -> str | float:
        risky = isinstance(cell, str) and cell.lstrip("'").startswith(_FORMULA_STARTS)
        return f"'{cell}" if risky else cell

    text = io.StringIO()
    csv.writer(text).writerows(map(guarded, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _xlsx_bytes(title: str, rows: Sequence[Sequence[str | float]]) -> bytes:
    import openpyxl
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title = title
    sheet.freeze_panes = "B2"
    sheet.column_dimensions["A"].width = 30
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            if isinstance(value, str):
                cell = sheet.cell(number, column, ILLEGAL_CHARACTERS_RE.sub("", value))
                cell.data_type = "s"  # a string, even if it begins like a formula
                cell.number_format = "@"  # and text still, once it is edited
            else:
                sheet.cell(number, column, value)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()
