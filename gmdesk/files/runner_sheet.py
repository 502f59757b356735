"""A runner's sheet as a PDF, and as plain text for a chat. Neither has the GM's notes."""

from pathlib import Path

from gmdesk.files import printing
from gmdesk.files.printing import side_by_side, table, tag
from gmdesk.rules.shadowrun import sheet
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


def write(path: Path, runner: Runner) -> None:
    totals = sheet.work_out(runner)
    columns, heights = [""] * COLUMNS, [0] * COLUMNS
    for title, lines in totals.blocks.items():
        at = heights.index(min(heights))
        columns[at] += table((title, ""), ((line.name, line.figure) for line in lines)) + tag(
            "p", " "
        )
        heights[at] += len(lines) + 2
    remarks = (tag("p", each) for each in _remarks(totals))
    printing.write_pdf(
        path, runner.name, [tag("p", totals.summary), side_by_side(*columns), *remarks]
    )
