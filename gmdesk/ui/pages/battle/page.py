"""The Battle page: the field, and the armies that are kept between battles."""

from functools import partial

from gmdesk.ui.pages.battle.armies_tab import ArmiesTab
from gmdesk.ui.pages.battle.field_tab import FieldTab
from gmdesk.ui.shell.desk import Desk, Panel
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.tabs import Tabs


class Page(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.tabs = Tabs(
            {"The field": partial(FieldTab, desk), "Armies": partial(ArmiesTab, desk)},
            parts.command_button(desk.commands["scene.battle"]),
            parts.command_button(desk.commands["battle.print"], "flat"),
        )
        self.setLayout(parts.column(self.tabs, margin=10))

    def take_focus(self) -> None:
        if self.tabs.currentIndex() == 0 and self.document.campaign.war.battle:
            self.tabs["The field"].lanes.setFocus()

    def go_to(self, kind: str, thing_id: int) -> None:
        if kind == "hint":
            self.tabs.turn_to("The field").work_out_hint()
        else:
            self.tabs.turn_to("Armies").armies.choose(thing_id)
