"""The jar's timer as a ring. Clicking it starts or pauses it."""

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from gmdesk.ui.shell.desk import Desk
from gmdesk.ui.widgets import painting, theme


class TimerRing(QAbstractButton):
    """A button that shows the time left until the next stir."""

    def __init__(self, desk: Desk, size: int) -> None:
        super().__init__()
        self._timer = desk.timers.jar
        action = desk.commands["jar.timer"]
        self.setAccessibleName(action.text())
        self.setToolTip(action.toolTip())
        self.setFixedSize(size, size)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(action.trigger)
        self._timer.changed.connect(self._repaint)
        desk.document.changed.connect(self._repaint)

    def _repaint(self) -> None:
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        timer, size = self._timer, self.width()
        counting = timer.running and not timer.held()
        circle = QRectF(self.rect()).adjusted(4, 4, -4, -4)
        minutes, seconds = divmod(math.ceil(timer.left), 60)
        with QPainter(self) as painter:
            painter.setRenderHints(painting.SMOOTH)
            painter.setPen(painting.pen(theme.colour("raised"), size / 15))
            painter.drawEllipse(circle)
            role = "accent" if counting else "text" if self.hasFocus() else "muted"
            painter.setPen(painting.pen(theme.colour(role, 255 if counting else 150), size / 15))
            painter.drawArc(circle, 1440, round(5760 * timer.left / timer.total))
            roomy = size > 70
            digits = circle.translated(0, -5 if roomy else 0)
            text = f"{minutes}:{seconds:02}"
            painting.line(
                painter,
                digits,
                text,
                round(size * 0.23),
                theme.colour("text"),
                painting.CENTRE,
                bold=True,
            )
            if roomy:
                state = "running" if counting else "waiting" if timer.running else "start"
                painting.line(
                    painter,
                    circle.translated(0, 14),
                    state,
                    11,
                    theme.colour("muted"),
                    painting.CENTRE,
                )
