"""The timeline: one row an ally. Teams are placed by dragging, or by the keyboard."""

import math
import time
from collections.abc import Collection
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QHelpEvent,
    QImage,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QToolTip

from gmdesk.campaign.actions.allies import teams
from gmdesk.rules.model import clamp
from gmdesk.rules.pathfinder.allies.missions import Assignment
from gmdesk.rules.pathfinder.allies.schedule import Schedule
from gmdesk.ui.pages.allies.timeline import bars, moves
from gmdesk.ui.pages.allies.timeline.bars import HEAD, NAMES, ROW, Frame
from gmdesk.ui.shell.document import Document
from gmdesk.ui.shell.pictures import Pictures
from gmdesk.ui.widgets import painting, parts, theme

WEEK, YEAR = 7, 365
TURN = 0.018  # seconds of drawing before other events get their chance
_ADDING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier


@dataclass
class Drag:
    mission_id: int
    held_at: float = 0  # days from the bar's start to the pointer
    from_ally: int | None = None
    pointer: QPointF | None = None
    move: moves.Move | None = None


class Timeline(QAbstractScrollArea):
    chosen = Signal()

    def __init__(self, document: Document, pictures: Pictures) -> None:
        super().__init__()
        self.setAccessibleName("Timeline")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFrameShape(QAbstractScrollArea.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.document, self._pictures = document, pictures.load
        self.schedule = document.campaign.schedule()
        self.ghosts: Collection[int] = ()
        self.locked = False  # a proposal is on show
        self.days = 64.0
        self.mission_id: int | None = None
        self.ally_id: int | None = None
        self.row, self.day = 0, self.schedule.today  # the keyboard's cursor
        self._drag: Drag | None = None
        self._still, self._still_key = QImage(), object()
        self._behind = False
        self._today: int | None = None

    def fill(self, schedule: Schedule, ghosts: Collection[int] | None) -> None:
        self.schedule, self.ghosts, self.locked = schedule, ghosts or (), ghosts is not None
        self.mission_id = self.mission_id if self.mission_id in schedule.missions else None
        self.ally_id = self.ally_id if self.ally_id in schedule.allies else None
        self.row, self._drag = min(self.row, max(0, len(schedule.allies) - 1)), None
        self._set_ranges()
        if schedule.today != self._today:
            self._today = self.day = schedule.today
            self.horizontalScrollBar().setValue(schedule.today - math.ceil(self.days / 20))
        self.viewport().update()

    def _set_ranges(self) -> None:
        across, down, schedule = self.horizontalScrollBar(), self.verticalScrollBar(), self.schedule
        latest = max(map(schedule.back, schedule.board.assignments), default=0)
        across.setRange(-1, max(latest, schedule.today + 2 * YEAR))
        across.setPageStep(round(self.days))
        down.setRange(0, max(0, len(schedule.allies) * ROW + HEAD - self.viewport().height()))
        down.setPageStep(self.viewport().height())
        down.setSingleStep(ROW // 2)

    @property
    def frame(self) -> Frame:
        size = self.viewport().size()
        return Frame(
            size.width(),
            size.height(),
            self.horizontalScrollBar().value(),
            self.days,
            self.verticalScrollBar().value(),
        )

    def zoom(self, factor: float, about: float = NAMES) -> None:
        day = self.frame.day_at(about)
        self.days = max(WEEK, min(YEAR, self.days * factor))
        self._set_ranges()
        self.horizontalScrollBar().setValue(round(day - (about - NAMES) / self.frame.day_width))
        self.viewport().update()

    def choose(self, mission_id: int | None, ally_id: int | None = None) -> None:
        self.mission_id, self.ally_id = mission_id, ally_id
        self.chosen.emit()
        self.viewport().update()

    def put_cursor(self, row: int, day: int) -> None:
        """Move the keyboard's cursor, and scroll to it."""
        self.row, self.day = clamp(row, 0, max(0, len(self.schedule.allies) - 1)), max(0, day)
        across, down = self.horizontalScrollBar(), self.verticalScrollBar()
        across.setValue(clamp(across.value(), self.day + 1 - math.floor(self.days), self.day))
        down.setValue(
            clamp(
                down.value(), (self.row + 1) * ROW + HEAD - self.viewport().height(), self.row * ROW
            )
        )
        self.viewport().update()

    def ally_in(self, row: int) -> int | None:
        allies = self.schedule.board.allies
        return allies[row].id if 0 <= row < len(allies) else None

    def trip_at(self, row: int, day: float) -> Assignment | None:
        trips = self.schedule.trips(self.ally_in(row) or 0)
        return next((trip for trip in trips if trip.depart <= day < self.schedule.back(trip)), None)

    def commit(self, move: moves.Move) -> bool:
        if self.locked:
            self.document.refused.emit("Accept or discard the proposal first.")
            return False
        return self.document.do(teams.assign_team, move.trip)

    def carry(self, mission_id: int, at: QPointF) -> None:
        """A card from beside the timeline is being dragged over it."""
        self._drag = self._drag or Drag(mission_id)
        self._follow(self._drag, at, adding=True)

    def _follow(self, drag: Drag, at: QPointF, *, adding: bool) -> None:
        frame, schedule = self.frame, self.schedule
        ally_id = (
            self.ally_in(frame.row_at(at.y()))
            if QRectF(self.viewport().rect()).contains(at) and at.y() > HEAD
            else None
        )
        old = schedule.assignments.get(drag.mission_id)
        drag.pointer, drag.move = at, None
        if ally_id is not None:
            day = moves.nearest_departure(schedule, math.floor(frame.day_at(at.x()) - drag.held_at))
            joining = old is not None and adding and ally_id not in old.team
            depart = old.depart if old and joining else day
            drag.move = moves.move(
                schedule, drag.mission_id, depart, ally_id, None if adding else drag.from_ally
            )
        self.viewport().update()

    def let_go(self) -> None:
        drag, self._drag = self._drag, None
        if drag and drag.move:
            self.commit(drag.move)
        self.viewport().update()

    def abandon(self) -> None:
        self._drag = None
        self.viewport().update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at, frame = event.position(), self.frame
        row, day = frame.row_at(at.y()), frame.day_at(at.x())
        if at.y() <= HEAD or self.ally_in(row) is None:
            return
        self.row = row
        if at.x() < NAMES:
            self.choose(None, self.ally_in(row))
            return
        self.day, trip = math.floor(day), self.trip_at(row, day)
        self.choose(trip.id if trip else self.mission_id)
        if trip and event.button() == Qt.MouseButton.LeftButton:
            self._drag = Drag(trip.id, day - trip.depart - 0.5, self.ally_in(row))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag:
            self._follow(self._drag, event.position(), adding=bool(event.modifiers() & _ADDING))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag = self._drag
        unmoved = (
            drag and drag.move and drag.move.trip == self.schedule.assignments.get(drag.mission_id)
        )
        self.abandon() if unmoved else self.let_go()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(0.998 ** event.angleDelta().y(), max(NAMES, event.position().x()))
        elif self.verticalScrollBar().maximum() and not event.angleDelta().x():
            super().wheelEvent(event)
        else:
            turned, across = (
                event.angleDelta().x() or event.angleDelta().y(),
                self.horizontalScrollBar(),
            )
            across.setValue(
                across.value()
                - round(math.copysign(max(1, abs(turned) * self.days / 1500), turned))
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._set_ranges()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ToolTip or not isinstance(event, QHelpEvent):
            return super().viewportEvent(event)
        trip = (
            self.trip_at(self.frame.row_at(event.y()), self.frame.day_at(event.x()))
            if event.x() > NAMES
            else None
        )
        lines = (
            [
                self.schedule.missions[trip.id].name,
                ", ".join(self.schedule.names(trip.team)),
                self.schedule.what_went_wrong(trip),
            ]
            if trip
            else []
        )
        QToolTip.showText(event.globalPos(), parts.tip("\n".join(filter(None, lines))), self)
        return True

    def _keep_still(self, frame: Frame) -> None:
        """Redraw the board if it has changed. A whole new plan takes two short turns."""
        ratio = self.devicePixelRatioF()
        key = (frame, self.schedule, ratio, theme.colour("panel"))
        if key == self._still_key:
            return
        image = painting.blank_image(frame.width * ratio, frame.height * ratio, opaque=True)
        image.setDevicePixelRatio(ratio)
        may_wait = image.size() == self._still.size() and not self._behind
        deadline = time.perf_counter() + TURN if may_wait else math.inf
        with QPainter(image) as painter:
            painter.setRenderHints(painting.SMOOTH)
            self._behind = not bars.paint_board(
                painter, frame, self.schedule, self.ghosts, self._pictures, deadline
            )
        if self._behind:
            QTimer.singleShot(1, self.viewport(), self.viewport().update)
        else:
            self._still_key, self._still = key, image

    def paintEvent(self, event: QPaintEvent) -> None:
        frame = self.frame
        self._keep_still(frame)
        with QPainter(self.viewport()) as painter:
            painter.drawImage(0, 0, self._still)
            painter.setRenderHints(painting.SMOOTH)
            self._paint_choice(painter, frame)
            if self._drag and self._drag.pointer is not None:
                self._paint_drag(painter, frame, self._drag.pointer, self._drag.move)

    def _cells(self, frame: Frame, trip: Assignment) -> list[QRectF]:
        rows, back = list(self.schedule.allies), self.schedule.back(trip)
        return [frame.cell(rows.index(ally_id), trip.depart, back) for ally_id in trip.team]

    def _paint_choice(self, painter: QPainter, frame: Frame) -> None:
        schedule = self.schedule
        if self.ally_id is not None:
            top = HEAD + list(schedule.allies).index(self.ally_id) * ROW - frame.scroll
            painter.fillRect(
                QRectF(0, top, frame.width, ROW).intersected(
                    QRectF(0, HEAD, frame.width, frame.height)
                ),
                theme.colour("accent", 30),
            )
        painter.setClipRect(frame.body)
        if mission := schedule.missions.get(self.mission_id or 0):
            shade = theme.colour("window", 130)
            painter.fillRect(
                QRectF(NAMES, HEAD, max(0, frame.x(mission.opens) - NAMES), frame.height), shade
            )
            if mission.due is not None:
                due = frame.x(mission.due)
                painter.setPen(painting.pen(theme.colour("bad"), 1.5, dashed=True))
                painter.drawLine(QPointF(due, HEAD), QPointF(due, frame.height))
                painting.line(
                    painter,
                    QRectF(due + 4, frame.height - 18, 120, 16),
                    "work due",
                    11,
                    theme.colour("bad"),
                )
            for rect in (
                self._cells(frame, schedule.assignments[mission.id])
                if mission.id in schedule.assignments
                else ()
            ):
                painting.box(painter, rect, None, 5, painting.pen(theme.colour("text"), 2))
        if self.hasFocus():
            painting.box(
                painter,
                frame.cell(self.row, self.day, self.day + 1).adjusted(0, -3, 0, 3),
                None,
                2,
                painting.pen(theme.colour("accent"), 1.5),
            )

    def _paint_drag(
        self, painter: QPainter, frame: Frame, pointer: QPointF, move: moves.Move | None
    ) -> None:
        if move is None:
            return
        for rect in self._cells(frame, move.trip):
            bars.paint_bar(
                painter, rect, self.schedule, move.trip, ghost=True, flagged=bool(move.bar)
            )
        painter.setClipping(False)
        text = move.verdict(self.schedule)
        plate = QRectF(
            0, pointer.y() + 24, min(frame.width, painting.width_of(text, 13, True) + 18), 26
        )
        plate.moveLeft(max(0, min(pointer.x() - 20, frame.width - plate.width())))
        plate.translate(0, -74 if plate.bottom() > frame.height else 0)
        painting.box(painter, plate, theme.colour("bad" if move.bar else "accent"), 6)
        painting.line(
            painter, plate, text, 13, theme.colour("on_accent"), painting.CENTRE, bold=True
        )
