"""A map as cached pictures: moved and scaled while the view changes, and redrawn sharp at rest."""

import time
from abc import ABC, abstractmethod
from collections.abc import Iterator

from PySide6.QtCore import QObject, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from gmdesk.ui.widgets import painting

SLICE = 0.008  # seconds of drawing between events
REST = 120  # milliseconds without movement before a redraw
OVERVIEW = 1500  # pixels across


def fitting(wanted: QRectF, rect: QRectF, margin: float = 0.06) -> QTransform:
    """The placing that shows all of `wanted` in the middle of `rect`."""
    scale = min(rect.width() / wanted.width(), rect.height() / wanted.height()) / (1 + margin)
    shift = rect.center() - wanted.center() * scale
    return QTransform(scale, 0, 0, scale, shift.x(), shift.y())


class DrawableMap(ABC):
    """Any kind of map: scenery, which is slow to draw, under tints, which change in play."""

    @abstractmethod
    def bounds(self) -> QRectF:
        """The part that is worth looking at, in the map's own units."""

    @abstractmethod
    def ground(self) -> QColor:
        """The colour of what has not been drawn yet."""

    @abstractmethod
    def scenery(self) -> object:
        """A value that stays equal, and quick to compare, while the scenery is the same."""

    @abstractmethod
    def draw_scenery(self, painter: QPainter, part: QRectF) -> Iterator[None]:
        """Draw a part in the map's units, yielding often so that the GUI never waits."""

    @abstractmethod
    def tints(self) -> object:
        """A value that stays equal for as long as the tints do."""

    @abstractmethod
    def paint_tints(self, painter: QPainter, placing: QTransform, pixels: QRectF) -> None:
        """Paint over a finished picture of the scenery."""


class Layer:
    """One picture of a map's scenery, and that picture under the map's tints."""

    def __init__(self, placing: QTransform, size: QSizeF) -> None:
        self.placing = placing  # from the map to its pixels
        self.plain = painting.blank_image(size.width(), size.height(), opaque=True)
        self._tinted: QImage | None = None
        self._tints: object = None

    @property
    def covers(self) -> QRectF:
        return self.placing.inverted()[0].mapRect(QRectF(self.plain.rect()))

    def draw(self, drawable: DrawableMap) -> Iterator[None]:
        with QPainter(self.plain) as painter:
            painter.setRenderHints(painting.SMOOTH)
            painter.setTransform(self.placing)
            yield from drawable.draw_scenery(painter, self.covers)

    def tinted(self, drawable: DrawableMap) -> QImage:
        tints = drawable.tints()
        if self._tinted is None or tints != self._tints:
            self._tints = tints
            self._tinted = self.plain.copy()
            with QPainter(self._tinted) as painter:
                painter.setRenderHints(painting.SMOOTH)
                drawable.paint_tints(painter, self.placing, QRectF(self.plain.rect()))
        return self._tinted


class CachedMapPicture(QObject):
    """Paints a map at once from the layers that it has, and draws a sharp one between events."""

    sharpened = Signal()

    def __init__(self, parent: QObject, *, roaming: bool = False) -> None:
        """A `roaming` view also keeps the whole map, to show what is dragged into sight."""
        super().__init__(parent)
        self._roaming = roaming
        self._drawable: DrawableMap | None = None
        self._sharp: Layer | None = None
        self._overview: Layer | None = None
        self._wanted: tuple[QTransform, QSizeF] | None = None
        self._work: Iterator[None] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work_a_slice)

    @property
    def settled(self) -> bool:
        return self._work is None

    def paint(
        self, painter: QPainter, rect: QRectF, drawable: DrawableMap, placing: QTransform
    ) -> None:
        if self._drawable is None or drawable.scenery() != self._drawable.scenery():
            self._sharp = self._overview = self._wanted = None
        self._drawable = drawable
        to_device = painter.deviceTransform()
        pixels = to_device.mapRect(rect).toRect()
        to_layer = placing * to_device * QTransform.fromTranslate(-pixels.x(), -pixels.y())
        if self._wanted != (to_layer, QSizeF(pixels.size())):
            self._wanted = to_layer, QSizeF(pixels.size())
            self._work = self._redraw(drawable, *self._wanted)
            self._timer.start(REST if self._sharp else 0)
        painter.save()
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        painter.setRenderHints(painting.SMOOTH, False)
        sharp = self._sharp
        if sharp and sharp.placing == to_layer and sharp.plain.size() == pixels.size():
            painter.setTransform(to_device.inverted()[0], True)
            painter.drawImage(pixels.topLeft(), sharp.tinted(drawable))
        else:
            self._stand_in(painter, rect, drawable, placing)
        painter.restore()

    def _stand_in(
        self, painter: QPainter, rect: QRectF, drawable: DrawableMap, placing: QTransform
    ) -> None:
        seen = placing.inverted()[0].mapRect(rect)
        layers = [layer for layer in (self._overview, self._sharp) if layer]
        covering = [at for at, layer in enumerate(layers) if layer.covers.contains(seen)]
        if not covering:
            painter.fillRect(rect, drawable.ground())
        for layer in layers[max(covering, default=0) :]:
            painter.drawImage(placing.mapRect(layer.covers), layer.tinted(drawable))

    def _redraw(self, drawable: DrawableMap, placing: QTransform, size: QSizeF) -> Iterator[None]:
        sharp = Layer(placing, size)
        yield from sharp.draw(drawable)
        self._sharp = sharp
        self.sharpened.emit()
        if self._roaming and self._overview is None:
            square = QRectF(0, 0, OVERVIEW, OVERVIEW)
            overview = Layer(fitting(drawable.bounds(), square, 0.5), square.size())
            yield from overview.draw(drawable)
            self._overview = overview
            yield
            overview.tinted(self._drawable or drawable)  # now, rather than during the first drag

    def _work_a_slice(self) -> None:
        until = time.perf_counter() + SLICE
        for _ in self._work or ():
            if time.perf_counter() > until:
                self._timer.start(0)
                return
        self._work = None
