"""A small bar chart, with a tooltip for each bar."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from gmdesk.ui.widgets import painting, parts, theme


@dataclass(frozen=True)
class Bar:
    """One bar of a chart. A `marked` one is drawn brighter."""

    label: str
    height: float
    tip: str
    marked: bool = False


class Chart(QWidget):
    """Bars of equal width, labelled underneath wherever there is room."""

    def __init__(self, name: str, height: int = 84, top: float = 0) -> None:
        """`top` is the figure at full height; by default, that of the tallest bar."""
        super().__init__()
        self._top = top
        self.setAccessibleName(name)
        self.setFixedHeight(height)
        self.setMouseTracking(True)
        self.bars: Sequence[Bar] = ()

    def fill(self, bars: Sequence[Bar]) -> None:
        self.bars = bars
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        index = int(event.position().x() / self.width() * len(self.bars))
        if 0 <= index < len(self.bars):
            QToolTip.showText(
                event.globalPosition().toPoint(), parts.tip(self.bars[index].tip), self
            )

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.bars:
            return
        step = self.width() / len(self.bars)
        baseline = self.height() - 17
        tallest = self._top or max(bar.height for bar in self.bars) or 1
        labels_end = 0.0
        with QPainter(self) as painter:
            painter.setRenderHints(painting.SMOOTH)
            for index, bar in enumerate(self.bars):
                if self._top:
                    trough = QRectF((index + 0.1) * step, 2, step * 0.8, baseline - 2)
                    painting.box(painter, trough, theme.colour("panel"), 1.5)
                height = max(1, (baseline - 2) * bar.height / tallest)
                rect = QRectF((index + 0.1) * step, baseline - height, step * 0.8, height)
                painting.box(painter, rect, theme.colour("accent", 255 if bar.marked else 130), 1.5)
                width = painting.width_of(bar.label, 11)
                left = max(0, min(rect.center().x() - width / 2, self.width() - width))
                if left >= labels_end:
                    label_rect = QRectF(left, baseline + 2, width, 15)
                    painting.line(painter, label_rect, bar.label, 11, theme.colour("muted"))
                    labels_end = left + width + 8
