"""The horde as ranks of figures, and the eyes that watch before it comes."""

import math
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap, QRadialGradient, QTransform

from gmdesk.campaign.public import Rank
from gmdesk.ui.stage.layout import HORIZON
from gmdesk.ui.widgets import painting

MOOK, TOUGH, TERROR = range(3)  # the kinds of figure, in the order of a horde's ranks
MOST_DRAWN = {MOOK: 60, TOUGH: 8, TERROR: 1}  # the caption has the true counts
MOST_WATCHERS = 24
LEFT, RIGHT = 640, 1390  # the ends of a row, on the stage
_HEIGHTS = {MOOK: 175, TOUGH: 290, TERROR: 440}
_WIDEST_SPACING = {MOOK: 88, TOUGH: 250, TERROR: 0}
# Each kind's figure is 100 tall with its feet at the origin: limbs as (width, points), and then
# its head as (x, y, radius).
_Limb = tuple[float, Sequence[tuple[float, float]]]
_FIGURES: tuple[tuple[Sequence[_Limb], tuple[float, float, float]], ...] = (
    (
        (
            (21, [(3, -44), (1, -60), (-3, -70)]),
            (9, [(-1, -42), (-9, -22), (-8, -3)]),
            (9, [(7, -42), (10, -22), (17, -3)]),
            (6.5, [(-9, -72), (-21, -58), (-33, -63)]),
            (6.5, [(7, -72), (17, -56), (14, -39)]),
            (2, [(-33, -63), (-40, -68), (-33, -63), (-41, -62), (-33, -63), (-39, -57)]),
        ),
        (-7, -87, 9.5),
    ),
    (
        (
            (32, [(0, -45), (0, -62)]),
            (22, [(-14, -69), (14, -69)]),
            (13, [(-8, -38), (-14, -20), (-15, -4)]),
            (13, [(8, -38), (14, -20), (15, -4)]),
            (11, [(-21, -68), (-31, -50), (-29, -33)]),
            (11, [(21, -68), (31, -50), (29, -33)]),
            (3.5, [(-7, -88), (-14, -92), (-14, -99)]),
            (3.5, [(5, -88), (12, -92), (12, -99)]),
        ),
        (-1, -83, 9),
    ),
    (
        (
            (30, [(0, -16), (0, -58)]),
            (17, [(-17, -65), (0, -68), (17, -65)]),
            (14, [(-8, -40), (-19, -7)]),
            (14, [(8, -40), (19, -7)]),
            (6.5, [(-22, -66), (-39, -54), (-42, -32)]),
            (6.5, [(22, -66), (39, -54), (42, -32)]),
            (1.8, [(-48, -20), (-42, -32), (-42, -17), (-42, -32), (-36, -20)]),
            (1.8, [(48, -20), (42, -32), (42, -17), (42, -32), (36, -20)]),
            (2.8, [(-5, -84), (-15, -88), (-18, -98)]),
            (2.8, [(5, -84), (15, -88), (18, -98)]),
            (1.8, [(-3, -86), (-6, -96)]),
            (1.8, [(3, -86), (6, -96)]),
            (2.2, [(-20, -71), (-29, -82)]),
            (2.2, [(20, -71), (29, -82)]),
        ),
        (0, -80, 7.5),
    ),
)


def paint_eyes(painter: QPainter, centre: QPointF, size: float, colour: QColor) -> None:
    """Paint a pair of slanted, glowing eyes."""
    glow = QRadialGradient(centre, size * 4.5)
    glow.setColorAt(0, QColor(colour.red(), colour.green() // 2, 0, colour.alpha() // 4))
    glow.setColorAt(1, QColor(0, 0, 0, 0))
    painter.setPen(painting.NO_PEN)
    painter.setBrush(glow)
    painter.drawEllipse(centre, size * 4.5, size * 4.5)
    for side in (-1, 1):
        inner = centre + QPointF(side * size * 0.55, size * 0.35)
        eye = QPainterPath(inner)
        eye.lineTo(centre + QPointF(side * size * 2.3, -size * 0.5))
        eye.quadTo(centre + QPointF(side * size * 2, size * 0.95), inner)
        painter.fillPath(eye, colour)


def paint_watchers(painter: QPainter, count: int) -> None:
    """A pair of eyes opens in the dark for each die. They keep their places as more come."""
    random = Random(4)
    places = [(column, row) for column in range(6) for row in range(MOST_WATCHERS // 6)]
    random.shuffle(places)
    for column, row in places[:count]:
        centre = QPointF(
            690 + column * 130 + random.uniform(-42, 42), 190 + row * 108 + random.uniform(-32, 32)
        )
        near = random.uniform(0.4, 1)
        colour = QColor(255, round(random.uniform(120, 190)), 50, round(50 + 170 * near))
        paint_eyes(painter, centre, 4 + 8 * near, colour)


@lru_cache(maxsize=96)
def _figure(kind: int, pixels: int, haze: int) -> QPixmap:
    """The picture of a figure `pixels` tall. The more `haze`, from 0 to 3, the paler it is."""
    image = painting.blank_image(pixels * 1.1, pixels * 1.04)
    limbs, (x, y, radius) = _FIGURES[kind]
    with QPainter(image) as painter:
        painter.setRenderHints(painting.SMOOTH)
        painter.translate(image.width() / 2, image.height() - 1)
        painter.scale(pixels / 100, pixels / 100)
        body = QColor(9 + 13 * haze, 6 + 3 * haze, 9 + 3 * haze)
        rim = QColor(215, 80, 45)
        for colour, grow in ((rim, 0.7 if kind == TERROR else 1.3), (body, 0)):
            for width, joints in limbs:
                painter.setPen(painting.pen(colour, width + grow))
                painter.drawPolyline([QPointF(*joint) for joint in joints])
            painting.disc(painter, QPointF(x, y), radius + grow / 2, colour)
        eyes_x = x - 1 if kind == MOOK else x  # a mook looks to the left
        paint_eyes(painter, QPointF(eyes_x, y), radius * 0.3, QColor(255, 214, 110))
    return QPixmap.fromImage(image)


class _Placed(NamedTuple):
    """A figure where it stands once the horde has arrived."""

    kind: int
    x: float
    feet: float  # their y
    height: float
    haze: int
    dead: bool


@lru_cache(maxsize=2)
def _places(ranks: tuple[Rank, ...]) -> list[_Placed]:
    """Every figure that is drawn, from back to front."""
    random = Random(7)
    places = []
    for kind in (TERROR, TOUGH, MOOK):
        rank = ranks[kind]
        drawn = min(rank.number, MOST_DRAWN[kind])
        alive = math.ceil(drawn * (rank.number - rank.dead) / rank.number) if drawn else 0
        rows = min(4, math.ceil(drawn / 9)) if kind == MOOK else 1
        hides_the_terror = kind == TOUGH and drawn in (1, 3) and ranks[TERROR].number > 0
        for index in range(drawn):
            row = index * rows // drawn
            in_row = [other for other in range(drawn) if other * rows // drawn == row]
            spacing = min((RIGHT - LEFT) / len(in_row), _WIDEST_SPACING[kind])
            x = (LEFT + RIGHT) / 2 + (index - (in_row[0] + in_row[-1]) / 2) * spacing
            stagger = 22 if row % 2 else 0
            x += random.uniform(-0.2, 0.2) * spacing + stagger
            if hides_the_terror:
                x += 210
            depth = rows - 1 - row  # only mooks have any
            height = (_HEIGHTS[kind] - 10 * depth) * random.uniform(0.94, 1.05)
            places.append(
                _Placed(
                    kind,
                    x=min(x, RIGHT),
                    feet=HORIZON + (34 - 17 * depth if kind == MOOK else 4),
                    height=round(height / 16) * 16.0,  # so that figures share pictures
                    haze=min(3, depth + kind),
                    dead=index >= alive,
                )
            )
    return places


def paint(painter: QPainter, ranks: Sequence[Rank], march: float, to_pixels: QTransform) -> None:
    """Paint the horde as it walks in from the right, while `march` goes from 0 to 1.

    `to_pixels` takes the stage to the painter's pixels.
    """
    for index, (kind, x, feet, height, haze, dead) in enumerate(_places(tuple(ranks))):
        progress = min(1, max(0, march * 1.35 - (x - LEFT) / (RIGHT - LEFT) * 0.35))
        if progress:
            away = (1 - progress) ** 2
            stride = abs(math.sin(progress * 15 + index)) * min(1, away * 12) * 9
            picture = _figure(kind, round(height * to_pixels.m11()), haze)
            foot = to_pixels.map(QPointF(x + away * 620, feet - stride)).toPoint()
            painter.setOpacity(0.13 if dead else min(1, progress * 2.5))
            painter.drawPixmap(
                foot.x() - picture.width() // 2, foot.y() - picture.height(), picture
            )
    painter.setOpacity(1)
