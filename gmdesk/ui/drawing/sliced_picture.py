"""A drawing that is too slow for one frame, made a slice at a time between events."""

import time
from collections.abc import Callable, Generator, Iterator

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QImage, QPainter, QTransform
from PySide6.QtWidgets import QWidget

from gmdesk.ui.widgets import painting

SLICE = 0.004  # seconds; three widgets may each take one in the same turn
Steps = Callable[[QPainter], Iterator[None]]


class SlicedPicture(QObject):
    """Shows the last finished picture on a widget, while the next is being drawn."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget = widget
        self._image = QImage()
        self._wanted: object = None
        self._work: Generator[None, None, None] | None = None
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._draw_a_slice)

    @property
    def settled(self) -> bool:
        return self._work is None

    def paint(self, painter: QPainter, subject: object, steps: Steps) -> None:
        """Paint the picture. If it is not of `subject`, start on one that is, by those `steps`."""
        transform = painter.worldTransform()
        wanted = (subject, transform, self._widget.size(), self._widget.devicePixelRatioF())
        if wanted != self._wanted:
            self._stop()
            self._wanted = wanted
            self._work = self._drawing(transform, steps)
            self._timer.start()
        painter.save()
        painter.setWorldTransform(QTransform())
        painter.drawImage(0, 0, self._image)
        painter.restore()

    def forget(self) -> None:
        self._stop()
        self._image, self._wanted = QImage(), None

    def _stop(self) -> None:
        self._timer.stop()
        if self._work:
            self._work.close()
        self._work = None

    def _drawing(self, transform: QTransform, steps: Steps) -> Generator[None, None, None]:
        ratio = self._widget.devicePixelRatioF()
        image = painting.blank_image(self._widget.width() * ratio, self._widget.height() * ratio)
        image.setDevicePixelRatio(ratio)
        with QPainter(image) as painter:
            painter.setRenderHints(painting.SMOOTH)
            painter.setWorldTransform(transform)
            yield
            yield from steps(painter)
        self._image = image

    def _draw_a_slice(self) -> None:
        deadline = time.perf_counter() + SLICE
        for _ in self._work or ():
            if time.perf_counter() > deadline:
                return
        self._stop()
        self._widget.update()
