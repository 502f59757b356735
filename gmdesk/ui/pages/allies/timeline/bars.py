"""Painting the bar that stands for an assignment on an ally's row."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPen

from gmdesk.rules.pathfinder.allies.missions import Assignment
from gmdesk.rules.pathfinder.allies.schedule import Schedule
from gmdesk.ui.pages.allies.timeline.geometry import NAMES_WIDTH, ROW_HEIGHT
from gmdesk.ui.widgets import painting, theme


def chance_role(chance: Fraction) -> str:
    """The theme colour for a chance of success."""
    if chance >= Fraction(3, 4):
        return "good"
    return "warn" if chance >= Fraction(1, 2) else "bad"


def paint_bar(
    painter: QPainter,
    rect: QRectF,
    schedule: Schedule,
    assignment: Assignment,
    *,
    ghost: bool = False,
    flagged: bool = False,
) -> None:
    """Paint a bar: a solid middle for the work, between thin ends for the travel.

    A `ghost` is only proposed, and is dashed. A `flagged` one breaks a rule.
    """
    mission = schedule.missions[assignment.id]
    chance = schedule.chance(assignment)
    recalled = assignment.recalled_home is not None
    if flagged:
        role = "bad"
    elif recalled:
        role = "muted"
    else:
        role = chance_role(chance)
    day_width = rect.width() / max(1, schedule.back(assignment) - assignment.depart)
    # Only the part in view is drawn, with a little over so that a cut end shows no corners.
    visible = rect.toRect().intersected(
        QRect(NAMES_WIDTH - 8, -(10**5), painter.device().width() + 16, 10**6)
    )
    if visible.isEmpty():
        return
    if recalled:
        figure = "recalled"
    elif flagged:
        figure = f"! {float(chance):.0%}"
    else:
        figure = f"{float(chance):.0%}"
    look = _Look(
        name=mission.name,
        figure=figure,
        role=role,
        ghost=ghost,
        flagged=flagged,
        pinned=assignment.pinned,
        work_left=round(rect.x() + mission.travel * day_width) - visible.x(),
        work_width=round(mission.work * day_width),
        indent=8 if rect.x() < NAMES_WIDTH else 0,
    )
    ratio = painter.device().devicePixelRatio()
    painter.drawImage(
        visible.topLeft(), _bar_picture(look, visible.width(), ratio, theme.colour("panel").rgb())
    )


class _Look(NamedTuple):
    """All that decides how a bar is drawn, and so the key of its cached picture."""

    name: str
    figure: str
    role: str
    ghost: bool
    flagged: bool
    pinned: bool
    work_left: int
    work_width: int
    indent: int


@lru_cache(maxsize=600)
def _bar_picture(look: _Look, width: int, ratio: float, _theme: int) -> QImage:
    """A bar's picture. `_theme` is there only so that a change of theme misses the cache.

    Cached because a team has one bar for each ally, and most outlast a proposal or a scroll.
    """
    image = painting.blank_image(width * ratio, (ROW_HEIGHT - 8) * ratio)
    image.setDevicePixelRatio(ratio)
    rect = QRectF(1, 1, width - 2, ROW_HEIGHT - 10)
    role = look.role
    with QPainter(image) as painter:
        painter.setRenderHints(painting.SMOOTH)
        painter.fillRect(rect, theme.colour("panel"))
        work = QRectF(look.work_left, 1, look.work_width, rect.height()).intersected(rect)
        painter.fillRect(work, theme.colour(role, 22 if look.ghost else 62))
        if look.ghost:  # square and unsmoothed: a proposal has hundreds, and smooth dashes are slow
            painter.setRenderHints(painting.SMOOTH, False)
            painter.setPen(QPen(theme.colour(role), 0, Qt.PenStyle.DashLine))
            painter.setBrush(theme.colour(role, 14))
            painter.drawRect(rect.adjusted(0, 0, -1, -1))
        else:
            painting.box(
                painter,
                rect,
                theme.colour(role, 36),
                5,
                painting.pen(theme.colour(role), 2 if look.flagged else 1),
            )
        _paint_label(painter, rect, look)
    return image


def _paint_label(painter: QPainter, rect: QRectF, look: _Look) -> None:
    """As much as fits of a bar's pin, its chance and its mission's name."""
    colour = theme.colour("text")
    space = rect.adjusted(4 + look.indent, 0, -3, 0)
    if look.pinned and space.width() > 50:
        theme.icon("pin").paint(painter, QRect(round(space.x()) - 2, 8, 14, 14))
        space.setLeft(space.left() + 13)
    figure_width = painting.width_of(look.figure, 11, True)
    if space.width() > figure_width - 4:
        painting.line(
            painter,
            space.adjusted(-4, 0, 0, 0),
            look.figure,
            11,
            colour,
            painting.RIGHT,
            bold=True,
        )
    if space.width() > figure_width + 24:
        painting.line(painter, space.adjusted(0, 0, -figure_width - 3, 0), look.name, 12, colour)
