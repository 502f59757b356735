"""Keeping the GM's keys working when the system gives the keyboard to the player screen.

Wayland does that to every new window, and may refuse to give the keyboard back.
"""

import warnings
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QWidget

_KEY_EVENTS = (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress, QEvent.Type.KeyRelease)


class KeyRelay(QObject):
    """Makes each key that comes to the player window act as it would in the GM's window."""

    def __init__(self, player: QWidget, gm_window: Callable[[], QWidget]) -> None:
        super().__init__(player)
        self._player, self._gm_window = player, gm_window
        player.installEventFilter(self)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.focusWindowChanged.connect(self._keep_the_gm_active)

    def _keep_the_gm_active(self) -> None:
        """Qt matches shortcuts, and moves the focus, only in the window that it counts active."""
        if QApplication.activeWindow() is self._player:
            # Unlike `activateWindow`, this deprecated call holds even if the system refuses.
            with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
                QApplication.setActiveWindow(self._gm_window())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _KEY_EVENTS:
            return False
        window = self._gm_window()
        QApplication.sendEvent(window.focusWidget() or window, event)
        return True
