"""A runner's sheet as a PDF, and as plain text for a chat. Neither has the GM's notes."""

from itertools import accumulate
from pathlib import Path

from gmdesk.files import printing
from gmdesk.files.printing import side_by_side, table, tag
from gmdesk.rules.shadowrun import sheet
from gmdesk.rules.shadowrun.lines import Line
from gmdesk.rules.shadowrun.runner import Runner

COLUMNS = 3
ROWS: float = 32  # of one line each, in a column
LETTERS = 46  # in a line


def _remarks(totals: sheet.Sheet) -> list[str]:
    return [
        *(f"Broken: {each}" for each in totals.broken),
        *(f"Waived by the GM: {each}" for each in totals.waived),
    ]


def as_text(runner: Runner) -> str:
    totals = sheet.work_out(runner)
    blocks = (
        f"{title}: " + "; ".join(f"{line.name} {line.figure}".strip() for line in lines)
        for title, lines in totals.blocks.items()
    )
    return "\n".join([runner.name, totals.summary, *blocks, *_remarks(totals)])


def _row(line: Line) -> tuple[str, str]:
    boxes = int(line.figure) if line.name.endswith(" boxes") and line.figure.isdecimal() else 0
    ticks = " ".join("○" * min(3, boxes - at) for at in range(0, min(boxes, 30), 3))
    return line.title, f"{line.figure}  {ticks}".strip()


def _columns(blocks: dict[str, list[Line]]) -> list[str]:
    """Blocks run down each column in turn, so that no row is cut by the end of a page."""
    columns, room = [""], ROWS
    for title, lines in blocks.items():
        rows = list(map(_row, lines))
        while rows:
            heights = accumulate(1 + 0.75 * (len("".join(row)) // LETTERS) for row in rows)
            fit = sum(height <= room - 2 for height in heights)
            if fit < min(3, len(rows)) and room < ROWS:
                columns, room = [*columns, ""], ROWS
                continue
            here, rows = rows[: max(1, fit)], rows[max(1, fit) :]
            columns[-1] += table((title, ""), here) + tag("p", " ")
            room -= 2 + sum(1 + 0.75 * (len("".join(row)) // LETTERS) for row in here)
    return columns


def write(path: Path, runner: Runner) -> None:
    totals = sheet.work_out(runner)
    columns = [*_columns(totals.blocks), *[""] * (COLUMNS - 1)]
    pages = (
        side_by_side(*columns[at : at + COLUMNS], new_page=at > 0)
        for at in range(0, len(columns) - COLUMNS + 1, COLUMNS)
    )
    remarks = (tag("p", each) for each in _remarks(totals))
    printing.write_pdf(path, runner.name, [tag("p", totals.summary), *pages, *remarks])
