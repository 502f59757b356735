"""A runner's sheet as a PDF, and as plain text for a chat. Neither has the GM's notes."""

from pathlib import Path

from gmdesk.files import printing
from gmdesk.files.printing import tag
from gmdesk.rules.shadowrun import sheet
from gmdesk.rules.shadowrun.lines import Line
from gmdesk.rules.shadowrun.runner import Runner

COLUMNS = 3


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


def write(path: Path, runner: Runner) -> None:
    totals = sheet.work_out(runner)
    tables = {title: list(map(_row, lines)) for title, lines in totals.blocks.items()}
    if remarks := _remarks(totals):
        tables["Rules"] = [(each, "") for each in remarks]
    summary = tag("p", totals.summary)
    pages = printing.in_columns(tables, COLUMNS, tag("h1", runner.name) + summary)
    printing.write_pdf(path, runner.name, [summary, *pages])
