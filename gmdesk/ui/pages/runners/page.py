"""The Runners page: making characters, and the other Shadowrun tools."""

from functools import partial

from gmdesk.ui.pages.runners.builder.tab import BuilderTab
from gmdesk.ui.pages.runners.catalogue_tab import CatalogueTab
from gmdesk.ui.pages.runners.crafting.tab import CraftingTab
from gmdesk.ui.pages.runners.pay_tab import PayTab
from gmdesk.ui.pages.runners.shadowville.tab import ShadowvilleTab
from gmdesk.ui.pages.runners.team_tab import TeamTab
from gmdesk.ui.shell.desk import Desk, Panel
from gmdesk.ui.widgets import parts

TABS = {
    "Runners": BuilderTab,
    "The team": TeamTab,
    "Shadowville": ShadowvilleTab,
    "Run pay": PayTab,
    "Crafting": CraftingTab,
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
