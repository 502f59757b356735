"""Giving a new map's districts encounter tables from the starter set."""

from collections.abc import Sequence

from gmdesk.rules.encounters.tables import EncounterTable
from gmdesk.rules.maps.districts import District
from gmdesk.rules.model import Frozen


class StarterTable(Frozen):
    table: EncounterTable
    dungeon: bool = False
    suits: tuple[str, ...] = ()  # parts of a district's name; a table with none is only led to


def with_starters(
    known: tuple[EncounterTable, ...], starters: Sequence[StarterTable], first_id: int
) -> tuple[tuple[EncounterTable, ...], dict[int, int]]:
    """The tables with missing starters copied in from `first_id` on, and each starter's id."""
    by_name = {table.name.casefold(): table.id for table in known}
    missing = [each.table for each in starters if each.table.name.casefold() not in by_name]
    by_name |= {table.name.casefold(): at for at, table in enumerate(missing, first_id)}
    ids = {each.table.id: by_name[each.table.name.casefold()] for each in starters}
    copies = (
        table.but(
            id=ids[table.id],
            entries=[entry.but(then=entry.then and ids[entry.then]) for entry in table.entries],
        )
        for table in missing
    )
    return (*known, *copies), ids


def assign_tables(
    known: tuple[EncounterTable, ...],
    districts: Sequence[District],
    starters: Sequence[StarterTable],
    first_id: int,
    *,
    dungeon: bool,
) -> tuple[tuple[EncounterTable, ...], tuple[District, ...]]:
    """Give each district without a table the one that its name suggests, or else the plainest."""
    tables, ids = with_starters(known, starters, first_id)
    choices = [each for each in starters if each.suits and each.dungeon == dungeon]

    def furnished(district: District) -> District:
        if district.table_id is not None:
            return district
        name = district.name.casefold()
        suited = [each for each in choices if any(word in name for word in each.suits)]
        return district.but(table_id=ids[(suited[-1] if suited else choices[0]).table.id])

    return tables, tuple(map(furnished, districts))
