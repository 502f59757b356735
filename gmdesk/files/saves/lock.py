"""The lock beside an open campaign, which keeps a second gmdesk from writing to it."""

import os
import sys
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLockFile, QSysInfo

from gmdesk.files import disk
from gmdesk.rules.calendar import DAY, HOUR
from gmdesk.rules.wording import counted


def _this_computer() -> str:
    """Its name as Qt writes it in a lock, which on Windows is a short one in capitals."""
    if sys.platform == "win32":
        return os.environ.get("COMPUTERNAME", "")
    return QSysInfo.machineHostName()


class Holder(NamedTuple):
    """Whoever else has a campaign's lock."""

    computer: str  # empty if the lock does not say
    since: datetime

    @property
    def is_here(self) -> bool:
        return self.computer == _this_computer()

    def described(self, now: datetime) -> str:
        """Why the campaign cannot be written to, as the end of a sentence."""
        if self.is_here:
            return "it is open in another gmdesk window"
        who = f"the computer “{self.computer}”" if self.computer else "an unknown computer"
        minutes = max(1, int((now - self.since).total_seconds() // 60))
        units = ((365 * DAY, "year"), (DAY, "day"), (HOUR, "hour"), (1, "minute"))
        age = next(counted(minutes // size, unit) for size, unit in units if minutes >= size)
        return f"{who} opened it {age} ago, and has not closed it"


class Lock:
    """One campaign's lock. That of a gmdesk which died on this computer clears by itself."""

    def __init__(self, campaign_file: Path) -> None:
        self.path = Path(f"{campaign_file}.lock")
        self._file = QLockFile(str(self.path))
        self._file.setStaleLockTime(0)  # only a dead owner makes it stale, however old it is
        self._ours: bytes | None = None  # what the file holds while the lock is ours

    def take(self) -> Holder | None:
        """Take the lock if it is free, or else say who has it."""
        self.release()
        if self._file.tryLock(0):
            with suppress(OSError):
                self._ours = self.path.read_bytes()
        return self.rival()

    def take_over(self) -> Holder | None:
        """Take the lock from anyone but a window that is still open on this computer."""
        holder = self.take()
        if holder is None:
            return None
        if holder.is_here:
            self._file.removeStaleLockFile()  # the system refuses this while its owner lives
        else:
            with disk.about(self.path):
                self.path.unlink(missing_ok=True)
        return self.take()

    def rival(self) -> Holder | None:
        """Whoever else has the lock now, even if it was ours before."""
        try:
            content, since = self.path.read_bytes(), self.path.stat().st_mtime
        except OSError:
            return None
        if content == self._ours:
            return None
        lines = content.decode(errors="replace").splitlines()  # process, program, computer, …
        return Holder("".join(lines[2:3])[:80], datetime.fromtimestamp(max(0, since)))

    def release(self) -> None:
        """Let go. Qt removes whatever lock is there, so a rival's is put back."""
        rival = self.rival() if self._file.isLocked() else None
        with suppress(OSError):
            if rival:
                theirs = self.path.read_bytes()
                self._file.unlock()
                self.path.write_bytes(theirs)
                os.utime(self.path, (rival.since.timestamp(),) * 2)
        self._file.unlock()
        self._ours = None
