"""The stage as a widget, for the GM's windows."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gmdesk.ui.stage.painter import JAR_ONLY, WHOLE, StagePainter
from gmdesk.ui.stage.presenter import Presenter


class StageView(QWidget):
    """Shows what the presenter is playing: the whole stage, or the jar alone and no words."""

    def __init__(self, presenter: Presenter, *, jar_only: bool = False) -> None:
        super().__init__()
        self.setAccessibleName("The jar")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._presenter = presenter
        self._jar_only = jar_only
        self._painter = StagePainter()
        presenter.changed.connect(self._repaint)
        presenter.moved.connect(self._repaint)

    def _repaint(self) -> None:
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._painter.paint(
                painter,
                QRectF(self.rect()),
                self._presenter.stage,
                self._presenter.view.jar,
                part=JAR_ONLY if self._jar_only else WHOLE,
                words=not self._jar_only,
            )
