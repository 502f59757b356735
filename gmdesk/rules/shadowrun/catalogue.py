"""What can be bought: names, figures and page numbers."""

from collections import defaultdict
from functools import cached_property
from typing import Annotated, Any

from pydantic import Field

from gmdesk.rules.model import Frozen, Name, Refusal
from gmdesk.rules.shadowrun import points
from gmdesk.rules.shadowrun.kit import Figures, Gear, Implant, Trait, TraitKind
from gmdesk.rules.shadowrun.points import Grade, WareKind
from gmdesk.rules.shadowrun.skills import Skill


class Item(Frozen):
    name: Name
    group: Name  # things that a player would choose between
    page: int = 0
    ware: WareKind | None = None
    trait: TraitKind | None = None
    cultured: bool = False
    excludes: tuple[str, ...] = ()
    ratings: Annotated[tuple[Figures, ...], Field(min_length=1)]

    def at(self, rating: int) -> Figures:
        for figures in self.ratings:
            if figures.rating == rating:
                return figures
        raise Refusal(f"{self.name} does not come at rating {rating}.")


class Catalogue(Frozen):
    items: tuple[Item, ...]
    skills: tuple[Skill, ...]

    @cached_property
    def _unrated_prices(self) -> dict[str, list[int]]:
        prices = defaultdict(list)
        for item in self.items:
            if not item.ratings[0].rating:
                prices[item.group].append(item.ratings[0].price)
        return prices

    def offer(self, item: Item, figures: Figures, grade: Grade) -> Implant | Gear | Trait:
        """An item as a runner would own it. Only 'ware has a grade."""
        copied: dict[str, Any] = {
            "id": 0,
            "name": item.name,
            "page": item.page,
            "figures": figures,
            "excludes": item.excludes,
        }
        if item.trait:
            return Trait(**copied, kind=item.trait)
        if item.ware:
            return Implant(**copied, kind=item.ware, grade=grade, cultured=item.cultured)
        # A rated item is compared with its own ratings, and any other with its group.
        similar = (
            [each.price for each in item.ratings]
            if figures.rating
            else self._unrated_prices[item.group]
        )
        return Gear(**copied, climb=points.climb(figures.price, similar))

    def take(
        self, name: str, rating: int = 0, grade: Grade = Grade.STANDARD
    ) -> Implant | Gear | Trait:
        for item in self.items:
            if item.name == name:
                return self.offer(item, item.at(rating), grade)
        raise Refusal(f"{name} is not in the catalogue.")

    def trained(self, name: str) -> tuple[Skill, ...]:
        """The skill of that name, or all the skills of that group."""
        return tuple(skill for skill in self.skills if name in (skill.name, skill.group))
