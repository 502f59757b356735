"""Painting the stage into a rectangle of any window."""

import math
from collections.abc import Iterator
from itertools import islice

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from gmdesk.campaign.public import JarView
from gmdesk.ui.stage import glass, horde, room
from gmdesk.ui.stage.layout import HEIGHT, WIDTH, Die
from gmdesk.ui.stage.sprites import FRAME, die_picture, draw_ahead, lying_picture, shadow_picture
from gmdesk.ui.stage.stage import Stage
from gmdesk.ui.widgets import painting

WHOLE = QRectF(0, 0, WIDTH, HEIGHT)
JAR_ONLY = QRectF(65, 170, 520, 690)
CROWD = 20
_SOFTNESS = 5  # the light is drawn this many times smaller than it is shown


class StagePainter:
    """It keeps the picture of all that stands still, so that a frame is a copy and some sprites."""

    def __init__(self) -> None:
        self._light_key: object = None
        self._still_key: object = None
        self._ahead_key: object = None
        self._ahead: Iterator[object] = iter(())
        self._light, self._still = QImage(), QImage()

    def _keep_still(self, size: QSize, placing: QTransform, view: JarView, words: bool) -> None:
        light_key = (size, placing, room.Mood.of(view))
        if light_key != self._light_key:
            self._light_key, self._light = light_key, _light(*light_key)
        watched = view._replace(faces=(1,) * min(len(view.faces), horde.MOST_WATCHERS))
        if (light_key, watched, words) != self._still_key:
            self._still_key, self._still = (light_key, watched, words), self._light.copy()
            with QPainter(self._still) as painter:
                painter.setRenderHints(painting.SMOOTH)
                painter.setTransform(placing)
                room.paint_detail(painter, _seen(size, placing), view)
                if words:
                    room.paint_words(painter, view)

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
        pixels, inner = to_device.mapRect(rect).toRect(), to_device.mapRect(within or rect)
        scale = min(inner.width() / part.width(), inner.height() / part.height())
        if scale <= 0:
            return
        shift = inner.center() - part.center() * scale - QPointF(pixels.topLeft())
        placing = QTransform(scale, 0, 0, scale, round(shift.x()), round(shift.y()))
        self._keep_still(pixels.size(), placing, view, words)
        if stage.pouring and self._ahead_key != (stage.pouring, scale):
            sides, sizes = stage.pouring
            self._ahead_key = (stage.pouring, scale)
            self._ahead = draw_ahead(sides, [max(2, round(size * scale)) for size in sizes])
        if stage.pose[2] == 0:  # the pause before the jar tips has time to spare
            list(islice(self._ahead, 3))
        painter.save()
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        # From here on the painter counts in device pixels, so that pictures are copied unscaled.
        painter.setTransform(to_device.inverted()[0], True)
        painter.translate(pixels.topLeft())
        painter.drawImage(0, 0, self._still)
        origin = painter.transform()
        poured = stage.loose and view.faces and not stage.jar  # and the view has yet to say so
        if words and not poured:
            painter.setRenderHints(painting.SMOOTH)
            painter.setTransform(placing, True)
            room.paint_tally(painter, view)
            painter.setTransform(origin)
        painter.setRenderHints(painting.SMOOTH, False)
        if view.horde:
            horde.paint(painter, view.horde, stage.march, placing)
        # Filtering a turning picture is the dearest thing here, and in a crowd nobody sees it.
        smooth = len(stage.jar) + len(stage.loose) <= CROWD
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, smooth)
        lying = [die for die in stage.loose if die.on_table]
        for die in lying:
            _paint_shadow(painter, placing, die)
        for die in (*lying, *stage.jar, *(die for die in stage.loose if not die.on_table)):
            _paint_die(painter, origin, placing, die)
        x, y, angle = stage.pose
        painter.translate(placing.map(QPointF(x, y)).toPoint())
        painter.rotate(math.degrees(angle))
        glass.paint(painter, scale)
        painter.restore()


def _paint_shadow(painter: QPainter, placing: QTransform, die: Die) -> None:
    scale = placing.m11()
    picture, half = shadow_picture(round(die.size * scale)), die.size * FRAME / 2
    x, y = die.x + die.size * 0.1 - half, die.y + die.size * 0.18 - half
    painter.drawPixmap(int(placing.dx() + x * scale), int(placing.dy() + y * scale), picture)


def _paint_die(painter: QPainter, origin: QTransform, placing: QTransform, die: Die) -> None:
    scale = placing.m11()
    pixels = max(2, round(die.size * scale))
    x, y = placing.dx() + die.x * scale, placing.dy() + (die.y - die.hop) * scale
    if not (die.tumble or die.turning):
        picture = lying_picture(
            die.sides, die.face, pixels, round(math.degrees(die.angle) / 2) % 180 * 2
        )
        painter.drawPixmap(round(x - picture.width() / 2), round(y - picture.height() / 2), picture)
        return
    picture = die_picture(die.sides, die.face, die.tumble, pixels)
    cos, sin, half = math.cos(die.angle), math.sin(die.angle), picture.width() / 2
    painter.setTransform(
        QTransform(cos, sin, -sin, cos, x - half * (cos - sin), y - half * (sin + cos)) * origin
    )
    painter.drawPixmap(0, 0, picture)
    painter.setTransform(origin)


def _seen(size: QSize, placing: QTransform) -> QRectF:
    return placing.inverted()[0].mapRect(QRectF(-20, -20, size.width() + 40, size.height() + 40))


def _light(size: QSize, placing: QTransform, mood: room.Mood) -> QImage:
    small = painting.blank_image(size.width() / _SOFTNESS, size.height() / _SOFTNESS, opaque=True)
    with QPainter(small) as painter:
        painter.setRenderHints(painting.SMOOTH)
        painter.scale(small.width() / size.width(), small.height() / size.height())
        painter.setTransform(placing, True)
        room.paint_light(painter, _seen(size, placing), mood)
    return small.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
