"""Planning a crafting project: what to make, with which dice, and at what odds."""

from collections.abc import Callable
from typing import Any

from gmdesk.campaign.actions.runners import crafting
from gmdesk.campaign.state import Campaign
from gmdesk.files.saves import library
from gmdesk.rules.calendar import duration
from gmdesk.rules.model import Refusal, look_up
from gmdesk.rules.shadowrun.character.runner import Runner
from gmdesk.rules.shadowrun.crafting import MOST_POOL
from gmdesk.rules.shadowrun.gear.items import Gear, Implant
from gmdesk.rules.shadowrun.play import career, new_projects
from gmdesk.ui.pages.runners import offers
from gmdesk.ui.pages.runners.crafting.odds import Odds
from gmdesk.ui.shell.document import Document
from gmdesk.ui.shell.panel import Panel
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.fields import Choice, Number
from gmdesk.ui.widgets.form import Field, UnsavedForm
from gmdesk.ui.widgets.table import Column, Table


class NewProject(Panel):
    def __init__(self, document: Document, started: Callable[[], object]) -> None:
        super().__init__(document)
        self._started = started
        self._picked: tuple[int | None, str] = (None, "")
        self._values: dict[str, Any] = {"runner": None, "skill": "", "pool": 1}
        self.form = UnsavedForm(
            [
                Field(
                    "runner",
                    "Who",
                    Choice(lambda: {r.id: r.name for r in document.campaign.runners}),
                ),
                Field("skill", "With", Choice(lambda: {name: name for name in self._pools()})),
                Field("pool", "Dice", Number(1, MOST_POOL), "Add any for tools or plans."),
            ],
            self._values,
            self.refresh,
            across=True,
        )
        self.items = Table(
            "What to make",
            [
                Column("title", "Item"),
                Column(
                    "rarity",
                    "Avail.",
                    width=56,
                    value=lambda o: offers.rarity(o.figures, o.figures.availability),
                ),
                Column("price", "Price", Number(-1, 0, "¥"), 90, value=lambda o: o.figures.price),
            ],
            words=lambda offer: offer.words,
        )
        self.items.chosen_changed.connect(self.refresh)
        self.search = self.items.search_box("Search for something to make")
        self.terms, self.odds = parts.label(role="strong", wrap=True), Odds()
        self._start = parts.button("Start the project", self._begin, role="primary")
        terms = parts.row((self.terms, 1), self._start)
        self.setLayout(parts.column(self.form, self.search, (self.items, 1), terms, self.odds))

    def _runner(self) -> Runner | None:
        return look_up(self.document.campaign.runners, self._values["runner"])

    def _pools(self) -> dict[str, int]:
        runner = self._runner()
        return new_projects.pools(runner) if runner else {}

    def _item(self) -> Implant | Gear | None:
        offer, catalogue = self.items.chosen, library.allowed(self.document.campaign.house_rules)
        item = offer and catalogue.offer(offer.item, offer.figures)
        return item if isinstance(item, Implant | Gear) else None

    def _begin(self) -> None:
        runner, item = self._runner(), self._item()
        if (
            runner
            and item
            and self.document.do(crafting.start_project, runner.id, item, self._values["pool"])
        ):
            self._started()

    def watched(self, campaign: Campaign) -> tuple[object, ...]:
        return campaign.runners, campaign.house_rules, campaign.projects, library.version()

    def _settle_choices(self) -> None:
        values = self._values
        if self._runner() is None:
            values["runner"] = next((each.id for each in self.document.campaign.runners), None)
        pools = self._pools()
        if values["skill"] not in pools or values["runner"] != self._picked[0]:
            values["skill"] = next(iter(pools), "")
        if (values["runner"], values["skill"]) != self._picked:
            self._picked = values["runner"], values["skill"]
            values["pool"] = pools.get(values["skill"], 1)
        self.form.fill(values)

    def refresh(self) -> None:
        campaign, rules = self.document.campaign, self.document.campaign.house_rules
        self._settle_choices()
        self.items.fill(offers.on_sale(rules, (Gear, Implant)), always_chosen=True)
        runner, item = self._runner(), self._item()
        self._start.setEnabled(bool(runner and item))
        self.odds.setVisible(bool(runner and item))
        self.terms.setText("" if runner else "Make a runner first, under Runners.")
        if runner and item:
            project = new_projects.planned(
                campaign.projects, runner, item, self._values["pool"], rules
            )
            try:
                cost = f"Materials: {career.worded(new_projects.materials(runner, item, rules))}."
            except Refusal as refusal:
                cost = str(refusal)
            test = f"{project.threshold} hits from {project.pool} dice"
            self.terms.setText(f"{test}, {duration(project.interval)} a roll. {cost}")
            self.odds.fill(project, crafting.edge_of(campaign, project), rules.steady_crafting)
