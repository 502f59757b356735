"""Slow work off the GUI thread, with its result delivered back on it."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from gmdesk.rules.model import Refusal

Result = TypeVar("Result")


class Jobs(QObject):
    """Jobs run one at a time, in order."""

    _finished = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(1)
        self._waiting: dict[
            Future[Any], tuple[Callable[[Any], object], Callable[[str], object]]
        ] = {}
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def run(
        self,
        work: Callable[[], Result],
        done: Callable[[Result], object],
        refused: Callable[[str], object],
    ) -> None:
        future = self._pool.submit(work)
        self._waiting[future] = (done, refused)
        future.add_done_callback(self._finished.emit)

    def _deliver(self, future: Future[Any]) -> None:
        if future in self._waiting:
            done, refused = self._waiting.pop(future)
            try:
                done(future.result())
            except Refusal as refusal:
                refused(str(refusal))

    def finish(self) -> None:
        """Wait for every job, and deliver its result now."""
        while self._waiting:
            self._deliver(next(iter(self._waiting)))

    def close(self) -> None:
        self._waiting.clear()
        self._pool.shutdown(cancel_futures=True)
