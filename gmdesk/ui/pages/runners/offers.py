"""The rows of a shop: each item at each of its ratings."""

from dataclasses import dataclass
from functools import lru_cache

from gmdesk.files.saves import library
from gmdesk.rules.shadowrun.gear.catalogue import Item, Ware
from gmdesk.rules.shadowrun.gear.items import Figures, TraitKind
from gmdesk.rules.shadowrun.house_rules import HouseRules
from gmdesk.rules.shadowrun.points import Legality

_LETTERS = {Legality.LEGAL: "", Legality.RESTRICTED: "R", Legality.FORBIDDEN: "F"}
Shelf = type[Ware] | TraitKind


@dataclass(frozen=True, eq=False, slots=True)
class Offer:
    id: tuple[str, str, int]
    item: Item
    figures: Figures
    title: str
    words: str


def _offer(item: Item, figures: Figures) -> Offer:
    title = f"{item.name} {figures.rating}" if figures.rating else item.name
    words = f"{title} {item.group} {item.book}".casefold()
    return Offer((item.name, item.group, figures.rating), item, figures, title, words)


@lru_cache(maxsize=8)
def _offers(rules: HouseRules, version: object, shelves: tuple[Shelf, ...] | None) -> list[Offer]:
    items = library.allowed(rules).items
    wanted = (item for item in items if shelves is None or (item.trait or item.kind) in shelves)
    return [_offer(item, figures) for item in wanted for figures in item.ratings]


def on_sale(rules: HouseRules, shelves: tuple[Shelf, ...] | None = None) -> list[Offer]:
    return _offers(rules, library.version(), shelves)


def rarity(figures: Figures, availability: int) -> str:
    sign = "+" if figures.adds_availability and availability else ""
    return f"{sign}{availability or '–'}{_LETTERS[figures.legality]}"
