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

BONE = QColor("#f4ead6")
ASH = QColor("#b9aa98")
GOLD = QColor("#ffcf66")
BLOOD = QColor("#ff8a70")
MOST_ACTIONS_SHOWN = 12


@dataclass(frozen=True)
class Mood:
    """All that the room's light depends on."""

    dread: float  # from 0 for an empty jar to 1
    alarm: bool
    horde: bool
    treasure: bool

    @classmethod
    def of(cls, view: JarView) -> "Mood":
        dread = 1 if view.alarm else round(1 - 0.86 ** len(view.faces), 2)
        return cls(dread, view.alarm, bool(view.horde), view.treasure)


def _glow(
    painter: QPainter, centre: QPointF, half_width: float, half_height: float, colour: QColor
) -> None:
    fade = QRadialGradient(0, 0, 1)
    for position, share in ((0, 1), (0.35, 0.55), (0.7, 0.14), (1, 0)):
        fade.setColorAt(
            position,
            QColor(colour.red(), colour.green(), colour.blue(), int(colour.alpha() * share)),
        )
    painter.save()
    painter.translate(centre)
    painter.scale(half_width, half_height)
    painter.fillRect(QRectF(-1, -1, 2, 2), fade)
    painter.restore()


def paint_light(painter: QPainter, visible: QRectF, mood: Mood) -> None:
    """Paint the dark, the table and the glows: all that is soft enough to draw small."""
    dread = mood.dread
    painter.fillRect(visible, QColor(9, 9, 13))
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
    painter.fillRect(
        QRectF(visible.left(), HORIZON, visible.width(), visible.bottom() - HORIZON), wood
    )
    _glow(painter, QPointF(JAR_HOME[0], 800), 620, 190, ember)
    _glow(painter, QPointF(1010, 760), 560, 170, QColor(255, 190, 130, 34))
    _glow(painter, QPointF(JAR_HOME[0], 828), 300, 44, QColor(0, 0, 0, 235))


def paint_detail(painter: QPainter, visible: QRectF, view: JarView) -> None:
    """Paint the table's planks, and the treasure's door or the watching eyes."""
    for y in (632, 680, 748, 842, 968):
        painter.fillRect(QRectF(visible.left(), y, visible.width(), 2), QColor(0, 0, 0, 70))
    painter.fillRect(
        QRectF(visible.left(), HORIZON - 1, visible.width(), 2), QColor(255, 200, 150, 26)
    )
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
    """The count of dice in words, such as "3 dice in the jar"."""
    return f"{counted(len(view.faces), 'die', 'dice')} {view.name}"


@lru_cache(maxsize=4)
def _numeral(text: str) -> QPainterPath:
    """The count as a path: Qt draws glyphs this large a shade differently as its cache fills."""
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
    """Paint what was rolled, or else the horde's numbers, and then who has had their action."""
    if view.title:
        _paint_result(painter, view)
    elif view.horde:
        _paint_horde_counts(painter, view)
    _paint_actions(painter, view)


def _paint_result(painter: QPainter, view: JarView) -> None:
    if view.treasure:
        tint = GOLD
    elif view.alarm:
        tint = BLOOD
    else:
        tint = ASH
    title_rect = QRectF(620, 56, 780, 60)
    painting.line(painter, title_rect, view.title, 42, tint, painting.CENTRE, bold=True)
    rect = QRectF(620, 122, 780, _result_height(view))
    sizes = (30, _largest_result_size(view))
    painting.passage(painter, rect, view.line.replace(" · ", "\n"), sizes, BONE, bold=True)


def _result_height(view: JarView) -> int:
    """The room for a result, above whatever else is on the stage."""
    if view.treasure:
        return 150
    if view.actions:
        return 230
    return 100 if view.horde else 400


def _largest_result_size(view: JarView) -> int:
    if len(view.line) < 5:  # a bare total
        return 150
    return 46 if view.treasure else 60


def _paint_horde_counts(painter: QPainter, view: JarView) -> None:
    ranks = [rank for rank in view.horde if rank.number]
    for index, rank in enumerate(ranks):
        width = 820 / len(ranks)
        left = 600 + index * width
        standing = str(rank.number - rank.dead)
        count_rect = QRectF(left, 22, width, 96)
        painting.line(painter, count_rect, standing, 92, BONE, painting.CENTRE, bold=True)
        name_rect = QRectF(left + 6, 116, width - 12, 40)
        painting.line(painter, name_rect, rank.name, 30, BLOOD, painting.CENTRE)


def _paint_actions(painter: QPainter, view: JarView) -> None:
    shown = view.actions[:MOST_ACTIONS_SHOWN]
    columns = 2 if len(shown) == 4 else min(3, len(shown))
    for index, (name, acted) in enumerate(shown):
        row, column = divmod(index, columns)
        left = 1010 + (column - columns / 2) * 262
        top = 370 + row * 56
        shade = QColor(0, 0, 0, 60 if acted else 150)
        painting.box(painter, QRectF(left + 5, top, 252, 48), shade, 24)
        ring = painting.pen(ASH if acted else BLOOD, 3)
        painting.disc(painter, QPointF(left + 32, top + 24), 11, ASH if acted else None, ring)
        painting.line(painter, QRectF(left + 56, top, 192, 48), name, 30, ASH if acted else BONE)
