"""Saving after every change, in the background, and trying again until it works."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from gmdesk.campaign.state import Campaign
from gmdesk.files.saves.store import Conflict
from gmdesk.rules.model import Refusal
from gmdesk.ui.shell.document import Document
from gmdesk.ui.shell.jobs import Jobs

DELAY, RETRY = 250, 3000  # milliseconds


class Autosave(QObject):
    """Keeps the campaign's file up to date, and knows whether it is."""

    changed = Signal()  # `saved` or `trouble`

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.trouble = ""  # why the last save failed
        self.in_conflict = False  # that was because of someone else's changes or lock
        self._document, self._jobs = document, Jobs(self)
        self._on_disk = document.to_save
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._save)
        document.opened.connect(self.mark_saved)
        document.changed.connect(self._schedule)
        document.drafts.changed.connect(self._schedule)

    @property
    def saved(self) -> bool:
        """Whether the file holds all that is on screen, to the last key pressed."""
        return self._written and not self._document.drafts.behind

    @property
    def _written(self) -> bool:
        return self._on_disk is self._document.to_save and not self.trouble

    def mark_saved(self) -> None:
        self._succeeded(self._document.to_save, None)

    def save_soon(self) -> None:
        """Save in the background, even though the campaign has not changed."""
        self._timer.start(0)

    def _schedule(self) -> None:
        if not self._written and (self.trouble or not self._timer.isActive()):
            self._timer.start(DELAY)
        self.changed.emit()

    def _save(self) -> None:
        store, campaign = self._document.store, self._document.to_save
        if self._jobs.busy:
            self._timer.start(DELAY)
        elif store and not store.read_only:
            self._jobs.run(
                partial(store.save, campaign), partial(self._succeeded, campaign), self._failed
            )

    def _succeeded(self, campaign: Campaign, _: None) -> None:
        self._on_disk, self.trouble, self.in_conflict = campaign, "", False
        self._schedule()

    def _failed(self, cause: Refusal) -> None:
        self.trouble, self.in_conflict = str(cause), isinstance(cause, Conflict)
        self._timer.start(RETRY)
        self.changed.emit()

    def flush(self, *, even_if_saved: bool = False) -> bool:
        """Save now, and say whether the file holds the campaign."""
        self._document.drafts.catch_up()
        self._jobs.finish()
        if even_if_saved or not self.saved:
            self._save()
            self._jobs.finish()
        return self.saved

    def close(self) -> None:
        self._timer.stop()
        self._jobs.close()
