"""The battle, as the players see it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gmdesk.campaign.public import View
from gmdesk.ui.drawing import battlefield
from gmdesk.ui.player import layout
from gmdesk.ui.player.layout import MARGIN, SMALLEST, TEXT
from gmdesk.ui.player.scene import ScenePainter
from gmdesk.ui.widgets import painting, theme


class BattlePainter(ScenePainter):
    """Paints the lanes of the battle, under a line that says how it stands."""

    def paint(self, painter: QPainter, rect: QRectF, view: View) -> None:
        battle = view.battle
        if battle is None:
            layout.notice(painter, rect, "No enemy is in sight")
            return
        room = rect.adjusted(MARGIN / 2, 20, -MARGIN / 4, -12)
        size = 32 if battle.lanes else 52
        top = QRectF(room.x(), room.y(), room.width(), size * (1.6 if battle.lanes else 3))
        painting.passage(painter, top, battle.line, (SMALLEST, size), TEXT, bold=True)
        room.setTop(top.bottom() + 8)
        battlefield.paint(
            painter, battlefield.LaneLayout(battle, room, SMALLEST, False), theme.dark
        )
