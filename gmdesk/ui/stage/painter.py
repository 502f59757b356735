"""Painting the stage into a rectangle of any window."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from gmdesk.campaign.public import JarView
from gmdesk.ui.stage import glass, horde, room
from gmdesk.ui.stage.layout import HEIGHT, WIDTH, Die
from gmdesk.ui.stage.sprites import die_picture, shadow_picture
from gmdesk.ui.stage.stage import Stage
from gmdesk.ui.widgets import ink

WHOLE = QRectF(0, 0, WIDTH, HEIGHT)
JAR_ONLY = QRectF(65, 170, 520, 690)
_SOFTNESS = 5  # the light is drawn this many times smaller than it is shown


class StagePainter:
    """It keeps the picture of all that stands still, so that a frame is a copy and some sprites."""

    def __init__(self) -> None:
        self._key: object = None
        self._still = QImage()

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
        key = (pixels.size(), placing, view, words)
        if key != self._key:
            self._key = key
            self._still = _still_picture(pixels.width(), pixels.height(), placing, view, words)
        painter.save()
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        # From here on the painter counts in device pixels, so that pictures are copied unscaled.
        painter.setTransform(to_device.inverted()[0], True)
        painter.translate(pixels.topLeft())
        painter.drawImage(0, 0, self._still)
        painter.setRenderHints(ink.SMOOTH)
        origin = painter.transform()
        if view.horde:
            painter.setTransform(placing, True)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
            horde.paint(painter, view.horde, stage.march, scale)
            painter.setRenderHints(ink.SMOOTH)
            painter.setTransform(origin)
        if words and stage.pose[2] == 0:  # the count stands where the jar tips
            painter.setTransform(placing, True)
            room.paint_tally(painter, view)
            painter.setTransform(origin)
        dice = _Dice(painter, placing)
        lying = [die for die in stage.loose if die.on_table]
        dice.shadows(lying)
        dice.paint(lying)
        dice.paint([*stage.jar, *(die for die in stage.loose if not die.on_table)])
        x, y, angle = stage.pose
        painter.translate(placing.map(QPointF(x, y)).toPoint())
        painter.rotate(math.degrees(angle))
        painter.drawPixmap((glass.BOUNDS.topLeft() * scale).toPoint(), glass.picture(scale))
        painter.restore()


class _Dice:
    def __init__(self, painter: QPainter, placing: QTransform) -> None:
        self._painter, self._origin = painter, painter.transform()
        self._scale, self._x, self._y = placing.m11(), placing.dx(), placing.dy()

    def shadows(self, dice: list[Die]) -> None:
        for die in dice:
            picture = shadow_picture(round(die.size * self._scale))
            x, y = (die.x + die.size * 0.1) * self._scale, (die.y + die.size * 0.18) * self._scale
            half = picture.width() / 2
            self._painter.drawPixmap(int(self._x + x - half), int(self._y + y - half), picture)

    def paint(self, dice: list[Die]) -> None:
        painter, scale = self._painter, self._scale
        for die in dice:
            picture = die_picture(die.sides, die.face, die.tumble, max(2, round(die.size * scale)))
            cos, sin, half = math.cos(die.angle), math.sin(die.angle), picture.width() / 2
            x = self._x + die.x * scale - half * (cos - sin)
            y = self._y + (die.y - die.hop) * scale - half * (sin + cos)
            painter.setTransform(QTransform(cos, sin, -sin, cos, x, y) * self._origin)
            painter.drawPixmap(0, 0, picture)
        painter.setTransform(self._origin)


def _still_picture(
    width: int, height: int, placing: QTransform, view: JarView, words: bool
) -> QImage:
    seen = placing.inverted()[0].mapRect(QRectF(-20, -20, width + 40, height + 40))
    light = ink.blank_image(width / _SOFTNESS, height / _SOFTNESS, opaque=True)
    with QPainter(light) as painter:
        painter.setRenderHints(ink.SMOOTH)
        painter.scale(light.width() / width, light.height() / height)
        painter.setTransform(placing, True)
        room.paint_light(painter, seen, view)
    image = light.scaled(width, height, mode=Qt.TransformationMode.SmoothTransformation)
    with QPainter(image) as painter:
        painter.setRenderHints(ink.SMOOTH)
        painter.setTransform(placing)
        room.paint_detail(painter, seen, view)
        if words:
            room.paint_words(painter, view)
    return image
