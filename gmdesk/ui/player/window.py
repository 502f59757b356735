"""The player screen's window, and which display it is on."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from gmdesk.ui.player.canvas import Canvas
from gmdesk.ui.player.showing import Showing


class PlayerWindow(Canvas):
    """The canvas as a window of its own, which never takes the keyboard from the GM."""

    closed = Signal()

    def __init__(self, showing: Showing) -> None:
        super().__init__(showing)
        self.setObjectName("player")
        self.setWindowTitle("gmdesk: players")
        self.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.setMinimumSize(480, 270)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()


def keep_off(window: QWidget, display: str) -> None:
    """Move one of the GM's windows away from the players' display, if there is another."""
    others = [screen for screen in QGuiApplication.screens() if screen.name() != display]
    under = QGuiApplication.screenAt(window.geometry().center()) or window.screen()
    if others and under.name() == display:
        room = others[0].availableGeometry()
        window.setScreen(others[0])
        window.resize(window.size().boundedTo(room.size()))
        window.move(room.center() - window.rect().center())


class PlayerScreen(QObject):
    """Opens and closes the window, and hides it for as long as its display is unplugged."""

    changed = Signal()

    def __init__(self, gm: QWidget, showing: Showing) -> None:
        super().__init__(gm)
        self._gm = gm
        self.window = PlayerWindow(showing)
        self.window.closed.connect(self._closed)
        self.wanted = False
        self.display = ""  # the one in use; none when it is an ordinary window
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenRemoved.connect(self.unplugged)
        app.screenAdded.connect(self.plugged_in)

    def open(self, preferred: str) -> None:
        screens = QGuiApplication.screens()
        choices = [s for s in screens if s.name() == preferred]
        choices += [s for s in screens if s is not self._gm.screen()]
        self.wanted = True
        self._show_on(choices[0] if len(screens) > 1 else None)

    def _show_on(self, screen: QScreen | None) -> None:
        window = self.window
        self.display = screen.name() if screen else ""
        window.hide()
        window.setWindowState(Qt.WindowState.WindowNoState)
        if screen:
            keep_off(self._gm, screen.name())
            window.setScreen(screen)  # Wayland ignores a move, but not this
            window.setGeometry(screen.geometry())
            window.setWindowState(Qt.WindowState.WindowFullScreen)
            window.show()  # `showFullScreen` would also ask for the keyboard
        else:
            window.resize(960, 540)
            window.show()
        self.changed.emit()

    def close(self) -> None:
        self.window.hide()
        self._closed()

    def _closed(self) -> None:
        self.wanted = False
        self.display = ""
        self.changed.emit()

    def unplugged(self, screen: QScreen) -> None:
        # Qt would move the window onto the GM's display. If it is the GM's display that went,
        # the GM's window is about to land on the players', and needs to be reachable there.
        if self.display and (screen.name() == self.display or len(QGuiApplication.screens()) < 2):
            self.window.hide()
        self.changed.emit()

    def plugged_in(self, screen: QScreen) -> None:
        screens = QGuiApplication.screens()
        back = [each for each in screens if each.name() == self.display]
        if self.wanted and back and len(screens) > 1 and not self.window.isVisible():
            self._show_on(back[0])
        self.changed.emit()
