"""Drawing a town's streets, water and roofs, a few at a time so that the GUI never waits."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPolygonF

from gmdesk.rules.maps.scenery import Line, Scenery, points
from gmdesk.ui.widgets import painting

GROUND = QColor("#b9b394")
_WATER, _SHORE, _ROAD = QColor("#6d9aab"), QColor("#4c7486"), QColor("#e2d9bd")
_OUTLINE, _STONE = QColor("#453a31"), QColor("#56514b")
_ROOFS = tuple(map(QColor, ("#96765f", "#876c5a", "#a1856b", "#7d7168")))
_FIELDS = tuple(map(QColor, ("#c6bd8d", "#b1b283", "#c0b283")))
_BATCH = 60


def polygon(shape: str) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points(shape)])


class TownDrawing:
    """A scenery's shapes, parsed once however many windows draw them."""

    _last: "TownDrawing | None" = None

    def __init__(self, scenery: Scenery) -> None:
        self.scenery = scenery
        self._parsed: dict[str, tuple[QPolygonF, QRectF]] = {}

    @classmethod
    def of(cls, scenery: Scenery) -> "TownDrawing":
        if cls._last is None or cls._last.scenery is not scenery:
            cls._last = cls(scenery)
        return cls._last

    def _shape(self, text: str) -> tuple[QPolygonF, QRectF]:
        if text not in self._parsed:
            made = polygon(text)
            self._parsed[text] = made, made.boundingRect().adjusted(-4, -4, 4, 4)
        return self._parsed[text]

    @cached_property
    def bounds(self) -> QRectF:
        """Roughly where the buildings are, or all of the picture."""
        backdrop, buildings = self.scenery.backdrop, self.scenery.buildings
        if backdrop:
            return QRectF(0, 0, backdrop.width, backdrop.height)
        return polygon(" ".join(each.split(" ", 1)[0] for each in buildings)).boundingRect()

    def draw(self, painter: QPainter, seen: QRectF, backdrop: QImage | None) -> Iterator[None]:
        """Paint all that is within `seen`, yielding between batches."""
        town, pixel = self.scenery, 1 / painting.magnification(painter)
        painter.fillRect(seen, QColor("#17181c") if town.backdrop else GROUND)
        if backdrop is not None and backdrop.isNull():
            painter.fillRect(self.bounds, GROUND)
            note = "The picture for this map is missing."
            painting.line(painter, self.bounds, note, 24, _OUTLINE, painting.TOP)
        elif backdrop is not None:
            painter.drawImage(self.bounds, backdrop)
        yield
        yield from self._fill(painter, seen, town.fields, _FIELDS, QColor("#9c9770"), pixel)
        yield from self._fill(painter, seen, town.greens, [QColor("#97a877")], None, pixel)
        yield from self._stroke(painter, town.rivers, _SHORE, 3)
        yield from self._fill(painter, seen, town.water, [_WATER], _SHORE, 1.5)
        yield from self._stroke(painter, town.rivers, _WATER)
        yield from self._fill(painter, seen, town.squares, [_ROAD], None, pixel)
        yield from self._stroke(painter, town.roads, QColor("#968d72"), 1.4)
        yield from self._stroke(painter, town.roads, _ROAD)
        yield from self._stroke(painter, town.planks, _OUTLINE, 1.6, flat=True)
        yield from self._stroke(painter, town.planks, QColor("#bfa780"), flat=True)
        yield from self._trees(painter, seen)
        if pixel < 1:
            painter.translate(0.9, 1.1)
            yield from self._fill(
                painter, seen, town.buildings, [QColor(40, 30, 25, 90)], None, pixel
            )
            painter.translate(-0.9, -1.1)
        edge = QColor(_OUTLINE)
        edge.setAlphaF(min(1, 1.0 / pixel))
        yield from self._fill(
            painter, seen, town.buildings, _ROOFS, edge, pixel * 0.99, ridged=pixel < 0.7
        )
        yield from self._fill(
            painter, seen, town.monuments, [QColor("#7d8088")], _OUTLINE, pixel, ridged=True
        )
        yield from self._stroke(painter, town.walls, _STONE, flat=True)
        for wall in town.walls:
            for corner in points(wall.points):
                tower = painting.pen(_STONE, wall.width * 0.4)
                painting.disc(
                    painter, QPointF(*corner), wall.width * 0.85, QColor("#8f897e"), tower
                )
            yield

    def _fill(
        self,
        painter: QPainter,
        seen: QRectF,
        shapes: Sequence[str],
        fills: Sequence[QColor],
        edge: QColor | None,
        width: float,
        *,
        ridged: bool = False,
    ) -> Iterator[None]:
        painter.setPen(painting.pen(edge, width) if edge else painting.NO_PEN)
        for at, text in enumerate(shapes):
            shape, box = self._shape(text)
            if box.intersects(seen):
                painter.setBrush(fills[len(text) * (at + 3) // 3 % len(fills)])
                painter.drawPolygon(shape)
                if ridged and shape.size() == 4:
                    _ridge(painter, shape)
            if at % _BATCH == 0:
                yield

    def _stroke(
        self,
        painter: QPainter,
        lines: Sequence[Line],
        colour: QColor,
        extra: float = 0,
        *,
        flat: bool = False,
    ) -> Iterator[None]:
        for line in lines:
            pen = painting.pen(colour, line.width + extra)
            if flat:
                pen.setCapStyle(Qt.PenCapStyle.FlatCap)
            painter.setPen(pen)
            painter.drawPolyline(self._shape(line.points)[0])
            yield

    def _trees(self, painter: QPainter, seen: QRectF) -> Iterator[None]:
        greens = (QColor("#6f8a5a"), QColor("#7c9560"), QColor("#667f55"))
        edge = painting.pen(QColor("#465a3c"), 0.99 / painting.magnification(painter))
        near = seen.adjusted(-6, -6, 6, 6)
        spots = (QPointF(*spot) for wood in self.scenery.trees for spot in points(wood))
        for at, spot in enumerate(spots):
            if near.contains(spot):
                painting.disc(painter, spot, 3 + at * 7 % 5 * 0.4, greens[at % 3], edge)
            if at % _BATCH == 0:
                yield


def _ridge(painter: QPainter, roof: QPolygonF) -> None:
    """Shade one slope of a four-cornered roof."""
    a, b, c, d = (roof.at(corner) for corner in range(4))
    if QPointF.dotProduct(a - b, a - b) < QPointF.dotProduct(b - c, b - c):
        a, b, c, d = b, c, d, a
    lower = (a, b) if (a + b - c - d).y() > 0 else (d, c)
    pen = painter.pen()
    painter.setPen(painting.NO_PEN)
    painter.setBrush(QColor(40, 25, 20, 52))
    painter.drawPolygon(QPolygonF([*lower, (b + c) / 2, (a + d) / 2]))
    painter.setPen(pen)
