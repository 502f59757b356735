"""The relationship map, as the players see it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gmdesk.campaign.public import View
from gmdesk.ui.drawing import shadowville
from gmdesk.ui.player import layout
from gmdesk.ui.player.layout import ACCENT, BACKGROUND, SMALLEST
from gmdesk.ui.player.scene import ScenePainter
from gmdesk.ui.widgets import painting


class ShadowvillePainter(ScenePainter):
    """Paints the relationship map, under any question that the players are being asked."""

    def paint(self, painter: QPainter, rect: QRectF, view: View) -> None:
        ville = view.shadowville
        if not ville.nodes:
            layout.notice(painter, rect, "Nobody is on the map yet")
            return
        room = rect.adjusted(12, 12, -4, -8)
        if ville.prompt:
            top = QRectF(room.x(), room.y(), room.width(), 60)
            painting.passage(painter, top, ville.prompt, (SMALLEST, 40), ACCENT, bold=True)
            room.setTop(top.bottom())
        shadowville.paint_whole(
            painter, room, ville, 34 if len(ville.nodes) < 16 else SMALLEST, BACKGROUND
        )
