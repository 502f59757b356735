"""What the players see. The player screen and the GM's live preview are both this widget.

Everything is laid out as if the screen were 1080 units high, and scaled to fit.
"""

from PySide6.QtCore import QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap, QTransform
from PySide6.QtWidgets import QWidget

from gmdesk.campaign.public import Scene, View
from gmdesk.ui.mapview import marks
from gmdesk.ui.mapview.cached_picture import CachedMapPicture, fitting
from gmdesk.ui.player import side_strip
from gmdesk.ui.player.layout import BACKGROUND, HEIGHT, SMALLEST, notice
from gmdesk.ui.player.scenes import allies, battle, fights, runners, shadowville
from gmdesk.ui.stage import room
from gmdesk.ui.stage.painter import JAR_ONLY, WHOLE, StagePainter
from gmdesk.ui.stage.presenter import Presenter
from gmdesk.ui.widgets import painting, theme

FADE = 350  # milliseconds


class Canvas(QWidget):
    def __init__(self, presenter: Presenter) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._presenter, self._stage = presenter, StagePainter()
        self.map = CachedMapPicture(self, presenter.picture)
        self.map.sharpened.connect(self._repaint)
        self._showing = (presenter.scene, presenter.blank)
        self._stage_rect = self._sand_rect = QRectF()
        self._inset_is_wide = False
        self._leaving: QPixmap | None = None
        self.fade = QVariantAnimation(self, startValue=1.0, endValue=0.0, duration=FADE)
        self.fade.valueChanged.connect(self._repaint)
        presenter.changed.connect(self._changed)
        presenter.moved.connect(self._moved)
        presenter.sand_moved.connect(self._sand_moved)

    def _repaint(self) -> None:
        self.update()

    def _changed(self) -> None:
        presenter = self._presenter
        wanted = (presenter.scene, presenter.blank)
        if wanted != self._showing:
            # Blanking is for hiding something now, so it never fades.
            soft = presenter.animated and self.isVisible() and not presenter.blank
            self._leaving = self.grab() if soft else None
            self._showing = wanted
            self.fade.stop()
            if soft:
                self.fade.start()
        self.update()

    def _update_part(self, rect: QRectF) -> None:
        if not self._showing[1]:
            scale = self.height() / HEIGHT
            self.update(QTransform.fromScale(scale, scale).mapRect(rect).toAlignedRect())

    def _moved(self) -> None:
        if self._showing[0] is Scene.JAR or self._inset_is_wide == self._needs_room():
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
        (scene, blank), view = self._showing, self._presenter.view
        with QPainter(self) as painter:
            if blank:
                painter.fillRect(self.rect(), QColor(0, 0, 0))
                return
            painter.save()
            painter.scale(self.height() / HEIGHT, self.height() / HEIGHT)
            whole = QRectF(0, 0, self.width() * HEIGHT / self.height(), HEIGHT)
            self._paint(painter, whole, scene, view)
            painter.restore()
            if self._leaving and self.fade.state() == QVariantAnimation.State.Running:
                painter.setOpacity(painting.eased(self.fade.currentValue()))
                painter.drawPixmap(0, 0, self._leaving)

    def _paint(self, painter: QPainter, whole: QRectF, scene: Scene, view: View) -> None:
        presenter = self._presenter
        edged = scene is not Scene.JAR or view.tracks or presenter.sand is not None
        main = whole.adjusted(0, 0, -side_strip.WIDTH if edged else 0, 0)
        side = QRectF(main.right(), 0, side_strip.WIDTH, HEIGHT)
        lines = [line for line in (view.encounter, view.caption) if line]
        main.setHeight(HEIGHT - 150 * len(lines))
        if scene is Scene.JAR:
            self._stage_rect = whole
            self._stage.paint(painter, whole, presenter.stage, view.jar, within=main)
        else:
            painter.fillRect(whole, BACKGROUND)
        painter.setRenderHints(painting.SMOOTH)
        if scene is not Scene.JAR:
            self._paint_scene(painter, main, scene, view)
            side.setBottom(HEIGHT - 350)
        self._sand_rect = side_strip.paint(painter, side, view.tracks, presenter.sand)
        if scene is not Scene.JAR:
            self._paint_inset(painter, whole, view)
        for at, line in enumerate(reversed(lines), 1):
            right = self._stage_rect.left() if scene is not Scene.JAR else main.right()
            band = QRectF(30, HEIGHT - 150 * at, min(main.right(), right) - 60, 134)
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
        self._inset_is_wide, self._stage_rect = wide, frame.adjusted(0, 0, 0, -words)
        painter.fillRect(frame, QColor(9, 9, 13))
        part = WHOLE if wide else JAR_ONLY
        self._stage.paint(
            painter, self._stage_rect, self._presenter.stage, jar, part=part, words=False
        )
        painting.box(painter, frame, None, 0, painting.pen(theme.dark("line"), 2))
        ranks = " · ".join(
            f"{rank.name} × {rank.number - rank.dead}" for rank in jar.horde if rank.number
        )
        told = (
            f"{jar.title}: {jar.line}"
            if jar.title and wide
            else (ranks if wide else "") or room.tally(jar)
        )
        under = QRectF(frame.left() + 4, self._stage_rect.bottom(), width - 8, words)
        painting.passage(painter, under, told, (SMALLEST, 36 if wide else SMALLEST), room.BONE)

    def _paint_scene(self, painter: QPainter, rect: QRectF, scene: Scene, view: View) -> None:
        if scene is Scene.ALLIES:
            allies.paint(painter, rect, view.board, self._presenter.turns)
        elif scene is Scene.RUNNERS:
            runners.paint(painter, rect, view.runner)
        elif scene is Scene.BATTLE:
            battle.paint(painter, rect, view.battle)
        elif scene is Scene.FIGHTS:
            fights.paint_fight(painter, rect, view.fight, self._presenter.turns)
        elif scene is Scene.BESTIARY:
            fights.paint_bestiary(painter, rect, view.bestiary, self._presenter.turns)
        elif scene is Scene.SHADOWVILLE:
            shadowville.paint(painter, rect, view.shadowville)
        elif scene is Scene.PICTURE:
            self._paint_picture(painter, rect, view.picture)
        elif view.map is None:
            notice(painter, rect, "The way ahead is unknown")
        else:
            window = self._presenter.map_window
            wanted = (
                QRectF(*window[:2], window[2] - window[0], window[3] - window[1])
                if window
                else None
            )
            placing = fitting(wanted or marks.bounds(view.map), rect, 0 if window else 0.1)
            self.map.paint(painter, rect, view.map, placing)
            painter.save()
            painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
            marks.paint_labels(painter, view.map, placing, rect, SMALLEST)
            painter.restore()

    def _paint_picture(self, painter: QPainter, rect: QRectF, asset: str) -> None:
        image = self._presenter.picture(asset) if asset else None
        if image is None or image.isNull():
            notice(painter, rect, "The picture is missing" if asset else "")
        else:
            frame = QRectF(image.rect())
            painter.drawImage(fitting(frame, rect, 0.03).mapRect(frame), image)
