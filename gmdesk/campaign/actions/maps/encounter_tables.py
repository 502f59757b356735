"""Actions on encounter tables."""

from collections.abc import Sequence

from gmdesk.campaign import references
from gmdesk.campaign.state import Campaign
from gmdesk.rules.encounters.starter_tables import StarterTable, with_starters
from gmdesk.rules.encounters.tables import EncounterTable, TableEntry
from gmdesk.rules.maps.districts import District
from gmdesk.rules.model import Refusal, find, fresh_name, put, without


def store_table(campaign: Campaign, table: EncounterTable) -> Campaign:
    return store_tables(campaign, [table])


def store_tables(campaign: Campaign, stored: Sequence[EncounterTable]) -> Campaign:
    """Add tables, or replace those with the same ids. No two may share a name."""
    tables = campaign.encounter_tables
    for table in stored:
        others = without(tables, table.id)
        if any(other.name.casefold() == table.name.casefold() for other in others):
            raise Refusal(f"There is already a table called {table.name}.")
        tables = put(tables, table)
    return campaign.but(encounter_tables=tables)


def add_table(campaign: Campaign) -> Campaign:
    """A new d12 table with an empty entry for each face."""
    tables = campaign.encounter_tables
    name = fresh_name("New table", (table.name for table in tables))
    entries = tuple(TableEntry(low=face, high=face) for face in range(1, 13))
    return store_table(
        campaign, EncounterTable(id=campaign.new_id(tables), name=name, entries=entries)
    )


def add_starter_tables(campaign: Campaign, starters: Sequence[StarterTable]) -> Campaign:
    """Copy in each starter table whose name the campaign lacks."""
    known = campaign.encounter_tables
    tables, _ = with_starters(known, starters, campaign.new_id(known))
    return campaign.but(encounter_tables=tables)


def delete_table(campaign: Campaign, table_id: int) -> Campaign:
    """Delete a table. Districts that used it take the first one left."""
    find(campaign.encounter_tables, table_id)
    left = without(campaign.encounter_tables, table_id)
    if not left and any(game_map.districts for game_map in campaign.maps):
        raise Refusal("The districts need at least one table.")

    def reassigned(district: District) -> District:
        return district.but(table_id=left[0].id) if district.table_id == table_id else district

    maps = [
        game_map.but(districts=tuple(map(reassigned, game_map.districts)))
        for game_map in campaign.maps
    ]
    return references.delete(campaign.but(maps=maps), EncounterTable, table_id)
