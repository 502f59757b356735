"""The game tables and the sample that ship with gmdesk, checked by their models when loaded."""

from functools import cache

from pydantic import TypeAdapter

from gmdesk.campaign.state import Campaign
from gmdesk.files import saves
from gmdesk.files.paths import RESOURCES
from gmdesk.rules.calendar import Calendar, Kind
from gmdesk.rules.defcon import Level
from gmdesk.rules.jar import Jar
from gmdesk.rules.model import Frozen
from gmdesk.rules.pathfinder.armies import StarterArmy
from gmdesk.rules.pathfinder.deadly import Row, Tables, Topic
from gmdesk.rules.pathfinder.missions import Mission
from gmdesk.rules.shadowrun.archetypes import Archetype
from gmdesk.rules.shadowrun.catalogue import Catalogue
from gmdesk.rules.starter import StarterTable


def _table(name: str) -> bytes:
    return (RESOURCES / "tables" / f"{name}.json").read_bytes()


def new_campaign(name: str, calendar: Kind = Kind.GOLARION) -> Campaign:
    year = {Kind.GOLARION: 4710, Kind.GREGORIAN: 2075}.get(calendar, 1)
    return Campaign(
        name=name,
        calendar=Calendar(kind=calendar, year=year),
        jar=Jar.model_validate_json(_table("jar")),
    )


def sample_file() -> bytes:
    return (RESOURCES / "sample.json").read_bytes()


def sample() -> Campaign:
    return saves.load(sample_file())


@cache
def starter_tables() -> tuple[StarterTable, ...]:
    return TypeAdapter(tuple[StarterTable, ...]).validate_json(_table("encounters"))


@cache
def mission_templates() -> tuple[Mission, ...]:
    return TypeAdapter(tuple[Mission, ...]).validate_json(_table("missions"))


@cache
def catalogue() -> Catalogue:
    return Catalogue.model_validate_json(_table("shadowrun"))


class ChummerNames(Frozen):
    groups: dict[str, str]  # ours, by Chummer's category
    splits: dict[str, dict[str, str]]  # in a mixed category, our group by a pattern in the name
    skills: dict[str, str]  # by the first eight digits of the id that a save gives


@cache
def chummer_names() -> ChummerNames:
    return ChummerNames.model_validate_json(_table("chummer"))


@cache
def moods() -> dict[Level, dict[str, str]]:
    """The seven descriptions of each Defcon level."""
    return TypeAdapter(dict[Level, dict[str, str]]).validate_json(_table("moods"))


@cache
def archetypes() -> tuple[Archetype, ...]:
    return TypeAdapter(tuple[Archetype, ...]).validate_json(_table("archetypes"))


@cache
def starter_armies() -> tuple[StarterArmy, ...]:
    return TypeAdapter(tuple[StarterArmy, ...]).validate_json(_table("armies"))


@cache
def deadly_tables() -> Tables:
    return TypeAdapter(dict[Topic, tuple[Row, ...]]).validate_json(_table("deadly"))


@cache
def quirks() -> tuple[str, ...]:
    return TypeAdapter(tuple[str, ...]).validate_json(_table("quirks"))
