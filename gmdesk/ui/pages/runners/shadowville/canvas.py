"""The relationship map under the GM's hand: a drag moves a node, or joins it to another."""

from PySide6.QtCore import QLineF, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gmdesk.campaign.public import ShadowvilleView
from gmdesk.ui.drawing import shadowville
from gmdesk.ui.drawing.shadowville import NodeLayout
from gmdesk.ui.widgets import painting, theme

SIZE, CROWDED_SIZE, CROWD = 14, 12, 20


class ShadowvilleCanvas(QWidget):
    """Nodes are told by their places in the view."""

    picked = Signal(int)
    moved = Signal(int, object)
    joined = Signal(int, int)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Relationship map")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.view = ShadowvilleView()
        self.chosen: int | None = None
        self._held: int | None = None
        self._pointer: QPointF | None = None

    def fill(self, view: ShadowvilleView, chosen: int | None) -> None:
        self._held = self._held if view == self.view else None
        self.view, self.chosen = view, chosen
        self.update()

    def drawing(self) -> NodeLayout:
        size = SIZE if len(self.view.nodes) < CROWD else CROWDED_SIZE
        return shadowville.arranged(self.view, (4, 4, self.width() - 8, self.height() - 8), size)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held, self._pointer = self.drawing().node_at(event.position()), None
        if self._held is not None:
            self.picked.emit(self._held)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held is not None:
            self._pointer = event.position()
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held, dragged, drawing = self._held, self._pointer is not None, self.drawing()
        self._held = self._pointer = None
        onto = drawing.node_at(event.position())
        if held is not None and dragged and onto is None:
            self.moved.emit(held, drawing.share(event.position()))
        elif held is not None and onto not in (held, None):
            self.joined.emit(held, onto)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        drawing, paper = self.drawing(), theme.colour("panel")
        with QPainter(self) as painter:
            painter.setRenderHints(painting.SMOOTH)
            painting.box(painter, self.rect().toRectF(), paper, 8)
            shadowville.paint(painter, self.view, drawing, theme.colour, paper, self.chosen)
            if self._held is None or self._pointer is None:
                return
            if drawing.node_at(self._pointer) in (None, self._held):
                ghost = drawing.shape(self._held)
                ghost.moveCenter(self._pointer)
                painter.setOpacity(0.7)
                node = self.view.nodes[self._held]._replace(crowded=False)
                shadowville.shape(painter, ghost, node, theme.colour("text"), 1)
            else:
                line = QLineF(drawing.centres[self._held], self._pointer)
                shadowville.arrow(painter, line, drawing.size * 2, theme.colour("accent"))
