"""What a runner owns or has learnt, with its figures copied so that a save needs no catalogue."""

from decimal import ROUND_HALF_UP, Decimal
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from gmdesk.rules.model import Frozen, Name, Thing
from gmdesk.rules.shadowrun.points import Grade, Legality, Lifestyle, Option, WareKind

_ESSENCE = dict(zip(Grade, map(Decimal, ("1.25", "1", "0.8", "0.7", "0.5")), strict=True))
_AVAILABILITY = dict(zip(Grade, (-4, 0, 2, 4, 8), strict=True))
CHOSEN_SKILL, CHOSEN_ATTRIBUTE = "{skill}", "{attribute}"


class Boost(Frozen):
    """A change to a figure on the sheet, named as `Agility`, `Sneaking` or `Mental limit` are."""

    target: Name  # it may hold `{skill}` or `{attribute}`, for its owner's choice
    amount: int
    family: str = ""  # of boosts to one target from one family, only the best counts


class Weapon(Frozen):
    skill: str
    damage: str  # such as `11P`, or `+3P` to add to Strength
    accuracy: int  # 0 is the Physical limit
    piercing: str = ""
    mode: str = ""


class Figures(Frozen):
    """An item at one rating. An unrated item has rating 0."""

    rating: Annotated[int, Field(ge=0)] = 0
    price: Annotated[int, Field(ge=0)] = 0
    availability: int = 0
    legality: Legality = Legality.LEGAL
    essence: Annotated[Decimal, Field(ge=0, le=100)] = Decimal(0)
    cost: Annotated[Decimal, Field(ge=-100, le=100)] = Decimal(0)  # Karma, or power points
    boosts: tuple[Boost, ...] = ()
    weapon: Weapon | None = None
    device: int = 0
    array: tuple[int, int, int, int] | None = None  # a cyberdeck's
    programs: int = 0
    pilot: int = 0
    drain: str = ""  # or fading


class Bought(Thing):
    name: Name
    page: int = 0
    figures: Figures
    choice: str = ""  # the skill, attribute or subject that it is for
    excludes: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        rated = f"{self.name} {self.figures.rating}" if self.figures.rating else self.name
        return f"{rated} ({self.choice})" if self.choice else rated

    @property
    def availability(self) -> int:
        return self.figures.availability

    @property
    def chooses(self) -> str:
        """`CHOSEN_SKILL`, `CHOSEN_ATTRIBUTE` or nothing."""
        targets = " ".join(boost.target for boost in self.figures.boosts)
        return next((each for each in (CHOSEN_SKILL, CHOSEN_ATTRIBUTE) if each in targets), "")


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


class TraitKind(StrEnum):
    QUALITY = "quality"
    SPELL = "spell"
    POWER = "power"
    FORM = "complex_form"


class Trait(Bought):
    kind: TraitKind


class Safehouse(Thing):
    name: Name = "Safehouse"
    lifestyle: Lifestyle = Lifestyle.SQUATTER
    options: tuple[Option, ...] = ()


class Contact(Thing):
    name: Name = "Fixer"
    connection: Annotated[int, Field(ge=1, le=12)] = 1
    loyalty: Annotated[int, Field(ge=1, le=6)] = 1
