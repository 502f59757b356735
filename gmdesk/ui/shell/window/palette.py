"""The Ctrl+K palette: type a few letters to reach any command, district, ally or runner."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from gmdesk.ui.shell.desk import Desk, Findable
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.table import Column, Table

MOST_SHOWN = 60


def ranked(things: list[Findable], typed: str) -> list[Findable]:
    """Those that hold every word typed, with matches at the start of a name or word first."""
    words = typed.casefold().split()

    def rank(thing: Findable) -> tuple[bool, int]:
        name = thing.name.casefold()
        return not name.startswith(" ".join(words)), sum(
            f" {word}" not in f" {name}" for word in words
        )

    return sorted(
        (t for t in things if all(w in f"{t.name} {t.kind}".casefold() for w in words)), key=rank
    )


class Palette(QFrame):
    def __init__(self, desk: Desk, over: QWidget) -> None:
        super().__init__(over, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("role", "alert")
        self._things = []
        for command in desk.commands:
            if (action := command.action).isEnabled():
                key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
                self._things.append(
                    Findable(action.text(), f"{command.menu}   {key}", action.trigger)
                )
        self._things += [
            thing for finder in desk.finders if desk.document.store for thing in finder()
        ]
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
        self.table.fill(ranked(self._things, typed)[:MOST_SHOWN])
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
