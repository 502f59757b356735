"""Telling what a file is, describing it, and adding it to a campaign."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gmdesk.campaign import city, journal, merging, runners, tables
from gmdesk.campaign.state import Campaign
from gmdesk.files import archive, bundled, disk, grid, library, rosters, saves, table_text, watabou
from gmdesk.files.archive import Archive
from gmdesk.files.chummer import books, nodes, save
from gmdesk.files.grid import Grid
from gmdesk.files.paths import PICTURE_SUFFIXES
from gmdesk.files.rosters import Roster
from gmdesk.files.table_text import Draft
from gmdesk.rules import districting
from gmdesk.rules.city import Map
from gmdesk.rules.model import Refusal, counted
from gmdesk.rules.scenery import Backdrop, Scenery
from gmdesk.rules.shadowrun.catalogue import Catalogue
from gmdesk.rules.shadowrun.runner import Runner, Variant
from gmdesk.rules.shadowrun.stats import Stats

if TYPE_CHECKING:  # `assets` needs QtGui and its system libraries, which only pictures should
    from gmdesk.files.assets import Picture

MAP_WIDTH = 1000  # the longer side of a picture, in map units
_UNKNOWN = (
    "gmdesk cannot tell what this is. It reads campaigns, "
    "runners, Chummer’s characters and data folder, Watabou maps, pictures, tables of "
    "allies (name, level) or missions (name, dc), and encounter tables"
)


@dataclass(frozen=True)
class Drawing:
    """A picture that will become a map."""

    name: str
    picture: "Picture"


Content = Campaign | Archive | Map | Roster | Draft | Drawing | Runner | Catalogue


@dataclass(frozen=True)
class Found:
    path: Path
    content: Content


def read(path: Path) -> list[Found]:
    """What a file holds. A workbook can hold several tables."""
    with disk.about(path):
        return [Found(path, content) for content in _contents(path)]


def _contents(path: Path) -> Sequence[Content]:
    name = " ".join(path.stem.replace("_", " ").split()) or "Untitled"
    name = name[0].upper() + name[1:]
    if path.suffix.lower() in PICTURE_SUFFIXES:
        from gmdesk.files import assets

        return [Drawing(name, assets.read_picture(path))]
    if path.suffix.lower() == ".zip":
        return [archive.read(path)]
    if path.is_dir():
        return [books.read(path)]
    data = disk.read(path)
    if path.suffix.lower() in (".chum5", ".chum5lz", ".xml"):
        return [_from_chummer(path, data)]
    if grid.is_workbook(data):
        return _sheets(grid.from_workbook(data), name)
    if path.suffix.lower() in (".xls", ".ods", ".numbers"):
        raise Refusal("save this spreadsheet as xlsx or CSV first")
    if path.suffix.lower().endswith("json") or data.lstrip().startswith(b"{"):
        document = saves.parse_json(data)
        if watabou.is_map(document):
            return [watabou.read(document, name)]
        if saves.is_runner(document):
            return [saves.runner_from(document)]
        if saves.is_campaign(document):
            return [saves.from_document(document)]
        raise Refusal(_UNKNOWN)
    return [from_text(disk.decode(data), name)]


def _from_chummer(path: Path, data: bytes) -> Runner | Catalogue:
    root = nodes.parse(nodes.unpack(data) if path.suffix.lower() == ".chum5lz" else data)
    if root.tag == "character":
        return save.read(root)
    if root.tag == "chummer":  # a data file stands for its folder
        return books.read(path.absolute().parent)
    raise Refusal("this is neither a Chummer character nor one of Chummer’s data files")


def _sheets(grids: dict[str, Grid], name: str) -> list[Content]:
    found: list[Content] = []
    for title, lines in grids.items():
        try:
            if rosters.worth(lines) >= 2:
                found.append(rosters.read(lines))
            elif table_text.worth(lines) >= 2:
                found.append(table_text.read(lines, title if len(grids) > 1 else name))
        except Refusal as error:
            raise Refusal(f"sheet {title}, {error}") from error
    if not found:
        raise Refusal(_UNKNOWN)
    return found


def from_text(text: str, name: str) -> Roster | Draft:
    if not text.strip():
        raise Refusal("there is nothing in it")
    lines = grid.from_text(text, rosters.worth)
    if rosters.worth(lines) >= 2:
        return rosters.read(lines)
    lines = table_text.split(text)
    if table_text.worth(lines) >= 2:
        return table_text.read(lines, name)
    raise Refusal(_UNKNOWN)


def import_files(campaign: Campaign, found: Sequence[Found], campaign_file: Path) -> Campaign:
    """Add everything, or refuse and add nothing."""
    # A table that others lead to has to be there before them.
    plain_first = sorted(
        found, key=lambda f: isinstance(f.content, Draft) and any(row[2] for row in f.content.rows)
    )
    for each in plain_first:
        with disk.about(each.path):
            campaign = _add(campaign, each.content)
    for each in found:
        if isinstance(each.content, Drawing):
            from gmdesk.files import assets

            assets.keep(campaign_file, each.content.picture)
        elif isinstance(each.content, Catalogue):
            library.keep(each.content)
    return campaign


def paste_rows(campaign: Campaign, text: str) -> Campaign:
    lines = grid.from_text(text, rosters.worth)
    if rosters.worth(lines) < 2:
        raise Refusal("Copy the rows with their headings: name and level, or name and dc.")
    return _add(campaign, rosters.read(lines))


def _add(campaign: Campaign, content: Content) -> Campaign:
    match content:
        case Roster():
            merge = merging.import_allies if content.kind == "allies" else merging.import_missions
            campaign = merge(campaign, content.rows)
            unread = f"These columns were not read: {', '.join(content.ignored)}."
            return campaign.noting(journal.Tool.ALLIES, unread) if content.ignored else campaign
        case Draft():
            table = content.table(campaign.city.tables)
            text = f"Imported the table {table.name}."
            return tables.store_table(campaign, table).noting(journal.Tool.CITY, text)
        case Map():
            return city.add_map(campaign, content, bundled.starter_tables())
        case Runner():
            return runners.import_runner(campaign, content)
        case Catalogue():
            text = (
                f"Read {counted(len(content.items), 'item')} from "
                f"{counted(len(content.books), 'book')}; "
                f"{len(content.unread):,} were left out. Choose the books under Runners, Catalogue."
            )
            return campaign.noting(journal.Tool.RUNNERS, text)
        case Drawing():
            return _add(campaign, _map_on(content))
    raise Refusal("this is a whole campaign: open it instead")


def _map_on(drawing: Drawing) -> Map:
    """A picture as a map, under one district for the GM to split or replace."""
    picture = drawing.picture
    scale = MAP_WIDTH / max(picture.width, picture.height)
    width, height = max(1, picture.width * scale), max(1, picture.height * scale)
    scenery = Scenery(backdrop=Backdrop(asset=picture.name, width=width, height=height))
    whole = (drawing.name, [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)])
    return districting.laid_out(Map(id=0, name=drawing.name, scenery=scenery), [whole])


def place_of(campaign: Campaign, content: Content) -> tuple[str, str, int]:
    """Where to see what has been added: a page, and a kind of thing on it with its id."""
    if isinstance(content, Runner):
        named = (r.id for r in campaign.runners if r.name.casefold() == content.name.casefold())
        return "runners", "imported runner", next(named)
    if isinstance(content, Catalogue):
        return "runners", "books", 0
    return "allies" if isinstance(content, Roster) else "city", "", 0


def describe(content: Content) -> dict[str, Any]:
    match content:
        case Archive():
            return describe(content.campaign) | {"pictures": len(content.pictures)}
        case Campaign():
            return {
                "kind": "campaign",
                "format": content.format,
                "name": content.name,
                "minutes": content.minutes,
                "date": content.calendar.long(content.today),
                "jar": len(content.jar.faces),
                "districts": sum(len(area.districts) for area in content.city.maps),
                "allies": len(content.board.allies),
                "missions": len(content.board.missions),
                "runners": len(content.runners),
                "journal": journal.length(content.journal),
            }
        case Map():
            districts = [
                {"name": d.name, "neighbours": [other.name for other in content.neighbours(d.id)]}
                for d in content.districts
            ]
            return {
                "kind": "map",
                "buildings": len(content.scenery.buildings),
                "districts": districts,
            }
        case Roster():
            return {"kind": content.kind, "rows": content.understood(), "ignored": content.ignored}
        case Draft():
            rows = [
                entry.model_dump(include={"low", "high", "text", "morale", "guards"})
                | {"then": then}
                for _, entry, then in content.rows
            ]
            return {"kind": "encounters", "sides": content.sides, "rows": rows}
        case Drawing():
            return {
                "kind": "picture",
                "width": content.picture.width,
                "height": content.picture.height,
            }
        case Catalogue():
            return {
                "kind": "books",
                "books": len(content.books),
                "items": len(content.items),
                "unread": list(content.unread),
            }
        case Runner():
            stats, variant = Stats(content), content.variant or Variant()
            attributes = {
                content.title_of(each)[:3].upper(): {
                    "natural": content.natural(each),
                    "augmented": stats.attribute(each).value,
                }
                for each in content.attributes
            }
            return {
                "kind": "runner",
                "name": content.name,
                "metatype": variant.metatype or content.metatype.title(),
                "metavariant": variant.name,
                "essence": float(stats.essence),
                "attributes": attributes,
                "unmodelled": list(content.unmodelled),
            }
