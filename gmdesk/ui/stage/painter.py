"""Painting the stage into a rectangle of any window."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from gmdesk.campaign.public import JarView
from gmdesk.ui.stage import glass, horde, room
from gmdesk.ui.stage.layout import HEIGHT, WIDTH, Die
from gmdesk.ui.stage.sprites import FRAME, die_picture, draw_ahead, lying_picture, shadow_picture
from gmdesk.ui.stage.stage import Stage
from gmdesk.ui.widgets import painting

# The parts of the stage that a window may show.
WHOLE = QRectF(0, 0, WIDTH, HEIGHT)
JAR_ONLY = QRectF(65, 170, 520, 690)
MOST_SMOOTHED = 20  # dice
_SOFTNESS = 5  # the light is drawn this many times smaller than it is shown


class StagePainter:
    """Paints the stage for one window.

    It keeps a backdrop of all that stands still, so that a frame is a copy and some sprites.
    """

    def __init__(self) -> None:
        self._light_key: object = None
        self._backdrop_key: object = None
        self._ahead_key: object = None
        self._pictures_to_come: Iterator[object] = iter(())
        self._light = QImage()
        self._backdrop = QImage()

    def _update_backdrop(
        self, size: QSize, to_pixels: QTransform, view: JarView, words: bool
    ) -> None:
        """Paint the light and the backdrop again, if anything that they show has changed."""
        mood = room.Mood.of(view)
        light_key = (size, to_pixels, mood)
        if light_key != self._light_key:
            self._light = _light_picture(size, to_pixels, mood)
            self._light_key = light_key
        # Of the dice in the jar, the backdrop shows only a pair of eyes for each.
        watchers = min(len(view.faces), horde.MOST_WATCHERS)
        backdrop_key = (light_key, view._replace(faces=()), watchers, words)
        if backdrop_key != self._backdrop_key:
            self._backdrop = self._light.copy()
            self._backdrop_key = backdrop_key
            with QPainter(self._backdrop) as painter:
                painter.setRenderHints(painting.SMOOTH)
                painter.setTransform(to_pixels)
                room.paint_detail(painter, _visible_area(size, to_pixels), view)
                if words:
                    room.paint_words(painter, view)

    def _draw_ahead(self, stage: Stage, scale: float) -> None:
        """Use the pause before the jar tips to make a few of the pictures that it will need."""
        if stage.pouring and self._ahead_key != (stage.pouring, scale):
            sides, sizes = stage.pouring
            self._ahead_key = (stage.pouring, scale)
            pixels = [max(2, round(size * scale)) for size in sizes]
            self._pictures_to_come = draw_ahead(sides, pixels)
        if stage.pose.angle == 0:
            for _ in range(3):
                next(self._pictures_to_come, None)

    def paint(
        self,
        painter: QPainter,
        rect: QRectF,
        stage: Stage,
        view: JarView,
        *,
        part: QRectF = WHOLE,
        within: QRectF | None = None,
        words: bool = True,
    ) -> None:
        """Fill `rect` with the room, with `part` of the stage fitted `within` it."""
        to_device = painter.deviceTransform()
        pixels = to_device.mapRect(rect).toRect()
        inner = to_device.mapRect(within or rect)
        scale = min(inner.width() / part.width(), inner.height() / part.height())
        if scale <= 0:
            return
        shift = inner.center() - part.center() * scale - QPointF(pixels.topLeft())
        to_pixels = QTransform(scale, 0, 0, scale, round(shift.x()), round(shift.y()))
        self._update_backdrop(pixels.size(), to_pixels, view, words)
        self._draw_ahead(stage, scale)
        painter.save()
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        # From here on the painter counts in device pixels, so that pictures are copied unscaled.
        painter.setTransform(to_device.inverted()[0], True)
        painter.translate(pixels.topLeft())
        painter.drawImage(0, 0, self._backdrop)
        origin = painter.transform()
        poured = stage.loose and view.faces and not stage.jar  # and the view has yet to say so
        if words and not poured:
            painter.setRenderHints(painting.SMOOTH)
            painter.setTransform(to_pixels, True)
            room.paint_tally(painter, view)
            painter.setTransform(origin)
        painter.setRenderHints(painting.SMOOTH, False)
        if view.horde:
            horde.paint(painter, view.horde, stage.march, to_pixels)
        # Filtering a turning picture is the dearest thing here, and in a crowd nobody sees it.
        smooth = len(stage.jar) + len(stage.loose) <= MOST_SMOOTHED
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, smooth)
        lying = [die for die in stage.loose if die.on_table]
        flying = [die for die in stage.loose if not die.on_table]
        for die in lying:
            _paint_shadow(painter, to_pixels, die)
        for die in (*lying, *stage.jar, *flying):
            _paint_die(painter, origin, to_pixels, die)
        x, y, angle = stage.pose
        painter.translate(to_pixels.map(QPointF(x, y)).toPoint())
        painter.rotate(math.degrees(angle))
        glass.paint(painter, scale)
        painter.restore()


def _paint_shadow(painter: QPainter, to_pixels: QTransform, die: Die) -> None:
    scale = to_pixels.m11()
    picture = shadow_picture(round(die.size * scale))
    half = die.size * FRAME / 2
    x, y = die.x + die.size * 0.1 - half, die.y + die.size * 0.18 - half
    painter.drawPixmap(int(to_pixels.dx() + x * scale), int(to_pixels.dy() + y * scale), picture)


def _paint_die(painter: QPainter, origin: QTransform, to_pixels: QTransform, die: Die) -> None:
    scale = to_pixels.m11()
    pixels = max(2, round(die.size * scale))
    x, y = to_pixels.dx() + die.x * scale, to_pixels.dy() + (die.y - die.hop) * scale
    if not (die.tumble or die.turning):
        even_degrees = round(math.degrees(die.angle) / 2) % 180 * 2
        picture = lying_picture(die.sides, die.face, pixels, even_degrees)
        painter.drawPixmap(round(x - picture.width() / 2), round(y - picture.height() / 2), picture)
        return
    picture = die_picture(die.sides, die.face, die.tumble, pixels)
    cos, sin = math.cos(die.angle), math.sin(die.angle)
    half = picture.width() / 2
    painter.setTransform(
        QTransform(cos, sin, -sin, cos, x - half * (cos - sin), y - half * (sin + cos)) * origin
    )
    painter.drawPixmap(0, 0, picture)
    painter.setTransform(origin)


def _visible_area(size: QSize, to_pixels: QTransform) -> QRectF:
    """The part of the stage that a picture of this size shows, with a little to spare."""
    return to_pixels.inverted()[0].mapRect(QRectF(-20, -20, size.width() + 40, size.height() + 40))


def _light_picture(size: QSize, to_pixels: QTransform, mood: room.Mood) -> QImage:
    small = painting.blank_image(size.width() / _SOFTNESS, size.height() / _SOFTNESS, opaque=True)
    with QPainter(small) as painter:
        painter.setRenderHints(painting.SMOOTH)
        painter.scale(small.width() / size.width(), small.height() / size.height())
        painter.setTransform(to_pixels, True)
        room.paint_light(painter, _visible_area(size, to_pixels), mood)
    return small.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
