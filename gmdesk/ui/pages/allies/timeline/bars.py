"""The timeline's geometry, and the painting of everything on it that stands still."""

import math
import time
from collections.abc import Callable, Collection
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPen

from gmdesk.rules.pathfinder.allies.missions import Assignment
from gmdesk.rules.pathfinder.allies.roster import Ally
from gmdesk.rules.pathfinder.allies.schedule import Schedule
from gmdesk.ui.drawing import portrait
from gmdesk.ui.widgets import painting, theme

NAMES, HEAD, ROW = 156, 36, 38


@dataclass(frozen=True)
class Frame:
    """Which days and rows are in view."""

    width: int
    height: int
    first_day: float
    days: float
    scroll: int

    @property
    def day_width(self) -> float:
        return max(1, self.width - NAMES) / self.days

    @property
    def last_day(self) -> int:
        return math.ceil(self.first_day + self.days)

    @property
    def body(self) -> QRectF:
        return QRectF(NAMES, HEAD, self.width - NAMES, self.height - HEAD)

    def x(self, day: float) -> float:
        return NAMES + (day - self.first_day) * self.day_width

    def day_at(self, x: float) -> float:
        return self.first_day + (x - NAMES) / self.day_width

    def row_at(self, y: float) -> int:
        return math.floor((y - HEAD + self.scroll) / ROW)

    def cell(self, row: int, first: float, end: float) -> QRectF:
        top = HEAD + row * ROW - self.scroll
        return QRectF(self.x(first), top + 4, self.x(end) - self.x(first), ROW - 8)


def chance_role(chance: Fraction) -> str:
    return "good" if chance >= Fraction(3, 4) else "warn" if chance >= Fraction(1, 2) else "bad"


def paint_bar(
    painter: QPainter,
    rect: QRectF,
    schedule: Schedule,
    trip: Assignment,
    *,
    ghost: bool = False,
    flagged: bool = False,
) -> None:
    """A solid middle for the work, between thin ends for the travel."""
    mission, chance = schedule.missions[trip.id], schedule.chance(trip)
    role = "bad" if flagged else "muted" if trip.recalled_home is not None else chance_role(chance)
    day = rect.width() / max(1, schedule.back(trip) - trip.depart)
    # Only the part in view is drawn, with a little over so that a cut end shows no corners.
    seen = rect.toRect().intersected(
        QRect(NAMES - 8, -(10**5), painter.device().width() + 16, 10**6)
    )
    if seen.isEmpty():
        return
    work = (round(rect.x() + mission.travel * day) - seen.x(), round(mission.work * day))
    figure = (
        "recalled" if trip.recalled_home is not None else f"{'! ' * flagged}{float(chance):.0%}"
    )
    look = _Look(
        mission.name, figure, role, ghost, flagged, trip.pinned, work, 8 * (rect.x() < NAMES)
    )
    ratio = painter.device().devicePixelRatio()
    painter.drawImage(
        seen.topLeft(), _bar_picture(look, seen.width(), ratio, theme.colour("panel").rgb())
    )


class _Look(NamedTuple):
    name: str
    figure: str
    role: str
    ghost: bool
    flagged: bool
    pinned: bool
    work: tuple[int, int]  # its start and width
    indent: int


@lru_cache(maxsize=600)
def _bar_picture(look: _Look, width: int, ratio: float, _theme: int) -> QImage:
    """Kept, because a team has one bar for each ally, and most outlast a proposal or a scroll."""
    image = painting.blank_image(width * ratio, (ROW - 8) * ratio)
    image.setDevicePixelRatio(ratio)
    rect, role, text = QRectF(1, 1, width - 2, ROW - 10), look.role, theme.colour("text")
    with QPainter(image) as painter:
        painter.setRenderHints(painting.SMOOTH)
        painter.fillRect(rect, theme.colour("panel"))
        work = QRectF(look.work[0], 1, look.work[1], rect.height()).intersected(rect)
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
                painting.pen(theme.colour(role), 1 + look.flagged),
            )
        words = rect.adjusted(4 + look.indent, 0, -3, 0)
        if look.pinned and words.width() > 50:
            theme.icon("pin").paint(painter, QRect(round(words.x()) - 2, 8, 14, 14))
            words.setLeft(words.left() + 13)
        wide = painting.width_of(look.figure, 11, True)
        if words.width() > wide - 4:
            painting.line(
                painter,
                words.adjusted(-4, 0, 0, 0),
                look.figure,
                11,
                text,
                painting.RIGHT,
                bold=True,
            )
        if words.width() > wide + 24:
            painting.line(painter, words.adjusted(0, 0, -wide - 3, 0), look.name, 12, text)
    return image


def paint_board(
    painter: QPainter,
    frame: Frame,
    schedule: Schedule,
    ghosts: Collection[int],
    pictures: Callable[[str], QImage],
    deadline: float,
) -> bool:
    """False if the deadline passed first. The bars drawn so far are kept for the next try."""
    painter.fillRect(QRectF(0, 0, frame.width, frame.height), theme.colour("panel"))
    _paint_calendar(painter, frame, schedule)
    allies = schedule.board.allies
    rows = range(max(0, frame.row_at(HEAD)), min(len(allies), frame.row_at(frame.height) + 1))
    painter.setClipRect(frame.body)
    for row in rows:
        if time.perf_counter() > deadline:
            return False
        _paint_row(painter, frame, schedule, row, ghosts)
    painter.setPen(painting.pen(theme.colour("accent"), 2))
    today = frame.x(schedule.today)
    painter.drawLine(QPointF(today, HEAD), QPointF(today, frame.height))
    painter.setClipRect(QRectF(0, HEAD, frame.width, frame.height))
    for row in rows:
        _paint_name(painter, frame, schedule, row, allies[row], pictures)
    return True


def _paint_calendar(painter: QPainter, frame: Frame, schedule: Schedule) -> None:
    calendar, first, muted = schedule.calendar, math.floor(frame.first_day), theme.colour("muted")
    painter.setClipRect(QRectF(NAMES, 0, frame.width, frame.height))
    painter.fillRect(
        QRectF(NAMES, HEAD, frame.x(schedule.today) - NAMES, frame.height),
        theme.colour("window", 150),
    )
    starts = calendar.month_starts(max(0, first))
    start = next(starts)
    while start <= frame.last_day:
        end, left = next(starts), max(NAMES, frame.x(start))
        date = calendar.date(start)
        title = (
            f"{date.month_name} {date.year}"
            if frame.day_width > 4 and calendar.kind != "day_count"
            else date.month_name
        )
        painting.line(
            painter,
            QRectF(left + 4, 2, frame.x(end) - left - 6, 16),
            title,
            11,
            theme.colour("text"),
            bold=True,
        )
        painter.fillRect(QRectF(frame.x(start), 0, 1, frame.height), theme.colour("muted", 110))
        start = end
    every_day, offset = frame.day_width > 19, calendar.day_of_week(0)
    for day in range(max(0, first), frame.last_day + 1) if frame.day_width > 2.6 else ():
        if every_day or (day + offset) % 7 == 0:
            painter.fillRect(
                QRectF(frame.x(day), HEAD - 14, 1, frame.height), theme.colour("line", 130)
            )
            number = day + 1 if calendar.kind == "day_count" else calendar.date(day).day
            painting.line(painter, QRectF(frame.x(day) + 3, 19, 34, 15), str(number), 11, muted)
    painter.setClipping(False)
    painter.fillRect(QRectF(0, HEAD - 1, frame.width, 1), theme.colour("line"))


def _paint_row(
    painter: QPainter, frame: Frame, schedule: Schedule, row: int, ghosts: Collection[int]
) -> None:
    ally = schedule.board.allies[row]
    for absence in schedule.absences(ally.id, math.floor(frame.first_day), frame.last_day):
        rect = frame.cell(row, absence.first, absence.last + 1)
        painting.box(painter, rect, theme.colour("raised"), 4)
        painting.box(
            painter, rect, QBrush(theme.colour("muted", 60), Qt.BrushStyle.BDiagPattern), 4
        )
        if rect.width() > 36:
            why = (
                absence.why
                if painting.width_of(absence.why, 11) < rect.width() - 8
                else absence.why.split(" as ")[0].removeprefix("on ")
            )
            painting.line(painter, rect.adjusted(4, 0, -2, 0), why, 11, theme.colour("muted"))
    for report in schedule.board.reports:
        if report.home > frame.first_day and ally.id in report.team:
            rect = frame.cell(row, report.depart, report.home)
            painting.box(painter, rect, theme.colour("good" if report.result.won else "bad", 34), 5)
            rect.setLeft(max(rect.left(), NAMES))
            painting.line(
                painter,
                rect.adjusted(5, 0, -3, 0),
                f"{report.result.title()}: {report.mission}",
                11,
                theme.colour("muted"),
            )
    for trip in schedule.trips(ally.id):
        rect = frame.cell(row, trip.depart, schedule.back(trip))
        if rect.intersects(frame.body):
            paint_bar(
                painter,
                rect,
                schedule,
                trip,
                ghost=trip.id in ghosts,
                flagged=trip.id not in ghosts and bool(schedule.what_went_wrong(trip)),
            )


def _paint_name(
    painter: QPainter,
    frame: Frame,
    schedule: Schedule,
    row: int,
    ally: Ally,
    pictures: Callable[[str], QImage],
) -> None:
    top = HEAD + row * ROW - frame.scroll
    painter.fillRect(QRectF(0, top + ROW - 1, frame.width, 1), theme.colour("line", 110))
    portrait.paint(
        painter,
        QRectF(7, top + 6, 26, 26),
        ally.name,
        pictures(ally.portrait) if ally.portrait else None,
    )
    painting.line(
        painter, QRectF(40, top + 3, NAMES - 44, 17), ally.name, 12, theme.colour("text"), bold=True
    )
    idle = schedule.idle_days(ally.id, frame.last_day)
    facts = f"Level {schedule.levels[ally.id]} · {idle} d idle"
    painting.line(painter, QRectF(40, top + 19, NAMES - 44, 15), facts, 11, theme.colour("muted"))
