"""Drawing a doom track as boxes or as a clock face, and finding the box under the pointer."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from gmdesk.campaign.public import TrackView
from gmdesk.ui.widgets import painting

FILLED = QColor("#a83a30")
TOKEN = QColor("#f0604e")
BOXES_A_ROW = 12


def _side(track: TrackView, width: float, largest: float) -> float:
    return min(largest, width / min(track.boxes, BOXES_A_ROW))


def height(track: TrackView, width: float, largest: float) -> float:
    """How much room it takes when no box is bigger than `largest`."""
    if track.clock_face:
        return 2.6 * largest
    return _side(track, width, largest) * math.ceil(track.boxes / BOXES_A_ROW)


def _boxes(track: TrackView, rect: QRectF, largest: float) -> list[QRectF]:
    side = _side(track, rect.width(), largest)
    places = (divmod(at, BOXES_A_ROW) for at in range(track.boxes))
    return [QRectF(rect.x() + x * side, rect.y() + y * side, side, side) for y, x in places]


def paint(painter: QPainter, track: TrackView, rect: QRectF, largest: float, edge: QColor) -> None:
    outline = painting.pen(edge, max(1, largest / 18))
    if track.clock_face:
        face, arc = QRectF(rect.x(), rect.y(), rect.height(), rect.height()), 5760 / track.boxes
        painter.setPen(outline)
        for at in range(track.boxes):
            last = at + 1 == track.token
            painter.setBrush(TOKEN if last else FILLED if at < track.token else painting.NO_BRUSH)
            painter.drawPie(face.adjusted(2, 2, -2, -2), round(1440 - at * arc), -round(arc))
        return
    for at, cell in enumerate(_boxes(track, rect, largest), 1):
        gap = cell.width() * 0.09
        inner = cell.adjusted(gap, gap, -gap, -gap)
        painting.box(painter, inner, FILLED if at <= track.token else None, gap * 1.5, outline)
        if at == track.token:
            painting.disc(painter, cell.center(), cell.width() * 0.22, QColor("#ffe9d6"))


def box_at(track: TrackView, rect: QRectF, largest: float, point: QPointF) -> int | None:
    """The box under a point, counted from 1."""
    if track.clock_face:
        radius = rect.height() / 2
        x, y = point.x() - rect.x() - radius, point.y() - rect.y() - radius
        turn = math.atan2(x, -y) / math.tau % 1
        return min(track.boxes, int(turn * track.boxes) + 1) if math.hypot(x, y) <= radius else None
    cells = enumerate(_boxes(track, rect, largest), 1)
    return next((at for at, cell in cells if cell.contains(point)), None)
