"""The relationship map, as the players see it."""

from functools import cached_property

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gmdesk.campaign.public import View
from gmdesk.ui.drawing import shadowville
from gmdesk.ui.drawing.shadowville_places import box_of
from gmdesk.ui.drawing.sliced_picture import SlicedPicture
from gmdesk.ui.player import layout
from gmdesk.ui.player.layout import ACCENT, BACKGROUND, SMALLEST
from gmdesk.ui.player.scene import ScenePainter
from gmdesk.ui.widgets import painting, theme


class ShadowvillePainter(ScenePainter):
    """Paints the relationship map, under any question that the players are being asked."""

    @cached_property
    def _picture(self) -> SlicedPicture:
        return SlicedPicture(self.canvas)

    def paint(self, painter: QPainter, rect: QRectF, view: View) -> None:
        ville = view.shadowville
        if not ville.nodes:
            self._picture.forget()
            layout.notice(painter, rect, "Nobody is on the map yet")
            return
        room = rect.adjusted(12, 12, -4, -8)
        if ville.prompt:
            top = QRectF(room.x(), room.y(), room.width(), 60)
            painting.passage(painter, top, ville.prompt, (SMALLEST, 40), ACCENT, bold=True)
            room.setTop(top.bottom())
        size = 34 if len(ville.nodes) < 16 else SMALLEST
        drawing = shadowville.Drawing(ville, box_of(room), size, theme.dark, BACKGROUND)
        drawing.show(painter, self._picture)
