"""The bar above the timeline that runs the planner, and holds its proposal."""

from fractions import Fraction

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from gmdesk.campaign.actions.allies import roster, teams
from gmdesk.planner.brief import MOST_DAYS, Brief
from gmdesk.planner.problem import Plan
from gmdesk.planner.run import Run
from gmdesk.rules.pathfinder.allies.missions import Assignment
from gmdesk.rules.pathfinder.allies.schedule import Schedule
from gmdesk.rules.wording import counted
from gmdesk.ui.shell.desk import Desk
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.fields import Number
from gmdesk.ui.widgets.form import Field, Form

FIELDS = (
    Field("plan_days", "Home within", Number(1, MOST_DAYS, " days")),
    Field(
        "least_chance",
        "Least chance",
        Number(0, 100, "%"),
        "The planner sends no team with a worse chance than this.",
    ),
)


def thinking_time(jobs: int) -> int:
    return 4 if jobs <= 30 else 10 if jobs <= 80 else 30


class PlannerBar(QWidget):
    changed = Signal()  # the proposal

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._document = desk, desk.document
        self.run: Run | None = None
        self.brief: Brief | None = None
        self.proposal: list[Assignment] | None = None
        self.proposed: Schedule | None = None  # the board as it would be
        self._grading, self._own_score = False, 0.0
        self._asked: tuple[object, ...] = ()
        self._seen: Plan | None = None
        self._poll = QTimer(self, interval=200)
        self._poll.timeout.connect(self._look)
        self.forms = [Form([field], self._document.editor(roster.set_up_board)) for field in FIELDS]
        self.score, self.verdict = parts.label(role="lead"), parts.label(wrap=True)
        self.score.setToolTip("The sum of each mission’s value times its chance")
        self._progress = QProgressBar(textVisible=False)
        self._progress.setAccessibleName("Planning")
        self._progress.setFixedWidth(110)
        self.stop = parts.button("Stop", self._halt)
        self.accept = parts.button("Accept", self._accept, role="primary")
        self.discard = parts.button("Discard", self.drop)
        self._outcome = parts.card(
            parts.row((self.verdict, 1), self._progress, self.stop, self.accept, self.discard),
            role="alert",
        )
        self._outcome.hide()
        commands = desk.commands
        self.bar = parts.row(
            parts.command_button(commands["allies.plan"], "primary"),
            parts.command_button(commands["allies.grade"]),
            *self.forms,
            None,
            self.score,
            gap=10,
        )
        self.setLayout(parts.column(self.bar, self._outcome))

    def follow(self, schedule: Schedule) -> None:
        """Show the board's own score, and drop a proposal that was for another board."""
        for form in self.forms:
            form.fill(dict(schedule.board))
        self.score.setText(f"Score {schedule.score():g}")
        if self._asked and self._asked != self._document.campaign.scheduled:
            self._forget()

    def start(self, *, grading: bool) -> None:
        if self.proposal is None:
            self._forget()
        else:
            self.drop()
        campaign = self._document.campaign
        schedule, board = campaign.schedule(), campaign.board
        kept = schedule.with_assignments(teams.fixed_teams(campaign))
        asked = self._asked = campaign.scheduled
        self._grading, self._own_score = grading, schedule.score()

        def begin(brief: Brief) -> None:
            if self._asked is asked and self.run is None:
                seconds = thinking_time(len(brief.problem.jobs))
                self.brief = brief
                self.run = Run(brief.problem, seconds, start=brief.plan(board.assignments))
                self.discard.setText("Close" if grading else "Discard")
                self._poll.start()
                self._look()

        least = Fraction(board.least_chance, 100)
        self._desk.background.run(lambda: Brief(kept, board.plan_days, least), begin)

    def _halt(self) -> None:
        if self.run:
            self.run.stop()

    def _look(self) -> None:
        run, brief = self.run, self.brief
        if run is None or brief is None:
            return
        running, best = run.running, run.best
        self._progress.setValue(round(100 * run.progress))
        self._progress.setVisible(running)
        self.stop.setVisible(running)
        self.accept.setVisible(bool(best) and not self._grading)
        self._outcome.show()
        if not running:
            self._poll.stop()
        if best is None:
            failed = (
                "The planner could not run. The log has the details." if run.failed else "Stopped."
            )
            self.verdict.setText("Planning…" if running else failed)
        elif best is not self._seen or not running:
            self._seen, proposal = best, brief.assignments(best)
            proposed = brief.schedule.with_assignments(
                [*brief.schedule.board.assignments, *proposal]
            )
            self.verdict.setText(self._judge(brief, proposal, proposed.score(), run, running))
            if not self._grading:
                self.proposal, self.proposed = proposal, proposed
                self.changed.emit()

    def _judge(
        self, brief: Brief, proposal: list[Assignment], score: float, run: Run, running: bool
    ) -> str:
        kept, own = brief.schedule, self._own_score
        best = (
            "proven the best" if run.proven else "the best so far" if running else "the best found"
        )
        if self._grading and own > score:
            return (
                f"Your plan scores {own:g}, above the planner’s {score:g}, "
                "by taking risks or time that it may not."
            )
        if self._grading:
            return (
                f"Your plan scores {own:g}: "
                f"{own / score if score else 1:.0%} of {score:g}, which is {best}."
            )
        if not proposal and not running:
            return "No mission can be planned. Choose a card to see why."
        text = f"{counted(len(proposal), 'mission')} for a score of {score:g}, {best}."
        placed = {each.id for each in proposal}
        missed = [m.name for m in kept.waiting() if brief.required(m) and m.id not in placed]
        if missed and not running:
            cannot = "cannot be done" if run.proven else "could not be fitted in"
            text += f" Marked as a must, but {cannot}: {', '.join(missed[:6])}."
        return text

    def _accept(self) -> None:
        if self.proposal is not None:
            self._document.do(teams.accept_plan, self.proposal)
        self.drop()

    def _forget(self) -> None:
        self._halt()
        self._poll.stop()
        self._outcome.hide()
        self._asked = ()
        self.run = self.brief = self.proposal = self.proposed = self._seen = None

    def drop(self) -> None:
        self._forget()
        self.changed.emit()
