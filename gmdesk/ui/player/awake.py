"""Keeping the displays from dimming or locking while the players look at one."""

import logging
import threading


class WakeLock:
    """Asks the system on a thread of its own, since the answer can take seconds."""

    def __init__(self) -> None:
        self._released: threading.Event | None = None

    def hold(self) -> None:
        if self._released is None:
            self._released = threading.Event()
            threading.Thread(target=_stay_awake, args=(self._released,), daemon=True).start()

    def release(self) -> None:
        if self._released:
            self._released.set()
            self._released = None


def _stay_awake(released: threading.Event) -> None:
    try:
        from wakepy import keep

        with keep.presenting(on_fail="pass"):  # some desktops have no service to ask
            released.wait()
    except Exception:  # such as a service that has gone since; the game goes on without it
        logging.getLogger("gmdesk").warning("The display could not be kept awake", exc_info=True)
