"""The first page: the sample, a new campaign, or a recent one."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from gmdesk.rules.calendar import CalendarKind
from gmdesk.ui.shell.desk import Desk
from gmdesk.ui.shell.window.filing import Filing
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.combo import Combo

CALENDARS = {
    CalendarKind.GOLARION: "Golarion (Pathfinder)",
    CalendarKind.GREGORIAN: "Gregorian (Shadowrun)",
    CalendarKind.DAY_COUNT: "A plain count of days",
    CalendarKind.CUSTOM: "My own months",
}


class Welcome(QWidget):
    """What the window shows while no campaign is open."""

    def __init__(self, desk: Desk, filing: Filing) -> None:
        super().__init__()
        self._desk, self._filing = desk, filing
        logo = parts.label()
        logo.setPixmap(QApplication.windowIcon().pixmap(64, 64))
        purpose = (
            "A dice jar, a living city, ally missions and Shadowrun runners, for a real table."
        )
        titles = parts.column(
            None, parts.label("gmdesk", "title"), parts.label(purpose, "muted"), None, gap=2
        )
        sample = parts.card(
            parts.label("Look around", "lead"),
            parts.label(
                "A small campaign with every tool in use. Change anything you like.",
                "muted",
                wrap=True,
            ),
            None,
            parts.wide(parts.button("Open the sample", filing.open_sample, role="primary")),
        )
        self.name = QLineEdit(placeholderText="Its name")
        self.name.setAccessibleName("Campaign name")
        self.name.returnPressed.connect(self._start)
        self._calendar = Combo()
        self._calendar.setAccessibleName("Calendar")
        self._calendar.offer(CALENDARS, CalendarKind.GOLARION)
        start = parts.wide(parts.button("Start a new campaign", self._start))
        new = parts.card(parts.label("Start your own", "lead"), self.name, self._calendar, start)
        self._recent = parts.column(gap=0)
        head = parts.row(
            parts.label("Recent", "lead"), None, parts.command_button(desk.commands["file.open"])
        )
        middle = parts.column(
            parts.row(logo, (titles, 1), gap=16),
            parts.row((sample, 1), (new, 1), gap=14),
            parts.card(head, self._recent),
            gap=14,
        )
        self.setLayout(
            parts.column(None, parts.row(None, parts.framed(middle, width=680), None), None)
        )

    def _start(self) -> None:
        self._filing.new(self.name.text(), self._calendar.chosen)

    def showEvent(self, event: QShowEvent) -> None:
        parts.clear(self._recent)
        for path in map(Path, self._desk.preferences.settings.recent):
            opener = parts.button(path.stem, partial(self._filing.open, path), role="flat")
            folder = parts.ElidedLabel(str(path.parent), "muted")
            folder.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            self._recent.addLayout(parts.row(opener, (folder, 1)))
        if not self._desk.preferences.settings.recent:
            hint = "Campaigns save themselves as you play, and will be listed here."
            self._recent.addWidget(parts.label(hint, "muted"))
