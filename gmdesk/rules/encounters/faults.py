"""Why a table cannot be rolled. A table is kept as it is typed, so it may not be right yet."""

from collections.abc import Sequence

from gmdesk.rules.encounters.tables import EncounterTable, TableEntry, check_dice, range_text
from gmdesk.rules.model import Refusal, loop_in

MOST_NAMED = 5  # of one table's faults


def _coverage_faults(sides: int, entries: Sequence[TableEntry]) -> list[str]:
    """Every gap and overlap in a table's ranges, in words."""
    faults = []
    covered = 0  # the highest face that an entry so far reaches
    for entry in sorted(entries, key=lambda entry: entry.low):
        if entry.low > covered + 1 and covered < sides:
            faults.append(f"nothing covers {range_text(covered + 1, min(sides, entry.low - 1))}")
        elif entry.low <= covered:
            faults.append(f"two entries cover {range_text(entry.low, min(covered, entry.high))}")
        covered = max(covered, entry.high)
    if covered < sides:
        faults.append(f"nothing covers {range_text(covered + 1, sides)}")
    if covered > sides:
        faults.append(f"a d{sides} cannot roll {range_text(sides + 1, covered)}")
    return faults


def own_faults(table: EncounterTable) -> str:
    """What is wrong with a table's ranges and the dice in its words. Empty if nothing is."""
    faults = _coverage_faults(table.sides, table.entries)
    for entry in table.entries:
        try:
            check_dice(entry.text)
        except Refusal as refusal:
            cause = str(refusal).lower().rstrip(".")
            faults.append(f"in entry {range_text(entry.low, entry.high)}, {cause}")
    return "; ".join(faults[:MOST_NAMED])


def _leads_to(table: EncounterTable) -> list[int]:
    return sorted({entry.then for entry in table.entries if entry.then is not None})


def _reached_from(table: EncounterTable, tables: Sequence[EncounterTable]) -> list[EncounterTable]:
    """The table, and then every other that a roll on it can come to."""
    unreached = {other.id: other for other in tables if other.id != table.id}
    reached = [table]
    for each in reached:
        reached += [unreached.pop(then) for then in _leads_to(each) if then in unreached]
    return reached


def loop_from(table: EncounterTable, tables: Sequence[EncounterTable]) -> str:
    """A circle that a roll on the table could go round, as `A → B → A`. Empty if there is none."""
    reached = _reached_from(table, tables)
    names = {each.id: each.name for each in reached}
    loop = loop_in({each.id: _leads_to(each) for each in reached})
    return " → ".join(names[table_id] for table_id in loop)


def fault_in(table: EncounterTable, tables: Sequence[EncounterTable]) -> str:
    """What stops a roll on this table, in it or in one that it leads to. Empty if nothing does."""
    if faults := own_faults(table):
        return faults
    if loop := loop_from(table, tables):
        return f"a table leads back to itself, {loop}"
    for other in _reached_from(table, tables)[1:]:
        if faults := own_faults(other):
            return f"it leads to {other.name}, where {faults}"
    return ""


def why_not_roll(table: EncounterTable, tables: Sequence[EncounterTable]) -> str:
    """The fault that stops a roll on this table, as a sentence. Empty if it can be rolled."""
    fault = fault_in(table, tables)
    return f"{table.name} cannot be rolled: {fault}." if fault else ""
