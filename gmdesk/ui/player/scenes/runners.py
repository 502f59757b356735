"""A runner's sheet and budgets, for a group that builds its characters together."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gmdesk.campaign.public import View
from gmdesk.ui.player import layout
from gmdesk.ui.player.layout import ACCENT, MUTED, SMALLEST, TEXT
from gmdesk.ui.player.scene import ScenePainter
from gmdesk.ui.widgets import painting, theme


class RunnerPainter(ScenePainter):
    """Paints one runner's attributes, budgets and lists."""

    def paint(self, painter: QPainter, rect: QRectF, view: View) -> None:
        runner = view.runner
        if runner is None:
            layout.notice(painter, rect, "No runners yet")
            return
        room = layout.masthead(painter, rect, runner.name, runner.line)
        strip = QRectF(room.x(), room.y(), room.width(), 116)
        for cell, (name, value) in zip(
            layout.columns(strip, len(runner.attributes), 10), runner.attributes, strict=True
        ):
            painting.box(painter, cell, theme.dark("panel"), 12)
            painting.line(
                painter, cell.adjusted(0, 8, 0, -72), name, SMALLEST, MUTED, painting.CENTRE
            )
            painting.line(
                painter, cell.adjusted(0, 42, 0, -6), value, 46, TEXT, painting.CENTRE, bold=True
            )
        room.setTop(strip.bottom() + 22)
        if runner.broken:
            foot = QRectF(room.x(), room.bottom() - 72, room.width(), 72)
            painting.passage(
                painter,
                foot,
                " ".join(runner.broken),
                (SMALLEST, SMALLEST),
                theme.dark("bad"),
                painting.LEFT,
            )
            room.setBottom(foot.top() - 6)
        first, *others = layout.columns(room, 1 + len(runner.lists), 36)
        cells = layout.rows(
            painter, layout.heading(painter, first, "Left to spend"), len(runner.budgets), 52
        )
        for cell, (name, left, total) in zip(cells, runner.budgets, strict=False):
            top, colour = cell.adjusted(0, 0, 0, -16), theme.dark("bad") if left < 0 else TEXT
            painting.line(painter, top, name, SMALLEST, MUTED)
            painting.line(
                painter,
                top,
                f"{left:,.10g}".replace("-", "−"),
                30,
                colour,
                painting.RIGHT,
                bold=True,
            )
            bar = QRectF(cell.x(), top.bottom() + 3, cell.width(), 6)
            painting.meter(painter, bar, left / total if total else 0, ACCENT, theme.dark("line"))
        for column, (title, items) in zip(others, runner.lists, strict=True):
            cells = layout.rows(painter, layout.heading(painter, column, title), len(items), 40)
            for cell, (name, figure) in zip(cells, items, strict=False):
                wide = min(
                    painting.width_of(figure, SMALLEST, True),
                    max(cell.width() / 2, cell.width() - painting.width_of(name, SMALLEST) - 12),
                )
                painting.line(painter, cell.adjusted(0, 0, -wide - 8, 0), name, SMALLEST, TEXT)
                painting.line(
                    painter,
                    cell.adjusted(cell.width() - wide, 0, 0, 0),
                    figure,
                    SMALLEST,
                    TEXT,
                    painting.RIGHT,
                    bold=True,
                )
