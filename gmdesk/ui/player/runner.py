"""A runner's sheet and budgets, for a group that builds its characters together."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gmdesk.campaign.public import RunnerView
from gmdesk.ui.player import page
from gmdesk.ui.player.page import ACCENT, MUTED, SMALLEST, TEXT
from gmdesk.ui.widgets import ink, theme


def paint(painter: QPainter, rect: QRectF, runner: RunnerView | None) -> None:
    if runner is None:
        page.notice(painter, rect, "No runners yet")
        return
    room = page.masthead(painter, rect, runner.name, runner.line)
    strip = QRectF(room.x(), room.y(), room.width(), 116)
    for cell, (name, value) in zip(
        page.columns(strip, len(runner.attributes), 10), runner.attributes, strict=True
    ):
        ink.box(painter, cell, theme.dark("panel"), 12)
        ink.line(painter, cell.adjusted(0, 8, 0, -72), name, SMALLEST, MUTED, ink.CENTRE)
        ink.line(painter, cell.adjusted(0, 42, 0, -6), value, 46, TEXT, ink.CENTRE, bold=True)
    room.setTop(strip.bottom() + 22)
    if runner.broken:
        foot = QRectF(room.x(), room.bottom() - 72, room.width(), 72)
        ink.passage(
            painter,
            foot,
            " ".join(runner.broken),
            (SMALLEST, SMALLEST),
            theme.dark("bad"),
            ink.LEFT,
        )
        room.setBottom(foot.top() - 6)
    first, *others = page.columns(room, 1 + len(runner.lists), 36)
    cells = page.rows(
        painter, page.heading(painter, first, "Left to spend"), len(runner.budgets), 52
    )
    for cell, (name, left, total) in zip(cells, runner.budgets, strict=False):
        top, colour = cell.adjusted(0, 0, 0, -16), theme.dark("bad") if left < 0 else TEXT
        ink.line(painter, top, name, SMALLEST, MUTED)
        ink.line(painter, top, f"{left:,.10g}".replace("-", "−"), 30, colour, ink.RIGHT, bold=True)
        bar = QRectF(cell.x(), top.bottom() + 3, cell.width(), 6)
        ink.meter(painter, bar, left / total if total else 0, ACCENT, theme.dark("line"))
    for column, (title, items) in zip(others, runner.lists, strict=True):
        cells = page.rows(painter, page.heading(painter, column, title), len(items), 40)
        for cell, (name, figure) in zip(cells, items, strict=False):
            wide = min(
                ink.width_of(figure, SMALLEST, True),
                max(cell.width() / 2, cell.width() - ink.width_of(name, SMALLEST) - 12),
            )
            ink.line(painter, cell.adjusted(0, 0, -wide - 8, 0), name, SMALLEST, TEXT)
            ink.line(
                painter,
                cell.adjusted(cell.width() - wide, 0, 0, 0),
                figure,
                SMALLEST,
                TEXT,
                ink.RIGHT,
                bold=True,
            )
