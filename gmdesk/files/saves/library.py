"""The books on this computer: the built-in core book, and any imported from Chummer."""

from functools import lru_cache
from pathlib import Path

from gmdesk.files import bundled, disk, paths
from gmdesk.rules.shadowrun.gear.catalogue import Catalogue, Item
from gmdesk.rules.shadowrun.gear.items import CORE_BOOK
from gmdesk.rules.shadowrun.house_rules import HouseRules


def version() -> tuple[Path, int]:
    """A value that changes whenever the books do."""
    path = paths.books_file()
    return path, path.stat().st_mtime_ns if path.exists() else 0


@lru_cache(maxsize=1)
def _everything(path: Path, written: int) -> Catalogue:
    if not written:
        return bundled.catalogue()
    try:
        with disk.about(path):
            imported = Catalogue.model_validate_json(disk.read(path))
    except disk.FileProblem as problem:
        imported = Catalogue(unread=(f"Import Chummer’s folder again. {problem}",))
    return bundled.catalogue().joined(imported)


@lru_cache(maxsize=2)
def _allowed(stamp: tuple[Path, int], books: tuple[str, ...], own: tuple[Item, ...]) -> Catalogue:
    return _everything(*stamp).allowing(books, own)


def everything() -> Catalogue:
    return _everything(*version())


def allowed(rules: HouseRules) -> Catalogue:
    """What a campaign's shops sell."""
    return _allowed(version(), rules.books, rules.items)


def keep(imported: Catalogue) -> None:
    path = paths.books_file()
    others = imported.but(items=[item for item in imported.items if item.book != CORE_BOOK])
    disk.write_in_folder(path, others.model_dump_json(exclude_defaults=True).encode())
