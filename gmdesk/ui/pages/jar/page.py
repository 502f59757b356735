"""The Jar page: the jar itself, what to do next, and its settings."""

from gmdesk.ui.pages.jar.controls import Controls
from gmdesk.ui.pages.jar.presets import Presets
from gmdesk.ui.pages.jar.situation import Situation
from gmdesk.ui.pages.jar.tray import Tray
from gmdesk.ui.shell.desk import Desk, Panel
from gmdesk.ui.stage.view import StageView
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.tabs import Tabs


class Page(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.stage, self.situation = StageView(desk.presenter), Situation(desk)
        self.controls, self.tray = Controls(desk), Tray(desk)
        play = parts.scrolled(parts.column(self.controls, self.tray, None))
        self.tabs = Tabs({"Play": lambda: play, "Set up": lambda: Presets(desk)})
        self.tabs.setFixedWidth(292)
        self.tabs.turn_to("Play")
        left = parts.column((self.stage, 1), self.situation)
        self.setLayout(parts.row((left, 1), self.tabs, margin=10, gap=10))
