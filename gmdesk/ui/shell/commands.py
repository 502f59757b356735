"""The registry of commands. Menus, buttons, shortcuts and the palette all draw on it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from gmdesk.ui.shell.document import Document
from gmdesk.ui.widgets import parts, theme

MENUS = (
    "File",
    "Edit",
    "View",
    "Players",
    "Time",
    "Jar",
    "City",
    "Allies",
    "Battle",
    "Fights",
    "Runners",
    "Help",
)
Test = Callable[[], object]


@dataclass(frozen=True)
class Command:
    action: QAction
    menu: str
    enabled: Test | None
    checked: Test | None
    always: bool


class Commands:
    def __init__(self, window: QMainWindow, document: Document) -> None:
        self._window, self._document = window, document
        self._commands: dict[str, Command] = {}
        self.menus: dict[str, QMenu] = {title: window.menuBar().addMenu(title) for title in MENUS}
        self._menu = MENUS[0]

    def section(self, menu: str) -> None:
        """Commands added from now on go in this menu, under a line."""
        self._menu = menu
        if not self.menus[menu].isEmpty():
            self.menus[menu].addSeparator()

    def add(
        self,
        name: str,
        text: str,
        run: Callable[[], object],
        *,
        key: str = "",
        icon: str = "",
        short: str = "",
        enabled: Test | None = None,
        checked: Test | None = None,
        always: bool = False,
    ) -> QAction:
        """`short` is the text on a button. A command that is `always` on needs no campaign."""
        action = QAction(text, self._window, checkable=checked is not None)
        action.setObjectName(name)
        keys = [QKeySequence(each) for each in key.split()]
        action.setShortcuts(keys)
        action.setAutoRepeat(name in ("edit.undo", "edit.redo"))
        action.setIconText(short or text.removesuffix("…"))
        action.setIconVisibleInMenu(False)
        spelt = keys[0].toString(QKeySequence.SequenceFormat.NativeText) if keys else ""
        action.setToolTip(parts.tip(text.removesuffix("…") + (f"  ({spelt})" if keys else "")))
        if icon:
            theme.set_icon(action, icon)
        action.triggered.connect(lambda: self._run(run))
        self.menus[self._menu].addAction(action)
        self._window.addAction(action)
        self._commands[name] = Command(action, self._menu, enabled, checked, always)
        return action

    def _run(self, run: Callable[[], object]) -> None:
        parts.finish_typing()
        with self._document.reporting():
            run()
        self.refresh()

    def __getitem__(self, name: str) -> QAction:
        return self._commands[name].action

    def __iter__(self) -> Iterator[Command]:
        return iter(sorted(self._commands.values(), key=lambda command: MENUS.index(command.menu)))

    def refresh(self) -> None:
        is_open = self._document.store is not None
        for command in self._commands.values():
            possible = command.enabled is None or bool(command.enabled())
            command.action.setEnabled((is_open or command.always) and possible)
            if command.checked:
                command.action.setChecked(bool(command.checked()))
