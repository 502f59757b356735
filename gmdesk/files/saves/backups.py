"""Dated copies of each campaign, in the user's data folder."""

import hashlib
import os
from collections.abc import Hashable, Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from gmdesk.files import disk, paths
from gmdesk.files.saves import lineage

INTERVAL = timedelta(minutes=5)
FORCED_KEPT = timedelta(days=90)
_TIME = "%Y-%m-%d %H.%M.%S"
_TIME_LENGTH = len("2030-01-01 12.00.00")


class Reason(StrEnum):
    """Why a backup was made. The value follows the time in its file's name."""

    ROUTINE = ""
    MIGRATION = "before upgrade"
    RESTORE = "before restore"
    IMPORT = "before import"
    DIVISION = "before division"
    SAVE_AS = "before save as"
    TAKE_OVER = "before takeover"
    THEIRS_LOST = "theirs"
    MINE_LOST = "mine"
    RESCUE = "rescued"


class Backup(NamedTuple):
    """One dated copy of a campaign."""

    made: datetime
    reason: Reason
    path: Path


def folder(campaign_file: Path) -> Path:
    """Where a campaign's backups go. Two campaigns with one file name get a folder each."""
    path_hash = hashlib.sha256(os.fsencode(campaign_file.resolve())).hexdigest()[:8]
    return paths.backups_folder() / f"{campaign_file.stem[:80]} {path_hash}"


def is_backup(path: Path) -> bool:
    return path.resolve().is_relative_to(paths.backups_folder().resolve())


def _among(files: Iterable[Path]) -> list[Backup]:
    """Those of some files that are backups, newest first."""
    found = set()
    with suppress(OSError):  # trouble with the backups must never stop a save
        for path in files:
            time, reason = path.stem[:_TIME_LENGTH], path.stem[_TIME_LENGTH + 1 :]
            with suppress(ValueError):
                found.add(Backup(datetime.strptime(time, _TIME), Reason(reason), path))
    return sorted(found, reverse=True)


def _own(home: Path) -> list[Backup]:
    return _among(home.glob("*.json"))


def _own_and_inherited(home: Path) -> list[Backup]:
    inherited = (home.parent / name for name in lineage.read(home).inherited)
    return sorted({*_own(home), *_among(filter(Path.exists, inherited))}, reverse=True)


def listed(campaign_file: Path) -> list[Backup]:
    """A campaign's backups, newest first, with those from before it was moved or copied."""
    return _own_and_inherited(folder(campaign_file))


def follow(campaign_file: Path, data: bytes, now: datetime) -> None:
    """Give a file that has just been read the backups of whichever file it used to be.

    They are shared and not moved, for a moved file cannot be told from the copy of one whose disk
    is unplugged. From here on, each file has backups of its own.
    """
    home, fingerprint = folder(campaign_file), lineage.fingerprint(data)
    own = lineage.read(home)
    if fingerprint in own.states:
        return
    inherited = set(own.inherited)
    for other, until in lineage.holders(home.parent, fingerprint):
        for backup in _own_and_inherited(other):
            # The file's own time is exact, where a name is moved on to the next free second.
            with suppress(OSError):
                if datetime.fromtimestamp(backup.path.stat().st_mtime) <= until:
                    inherited.add(backup.path.relative_to(home.parent).as_posix())
    lineage.write(home, own._replace(inherited=sorted(inherited)).with_state(fingerprint, now))


def note_saved(campaign_file: Path, data: bytes, now: datetime) -> None:
    """Remember what a file holds, so that it can be known again under another name."""
    home = folder(campaign_file)
    lineage.write(home, lineage.read(home).with_state(lineage.fingerprint(data), now))


def original_of(campaign_file: Path) -> Path | None:
    """The file that could not be saved, if this one is the copy that was rescued from it."""
    original = lineage.read(folder(campaign_file)).rescued_from
    return Path(original) if original else None


def set_original(campaign_file: Path, original: Path | None) -> None:
    home = folder(campaign_file)
    lineage.write(home, lineage.read(home)._replace(rescued_from=str(original or "")))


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
    """Which routine backups to keep.

    All of the last hour's; then the last of each hour for a day, of each day for a month, and of
    each week for ever.
    """
    last_of_period = {_period(made, now): made for made in sorted(times)}
    return set(last_of_period.values())


def _is_spared(backup: Backup, now: datetime) -> bool:
    """Whether thinning passes a backup over. One of an older format is kept for good."""
    if backup.reason is Reason.MIGRATION:
        return True
    return backup.reason is not Reason.ROUTINE and now - backup.made <= FORCED_KEPT


def keep(campaign_file: Path, data: bytes, now: datetime, reason: Reason = Reason.ROUTINE) -> None:
    """Make a backup and thin out the old. A routine one waits five minutes after any other."""
    home = folder(campaign_file)
    old = _own(home)
    times = {backup.made for backup in old}
    if reason is Reason.ROUTINE and any(abs(now - made) < INTERVAL for made in times):
        return
    while now.replace(microsecond=0) in times:
        now += timedelta(seconds=1)
    name = f"{now.strftime(_TIME)} {reason}".strip()
    disk.write_in_folder(home / f"{name}.json", data)
    thinned = {backup.made: backup.path for backup in old if not _is_spared(backup, now)}
    for made in thinned.keys() - worth_keeping(thinned, now):
        with suppress(OSError):  # the next backup tries again
            thinned[made].unlink()
