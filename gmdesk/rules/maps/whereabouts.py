"""Where the party is."""

from typing import Annotated

from pydantic import Field

from gmdesk.rules.defcon import CHECK_AT
from gmdesk.rules.encounters.encounter import Encounter
from gmdesk.rules.encounters.tables import EncounterTable, check_chains
from gmdesk.rules.maps.districts import District, Map
from gmdesk.rules.model import Frozen, check_ids, look_up


class Journey(Frozen):
    """What an encounter interrupted: minutes still to spend here, then districts to cross."""

    minutes: Annotated[int, Field(ge=0)]
    route: tuple[int, ...] = ()


class City(Frozen):
    """Every map of the campaign, and where the party is."""

    maps: tuple[Map, ...] = ()
    map_id: int | None = None
    party_in: int | None = None  # a district of the current map; none is off the map
    sheltered: bool = False
    exposure: Annotated[int, Field(ge=0, lt=CHECK_AT)] = 0
    onward: Journey | None = None
    encounter: Encounter | None = None
    tables: tuple[EncounterTable, ...] = ()

    def model_post_init(self, _context: object) -> None:
        check_ids("maps", self.maps, [self.map_id])
        route = self.onward.route if self.onward else ()
        check_ids("districts", self.map.districts if self.map else (), [self.party_in, *route])
        used = [district.table_id for each in self.maps for district in each.districts]
        used += [self.encounter.table_id] if self.encounter else []
        check_ids("tables", self.tables, used)
        check_chains(self.tables)

    @property
    def map(self) -> Map | None:
        return look_up(self.maps, self.map_id)

    @property
    def here(self) -> District | None:
        return look_up(self.map.districts, self.party_in) if self.map else None
