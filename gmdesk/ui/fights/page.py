"""The Fights page: quick fights, and under them, deadly play."""

from functools import partial

from gmdesk.ui.fights.characters import Characters
from gmdesk.ui.fights.fallen import TheFallen
from gmdesk.ui.fights.monsters import Monsters
from gmdesk.ui.fights.quick import QuickFight
from gmdesk.ui.fights.tables import DeadlyTables
from gmdesk.ui.shell.desk import Desk, Panel
from gmdesk.ui.widgets import parts

TABS = {
    "Quick fight": QuickFight,
    "Trick monsters": Monsters,
    "Characters": Characters,
    "The fallen": TheFallen,
    "Tables": DeadlyTables,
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
