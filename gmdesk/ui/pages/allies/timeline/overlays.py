"""Painting what lies over the timeline's board: the choice, the cursor and a drag."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from gmdesk.rules.pathfinder.allies.missions import Assignment, Mission
from gmdesk.rules.pathfinder.allies.schedule import Schedule
from gmdesk.ui.pages.allies.timeline.bars import paint_bar
from gmdesk.ui.pages.allies.timeline.geometry import HEADER_HEIGHT, NAMES_WIDTH, ROW_HEIGHT, Frame
from gmdesk.ui.pages.allies.timeline.moves import Move
from gmdesk.ui.widgets import painting, theme


def _team_cells(frame: Frame, schedule: Schedule, assignment: Assignment) -> list[QRectF]:
    """Where an assignment's bar lies on the row of each ally in its team."""
    ally_ids = list(schedule.allies)
    home = schedule.back(assignment)
    return [
        frame.cell(ally_ids.index(ally_id), assignment.depart, home) for ally_id in assignment.team
    ]


def paint_chosen_ally(painter: QPainter, frame: Frame, schedule: Schedule, ally_id: int) -> None:
    top = HEADER_HEIGHT + list(schedule.allies).index(ally_id) * ROW_HEIGHT - frame.scroll
    row = QRectF(0, top, frame.width, ROW_HEIGHT)
    under_header = QRectF(0, HEADER_HEIGHT, frame.width, frame.height)
    painter.fillRect(row.intersected(under_header), theme.colour("accent", 30))


def paint_chosen_mission(
    painter: QPainter, frame: Frame, schedule: Schedule, mission: Mission
) -> None:
    """Shade the days before a mission opens, mark when it is due, and outline its bars."""
    shaded_width = max(0, frame.x(mission.opens) - NAMES_WIDTH)
    shaded = QRectF(NAMES_WIDTH, HEADER_HEIGHT, shaded_width, frame.height)
    painter.fillRect(shaded, theme.colour("window", 130))
    if mission.due is not None:
        due = frame.x(mission.due)
        painter.setPen(painting.pen(theme.colour("bad"), 1.5, dashed=True))
        painter.drawLine(QPointF(due, HEADER_HEIGHT), QPointF(due, frame.height))
        label = QRectF(due + 4, frame.height - 18, 120, 16)
        painting.line(painter, label, "work due", 11, theme.colour("bad"))
    if assignment := schedule.assignments.get(mission.id):
        for rect in _team_cells(frame, schedule, assignment):
            painting.box(painter, rect, None, 5, painting.pen(theme.colour("text"), 2))


def paint_cursor(painter: QPainter, frame: Frame, row: int, day: int) -> None:
    rect = frame.cell(row, day, day + 1).adjusted(0, -3, 0, 3)
    painting.box(painter, rect, None, 2, painting.pen(theme.colour("accent"), 1.5))


def paint_drag(
    painter: QPainter, frame: Frame, schedule: Schedule, move: Move, pointer: QPointF
) -> None:
    """Paint the bars where a drop would put them, and the move's verdict by the pointer."""
    for rect in _team_cells(frame, schedule, move.assignment):
        paint_bar(painter, rect, schedule, move.assignment, ghost=True, flagged=bool(move.why_not))
    painter.setClipping(False)
    text = move.verdict(schedule)
    width = min(frame.width, painting.width_of(text, 13, True) + 18)
    left = max(0, min(pointer.x() - 20, frame.width - width))
    label = QRectF(left, pointer.y() + 24, width, 26)
    if label.bottom() > frame.height:
        label.translate(0, -74)
    painting.box(painter, label, theme.colour("bad" if move.why_not else "accent"), 6)
    painting.line(painter, label, text, 13, theme.colour("on_accent"), painting.CENTRE, bold=True)
