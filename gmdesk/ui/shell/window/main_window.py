"""The GM's window: the clock bar, navigation, the page, the right column and the status line."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QGridLayout, QMainWindow, QStackedWidget, QToolButton, QWidget

from gmdesk.ui.player.window import keep_off
from gmdesk.ui.shell.desk import Desk
from gmdesk.ui.shell.prompts import DicePrompt
from gmdesk.ui.shell.window.clock_bar import ClockBar
from gmdesk.ui.shell.window.filing import Filing
from gmdesk.ui.shell.window.focus import FocusRing
from gmdesk.ui.shell.window.side_column import SideColumn
from gmdesk.ui.shell.window.welcome import Welcome
from gmdesk.ui.widgets import parts


class MainWindow(QMainWindow):
    def __init__(self, seed: int | None, furnish: Callable[["MainWindow"], None]) -> None:
        """`furnish` adds the pages and the commands."""
        super().__init__()
        self.setObjectName("gm")
        self.setAcceptDrops(True)
        self.desk = desk = Desk(self, seed)
        self.filing = Filing(desk)
        self.dice_prompt = DicePrompt(desk.document)
        self.compact: QWidget | None = None
        self._welcome: Welcome | None = None
        self._closed, self._ring = False, FocusRing(self)
        furnish(self)

        self.side = SideColumn(desk)
        self._tabs = {name: self._tab(name) for name in desk.entries}
        tools = [tab for name, tab in self._tabs.items() if desk.entries[name].optional]
        others = [tab for tab in self._tabs.values() if tab not in tools]
        navigation = parts.framed(parts.column(*tools, None, *others, gap=2, margin=5), width=76)
        navigation.setObjectName("navigation")
        middle = parts.row(navigation, (desk.stack, 1), self.side, gap=0)
        top = QGridLayout()  # a prompt lies over the clock bar, so that the page does not jump
        for strip in (ClockBar(desk), desk.line_prompt, self.dice_prompt):
            top.addWidget(strip, 0, 0)
        self._table = parts.framed(parts.column(top, (middle, 1), gap=0))
        self._outer = QStackedWidget()
        self._outer.addWidget(self._table)
        self.setCentralWidget(parts.framed(parts.column(desk.notices, (self._outer, 1), gap=0)))

        self.status, self._saved = parts.ElidedLabel(), parts.label(role="muted")
        self.status.setAccessibleName("Status")
        self._dice_mode = parts.command_button(desk.commands["dice.real"], "flat")
        self._dice_mode.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        self.statusBar().setContentsMargins(12, 0, 8, 0)
        self.statusBar().setSizeGripEnabled(False)
        self.statusBar().addWidget(self.status, 1)
        self.statusBar().addPermanentWidget(self._dice_mode)
        self.statusBar().addPermanentWidget(self._saved)

        desk.document.said.connect(self._say)
        desk.document.refused.connect(self._refuse)
        desk.document.changed.connect(self.refresh)
        desk.settings_changed.connect(self.refresh)
        desk.autosave.changed.connect(self._show_saving)
        if not self.restoreGeometry(QByteArray.fromBase64(desk.settings.window.encode())):
            self.resize(1366, 768)
            if self.screen().availableSize().height() < 800:  # no room for the title bar too
                self.setWindowState(Qt.WindowState.WindowMaximized)
        keep_off(self, desk.settings.display)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Qt also asks this when the focus is on something that is hidden or switched off."""
        focus = self.focusWidget()
        if focus is None or (focus.isVisible() and focus.isEnabled()):
            self._ring.move_focus([self.centralWidget(), self._dice_mode], forward)
        else:
            self.desk.stack.setFocus()  # not the next control, where a stray key could act
        return True

    def _tab(self, name: str) -> QToolButton:
        tab = parts.command_button(self.desk.commands[f"page.{name}"], "page")
        tab.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        tab.setIconSize(QSize(24, 24))
        parts.wide(tab)
        return tab

    def refresh(self) -> None:
        desk = self.desk
        is_open = desk.document.store is not None
        self.setWindowTitle(
            f"{' '.join(desk.campaign.name.split())} · gmdesk" if is_open else "gmdesk"
        )
        if not is_open and self._welcome is None:
            self._welcome = Welcome(desk, self.filing)
            self._outer.addWidget(self._welcome)
        self._outer.setCurrentWidget(self._table if is_open or not self._welcome else self._welcome)
        self.side.setVisible(desk.settings.side_column)
        self._dice_mode.setVisible(is_open)
        desk.commands["dice.real"].setIconText(
            f"Real dice: {'on' if desk.settings.real_dice else 'off'}"
        )
        for name, tab in self._tabs.items():
            used = name not in desk.campaign.hidden_pages
            tab.setVisible(used)
            if menu := desk.commands.menus.get(desk.entries[name].title):
                menu.menuAction().setVisible(used)

    def _say(self, text: str) -> None:
        self.status.setText(text)
        parts.set_role(self.status, "")

    def _refuse(self, text: str) -> None:
        self.status.setText(text)
        parts.set_role(self.status, "bad")

    def _show_saving(self) -> None:
        store, autosave = self.desk.document.store, self.desk.autosave
        state = "Not saved" if autosave.trouble else "Saved" if autosave.saved else "Saving"
        self._saved.setText("" if store is None else "Read-only" if store.read_only else state)
        self._saved.setMinimumWidth(44)
        self._saved.setToolTip(parts.tip(str(store.path) if store else ""))

    def toggle_compact(self) -> None:
        from gmdesk.ui.shell.window.compact import Compact

        if self.compact and self.compact.isVisible():
            self.compact.close()
            return
        if self.compact is None:
            self.compact = Compact(self.desk)
            self.compact.move(self.geometry().topLeft())
        keep_off(self.compact, self.desk.settings.display)
        self.compact.show()
        self.compact.activateWindow()
        self.hide()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        urls = event.mimeData().urls()
        self.filing.import_files([Path(url.toLocalFile()) for url in urls if url.isLocalFile()])
        event.acceptProposedAction()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.shut_down())

    def shut_down(self) -> bool:
        """Save and stop everything. False if the campaign could not be saved anywhere."""
        desk = self.desk
        if self._closed:
            return True
        if not self.filing.leave():
            return False
        self._closed, desk.document.store = True, None
        desk.set(window=bytes(self.saveGeometry().toBase64().data()).decode())
        desk.timers.pause()
        desk.timers.put_glass_away()
        for page in desk.pages.values():
            page.close()
        desk.players.close()
        desk.presenter.close()
        desk.autosave.close()
        desk.jobs.close()
        for window in filter(None, (self.compact, desk.players.window)):
            window.close()
            window.deleteLater()
        return True
