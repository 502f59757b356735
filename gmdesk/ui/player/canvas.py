"""What the players see. The player screen and the GM's live preview are both this widget.

Everything is laid out as if the screen were 1080 units high, and scaled to fit.
"""

from PySide6.QtCore import QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap, QTransform
from PySide6.QtWidgets import QWidget

from gmdesk.campaign.public import View
from gmdesk.ui.player import layout, side_strip
from gmdesk.ui.player.layout import BACKGROUND, HEIGHT, SMALLEST
from gmdesk.ui.player.scene import Scene, ScenePainter
from gmdesk.ui.player.showing import Showing
from gmdesk.ui.stage import room
from gmdesk.ui.stage.painter import JAR_ONLY, WHOLE, StagePainter
from gmdesk.ui.widgets import painting, theme

FADE = 350  # milliseconds


class Canvas(QWidget):
    """Paints the scene on show, with the side strip, the small jar and any lines of text."""

    def __init__(self, showing: Showing) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._showing = showing
        self._presenter = presenter = showing.presenter
        # These two lag behind `showing` just long enough to take a picture to fade from.
        self._scene = showing.scene
        self._blank = presenter.blank
        self._painters: dict[Scene, ScenePainter] = {}
        self._prepare_painter()
        self._inset = StagePainter()
        self._stage_rect = self._sand_rect = QRectF()
        self._inset_is_wide = False
        self._leaving: QPixmap | None = None
        self.fade = QVariantAnimation(self, startValue=1.0, endValue=0.0, duration=FADE)
        self.fade.valueChanged.connect(self._repaint)
        showing.changed.connect(self._changed)
        presenter.moved.connect(self._moved)
        presenter.sand_moved.connect(self._sand_moved)

    def _prepare_painter(self) -> None:
        if self._scene not in self._painters:
            painter_class = self._scene.painter()
            self._painters[self._scene] = painter_class(self, self._showing)

    def _repaint(self) -> None:
        self.update()

    def _changed(self) -> None:
        scene, blank = self._showing.scene, self._presenter.blank
        if (scene, blank) != (self._scene, self._blank):
            # Blanking is for hiding something now, so it never fades.
            soft = self._presenter.animated and self.isVisible() and not blank
            self._leaving = self.grab() if soft else None
            self._scene = scene
            self._blank = blank
            self._prepare_painter()
            self.fade.stop()
            if soft:
                self.fade.start()
        self.update()

    def _update_part(self, rect: QRectF) -> None:
        if not self._blank:
            scale = self.height() / HEIGHT
            self.update(QTransform.fromScale(scale, scale).mapRect(rect).toAlignedRect())

    def _moved(self) -> None:
        if self._scene.is_stage or self._inset_is_wide == self._needs_room():
            self._update_part(self._stage_rect)
        else:
            self.update()

    def _sand_moved(self) -> None:
        self._update_part(self._sand_rect)

    def _needs_room(self) -> bool:
        """Whether there is more to see than the jar itself."""
        presenter, jar = self._presenter, self._presenter.view.jar
        fresh = presenter.busy or presenter.lingering.isActive()
        return bool(fresh and (presenter.stage.loose or jar.title or jar.horde))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._blank:
                painter.fillRect(self.rect(), QColor(0, 0, 0))
                return
            painter.save()
            painter.scale(self.height() / HEIGHT, self.height() / HEIGHT)
            self._paint(painter, layout.whole(self), self._presenter.view)
            painter.restore()
            if self._leaving and self.fade.state() == QVariantAnimation.State.Running:
                painter.setOpacity(painting.eased(self.fade.currentValue()))
                painter.drawPixmap(0, 0, self._leaving)

    def _paint(self, painter: QPainter, whole: QRectF, view: View) -> None:
        sand, scene = self._presenter.sand, self._painters[self._scene]
        has_strip = not self._scene.is_stage or view.tracks or sand is not None
        main = whole.adjusted(0, 0, -side_strip.WIDTH if has_strip else 0, 0)
        side = QRectF(main.right(), 0, side_strip.WIDTH, HEIGHT)
        lines = [line for line in (view.encounter, view.caption) if line]
        main.setHeight(HEIGHT - 150 * len(lines))
        if self._scene.is_stage:
            self._stage_rect = whole
            scene.paint(painter, main, view)
            painter.setRenderHints(painting.SMOOTH)
            self._sand_rect = side_strip.paint(painter, side, view.tracks, sand)
            self._paint_lines(painter, lines, main.right())
        else:
            painter.fillRect(whole, BACKGROUND)
            painter.setRenderHints(painting.SMOOTH)
            scene.paint(painter, main, view)
            side.setBottom(HEIGHT - 350)
            self._sand_rect = side_strip.paint(painter, side, view.tracks, sand)
            self._paint_inset(painter, whole, view)
            self._paint_lines(painter, lines, min(main.right(), self._stage_rect.left()))

    def _paint_lines(self, painter: QPainter, lines: list[str], right: float) -> None:
        """The encounter and the GM's line of text, in bands along the bottom."""
        for at, line in enumerate(reversed(lines), 1):
            band = QRectF(30, HEIGHT - 150 * at, right - 60, 134)
            painting.box(
                painter,
                band,
                QColor(14, 14, 18, 238),
                16,
                painting.pen(theme.dark("accent", 170), 2),
            )
            painting.passage(
                painter, band.adjusted(28, 8, -28, -8), line, (SMALLEST, 42), room.BONE, bold=True
            )

    def _paint_inset(self, painter: QPainter, whole: QRectF, view: View) -> None:
        """The small jar, which widens to the whole table when dice or a horde are on it."""
        jar, wide = view.jar, self._needs_room()
        width, height, words = (640, 400, 120) if wide else (side_strip.WIDTH - 40, 280, 50)
        frame = QRectF(
            whole.right() - 20 - width, HEIGHT - 20 - height - words, width, height + words
        )
        self._inset_is_wide = wide
        self._stage_rect = frame.adjusted(0, 0, 0, -words)
        painter.fillRect(frame, QColor(9, 9, 13))
        part = WHOLE if wide else JAR_ONLY
        self._inset.paint(
            painter, self._stage_rect, self._presenter.stage, jar, part=part, words=False
        )
        painting.box(painter, frame, None, 0, painting.pen(theme.dark("line"), 2))
        ranks = " · ".join(
            f"{rank.name} × {rank.number - rank.dead}" for rank in jar.horde if rank.number
        )
        if wide and jar.title:
            told = f"{jar.title}: {jar.line}"
        elif wide and ranks:
            told = ranks
        else:
            told = room.tally(jar)
        under = QRectF(frame.left() + 4, self._stage_rect.bottom(), width - 8, words)
        painting.passage(painter, under, told, (SMALLEST, 36 if wide else SMALLEST), room.BONE)
