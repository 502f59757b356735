"""A runner's choices. Every total is worked out from them in `sheet`."""

from decimal import ROUND_HALF_UP, Decimal
from typing import Annotated

from pydantic import Field

from gmdesk.rules.model import Frozen, Name, Refusal, Thing, check_ids
from gmdesk.rules.shadowrun.points import (
    Access,
    Grade,
    Legality,
    Lifestyle,
    Option,
    WareKind,
    with_needs,
)
from gmdesk.rules.shadowrun.priorities import Attribute, Metatype, Priorities, natural_range

_ESSENCE = dict(zip(Grade, map(Decimal, ("1.25", "1", "0.8", "0.7", "0.5")), strict=True))
_AVAILABILITY = dict(zip(Grade, (-4, 0, 2, 4, 8), strict=True))
Points = Annotated[int, Field(ge=0, le=20)]


class Spent(Frozen):
    """Points put into each attribute, above the metatype's minimum."""

    body: Points = 0
    agility: Points = 0
    reaction: Points = 0
    strength: Points = 0
    willpower: Points = 0
    logic: Points = 0
    intuition: Points = 0
    charisma: Points = 0
    edge: Points = 0

    def on(self, attribute: Attribute) -> int:
        spent: int = getattr(self, attribute)
        return spent


class Figures(Frozen):
    """An item at one rating. An unrated item has rating 0."""

    rating: Annotated[int, Field(ge=0)] = 0
    price: Annotated[int, Field(ge=0)]
    availability: int = 0
    legality: Legality = Legality.LEGAL
    essence: Annotated[Decimal, Field(ge=0, le=100)] = Decimal(0)


class Bought(Thing):
    """Something from the catalogue, with its figures copied so that a save needs no catalogue."""

    name: Name
    page: int = 0
    figures: Figures

    @property
    def title(self) -> str:
        return f"{self.name} {self.figures.rating}" if self.figures.rating else self.name


class Implant(Bought):
    kind: WareKind
    grade: Grade = Grade.STANDARD
    cultured: bool = False

    @property
    def essence(self) -> Decimal:
        exact = self.figures.essence * _ESSENCE[self.grade]
        return exact.quantize(Decimal("0.01"), ROUND_HALF_UP)

    @property
    def availability(self) -> int:
        return max(0, self.figures.availability + _AVAILABILITY[self.grade])


class Gear(Bought):
    climb: Annotated[int, Field(ge=0)] = 0

    @property
    def availability(self) -> int:
        return self.figures.availability


class Safehouse(Thing):
    name: Name = "Safehouse"
    lifestyle: Lifestyle = Lifestyle.SQUATTER
    options: tuple[Option, ...] = ()


class Runner(Thing):
    name: Name
    player: str = ""
    concept: str = ""
    notes: str = ""  # the GM's
    sum_to_ten: bool = False
    priorities: Priorities = Priorities()
    metatype: Metatype = Metatype.HUMAN
    spent: Spent = Spent()
    access: tuple[Access, ...] = ()
    ware: tuple[Implant, ...] = ()
    lifestyle: Lifestyle = Lifestyle.STREETS
    options: tuple[Option, ...] = ()
    safehouses: tuple[Safehouse, ...] = ()
    gear: tuple[Gear, ...] = ()

    def model_post_init(self, _context: object) -> None:
        check_ids("implants", self.ware)
        check_ids("items of gear", self.gear)
        check_ids("safehouses", self.safehouses)
        if lacking := with_needs(self.access) - set(self.access):
            raise Refusal(f"Those accesses also need {' and '.join(sorted(lacking))}.")

    def natural(self, attribute: Attribute) -> int:
        return natural_range(self.metatype, attribute)[0] + self.spent.on(attribute)
