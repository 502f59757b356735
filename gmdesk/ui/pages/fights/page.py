"""The Fights page: quick fights, and under them, deadly play."""

from functools import partial

from gmdesk.ui.pages.fights.characters_tab import CharactersTab
from gmdesk.ui.pages.fights.fallen_tab import FallenTab
from gmdesk.ui.pages.fights.monsters_tab import MonstersTab
from gmdesk.ui.pages.fights.quick_fight_tab import QuickFightTab
from gmdesk.ui.pages.fights.tables_tab import TablesTab
from gmdesk.ui.shell.desk import Desk, Panel
from gmdesk.ui.widgets import parts

TABS = {
    "Quick fight": QuickFightTab,
    "Trick monsters": MonstersTab,
    "Characters": CharactersTab,
    "The fallen": FallenTab,
    "Tables": TablesTab,
}
SCENES = dict(zip(TABS, ("fights", "bestiary", "fights", "bestiary"), strict=False))


class Page(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.tabs = desk.tabs_with_scenes(
            {t: partial(tab, desk) for t, tab in TABS.items()}, SCENES
        )
        self.setLayout(parts.column(self.tabs, margin=10))

    def go_to(self, kind: str, thing_id: int) -> None:
        title = {"monster": "Trick monsters", "character": "Characters"}.get(kind, "Quick fight")
        self.tabs.turn_to(title).go_to(kind, thing_id)
