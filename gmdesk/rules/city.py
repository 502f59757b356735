"""Maps, their districts, and the Defcon level in force in each."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from gmdesk.rules.calendar import DAY, is_night
from gmdesk.rules.defcon import CHECK_AT, LADDER, Level, shifted
from gmdesk.rules.encounter import Encounter
from gmdesk.rules.model import Frozen, Name, Thing, check_ids, look_up
from gmdesk.rules.scenery import Point, Scenery, Shape, contains, points
from gmdesk.rules.tables import Table, check_chains

Steps = Annotated[int, Field(ge=-3, le=3)]
Link = tuple[int, int]  # two districts, the lower id first


class Change(Frozen):
    """Something that moved a district from its base level: by `steps`, or `to` a level."""

    why: str
    steps: int = 0
    to: Level | None = None


class District(Thing):
    name: Name
    outline: Shape
    centre: Point  # inside the outline, however concave that is
    base: Level = Level.GREEN
    changes: tuple[Change, ...] = ()
    quiet_since: int = 0
    broken: bool = False
    night_shift: Steps = 1
    local: bool = False
    local_shift: Steps = -1
    guards: Level | None = None
    crossing: Annotated[int, Field(ge=1, le=10_000)] = 10  # minutes
    table_id: int | None = None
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
    party_left_from: int | None = None  # where the party is put when it comes back to this map

    def model_post_init(self, _context: object) -> None:
        linked = (end for link in self.borders + self.added + self.cut for end in link)
        check_ids("districts", self.districts, [*linked, self.party_left_from])
        check_ids("pins", self.pins)

    @property
    def links(self) -> set[Link]:
        return {*self.borders, *self.added} - set(self.cut)

    def neighbours(self, district_id: int) -> list[District]:
        links = self.links
        return [other for other in self.districts if link(district_id, other.id) in links]

    def district_at(self, point: Point) -> District | None:
        return next((d for d in self.districts[::-1] if contains(points(d.outline), point)), None)


class Onward(Frozen):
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
    onward: Onward | None = None
    encounter: Encounter | None = None
    tables: tuple[Table, ...] = ()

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


@dataclass(frozen=True)
class InForce:
    level: Level
    why: str  # "yellow = green + night"


def link(one: int, other: int) -> Link:
    return min(one, other), max(one, other)


def standing(district: District) -> Level:
    """The level after raids, effects and cooling, before the hour and the visitor count."""
    level = district.base
    for change in district.changes:
        level = change.to or shifted(level, change.steps)
    return Level.WHITE if district.broken else level


def in_force(area: Map, district: District, minutes: int) -> InForce:
    if district.broken:
        return InForce(Level.WHITE, "white = broken")
    start, terms = str(district.base), Counter[str]()
    for change in district.changes:
        if change.to:
            start, terms = f"{change.to} (set by {change.why})", Counter()
        else:
            terms[change.why] += change.steps
    level = standing(district)
    if level is not Level.WHITE:
        night = district.night_shift if is_night(minutes) and not area.dungeon else 0
        local = district.local_shift if district.local else 0
        terms.update(night=night, locals=local)
        level = shifted(level, night + local)
    sums = "".join(_term(why, steps) for why, steps in terms.items() if steps)
    return InForce(level, f"{level} = {start}{sums}" if sums or start != level else start)


def _term(why: str, steps: int) -> str:
    return f" {'+' if steps > 0 else '−'} {why}" + (f" ×{abs(steps)}" if abs(steps) > 1 else "")


def shift(district: District, steps: int, why: str, now: int) -> District:
    """Move the standing level. Only steps that take effect are kept, so the sum stays true."""
    before = standing(district)
    after = shifted(before, steps)
    if after is before:
        return district.but(quiet_since=now)
    change = Change(why=why, steps=LADDER.index(after) - LADDER.index(before))
    return district.but(changes=(*district.changes, change), quiet_since=now)


def set_to(district: District, level: Level, why: str, now: int) -> District:
    return district.but(changes=(Change(why=why, to=level),), quiet_since=now)


def raid(district: District, now: int) -> District:
    return shift(district, 1, "raid", now)


def cools_at(area: Map, district: District) -> int | None:
    """The minute at which a district that stands above its base cools a step."""
    level = standing(district)
    if not area.cooling_days or Level.WHITE in (level, district.base):
        return None
    if LADDER.index(level) <= LADDER.index(district.base):
        return None
    return district.quiet_since + area.cooling_days * DAY


def cool(district: District, now: int) -> District:
    cooler = shift(district, -1, "cooling", now)
    return cooler.but(changes=()) if standing(cooler) is district.base else cooler
