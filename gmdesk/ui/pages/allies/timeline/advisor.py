"""Under the timeline: the chosen mission and who would be best for it, or an ally's next moves."""

from dataclasses import dataclass
from fractions import Fraction

from PySide6.QtWidgets import QWidget

from gmdesk.campaign.actions.allies import missions, teams
from gmdesk.campaign.reveal.allies import terms
from gmdesk.rules.pathfinder.allies import advice
from gmdesk.rules.pathfinder.allies.missions import Assignment, Mission
from gmdesk.rules.pathfinder.allies.schedule import Schedule
from gmdesk.ui.pages.allies.timeline.keys import HINT, KeyedTimeline
from gmdesk.ui.pages.allies.timeline.moves import Move
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.fields import Flag, Number
from gmdesk.ui.widgets.table import Column, Table


@dataclass(frozen=True)
class Candidate:
    id: int
    going: bool
    name: str
    rating: int
    note: str


class Advisor(QWidget):
    def __init__(self, timeline: KeyedTimeline) -> None:
        super().__init__()
        self.setFixedHeight(186)
        self._timeline, document = timeline, timeline.document
        self._best: Assignment | None = None
        self.title, self.text = parts.ElidedLabel(role="lead"), parts.label(role="muted", wrap=True)
        self.text.setAlignment(parts.TOP)
        self.warning = parts.label(role="bad", wrap=True)

        def chosen() -> int:
            return timeline.mission_id or 0

        self.buttons = {
            "offer": parts.button(
                "Offer it", lambda: document.do(missions.offer_missions, [chosen()]), role="primary"
            ),
            "best": parts.button("Send the best team", self._send_best),
            "pin": parts.button("Pin", self._pin, icon="pin"),
            "remove": parts.button("Unassign", lambda: document.do(teams.unassign_team, chosen())),
            "recall": parts.button("Recall", lambda: document.roll(teams.recall_team, chosen())),
            "must": parts.button("Must be done", self._must),
        }
        for name in ("pin", "must"):
            self.buttons[name].setCheckable(True)
        self.buttons["pin"].setToolTip("The planner keeps a pinned team as it is")
        self.candidates = Table(
            "Who would be best",
            [
                Column("going", "On", Flag(), 38),
                Column("name", "Best for it", editable=False),
                Column("rating", "Rating", Number(0, 0), 56, editable=False),
                Column("note", "", width=86, editable=False, tint=lambda _: "muted"),
            ],
            lambda row, **_: self._toggle(row.id),
            sortable=False,
        )
        self.options = Table(
            "What they could do next",
            [
                Column(
                    "mission",
                    "Could do next (double-click)",
                    value=lambda trip: timeline.schedule.missions[trip.id].name,
                ),
                Column(
                    "depart",
                    "From",
                    width=92,
                    value=lambda trip: timeline.schedule.calendar.short(trip.depart),
                ),
                Column(
                    "chance",
                    "Chance",
                    width=62,
                    value=lambda trip: f"{float(timeline.schedule.chance(trip)):.0%}",
                ),
            ],
            empty="Nothing on offer fits.",
            sortable=False,
        )
        self.options.activated.connect(lambda: timeline.commit(Move(self.options.chosen, None)))
        about = parts.card(
            self.title, self.warning, (self.text, 1), parts.row(*self.buttons.values(), None, gap=4)
        )
        self.setLayout(parts.row((about, 6), (self.candidates, 5), (self.options, 5)))

    def _send_best(self) -> None:
        if self._best:
            self._timeline.commit(Move(self._best, None))

    def _toggle(self, ally_id: int) -> None:
        if self._best and self._best.id not in self._timeline.schedule.assignments:
            self._timeline.day = self._best.depart
        self._timeline.join_or_leave(ally_id)

    def _pin(self) -> None:
        self._timeline.document.do(
            teams.pin_team, self._timeline.mission_id or 0, self.buttons["pin"].isChecked()
        )

    def _must(self) -> None:
        self._timeline.document.do(
            missions.edit_mission,
            self._timeline.mission_id or 0,
            must=self.buttons["must"].isChecked(),
        )

    def fill(self, kept: Schedule | None) -> None:
        """`kept` is what the planner started from, while its proposal is on show."""
        timeline, schedule = self._timeline, self._timeline.schedule
        mission, ally = (
            schedule.missions.get(timeline.mission_id or 0),
            schedule.allies.get(timeline.ally_id or 0),
        )
        home_by = schedule.today + schedule.board.plan_days
        title, text, warning, offered = "Choose a mission or an ally", HINT, "", set[str]()
        self.options.setVisible(ally is not None)
        self.candidates.setVisible(mission is not None)
        self.options.fill(advice.next_for(schedule, ally.id, home_by) if ally else [])
        if ally:
            title = ally.name
            text = (
                f"Level {schedule.levels[ally.id]} {ally.class_name}. "
                f"{', '.join(ally.tags).capitalize()}"
            )
        elif mission:
            title = f"{mission.name} · worth {mission.value:g}"
            text, warning, offered = self._describe(schedule, mission, home_by, kept)
        self.title.setText(title)
        self.text.setText(text)
        self.warning.setText(warning[:200])
        self.warning.setVisible(bool(warning))
        for name, button in self.buttons.items():
            button.setVisible(name in offered and kept is None)

    def _describe(
        self, schedule: Schedule, mission: Mission, home_by: int, kept: Schedule | None
    ) -> tuple[str, str, set[str]]:
        trip, text = schedule.assignments.get(mission.id), terms(schedule, mission)
        self._best = best = advice.best_assignment(schedule, mission, home_by)
        depart = (
            trip.depart if trip else best.depart if best else max(schedule.today, mission.opens)
        )
        self.candidates.fill(
            [
                Candidate(
                    a,
                    bool(trip and a in trip.team),
                    schedule.allies[a].name,
                    schedule.rating(a, mission),
                    "Not free" if schedule.why_not_free(a, mission, depart) else "",
                )
                for a in advice.ranked(schedule, mission)
            ]
        )
        self.buttons["must"].setChecked(mission.must)
        if mission.result:
            return f"{text}\nIt is over: {mission.result}.", "", set()
        if trip is None:
            if best:
                text += (
                    f"\nThe best free team has {float(schedule.chance(best)):.0%}, "
                    f"leaving {schedule.calendar.short(best.depart)}."
                )
            least = Fraction(schedule.board.least_chance, 100)
            why = (
                advice.why_left_out(
                    schedule, kept or schedule.with_assignments(()), mission, home_by, least
                )
                if kept or not best
                else ""
            )
            return (
                text,
                f"Left out. {why}" if kept else why,
                {"offer"} if not mission.offered else {"best", "must"} if best else {"must"},
            )
        odds, chained = schedule.odds(mission, trip.team), schedule.chained_chance(trip)
        text += (
            f"\nd20 {odds.bonus:+}: {float(odds.chance):.0%} to succeed, "
            f"{float(odds.disaster):.0%} of a disaster"
        )
        text += f", {float(chained):.0%} with what it follows." if mission.after else "."
        self.buttons["pin"].setChecked(trip.pinned)
        at_home = {"best", "pin", "remove"} if best else {"pin", "remove"}
        away = {"recall"} if trip.recalled_home is None else set()
        return (
            text,
            schedule.what_went_wrong(trip) or "",
            away if schedule.under_way(trip) else at_home,
        )
