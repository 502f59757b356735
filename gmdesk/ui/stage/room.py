"""What stands still behind the dice: the dark, the table, the glow, and the words."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPolygonF,
    QRadialGradient,
)

from gmdesk.campaign.public import JarView
from gmdesk.rules.wording import counted
from gmdesk.ui.stage import horde
from gmdesk.ui.stage.layout import HEIGHT, HORIZON, JAR_HOME
from gmdesk.ui.widgets import painting, theme

BONE, ASH, GOLD, BLOOD = (QColor(c) for c in ("#f4ead6", "#b9aa98", "#ffcf66", "#ff8a70"))


@dataclass(frozen=True)
class Mood:
    """All that the light depends on."""

    dread: float  # from 0 for an empty jar to 1
    alarm: bool
    horde: bool
    treasure: bool

    @classmethod
    def of(cls, view: JarView) -> "Mood":
        dread = 1 if view.alarm else round(1 - 0.86 ** len(view.faces), 2)
        return cls(dread, view.alarm, bool(view.horde), view.treasure)


def _glow(painter: QPainter, centre: QPointF, wide: float, tall: float, colour: QColor) -> None:
    fade = QRadialGradient(0, 0, 1)
    for at, share in ((0, 1), (0.35, 0.55), (0.7, 0.14), (1, 0)):
        fade.setColorAt(
            at, QColor(colour.red(), colour.green(), colour.blue(), int(colour.alpha() * share))
        )
    painter.save()
    painter.translate(centre)
    painter.scale(wide, tall)
    painter.fillRect(QRectF(-1, -1, 2, 2), fade)
    painter.restore()


def paint_light(painter: QPainter, seen: QRectF, mood: Mood) -> None:
    """All that is soft, which can be drawn small and enlarged."""
    dread = mood.dread
    painter.fillRect(seen, QColor(9, 9, 13))
    ember = QColor(
        round(90 + 165 * min(1, dread * 2.2)),
        round(130 - 85 * dread),
        round(150 * (1 - dread) ** 4 + 20),
    )
    ember.setAlpha(round(60 + 110 * dread))
    _glow(painter, QPointF(JAR_HOME[0], 560), 470 + 300 * dread, 480 + 200 * dread, ember)
    if mood.alarm:
        _glow(
            painter,
            QPointF(1020, HORIZON),
            720,
            560,
            QColor(225, 48, 24, 215 if mood.horde else 120),
        )
    if mood.treasure:
        _glow(painter, QPointF(1010, 500), 520, 420, QColor(255, 190, 70, 135))
    wood = QLinearGradient(0, HORIZON, 0, HEIGHT)
    wood.setColorAt(0, QColor(25, 17, 14))
    wood.setColorAt(1, QColor(44, 30, 22))
    painter.fillRect(QRectF(seen.left(), HORIZON, seen.width(), seen.bottom() - HORIZON), wood)
    _glow(painter, QPointF(JAR_HOME[0], 800), 620, 190, ember)
    _glow(painter, QPointF(1010, 760), 560, 170, QColor(255, 190, 130, 34))
    _glow(painter, QPointF(JAR_HOME[0], 828), 300, 44, QColor(0, 0, 0, 235))


def paint_detail(painter: QPainter, seen: QRectF, view: JarView) -> None:
    for y in (632, 680, 748, 842, 968):
        painter.fillRect(QRectF(seen.left(), y, seen.width(), 2), QColor(0, 0, 0, 70))
    painter.fillRect(QRectF(seen.left(), HORIZON - 1, seen.width(), 2), QColor(255, 200, 150, 26))
    if view.treasure:
        _paint_door(painter)
    elif not (view.horde or view.title):
        horde.paint_watchers(painter, len(view.faces))


def _paint_door(painter: QPainter) -> None:
    """A door ajar, with gold light behind it."""
    painter.save()
    painter.setClipRect(QRectF(700, 0, 700, HORIZON))
    painting.box(
        painter,
        QRectF(895, 300, 230, 500),
        QColor(255, 214, 120),
        115,
        painting.pen(QColor(48, 34, 26), 26),
    )
    painter.setClipRect(QRectF(700, 0, 362, HORIZON))
    painting.box(painter, QRectF(906, 311, 208, 500), QColor(58, 36, 22), 104)
    painter.setPen(painting.pen(QColor(30, 18, 12), 3))
    for x in (944, 983, 1022, 1060):
        painter.drawLine(QPointF(x, 312 + abs(x - 1010) ** 2 / 190), QPointF(x, HORIZON))
    for y in (410, 535):
        painting.box(painter, QRectF(906, y, 156, 14), QColor(24, 22, 24))
    painting.disc(painter, QPointF(1040, 478), 11, None, painting.pen(QColor(190, 150, 80), 4))
    painter.restore()
    light = QLinearGradient(0, HORIZON, 0, 880)
    light.setColorAt(0, QColor(255, 205, 110, 170))
    light.setColorAt(1, QColor(255, 205, 110, 0))
    painter.setPen(painting.NO_PEN)
    painter.setBrush(light)
    beam = ((1062, HORIZON), (1112, HORIZON), (1230, 880), (930, 880))
    painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in beam]))


def tally(view: JarView) -> str:
    return f"{counted(len(view.faces), 'die', 'dice')} {view.name}"


@lru_cache(maxsize=4)
def _numeral(text: str) -> QPainterPath:
    """As an outline: Qt draws glyphs this large a shade differently as its cache fills."""
    path = QPainterPath()
    path.addText(
        JAR_HOME[0] - painting.width_of(text, 116, True) / 2, 124, theme.font(116, True), text
    )
    return path


def paint_tally(painter: QPainter, view: JarView) -> None:
    if view.faces or not view.alarm:
        count, unit = tally(view).split(" ", 1)
        painter.fillPath(_numeral(count), BONE)
        painting.line(painter, QRectF(75, 140, 500, 44), unit, 32, ASH, painting.CENTRE)


def paint_words(painter: QPainter, view: JarView) -> None:
    if view.title:
        tint = GOLD if view.treasure else BLOOD if view.alarm else ASH
        painting.line(
            painter, QRectF(620, 56, 780, 60), view.title, 42, tint, painting.CENTRE, bold=True
        )
        tall = 150 if view.treasure else 230 if view.actions else 100 if view.horde else 400
        largest = 150 if len(view.line) < 5 else 46 if view.treasure else 60
        painting.passage(
            painter,
            QRectF(620, 122, 780, tall),
            view.line.replace(" · ", "\n"),
            (30, largest),
            BONE,
            bold=True,
        )
    elif view.horde:
        ranks = [rank for rank in view.horde if rank.number]
        for at, rank in enumerate(ranks):
            left, width = 600 + at * 820 / len(ranks), 820 / len(ranks)
            standing = str(rank.number - rank.dead)
            painting.line(
                painter, QRectF(left, 22, width, 96), standing, 92, BONE, painting.CENTRE, bold=True
            )
            painting.line(
                painter,
                QRectF(left + 6, 116, width - 12, 40),
                rank.name,
                30,
                BLOOD,
                painting.CENTRE,
            )
    shown = view.actions[:12]
    abreast = min(3, len(shown)) if len(shown) != 4 else 2
    for at, (name, acted) in enumerate(shown):
        left, top = 1010 + (at % abreast - abreast / 2) * 262, 370 + at // abreast * 56
        painting.box(
            painter, QRectF(left + 5, top, 252, 48), QColor(0, 0, 0, 60 if acted else 150), 24
        )
        ring = painting.pen(ASH if acted else BLOOD, 3)
        painting.disc(painter, QPointF(left + 32, top + 24), 11, ASH if acted else None, ring)
        painting.line(painter, QRectF(left + 56, top, 192, 48), name, 30, ASH if acted else BONE)
