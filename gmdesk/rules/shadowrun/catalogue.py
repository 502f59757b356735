"""What can be bought: names, figures and page numbers."""

from collections import defaultdict
from decimal import Decimal
from functools import cached_property
from typing import Annotated

from pydantic import Field

from gmdesk.rules.model import Frozen, Name, Refusal
from gmdesk.rules.shadowrun import points
from gmdesk.rules.shadowrun.points import Legality, WareKind


class Figures(Frozen):
    """An item at one rating. An unrated item has rating 0."""

    rating: Annotated[int, Field(ge=0)] = 0
    price: Annotated[int, Field(ge=0)]
    availability: int = 0
    legality: Legality = Legality.LEGAL
    essence: Annotated[Decimal, Field(ge=0, le=100)] = Decimal(0)


class Item(Frozen):
    name: Name
    group: Name  # things that a player would choose between
    page: int = 0
    ware: WareKind | None = None
    cultured: bool = False
    ratings: Annotated[tuple[Figures, ...], Field(min_length=1)]

    def at(self, rating: int) -> Figures:
        for figures in self.ratings:
            if figures.rating == rating:
                return figures
        raise Refusal(f"{self.name} does not come at rating {rating}.")


class Catalogue(Frozen):
    items: tuple[Item, ...]

    @cached_property
    def _unrated_prices(self) -> dict[str, list[int]]:
        prices = defaultdict(list)
        for item in self.items:
            if not item.ratings[0].rating:
                prices[item.group].append(item.ratings[0].price)
        return prices

    def named(self, name: str) -> Item:
        for item in self.items:
            if item.name == name:
                return item
        raise Refusal(f"{name} is not in the catalogue.")

    def climb(self, item: Item, rating: int) -> int:
        """A rated item is compared with its own ratings, and any other with its group."""
        similar = [f.price for f in item.ratings] if rating else self._unrated_prices[item.group]
        return points.climb(item.at(rating).price, similar)
