"""The horde as ranks of figures, and the eyes that watch before it comes."""

import math
from collections.abc import Sequence
from functools import lru_cache
from random import Random

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap, QRadialGradient, QTransform

from gmdesk.campaign.public import Rank
from gmdesk.ui.stage.layout import HORIZON
from gmdesk.ui.widgets import painting

MOST_DRAWN = (60, 8, 1)  # of mooks, tough enemies and terrors; the caption has the true counts
MOST_WATCHERS = 24
LEFT, RIGHT = 640, 1390
# Each figure is 100 tall with its feet at the origin: limbs as (width, points), then its head.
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
    places = [(x, y) for x in range(6) for y in range(MOST_WATCHERS // 6)]
    random.shuffle(places)
    for x, y in places[:count]:
        centre = QPointF(
            690 + x * 130 + random.uniform(-42, 42), 190 + y * 108 + random.uniform(-32, 32)
        )
        near = random.uniform(0.4, 1)
        colour = QColor(255, round(random.uniform(120, 190)), 50, round(50 + 170 * near))
        paint_eyes(painter, centre, 4 + 8 * near, colour)


@lru_cache(maxsize=96)
def _figure(kind: int, pixels: int, haze: int) -> QPixmap:
    image = painting.blank_image(pixels * 1.1, pixels * 1.04)
    limbs, (x, y, radius) = _FIGURES[kind]
    with QPainter(image) as painter:
        painter.setRenderHints(painting.SMOOTH)
        painter.translate(image.width() / 2, image.height() - 1)
        painter.scale(pixels / 100, pixels / 100)
        body = QColor(9 + 13 * haze, 6 + 3 * haze, 9 + 3 * haze)
        for colour, grow in ((QColor(215, 80, 45), 1.3 if kind < 2 else 0.7), (body, 0)):
            for width, joints in limbs:
                painter.setPen(painting.pen(colour, width + grow))
                painter.drawPolyline([QPointF(*joint) for joint in joints])
            painting.disc(painter, QPointF(x, y), radius + grow / 2, colour)
        paint_eyes(painter, QPointF(x - (kind == 0), y), radius * 0.3, QColor(255, 214, 110))
    return QPixmap.fromImage(image)


@lru_cache(maxsize=2)
def _places(ranks: tuple[Rank, ...]) -> list[tuple[int, float, int, float, int, bool]]:
    """Back to front: each figure's kind, x, feet, height and haze, and whether it is dead."""
    random, places = Random(7), []
    for kind in (2, 1, 0):
        rank = ranks[kind]
        drawn = min(rank.number, MOST_DRAWN[kind])
        alive = math.ceil(drawn * (rank.number - rank.dead) / rank.number) if drawn else 0
        rows = 1 if kind else min(4, math.ceil(drawn / 9))
        for at in range(drawn):
            row = at * rows // drawn
            fellows = [n for n in range(drawn) if n * rows // drawn == row]
            step = min((RIGHT - LEFT) / len(fellows), (88, 250, 0)[kind])
            x = (LEFT + RIGHT) / 2 + (at - (fellows[0] + fellows[-1]) / 2) * step
            x += random.uniform(-0.2, 0.2) * step + (row % 2 * 22 if rows > 1 else 0)
            x += 210 if kind == 1 and drawn % 2 and drawn < 4 and ranks[2].number else 0
            depth = rows - 1 - row
            height = (175 - 10 * depth, 290, 440)[kind] * random.uniform(0.94, 1.05)
            feet = HORIZON + (34 - 17 * depth if kind == 0 else 4)
            places.append(
                (
                    kind,
                    min(x, RIGHT),
                    feet,
                    round(height / 16) * 16.0,
                    min(3, depth + kind),
                    at >= alive,
                )
            )
    return places


def paint(painter: QPainter, ranks: Sequence[Rank], march: float, placing: QTransform) -> None:
    """`placing` takes the stage to the painter's pixels."""
    for at, (kind, x, feet, height, haze, dead) in enumerate(_places(tuple(ranks))):
        progress = min(1, max(0, march * 1.35 - (x - LEFT) / (RIGHT - LEFT) * 0.35))
        if progress:
            away = (1 - progress) ** 2
            stride = abs(math.sin(progress * 15 + at)) * min(1, away * 12) * 9
            picture = _figure(kind, round(height * placing.m11()), haze)
            foot = placing.map(QPointF(x + away * 620, feet - stride)).toPoint()
            painter.setOpacity(0.13 if dead else min(1, progress * 2.5))
            painter.drawPixmap(
                foot.x() - picture.width() // 2, foot.y() - picture.height(), picture
            )
    painter.setOpacity(1)
