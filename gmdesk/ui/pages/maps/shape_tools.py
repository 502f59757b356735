"""The map tools that change districts' shapes."""

from collections.abc import Iterable

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from gmdesk.campaign.actions.maps import shapes
from gmdesk.files import bundled
from gmdesk.rules.maps.districts import District
from gmdesk.rules.maps.scenery import Point, points
from gmdesk.ui.mapview.viewport import CLICK
from gmdesk.ui.pages.maps.canvas import GOLD, MapCanvas
from gmdesk.ui.pages.maps.play_tools import Editing, Pairing, near
from gmdesk.ui.shell.document import Document
from gmdesk.ui.widgets import painting

SNAP = 9


def _foot(at: QPointF, a: QPointF, b: QPointF) -> QPointF:
    """The point of the line from `a` to `b` that is nearest to `at`."""
    along = QPointF.dotProduct(at - a, b - a) / (QPointF.dotProduct(b - a, b - a) or 1)
    return a + (b - a) * max(0, min(1, along))


def snapped(canvas: MapCanvas, at: QPointF, rings: Iterable[list[Point]]) -> Point:
    """The nearest corner if one is close, else the nearest border, else the point itself."""
    drawn = [[canvas.on_screen(corner) for corner in ring] for ring in rings]
    corners = [corner for ring in drawn for corner in ring]
    feet = [_foot(at, ring[n - 1], ring[n]) for ring in drawn for n in range(len(ring))]
    for candidates in (corners, feet):
        if close := [point for point in candidates if near(point, at, SNAP)]:
            return canvas.on_map(min(close, key=lambda point: QLineF(point, at).length()))
    return canvas.on_map(at)


def _handles(painter: QPainter, corners: Iterable[QPointF], radius: float = 4) -> None:
    for corner in corners:
        painting.disc(
            painter, corner, radius, QColor("white"), painting.pen(QColor(20, 16, 10), 1.5)
        )


class Drawing(Editing):
    hint = "Click each corner. Click the first again, or press Enter, to finish. Esc gives up."

    def __init__(self, canvas: MapCanvas, document: Document) -> None:
        super().__init__(canvas, document)
        self._corners: list[Point] = []
        self._next: Point | None = None

    def _snap(self, at: QPointF) -> Point:
        return snapped(self.canvas, at, (points(d.outline) for d in self.canvas.area.districts))

    def move(self, at: QPointF) -> None:
        self._next = self._snap(at)
        self.canvas.update()

    def click(self, at: QPointF) -> None:
        if len(self._corners) > 2 and near(self.canvas.on_screen(self._corners[0]), at, SNAP):
            self.finish(at)
        else:
            self._corners.append(self._snap(at))

    def finish(self, at: QPointF) -> None:
        corners, self._corners = self._corners, []
        if self.document.do(shapes.draw_district, corners, bundled.starter_tables()):
            self.canvas.choose(self.canvas.area.districts[-1].id)

    def paint(self, painter: QPainter) -> None:
        drawn = [self.canvas.on_screen(c) for c in (*self._corners, self._next) if c is not None]
        painter.setPen(painting.pen(GOLD, 2))
        painter.setBrush(QColor(255, 210, 122, 60))
        painter.drawPolygon(QPolygonF(drawn))
        _handles(painter, drawn)


class Reshaping(Editing):
    hint = (
        "Click a district. Drag a corner, or drag a border to add one. "
        "Double-click a corner to remove it."
    )

    def __init__(self, canvas: MapCanvas, document: Document) -> None:
        super().__init__(canvas, document)
        self._rings: dict[int, list[Point]] = {}  # the districts that share the corner in hand
        self._corner: Point = (0, 0)
        self._to: Point = (0, 0)

    def _all_rings(self) -> dict[int, list[Point]]:
        return {district.id: points(district.outline) for district in self.canvas.area.districts}

    def _corner_at(self, at: QPointF) -> Point | None:
        ring = points(self.canvas.district.outline) if self.canvas.district else []
        close = [corner for corner in ring if near(self.canvas.on_screen(corner), at, SNAP)]
        return min(close, key=lambda c: QLineF(self.canvas.on_screen(c), at).length(), default=None)

    def grab(self, at: QPointF) -> bool:
        canvas, rings, corner = self.canvas, self._all_rings(), self._corner_at(at)
        if canvas.district is None:
            return False
        corner = corner or snapped(canvas, at, [rings[canvas.district.id]])
        spot = canvas.on_screen(corner)
        for ring in (ring for ring in rings.values() if corner not in ring):
            drawn = [canvas.on_screen(each) for each in ring]
            edges = [
                n for n in range(len(ring)) if near(_foot(spot, drawn[n - 1], drawn[n]), spot, 1.5)
            ]
            if edges:
                ring.insert(edges[0], corner)
        if corner in rings[canvas.district.id]:
            self._rings = {key: ring for key, ring in rings.items() if corner in ring}
            self._corner = self._to = corner
        return bool(self._rings)

    def _moved(self) -> dict[int, list[Point]]:
        return {
            key: [self._to if c == self._corner else c for c in ring]
            for key, ring in self._rings.items()
        }

    def move(self, at: QPointF) -> None:
        if self._rings:
            others = [ring for key, ring in self._all_rings().items() if key not in self._rings]
            others += [[c] for ring in self._rings.values() for c in ring if c != self._corner]
            self._to = snapped(self.canvas, at, others)
            self.canvas.update()

    def drop(self, at: QPointF, shift: bool) -> None:
        moved, self._rings = self._moved(), {}
        if not near(self.canvas.on_screen(self._corner), self.canvas.on_screen(self._to), 2):
            self.document.do(
                shapes.reshape_district, {k: list(dict.fromkeys(r)) for k, r in moved.items()}
            )

    def click(self, at: QPointF) -> None:
        district = self.canvas.district_at(at)
        self.canvas.choose(district.id if district else None)

    def finish(self, at: QPointF) -> None:
        if corner := self._corner_at(at):
            rings = {key: ring for key, ring in self._all_rings().items() if corner in ring}
            self.document.do(
                shapes.reshape_district,
                {k: [c for c in r if c != corner] for k, r in rings.items()},
            )

    def paint(self, painter: QPainter) -> None:
        canvas = self.canvas
        painter.setPen(painting.pen(QColor("white"), 2, dashed=True))
        painter.setBrush(painting.NO_BRUSH)
        for ring in self._moved().values():
            painter.drawPolygon(QPolygonF([canvas.on_screen(corner) for corner in ring]))
        if canvas.district:
            _handles(painter, map(canvas.on_screen, points(canvas.district.outline)))


class Splitting(Editing):
    hint = "Drag a line across a district to cut it in two."
    _line: QLineF | None = None

    def grab(self, at: QPointF) -> bool:
        self._line = QLineF(at, at)
        return True

    def move(self, at: QPointF) -> None:
        if self._line is not None:
            self._line.setP2(at)
            self.canvas.update()

    def drop(self, at: QPointF, shift: bool) -> None:
        line, self._line, canvas = self._line, None, self.canvas
        if line is not None and not near(line.p1(), at, CLICK):
            district = canvas.district_at((line.p1() + at) / 2) or canvas.district
            if district:
                self.document.do(
                    shapes.split_district, district.id, canvas.on_map(line.p1()), canvas.on_map(at)
                )

    def paint(self, painter: QPainter) -> None:
        if self._line is not None:
            painter.setPen(painting.pen(QColor("white"), 2.5, dashed=True))
            painter.drawLine(self._line)


class Merging(Pairing):
    hint = "Click the district to keep, then the neighbour that joins it."

    def pair(self, first: District, second: District) -> None:
        if self.document.do(shapes.merge_districts, first.id, second.id):
            self.canvas.choose(first.id)
