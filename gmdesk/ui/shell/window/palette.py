"""The Ctrl+K palette: type a few letters to reach any command, district, ally or runner."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from gmdesk.campaign.state import Campaign
from gmdesk.ui.shell.commands import spelt_key
from gmdesk.ui.shell.desk import Desk
from gmdesk.ui.shell.navigation import Findable, ShowTab
from gmdesk.ui.shell.tool import Tool, reading_order
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.table import Column, Table

MOST_SHOWN = 60


@dataclass(frozen=True)
class Entry:
    """One row of the palette, and what choosing it does."""

    name: str
    kind: str
    go: Callable[[], object]


def _findables(tools: Sequence[Tool], campaign: Campaign) -> Iterator[Findable]:
    for tool in tools:
        if tool.used_by(campaign):
            for tab in tool.tabs:
                yield Findable(tab.title, tool.title, ShowTab(tab))
    for tool in reading_order(tools):
        if tool.find:
            yield from tool.find(campaign)


def _entries(desk: Desk) -> Iterator[Entry]:
    """The commands that can be run now, then the tabs, then the things in the campaign."""
    for command in desk.commands:
        action = command.action
        if action.isEnabled():
            yield Entry(action.text(), f"{command.menu}   {spelt_key(action)}", action.trigger)
    if desk.document.store:
        for thing in _findables(desk.navigation.tools, desk.document.campaign):
            yield Entry(thing.name, thing.kind, partial(desk.navigation.go, thing.destination))


def ranked(entries: list[Entry], typed: str) -> list[Entry]:
    """Those that hold every word typed, with matches at the start of a name or word first."""
    words = typed.casefold().split()

    def matches(entry: Entry) -> bool:
        text = f"{entry.name} {entry.kind}".casefold()
        return all(word in text for word in words)

    def rank(entry: Entry) -> tuple[bool, int]:
        name = entry.name.casefold()
        found_mid_word = sum(f" {word}" not in f" {name}" for word in words)
        return not name.startswith(" ".join(words)), found_mid_word

    return sorted(filter(matches, entries), key=rank)


class Palette(QFrame):
    """A pop-up box to type in, over the list of what matches."""

    def __init__(self, desk: Desk, over: QWidget) -> None:
        super().__init__(over, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("role", "alert")
        self.entries = list(_entries(desk))
        self.entry = QLineEdit(
            placeholderText="A command, a district, an ally, a mission or a runner"
        )
        self.entry.setAccessibleName("Find")
        self.entry.textChanged.connect(self._search)
        columns = [Column("name", ""), Column("kind", "", width=190, tint=lambda _: "muted")]
        self.table = Table("Matches", columns, key=id, empty="Nothing matches.")
        self.table.horizontalHeader().hide()
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table.clicked.connect(self._go)
        self.setLayout(parts.column(self.entry, self.table, margin=10))
        self.resize(600, 400)
        self.move(over.mapToGlobal(QPoint((over.width() - 600) // 2, 70)))
        self._search("")
        self.entry.setFocus()

    def _search(self, typed: str) -> None:
        self.table.fill(ranked(self.entries, typed)[:MOST_SHOWN])
        self.table.selectRow(0)

    def _go(self) -> None:
        chosen = self.table.chosen
        self.close()
        if chosen:
            chosen.go()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.table.keyPressEvent(event)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._go()
        else:
            super().keyPressEvent(event)
