"""Maps, their districts, and the Defcon level in force in each."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from gmdesk.rules.defcon import Level
from gmdesk.rules.ids import (
    DistrictId,
    EncounterTableId,
)
from gmdesk.rules.maps.scenery import Point, Scenery, Shape, contains, points
from gmdesk.rules.model import Frozen, Name, Thing, check_ids

Steps = Annotated[int, Field(ge=-3, le=3)]
Link = tuple[DistrictId, DistrictId]  # two districts, the lower id first


class LevelChange(Frozen):
    """Something that moved a district from its base level: by `steps`, or `to` a level."""

    why: str
    steps: int = 0
    to: Level | None = None


class District(Thing):
    name: Name
    outline: Shape
    centre: Point  # inside the outline, however concave that is
    base: Level = Level.GREEN
    changes: tuple[LevelChange, ...] = ()
    quiet_since: int = 0
    broken: bool = False
    night_shift: Steps = 1
    local: bool = False
    local_shift: Steps = -1
    guards: Level | None = None
    crossing: Annotated[int, Field(ge=1, le=10_000)] = 10  # minutes
    table_id: EncounterTableId | None = None
    notes: str = ""
    revealed: bool = False
    level_revealed: bool = False


class Pin(Thing):
    name: Name
    at: Point
    note: str = ""
    revealed: bool = False


class Map(Thing):
    name: Name
    dungeon: bool = False
    scenery: Scenery = Scenery()
    districts: tuple[District, ...] = ()
    borders: tuple[Link, ...] = ()  # worked out whenever a shape changes
    added: tuple[Link, ...] = ()
    cut: tuple[Link, ...] = ()
    pins: tuple[Pin, ...] = ()
    cooling_days: Annotated[int, Field(ge=0, le=3650)] = 0  # 0 is never
    party_left_from: DistrictId | None = None  # where the party is put when it comes back

    def model_post_init(self, _context: object) -> None:
        linked = (end for link in self.borders + self.added + self.cut for end in link)
        check_ids("districts", self.districts, [*linked, self.party_left_from])

    @property
    def links(self) -> set[Link]:
        return {*self.borders, *self.added} - set(self.cut)

    def neighbours(self, district_id: int) -> list[District]:
        links = self.links
        return [other for other in self.districts if link(district_id, other.id) in links]

    def district_at(self, point: Point) -> District | None:
        return next((d for d in self.districts[::-1] if contains(points(d.outline), point)), None)


def link(one: int, other: int) -> Link:
    return min(one, other), max(one, other)


def renumbered(area: Map, new_ids: Mapping[int, int]) -> Map:
    """The map with some of its districts under other ids, given by their old ones."""

    def new_id(district_id: int) -> int:
        return new_ids.get(district_id, district_id)

    def relinked(links: tuple[Link, ...]) -> list[Link]:
        return sorted(link(new_id(one), new_id(other)) for one, other in links)

    left_from = area.party_left_from
    return area.but(
        districts=[district.but(id=new_id(district.id)) for district in area.districts],
        borders=relinked(area.borders),
        added=relinked(area.added),
        cut=relinked(area.cut),
        party_left_from=None if left_from is None else new_id(left_from),
    )
