"""Telling what a file is, and reading it with the reader for its kind."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from gmdesk.campaign.state import Campaign
from gmdesk.files import disk, spreadsheet
from gmdesk.files.importers import encounter_tables, rosters, watabou
from gmdesk.files.importers.chummer import books, character, xml_nodes
from gmdesk.files.importers.encounter_tables import TableAsRead
from gmdesk.files.importers.rosters import Roster
from gmdesk.files.paths import PICTURE_SUFFIXES
from gmdesk.files.saves import archive, campaigns, json_text, runners
from gmdesk.files.saves.archive import Archive
from gmdesk.files.spreadsheet import Rows
from gmdesk.rules.maps.districts import Map
from gmdesk.rules.model import Refusal
from gmdesk.rules.shadowrun.character.runner import Runner
from gmdesk.rules.shadowrun.gear.catalogue import Catalogue

if TYPE_CHECKING:  # `assets` needs QtGui and its system libraries, which only pictures should
    from gmdesk.files.saves.assets import Picture
_UNKNOWN = (
    "gmdesk cannot tell what this is. It reads campaigns, "
    "runners, Chummer’s characters and data folder, Watabou maps, pictures, tables of "
    "allies (name, level) or missions (name, dc), and encounter tables"
)


@dataclass(frozen=True)
class MapPictureFile:
    """A picture that will become a map."""

    name: str
    picture: "Picture"


Content = Campaign | Archive | Map | Roster | TableAsRead | MapPictureFile | Runner | Catalogue


@dataclass(frozen=True)
class Found:
    """One thing that was read, and the file that it came from."""

    path: Path
    content: Content


def read(path: Path) -> list[Found]:
    """What a file holds. A workbook can hold several tables."""
    with disk.about(path):
        return [Found(path, content) for content in _contents(path)]


def _contents(path: Path) -> Sequence[Content]:
    name = " ".join(path.stem.replace("_", " ").split()) or "Untitled"
    name = name[0].upper() + name[1:]
    suffix = path.suffix.lower()
    if suffix in PICTURE_SUFFIXES:
        from gmdesk.files.saves import assets

        return [MapPictureFile(name, assets.read_picture(path))]
    if suffix == ".zip":
        return [archive.read(path)]
    if path.is_dir():
        return [books.read(path)]
    data = disk.read(path)
    if suffix in (".chum5", ".chum5lz", ".xml"):
        return [_from_chummer(path, data)]
    if spreadsheet.is_workbook(data):
        return _from_sheets(spreadsheet.from_workbook(data), name)
    if suffix in (".xls", ".ods", ".numbers"):
        raise Refusal("save this spreadsheet as xlsx or CSV first")
    if suffix.endswith("json") or data.lstrip().startswith(b"{"):
        document = json_text.parse_json(data)
        if watabou.is_map(document):
            return [watabou.read(document, name)]
        if runners.is_runner(document):
            return [runners.runner_from(document)]
        if campaigns.is_campaign(document):
            return [campaigns.from_document(document)]
        raise Refusal(_UNKNOWN)
    return [from_text(disk.decode(data), name)]


def _from_chummer(path: Path, data: bytes) -> Runner | Catalogue:
    root = xml_nodes.parse(xml_nodes.unpack(data) if path.suffix.lower() == ".chum5lz" else data)
    if root.tag == "character":
        return character.read(root)
    if root.tag == "chummer":  # a data file stands for its folder
        return books.read(path.absolute().parent)
    raise Refusal("this is neither a Chummer character nor one of Chummer’s data files")


def _from_sheets(sheets: dict[str, Rows], name: str) -> list[Content]:
    """The tables in a workbook. Sheets that hold none are passed over."""
    tables: list[Content] = []
    for title, rows in sheets.items():
        try:
            if rosters.is_roster(rows):
                tables.append(rosters.read(rows))
            elif encounter_tables.is_table(rows):
                tables.append(encounter_tables.read(rows, title if len(sheets) > 1 else name))
        except Refusal as error:
            raise Refusal(f"sheet {title}, {error}") from error
    if not tables:
        raise Refusal(_UNKNOWN)
    return tables


def from_text(text: str, name: str) -> Roster | TableAsRead:
    """The allies, missions or encounter table in a text."""
    if not text.strip():
        raise Refusal("there is nothing in it")
    rows = spreadsheet.from_text(text, rosters.likeness)
    if rosters.is_roster(rows):
        return rosters.read(rows)
    rows = encounter_tables.split(text)
    if encounter_tables.is_table(rows):
        return encounter_tables.read(rows, name)
    raise Refusal(_UNKNOWN)
