"""The Run pay tab: the quote, the bonus, and paying the team."""

from functools import partial

from gmdesk.campaign.actions.runners import pay as actions
from gmdesk.campaign.state import Campaign
from gmdesk.rules.shadowrun.character.runner import Runner
from gmdesk.rules.shadowrun.play import pay
from gmdesk.rules.shadowrun.play.pay import CONDITIONS, Objectives, Terms
from gmdesk.rules.shadowrun.sheet.stats import Sum
from gmdesk.ui.shell.document import Document
from gmdesk.ui.shell.panel import Panel
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.fields import Choice, Flag, Number, Text, titled
from gmdesk.ui.widgets.form import Field, Form
from gmdesk.ui.widgets.table import Column, Table

_FEELINGS = {
    **{n: f"Cold-hearted, +{n}%" for n in (20, 15, 10)},
    0: "Ordinary",
    **{-n: f"Good feelings, −{n}%" for n in (10, 15, 20)},
}


class TermsForm(Form):
    def __init__(self, document: Document, which: str) -> None:
        fields = [
            Field("pool", "Highest opposing pool", Number(0, 99)),
            Field("net_hits", "Net hits on Negotiation", Number(0, 30)),
            Field("feeling", "The job", Choice(_FEELINGS)),
            Field("objectives", "Objectives met", Choice(titled(Objectives))),
            *(Field(each.value, text, Flag()) for each, text in CONDITIONS.items()),
        ]
        super().__init__(fields, self._edit)
        self._store, self._terms = document.editor(actions.edit_terms, which), Terms()

    def _edit(self, **change: object) -> None:
        if change.keys() & CONDITIONS.keys():
            met = self._terms.conditions
            change = {"conditions": [each for each in CONDITIONS if change.get(each, each in met)]}
        self._store(**change)

    def show_terms(self, terms: Terms) -> None:
        self._terms = terms
        self.fill(dict(terms) | {each.value: each in terms.conditions for each in CONDITIONS})


def _working(terms: Terms) -> str:
    feeling = f" {terms.feeling:+}%".replace("-", "−") if terms.feeling else ""
    base = f"({pay.BASE:,}¥ + {pay.PER_HIT * terms.net_hits:,}¥) × {pay.multiplier(terms)}"
    points, karma = (Sum(tuple(each(terms).items())) for each in (pay.point_terms, pay.karma_terms))
    return f"Nuyen: {base}{feeling} = {pay.worth(terms).nuyen:,}¥\nPoints: {points}\nKarma: {karma}"


class PayTab(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        do = self.document.do
        self.name = Form(
            [Field("name", "The run, as the players know it", Text())],
            self.document.editor(actions.edit_run),
        )
        self.expected, self.happened = (
            TermsForm(self.document, w) for w in ("expected", "happened")
        )
        self.quote, self.bonus, self.total = (parts.label(role="lead", wrap=True) for _ in range(3))
        self._sums = parts.hint(), parts.hint()
        tell = parts.button(
            "Quote it to the players", partial(do, actions.quote_run), role="primary"
        )
        before = parts.card(
            self.expected,
            None,
            self._sums[0],
            self.quote,
            parts.wide(tell),
            title="Before: what you expect",
        )
        self._after = parts.card(
            self.happened, None, self._sums[1], self.bonus, title="After: what happened"
        )
        self.team = Table(
            "The team",
            [
                Column("going", "On it", Flag(), 50, value=self._going),
                Column("name", "Runner", editable=False),
                Column(
                    "paid",
                    "Paid in",
                    width=84,
                    editable=False,
                    value=self._purse,
                    tint=lambda r: "muted" if r.career else "bad",
                ),
            ],
            lambda runner, going: do(actions.send_on_run, runner.id, going),
            empty="There are no runners yet.",
        )
        self._pay = parts.wide(
            parts.button("Pay the team", partial(do, actions.pay_team), role="primary")
        )
        team = parts.card((self.team, 1), self.total, self._pay, title="Those who survive")
        columns = parts.row((before, 1), (self._after, 1), (team, 1), gap=10)
        self.setLayout(parts.column(self.name, (columns, 1), gap=10))

    def _going(self, runner: Runner) -> bool:
        return runner.id not in self.document.campaign.run.absent

    @staticmethod
    def _purse(runner: Runner) -> str:
        return "Unfinished" if runner.career is None else "Nuyen" if runner.in_nuyen else "Points"

    def watched(self, campaign: Campaign) -> tuple[object, ...]:
        return campaign.run, campaign.runners

    def refresh(self) -> None:
        campaign = self.document.campaign
        run, due = campaign.run, pay.due(campaign.run)
        self.name.fill(dict(run))
        self.expected.show_terms(run.expected)
        self.happened.show_terms(run.happened or run.expected)
        for label, terms in zip(self._sums, (run.expected, run.happened), strict=True):
            label.setText(_working(terms) if terms else "Quote the run first.")
        for widget in (self._after, self._pay):
            widget.setEnabled(run.happened is not None)
        self.quote.setText(f"Quote: {actions.pay_text(campaign, pay.worth(run.expected))} each")
        self.bonus.setText(f"Bonus: {actions.pay_text(campaign, pay.bonus(run))} each")
        self.total.setText(f"{actions.pay_text(campaign, due)} and {due.karma} Karma each")
        self.team.fill(campaign.runners)
