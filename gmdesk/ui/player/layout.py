"""The measures and headings that every scene of the player screen shares."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from gmdesk.ui.mapview import FOG
from gmdesk.ui.widgets import painting, theme

HEIGHT = 1080
SMALLEST = HEIGHT // 40  # no text is smaller, so that it can be read across a room
MARGIN = 48
BACKGROUND = FOG
TEXT, MUTED, ACCENT = theme.dark("text"), theme.dark("muted"), theme.dark("accent")


def whole(canvas: QWidget) -> QRectF:
    """All of a canvas, in the units that scenes are laid out in."""
    return QRectF(0, 0, canvas.width() * HEIGHT / canvas.height(), HEIGHT)


def notice(painter: QPainter, rect: QRectF, text: str) -> None:
    painting.passage(painter, rect, text, (SMALLEST, 48), MUTED)


def masthead(painter: QPainter, rect: QRectF, title: str, line: str) -> QRectF:
    """Write a scene's title, and return the room that is left under it."""
    inner = rect.adjusted(MARGIN, 30, -MARGIN / 2, -24)
    painting.line(
        painter, QRectF(inner.x(), inner.y(), inner.width(), 72), title, 58, TEXT, bold=True
    )
    painting.line(painter, QRectF(inner.x(), inner.y() + 72, inner.width(), 44), line, 30, MUTED)
    return inner.adjusted(0, 136, 0, 0)


def heading(painter: QPainter, rect: QRectF, text: str) -> QRectF:
    """Head a column, and return the room that is left under the heading."""
    painting.line(
        painter, QRectF(rect.x(), rect.y(), rect.width(), 40), text, 30, ACCENT, bold=True
    )
    return rect.adjusted(0, 50, 0, 0)


def columns(rect: QRectF, count: int, gap: float = 28) -> list[QRectF]:
    width = (rect.width() - gap * (count - 1)) / count
    return [
        QRectF(rect.x() + at * (width + gap), rect.y(), width, rect.height()) for at in range(count)
    ]


def rows(painter: QPainter, rect: QRectF, count: int, height: float) -> list[QRectF]:
    """Room for as many of `count` rows as fit. If some do not, a last line says how many."""
    fit = count if count * height <= rect.height() else max(0, int((rect.height() - 36) // height))
    if fit < count:
        last = QRectF(rect.x(), rect.y() + fit * height, rect.width(), 36)
        painting.line(painter, last, f"and {count - fit} more", SMALLEST, MUTED)
    return [QRectF(rect.x(), rect.y() + at * height, rect.width(), height) for at in range(fit)]
