"""The Runners page: making characters, and the other Shadowrun tools."""

from functools import partial

from gmdesk.ui.runners.builder import Builder
from gmdesk.ui.runners.catalogue import CatalogueTab
from gmdesk.ui.runners.crafting import Crafting
from gmdesk.ui.runners.pay import RunPay
from gmdesk.ui.runners.shadowville import Shadowville
from gmdesk.ui.runners.team import Team
from gmdesk.ui.shell.desk import Desk, Panel
from gmdesk.ui.widgets import parts

TABS = {
    "Runners": Builder,
    "The team": Team,
    "Shadowville": Shadowville,
    "Run pay": RunPay,
    "Crafting": Crafting,
    "Catalogue": CatalogueTab,
}


class Page(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        builders = {title: partial(tab, desk) for title, tab in TABS.items()}
        self.tabs = desk.tabs_with_scenes(
            builders, {"Runners": "runners", "Shadowville": "shadowville"}
        )
        self.setLayout(parts.column(self.tabs, margin=10))

    def go_to(self, kind: str, thing_id: int) -> None:
        title = {"books": "Catalogue", "node": "Shadowville"}.get(kind, "Runners")
        self.tabs.turn_to(title).go_to(kind, thing_id)
