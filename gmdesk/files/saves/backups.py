"""Dated copies of each campaign, in the user's data folder."""

import hashlib
import os
from collections.abc import Hashable, Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from gmdesk.files import disk, paths

INTERVAL = timedelta(minutes=5)
_FILE_NAME = "%Y-%m-%d %H.%M.%S.json"


def folder(campaign_file: Path) -> Path:
    """Where a campaign's backups go. Two campaigns with one file name get a folder each."""
    path_hash = hashlib.sha256(os.fsencode(campaign_file.resolve())).hexdigest()[:8]
    return paths.backups_folder() / f"{campaign_file.stem[:80]} {path_hash}"


def is_backup(path: Path) -> bool:
    return path.resolve().is_relative_to(paths.backups_folder().resolve())


def listed(campaign_file: Path) -> dict[datetime, Path]:
    """A campaign's backups by the time that each was made, newest first."""
    found = {}
    with suppress(OSError):  # trouble with the backups must never stop a save
        for path in sorted(folder(campaign_file).glob("*.json"), reverse=True):
            with suppress(ValueError):
                found[datetime.strptime(path.name, _FILE_NAME)] = path
    return found


def _period(made: datetime, now: datetime) -> Hashable:
    """The stretch of time that a backup stands for. The older it is, the longer that is."""
    age = now - made
    if age <= timedelta(hours=1):
        return made
    if age <= timedelta(days=1):
        return "hour", made.date(), made.hour
    if age <= timedelta(days=30):
        return "day", made.date()
    return "week", made.isocalendar()[:2]


def worth_keeping(times: Iterable[datetime], now: datetime) -> set[datetime]:
    """Which backups to keep.

    All of the last hour's; then the last of each hour for a day, of each day for a month, and of
    each week for ever.
    """
    last_of_period = {_period(made, now): made for made in sorted(times)}
    return set(last_of_period.values())


def keep(campaign_file: Path, data: bytes, now: datetime, *, always: bool = False) -> None:
    """Make a backup and thin out the old. Unless `always`, at most one is made in five minutes."""
    old = listed(campaign_file)
    if not always and any(timedelta(0) <= now - made < INTERVAL for made in old):
        return
    while now.replace(microsecond=0) in old:
        now += timedelta(seconds=1)
    target = folder(campaign_file) / now.strftime(_FILE_NAME)
    with disk.about(target):
        disk.write_in_folder(target, data)
        for made in old.keys() - worth_keeping(old, now):
            old[made].unlink(missing_ok=True)
