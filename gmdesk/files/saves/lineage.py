"""The record in each folder of backups, by which a campaign is known after it is renamed.

A campaign holds no id, since equal campaigns are equal files. It is known by its content.
"""

import hashlib
import json
import logging
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from gmdesk.files import disk

STATES_KEPT = 200
_FILE_NAME = "lineage.json"


class Lineage(NamedTuple):
    """What one campaign file has held, and where it came from."""

    states: Mapping[str, datetime]  # when it came to hold each fingerprint, oldest first
    inherited: Sequence[str]  # backups of the file that it used to be, as FOLDER/NAME
    rescued_from: str  # the path of the file that could not be saved, if this is its rescue

    def with_state(self, fingerprint: str, now: datetime) -> "Lineage":
        others = [state for state in self.states.items() if state[0] != fingerprint]
        return self._replace(states=dict([*others, (fingerprint, now)][-STATES_KEPT:]))


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def read(folder: Path) -> Lineage:
    """A folder's record. It is empty if it is missing or damaged, which loses no backup."""
    try:
        saved = json.loads((folder / _FILE_NAME).read_bytes())
        states = {key: datetime.fromisoformat(when) for key, when in dict(saved["states"]).items()}
        return Lineage(states, list(map(str, saved["inherited"])), str(saved["rescued_from"]))
    except (OSError, ValueError, KeyError, TypeError):
        return Lineage({}, (), "")


def write(folder: Path, lineage: Lineage) -> None:
    """Store a folder's record. Failing to must never stop a campaign from opening or saving."""
    text = json.dumps(lineage._asdict(), default=datetime.isoformat, indent=2)
    try:
        disk.write_in_folder(folder / _FILE_NAME, text.encode())
    except disk.FileProblem as problem:
        logging.getLogger("gmdesk").warning("The backups’ record was not written. %s", problem)


def holders(backups_folder: Path, wanted: str) -> Iterator[tuple[Path, datetime]]:
    """The folder of each file that has held a fingerprint, and until when it did."""
    for record in backups_folder.glob(f"*/{_FILE_NAME}"):
        states = read(record.parent).states
        if wanted in states:
            later = (when for when in states.values() if when > states[wanted])
            yield record.parent, min(later, default=datetime.max)
