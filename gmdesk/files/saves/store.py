"""One campaign's file: its lock, and saving that never writes over what it should not."""

import logging
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QLockFile

from gmdesk.campaign.state import Campaign
from gmdesk.files import disk
from gmdesk.files.disk import FileProblem
from gmdesk.files.saves import backups, campaigns


class Store:
    """An open campaign file. It holds the file's lock until it is closed, or else is read-only."""

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self.read_only = ""  # the reason, if it is
        self._on_disk: bytes | None = None  # as last loaded or saved
        self._lock = QLockFile(f"{self.path}.lock")
        self._lock.setStaleLockTime(0)  # only a dead owner makes it stale, however old it is
        if backups.is_backup(self.path):
            self.read_only = "it is a backup, which is never changed"
        elif self._lock.tryLock(0):
            disk.sweep(self.path)
        elif self._lock.error() == QLockFile.LockError.LockFailedError:
            self.read_only = "it is open in another gmdesk window"

    def __enter__(self) -> "Store":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._lock.unlock()

    def load(self) -> Campaign:
        """Read the campaign. A file of an older format is backed up first."""
        data = disk.read(self.path)
        with disk.about(self.path):
            campaign = campaigns.load(data)
        if campaigns.format_of(data) != campaign.format and not self.read_only:
            backups.keep(self.path, data, datetime.now(), always=True)  # before it is migrated
        self._on_disk = data
        return campaign

    def take_over(self) -> None:
        """The GM has chosen to replace whatever is in the file. It is backed up first."""
        if self.path.exists() and not self.read_only:
            self._on_disk = disk.read(self.path)
            backups.keep(self.path, self._on_disk, datetime.now(), always=True)

    def save(self, campaign: Campaign) -> None:
        """Write the campaign, but only over the very bytes that were last loaded or saved."""
        if self.read_only:
            raise FileProblem(self.path, self.read_only)
        with disk.about(self.path):
            data = campaigns.dump(campaign)
        found = disk.read(self.path) if self.path.exists() else None
        if found == data:
            self._on_disk = data
            return
        if found is not None and found != self._on_disk:
            raise FileProblem(self.path, "something else has changed it, so it is left as it is")
        try:
            backups.keep(self.path, self._on_disk or data, datetime.now())
        except FileProblem:
            logging.getLogger("gmdesk").exception("No backup was made")
        disk.write(self.path, data)
        self._on_disk = data
