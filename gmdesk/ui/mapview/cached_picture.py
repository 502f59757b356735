"""A map as cached pictures: moved and scaled while the view changes, and redrawn sharp at rest."""

import time
from collections.abc import Callable, Generator
from dataclasses import dataclass

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from gmdesk.campaign.public import MapView
from gmdesk.rules.maps.scenery import Scenery
from gmdesk.ui.mapview import marks
from gmdesk.ui.mapview.town_drawing import GROUND, TownDrawing
from gmdesk.ui.widgets import painting

Pictures = Callable[[str], QImage]
NIGHT_GROUND = QColor("#4d576e")
SLICE = 0.008  # seconds of drawing between events
REST = 120  # milliseconds without movement before a redraw
OVERVIEW = 1500  # pixels across


def fitting(wanted: QRectF, rect: QRectF, margin: float = 0.06) -> QTransform:
    """The placing that shows all of `wanted` in the middle of `rect`."""
    scale = min(rect.width() / wanted.width(), rect.height() / wanted.height()) / (1 + margin)
    shift = rect.center() - wanted.center() * scale
    return QTransform(scale, 0, 0, scale, shift.x(), shift.y())


@dataclass
class Layer:
    """One picture of the scenery, and that picture under a view's tints."""

    placing: QTransform  # from the map to its pixels
    plain: QImage
    washed: QImage | None = None
    wash: object = None

    def under(self, view: MapView) -> QImage:
        wash = (view.night, view.fogged, [(area.outline, area.level) for area in view.areas])
        if self.washed is None or wash != self.wash:
            self.washed, self.wash = self.plain.copy(), wash
            with QPainter(self.washed) as painter:
                painter.setRenderHints(painting.SMOOTH)
                marks.paint_tints(painter, view, self.placing, QRectF(self.plain.rect()))
        return self.washed

    @property
    def covers(self) -> QRectF:
        return self.placing.inverted()[0].mapRect(QRectF(self.plain.rect()))


def draw_layer(
    scenery: Scenery, placing: QTransform, size: QSizeF, pictures: Pictures
) -> Generator[None, None, Layer]:
    sheet = Layer(placing, painting.blank_image(size.width(), size.height(), opaque=True))
    with QPainter(sheet.plain) as painter:
        painter.setRenderHints(painting.SMOOTH)
        painter.setTransform(placing)
        backdrop = pictures(scenery.backdrop.asset) if scenery.backdrop else None
        yield from TownDrawing.of(scenery).draw(painter, sheet.covers, backdrop)
    return sheet


def finished_picture(view: MapView, longest: int, pictures: Pictures, label_size: int) -> QImage:
    """The whole map with its labels, drawn in one go, for export."""
    wanted = marks.bounds(view)
    size = wanted.size().scaled(longest, longest, Qt.AspectRatioMode.KeepAspectRatio)
    rect = QRectF(QPointF(), size)
    drawing = draw_layer(view.scenery, fitting(wanted, rect), size, pictures)
    try:
        while True:
            next(drawing)
    except StopIteration as done:
        sheet: Layer = done.value
    image = sheet.under(view)
    with QPainter(image) as painter:
        painter.setRenderHints(painting.SMOOTH)
        marks.paint_labels(painter, view, sheet.placing, rect, label_size)
    return image


class CachedMapPicture(QObject):
    sharpened = Signal()

    def __init__(self, parent: QObject, pictures: Pictures, *, roaming: bool = False) -> None:
        """A `roaming` view also keeps the whole map, to show what is dragged into sight."""
        super().__init__(parent)
        self._pictures, self._roaming = pictures, roaming
        self._view: MapView | None = None
        self._sharp: Layer | None = None
        self._overview: Layer | None = None
        self._wanted: tuple[QTransform, QSizeF] | None = None
        self._work: Generator[None, None, None] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work_a_slice)

    @property
    def settled(self) -> bool:
        return self._work is None

    def paint(self, painter: QPainter, rect: QRectF, view: MapView, placing: QTransform) -> None:
        if self._view is None or view.scenery is not self._view.scenery:
            self._sharp = self._overview = self._wanted = None
        self._view = view
        to_device = painter.deviceTransform()
        pixels = to_device.mapRect(rect).toRect()
        to_sheet = placing * to_device * QTransform.fromTranslate(-pixels.x(), -pixels.y())
        if self._wanted != (to_sheet, QSizeF(pixels.size())):
            self._wanted = to_sheet, QSizeF(pixels.size())
            self._work = self._redraw(view.scenery, *self._wanted)
            self._timer.start(REST if self._sharp else 0)
        painter.save()
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        painter.setRenderHints(painting.SMOOTH, False)
        if (
            self._sharp
            and self._sharp.placing == to_sheet
            and self._sharp.plain.size() == pixels.size()
        ):
            painter.setTransform(to_device.inverted()[0], True)
            painter.drawImage(pixels.topLeft(), self._sharp.under(view))
        else:
            self._stand_in(painter, rect, view, placing)
        painter.restore()

    def _stand_in(
        self, painter: QPainter, rect: QRectF, view: MapView, placing: QTransform
    ) -> None:
        seen = placing.inverted()[0].mapRect(rect)
        sheets = [sheet for sheet in (self._overview, self._sharp) if sheet]
        covering = [at for at, sheet in enumerate(sheets) if sheet.covers.contains(seen)]
        if not covering:
            dark = view.fogged or view.scenery.backdrop
            painter.fillRect(rect, marks.FOG if dark else NIGHT_GROUND if view.night else GROUND)
        for sheet in sheets[max(covering, default=0) :]:
            painter.drawImage(placing.mapRect(sheet.covers), sheet.under(view))

    def _redraw(
        self, scenery: Scenery, placing: QTransform, size: QSizeF
    ) -> Generator[None, None, None]:
        self._sharp = yield from draw_layer(scenery, placing, size, self._pictures)
        self.sharpened.emit()
        if self._roaming and self._overview is None and self._view:
            square = QRectF(0, 0, OVERVIEW, OVERVIEW)
            whole = fitting(marks.bounds(self._view), square, 0.5)
            self._overview = yield from draw_layer(scenery, whole, square.size(), self._pictures)
            yield
            self._overview.under(self._view)

    def _work_a_slice(self) -> None:
        until = time.perf_counter() + SLICE
        for _ in self._work or ():
            if time.perf_counter() > until:
                self._timer.start(0)
                return
        self._work = None
