"""The timeline by keyboard, which can do all that the mouse can."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from gmdesk.campaign.actions.allies import teams
from gmdesk.ui.pages.allies.timeline import moves
from gmdesk.ui.pages.allies.timeline.view import Timeline

Key = Qt.Key
HINT = (
    "Drag a card onto an ally; Ctrl-drag a bar to add one. Or: "
    "arrows, Enter to join or leave, Shift+arrows to move."
)
_STEPS = {
    Key.Key_Left: (0, -1),
    Key.Key_Right: (0, 1),
    Key.Key_Up: (-1, 0),
    Key.Key_Down: (1, 0),
    Key.Key_PageUp: (0, -7),
    Key.Key_PageDown: (0, 7),
}


class KeyedTimeline(Timeline):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, shift = event.key(), event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        step = next((step for known, step in _STEPS.items() if known == key), None)
        if step and shift:
            self._shove(*step)
        elif step:
            self.put_cursor(self.row + step[0], self.day + step[1])
        elif key in (Key.Key_Return, Key.Key_Enter):
            self.join_or_leave(self.ally_in(self.row))
        elif key == Key.Key_Space:
            trip = self.trip_at(self.row, self.day)
            self.choose(trip.id if trip else None, None if trip else self.ally_in(self.row))
        elif key in (Key.Key_Delete, Key.Key_Backspace) and self.mission_id and not self.locked:
            self.document.do(teams.unassign_team, self.mission_id)
        elif key in (Key.Key_Plus, Key.Key_Equal, Key.Key_Minus):
            self.zoom(1.4 if key == Key.Key_Minus else 1 / 1.4)
        elif key == Key.Key_Home:
            self.put_cursor(self.row, self.schedule.today)
        elif key == Key.Key_Escape:
            self.abandon()
        else:
            event.ignore()

    def join_or_leave(self, ally_id: int | None) -> None:
        """Put an ally on the chosen mission, from the cursor's day if it has no team yet."""
        schedule, mission_id = self.schedule, self.mission_id
        if ally_id is None or mission_id is None:
            self.document.refused.emit("Choose a mission first.")
            return
        trip = schedule.assignments.get(mission_id)
        if trip is None:
            day = max(self.day, schedule.missions[mission_id].opens)
            self.commit(
                moves.move(schedule, mission_id, moves.nearest_departure(schedule, day), ally_id)
            )
        elif ally_id not in trip.team:
            self.commit(moves.move(schedule, mission_id, trip.depart, ally_id))
        elif len(trip.team) > 1:
            self.commit(
                moves.Move(trip.but(team=[each for each in trip.team if each != ally_id]), None)
            )
        elif not self.locked:
            self.document.do(teams.unassign_team, mission_id)

    def _shove(self, rows: int, days: int) -> None:
        """Move the chosen team in time, or hand the cursor's place in it to the next free ally."""
        schedule = self.schedule
        trip = schedule.assignments.get(self.mission_id or 0) or self.trip_at(self.row, self.day)
        if trip is None:
            return
        ally_id = self.ally_in(self.row)
        ally_id = ally_id if ally_id is not None and ally_id in trip.team else trip.team[0]
        row = list(schedule.allies).index(ally_id)
        if days:
            later = schedule.departures(trip.depart + days, trip.depart + 1000)
            earlier = schedule.departures(trip.depart - 1000, trip.depart + days)
            tries = [
                (row, moves.move(schedule, trip.id, later[0] if days > 0 else earlier[-1], ally_id))
            ]
        else:
            others = range(row + rows, len(schedule.allies) if rows > 0 else -1, rows)
            spare = [(at, a) for at in others if (a := self.ally_in(at)) and a not in trip.team]
            tries = [
                (at, moves.move(schedule, trip.id, trip.depart, other, ally_id))
                for at, other in spare
            ]
        for at, move in sorted(tries, key=lambda each: each[1].bar is not None)[:1]:
            if self.commit(move):
                self.put_cursor(at, move.trip.depart)
                self.choose(trip.id)
