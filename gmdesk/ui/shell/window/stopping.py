"""Saving when the system, rather than the GM, ends the app."""

import signal
import socket
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QSocketNotifier
from PySide6.QtWidgets import QApplication, QDialog

if TYPE_CHECKING:
    from gmdesk.ui.shell.window.main_window import MainWindow


def _signals_to_stop() -> list[int]:
    """Ctrl+C, `kill`, and a closed terminal unless under `nohup`. Windows has Ctrl+Break."""
    names = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
    numbers = {name: getattr(signal, name) for name in names if hasattr(signal, name)}
    if "SIGHUP" in numbers and signal.getsignal(numbers["SIGHUP"]) is signal.SIG_IGN:
        del numbers["SIGHUP"]
    return list(numbers.values())


class Stopping(QObject):
    """Finishes the typing and saves, at logging out and on any signal to stop."""

    def __init__(self, app: QApplication, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        # Logging out can still be called off, so this saves and goes on running.
        app.commitDataRequest.connect(self._save)
        # At the end of a session Windows kills the process without letting `exec` return.
        app.aboutToQuit.connect(window.shut_down)

        # Python runs no handler while Qt sleeps, and then runs it in the middle of anything. So
        # the handlers do nothing, and the byte that Python writes for a signal wakes Qt instead.
        self._reader, self._writer = socket.socketpair()
        self._writer.setblocking(False)
        signal.set_wakeup_fd(self._writer.fileno())
        self._handlers_before = {
            number: signal.signal(number, lambda *_: None) for number in _signals_to_stop()
        }
        self._notifier = QSocketNotifier(self._reader.fileno(), QSocketNotifier.Type.Read, self)
        self._notifier.activated.connect(self._signalled)

    def _save(self, _session: object) -> None:
        self._window.filing.secure()

    def _signalled(self) -> None:
        if not self._handlers_before.keys() & set(self._reader.recv(64)):
            return
        if not self._window.shut_down():
            self._window.show()  # with the notice that says why nothing could be saved
            return
        for widget in QApplication.topLevelWidgets():
            if isinstance(widget, QDialog):
                widget.reject()
        QApplication.exit(0)

    def close(self) -> None:
        """Give the signals back to whoever had them."""
        self._notifier.setEnabled(False)
        signal.set_wakeup_fd(-1)
        for number, handler in self._handlers_before.items():
            signal.signal(number, handler)
        self._reader.close()
        self._writer.close()
