"""Dated copies of each campaign, in the user's data folder."""

import hashlib
import os
from collections.abc import Hashable, Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from gmdesk.files import disk, paths

INTERVAL = timedelta(minutes=5)
_NAME = "%Y-%m-%d %H.%M.%S.json"


def folder(campaign_file: Path) -> Path:
    place = hashlib.sha256(os.fsencode(campaign_file.resolve())).hexdigest()[:8]
    return paths.backups_folder() / f"{campaign_file.stem[:80]} {place}"


def is_backup(path: Path) -> bool:
    return path.resolve().is_relative_to(paths.backups_folder().resolve())


def listed(campaign_file: Path) -> dict[datetime, Path]:
    """Newest first."""
    found = {}
    with suppress(OSError):  # trouble with the backups must never stop a save
        for path in sorted(folder(campaign_file).glob("*.json"), reverse=True):
            with suppress(ValueError):
                found[datetime.strptime(path.name, _NAME)] = path
    return found


def _slot(made: datetime, now: datetime) -> Hashable:
    age = now - made
    if age <= timedelta(hours=1):
        return made
    if age <= timedelta(days=1):
        return "hour", made.date(), made.hour
    if age <= timedelta(days=30):
        return "day", made.date()
    return "week", made.isocalendar()[:2]


def worth_keeping(times: Iterable[datetime], now: datetime) -> set[datetime]:
    """All of the last hour's; then the last of each hour for a day, day for a month, and week."""
    return set({_slot(made, now): made for made in sorted(times)}.values())


def keep(campaign_file: Path, data: bytes, now: datetime, *, always: bool = False) -> None:
    """Make a backup, unless there is one from the last five minutes."""
    old = listed(campaign_file)
    if not always and any(timedelta(0) <= now - made < INTERVAL for made in old):
        return
    while now.replace(microsecond=0) in old:
        now += timedelta(seconds=1)
    target = folder(campaign_file) / now.strftime(_NAME)
    with disk.about(target):
        disk.write_in_folder(target, data)
        for made in old.keys() - worth_keeping(old, now):
            old[made].unlink(missing_ok=True)
