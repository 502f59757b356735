"""Slow work for the open campaign, done while the GM carries on."""

from collections.abc import Callable
from functools import partial

from gmdesk.ui.shell.document import Document
from gmdesk.ui.shell.jobs import Jobs, Result
from gmdesk.ui.shell.notices import Notices


class Background:
    """Runs slow work off the GUI thread, and posts any refusal as a notice."""

    def __init__(self, document: Document, notices: Notices) -> None:
        self._document, self._notices = document, notices
        self._jobs = Jobs(document)

    @property
    def busy(self) -> bool:
        return self._jobs.busy

    def run(self, slow: Callable[[], Result], done: Callable[[Result], object]) -> None:
        """The result is dropped if another campaign opens first."""
        history = self._document.history

        def deliver(result: Result) -> None:
            self._notices.withdraw("work")
            if self._document.history is history:
                done(result)

        self._jobs.run(slow, deliver, partial(self._notices.post, "work"))

    def close(self) -> None:
        self._jobs.close()
