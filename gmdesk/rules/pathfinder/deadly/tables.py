"""The tables that trick monsters and quick characters are drawn from."""

from collections.abc import Collection, Mapping, Sequence
from enum import StrEnum
from random import Random

from gmdesk.rules.model import Frozen, Name


class TableKind(StrEnum):
    """Which table: four for monsters, then four for characters."""

    BODIES = "bodies"
    FEATURES = "features"
    TRIGGERS = "triggers"
    TRICKS = "tricks"  # with the counters that fit each
    CLASSES = "classes"  # with the ability that suits each, and what it starts with
    ADVANCES = "advances"  # with any gain, such as `AC +1`
    GEAR = "gear"
    NAMES = "names"


class TableRow(Frozen):
    """A row of any of the tables. `more` holds a trick's counters, or gains such as `AC +1`."""

    name: Name
    text: str = ""
    more: tuple[Name, ...] = ()


DeadlyTables = Mapping[TableKind, tuple[TableRow, ...]]


def least_used(random: Random, rows: Sequence[TableRow], used: Collection[str]) -> TableRow:
    """A random row from among those that come up least in the `used` texts."""
    times = {row: sum((row.text or row.name) in text for text in used) for row in rows}
    fewest = min(times.values())
    return random.choice([row for row in rows if times[row] == fewest])
