"""A runner's sheet as a PDF, and as plain text for a chat."""

from pathlib import Path

from gmdesk.files.exporters import printing
from gmdesk.files.exporters.printing import tag
from gmdesk.rules.shadowrun.character.rule_wording import wording_of
from gmdesk.rules.shadowrun.character.runner import PlayersRunner
from gmdesk.rules.shadowrun.sheet import totals
from gmdesk.rules.shadowrun.sheet.lines import Line

COLUMNS = 3
MOST_BOXES = 30  # that are drawn for a condition monitor


def _rule_remarks(sheet: totals.Sheet) -> list[str]:
    return [
        *(f"Broken: {wording_of(fault)}" for fault in sheet.broken),
        *(f"Waived by the GM: {wording_of(fault)}" for fault in sheet.waived),
    ]


def as_text(runner: PlayersRunner) -> str:
    sheet = totals.work_out(runner)
    sections = (
        f"{section.title}: " + "; ".join(f"{line.name} {line.figure}".strip() for line in lines)
        for section, lines in sheet.sections.items()
    )
    return "\n".join([runner.name, sheet.summary, *sections, *_rule_remarks(sheet)])


def _row(line: Line) -> tuple[str, str]:
    """A line's title and figure. A condition monitor also gets boxes to tick, in threes."""
    boxes = line.boxes
    groups = ("○" * min(3, boxes - drawn) for drawn in range(0, min(boxes, MOST_BOXES), 3))
    return line.title, f"{line.figure}  {' '.join(groups)}".strip()


def write(path: Path, runner: PlayersRunner) -> None:
    sheet = totals.work_out(runner)
    tables = {section.title: list(map(_row, lines)) for section, lines in sheet.sections.items()}
    if remarks := _rule_remarks(sheet):
        tables["Rules"] = [(remark, "") for remark in remarks]
    summary = tag("p", sheet.summary)
    pages = printing.in_columns(tables, COLUMNS, tag("h1", runner.name) + summary)
    printing.write_pdf(path, runner.name, [summary, *pages])
