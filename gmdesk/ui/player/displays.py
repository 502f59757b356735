"""Telling displays apart, and moving windows on and off them."""

import sys
from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

# In milliseconds. macOS slides a window out of full screen, and leaves a black Space behind if
# the window hides before that is over.
SLIDE_TIME = 1000 if sys.platform == "darwin" else 0


def apart_from(screen: QScreen) -> list[QScreen]:
    """The displays that do not mirror this one. A mirror starts at the same corner."""
    corner = screen.geometry().topLeft()
    return [each for each in QGuiApplication.screens() if each.geometry().topLeft() != corner]


def extended() -> bool:
    """Whether two displays show different things. Windows and macOS count mirrors as one."""
    return any(map(apart_from, QGuiApplication.screens()))


def keep_off(window: QWidget, display: str) -> None:
    """Move one of the GM's windows away from the players' display, if there is another."""
    named = [screen for screen in QGuiApplication.screens() if screen.name() == display]
    others = apart_from(named[0]) if named else []
    under = QGuiApplication.screenAt(window.geometry().center()) or window.screen()
    if others and under not in others:
        room = others[0].availableGeometry()
        window.setScreen(others[0])
        window.resize(window.size().boundedTo(room.size()))
        window.move(room.center() - window.rect().center())


def ready_to_hide(window: QWidget, hide: Callable[[], object]) -> None:
    """Call `hide` as soon as hiding the window would leave nothing behind."""
    if SLIDE_TIME and window.isFullScreen():
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowFullScreen)
        QTimer.singleShot(SLIDE_TIME, window, hide)
    else:
        hide()
