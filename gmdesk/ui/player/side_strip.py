"""The strip at the side of the player screen: doom tracks and the hourglass."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from gmdesk.campaign.public import TrackView
from gmdesk.ui.drawing import doom_track
from gmdesk.ui.player.layout import MUTED, SMALLEST, TEXT
from gmdesk.ui.widgets import painting

WIDTH = 330
_SAND, _WOOD = QColor("#e6b65c"), QColor("#7a5433")


def paint(
    painter: QPainter, rect: QRectF, shown: Sequence[TrackView], sand: float | None
) -> QRectF:
    """Returns where the hourglass is."""
    room, glass = rect.adjusted(20, 28, -20, -16), QRectF()
    if sand is not None:
        height = 240 if len(shown) < 4 else 170
        glass = QRectF(room.center().x() - height * 0.32, room.y(), height * 0.64, height)
        _hourglass(painter, glass, sand)
        room.setTop(glass.bottom() + 22)

    def needs(track: TrackView, box: int) -> float:
        return _name_height(track) + doom_track.height(track, room.width(), box) + box / 2

    box = next(
        (size for size in (52, 40, 30) if sum(needs(t, size) for t in shown) <= room.height()), 20
    )
    for track in shown:
        if needs(track, box) > room.height() + box / 2:
            break
        top = room.y() + _name_height(track)
        painting.line(
            painter,
            QRectF(room.x(), room.y(), room.width(), 34),
            track.name,
            SMALLEST,
            TEXT,
            bold=True,
        )
        place = QRectF(room.x(), top, room.width(), doom_track.height(track, room.width(), box))
        doom_track.paint(painter, track, place, box, MUTED)
        room.setTop(room.y() + needs(track, box))
    return glass


def _name_height(track: TrackView) -> int:
    return 38 if track.name else 0


def _hourglass(painter: QPainter, rect: QRectF, left: float) -> None:
    """Drawn 64 wide and 100 high, about its waist."""
    painter.save()
    painter.translate(rect.center())
    painter.scale(rect.height() / 100, rect.height() / 100)
    bulbs = QPainterPath(QPointF(-21, -44))
    for side in (-1, 1):
        bulbs.lineTo(21 * side, 44 * side)
        bulbs.cubicTo(28 * side, 16 * side, 2 * side, 9 * side, 1.8 * side, 0)
        bulbs.cubicTo(2 * side, -9 * side, 28 * side, -16 * side, 21 * side, -44 * side)
    bulbs.closeSubpath()
    painter.fillPath(bulbs, QColor(205, 232, 240, 22))
    level, heap = -35 * math.sqrt(left), 44 - 35 * (1 - left) ** 0.8
    slope = min(9, 44 - heap)
    above = ((-30, level), (0, level * 0.86), (30, level), (30, 0), (-30, 0))
    below = ((-30, heap + slope * 1.6), (0, heap), (30, heap + slope * 1.6), (30, 50), (-30, 50))
    for corners in (above, below):
        pile = QPainterPath()
        pile.addPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
        painter.fillPath(pile.intersected(bulbs), _SAND)
    if left > 0:
        stream = painting.pen(_SAND, 1.1)
        stream.setDashPattern([2, 1.6, 4, 1.4])
        stream.setDashOffset(left * 9e4 % 9)
        stream.setCapStyle(Qt.PenCapStyle.FlatCap)
        painter.setPen(stream)
        painter.drawLine(QPointF(0, 0), QPointF(0, heap + 1))
    painter.strokePath(bulbs, painting.pen(QColor(205, 232, 240, 150), 0.9))
    for x in (-29, 26):
        painting.box(painter, QRectF(x, -46, 3, 92), _WOOD.darker(125))
    for y in (-50, 44):
        painting.box(painter, QRectF(-32, y, 64, 6), _WOOD, 2)
    painter.restore()
