"""The GM's map: the wheel zooms, a drag pans, and the tool in hand gets the clicks."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from gmdesk.campaign.public import MapView
from gmdesk.rules.maps.districts import District, Map
from gmdesk.rules.maps.scenery import Box, Point
from gmdesk.rules.model import look_up
from gmdesk.ui.mapview import marks
from gmdesk.ui.mapview.cached_picture import CachedMapPicture, Pictures, fitting
from gmdesk.ui.widgets import painting

LABEL = 12
CLICK = 5  # a press that moves no farther than this is a click
GOLD = QColor("#ffd27a")
_ARROWS = {
    Qt.Key.Key_Left.value: (1, 0),
    Qt.Key.Key_Right.value: (-1, 0),
    Qt.Key.Key_Up.value: (0, 1),
    Qt.Key.Key_Down.value: (0, -1),
}


class MapTool:
    """What the mouse does on the map. Positions are the widget's."""

    hint = ""

    def __init__(self, canvas: "MapCanvas") -> None:
        self.canvas = canvas

    def grab(self, at: QPointF) -> bool:
        """Whether a press here starts the tool's own drag, rather than a pan."""
        return False

    def move(self, at: QPointF) -> None:
        """The pointer has moved, dragging or not."""

    def drop(self, at: QPointF, shift: bool) -> None:
        """The tool's drag has ended."""

    def click(self, at: QPointF) -> None:
        """A press and release in one place, with nothing grabbed."""

    def finish(self, at: QPointF) -> None:
        """A double click, or Enter."""

    def paint(self, painter: QPainter) -> None:
        """Draw what is in hand."""


class MapCanvas(QWidget):
    chosen = Signal()
    moved = Signal()
    escaped = Signal()

    area: Map
    view: MapView

    def __init__(self, pictures: Pictures) -> None:
        super().__init__()
        self.setAccessibleName("Map")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setMinimumSize(200, 120)
        self.picture = CachedMapPicture(self, pictures, roaming=True)
        self.picture.sharpened.connect(self.update)
        self.tool = MapTool(self)
        self.placing = QTransform()
        self.district_id: int | None = None
        self.pin_id: int | None = None
        self.route: list[Point] = []
        self._filled = False
        self._fitted = True  # it follows the widget's size until the GM pans or zooms
        self._state = "idle"  # or pressed, panning, dragging
        self._last = QPointF()

    def fill(self, area: Map, view: MapView) -> None:
        another = (
            not self._filled or area.id != self.area.id or area.scenery is not self.area.scenery
        )
        self.area, self.view, self._filled = area, view, True
        if another:
            self.district_id = self.pin_id = None
            self.fit()
        self.update()

    @property
    def district(self) -> District | None:
        return look_up(self.area.districts, self.district_id)

    def choose(self, district_id: int | None, pin_id: int | None = None) -> None:
        self.district_id, self.pin_id = district_id, pin_id
        self.chosen.emit()
        self.update()

    def on_map(self, at: QPointF) -> Point:
        point = self.placing.inverted()[0].map(at)
        return round(point.x(), 1), round(point.y(), 1)

    def on_screen(self, point: Point) -> QPointF:
        return self.placing.map(QPointF(*point))

    def district_at(self, at: QPointF) -> District | None:
        return self.area.district_at(self.on_map(at))

    def seen(self) -> Box:
        rect = self.placing.inverted()[0].mapRect(QRectF(self.rect()))
        return rect.left(), rect.top(), rect.right(), rect.bottom()

    def _whole(self) -> QTransform:
        return fitting(marks.bounds(self.view), QRectF(self.rect()))

    def _place(self, placing: QTransform, *, fitted: bool = False) -> None:
        self.placing, self._fitted = placing, fitted
        self.moved.emit()
        self.update()

    def fit(self) -> None:
        self._place(self._whole(), fitted=True)

    def pan(self, by: QPointF) -> None:
        self._place(self.placing * QTransform.fromTranslate(by.x(), by.y()))

    def zoom(self, factor: float, about: QPointF) -> None:
        whole, now = self._whole().m11(), self.placing.m11()
        factor = max(whole / 2, min(whole * 24, now * factor)) / now
        self._place(
            self.placing * QTransform(factor, 0, 0, factor, *(about * (1 - factor)).toTuple())
        )

    def bring_into_view(self, point: Point) -> None:
        if not QRectF(self.rect()).contains(self.on_screen(point)):
            self.pan(QRectF(self.rect()).center() - self.on_screen(point))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._filled and self._fitted:
            self.fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(1.0017 ** event.angleDelta().y(), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._last = event.position()
        if event.button() != Qt.MouseButton.LeftButton:
            self._state = "panning"
        else:
            self._state = "dragging" if self.tool.grab(event.position()) else "pressed"

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        step = event.position() - self._last
        if self._state == "pressed" and step.manhattanLength() > CLICK:
            self._state = "panning"
        if self._state == "panning":
            self._last = event.position()
            self.pan(step)
        else:
            self.tool.move(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        state, self._state = self._state, "idle"
        if state == "dragging":
            self.tool.drop(
                event.position(), bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            )
        elif state == "pressed":
            self.tool.click(event.position())
        self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.tool.finish(event.position())
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, middle = event.key(), QRectF(self.rect()).center()
        if key in _ARROWS:
            self.pan(QPointF(*_ARROWS[key]) * 60)
        elif key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal, Qt.Key.Key_Minus):
            self.zoom(0.8 if key == Qt.Key.Key_Minus else 1.25, middle)
        elif key == Qt.Key.Key_Home:
            self.fit()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.tool.finish(QPointF(-1000, -1000))
        elif key == Qt.Key.Key_Escape:
            self._state = "idle"
            self.escaped.emit()
        else:
            event.ignore()
        self.update()

    def outline(self, painter: QPainter, district: District, colour: QColor) -> None:
        painter.setPen(painting.pen(colour, 2.5))
        painter.setBrush(painting.NO_BRUSH)
        painter.drawPolygon(self.placing.map(marks.outline(district.outline)))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._filled:
            return
        rect = QRectF(self.rect())
        with QPainter(self) as painter:
            self.picture.paint(painter, rect, self.view, self.placing)
            painter.setRenderHints(painting.SMOOTH)
            if self.district:
                self.outline(painter, self.district, GOLD)
            for colour, width in ((QColor(20, 16, 10, 200), 5), (GOLD, 2.5)) if self.route else ():
                painter.setPen(painting.pen(colour, width, dashed=colour is GOLD))
                painter.drawPolyline([self.on_screen(point) for point in self.route])
            marks.paint_labels(painter, self.view, self.placing, rect, LABEL)
            self.tool.paint(painter)
