"""What a runner owns or has learnt, with its figures copied so that a save needs no catalogue."""

from decimal import Decimal
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from gmdesk.rules.model import Frozen, LocalThing, Name
from gmdesk.rules.shadowrun.points import Grade, Legality, Lifestyle, Option, WareKind

CORE_BOOK = "SR5"
CHOSEN_SKILL, CHOSEN_ATTRIBUTE = "{skill}", "{attribute}"
Small = Annotated[int, Field(ge=-1000, le=1000)]


class Bonus(Frozen):
    """A change to a figure on the sheet, named as `Agility`, `Sneaking` or `Mental limit` are."""

    target: Name  # it may hold `{skill}` or `{attribute}`, for its owner's choice
    amount: Small
    family: str = ""  # of boosts to one target from one family, only the best counts


class Weapon(Frozen):
    skill: Name
    damage: str  # such as `11P`, or `+3P` to add to Strength
    accuracy: Small  # 0 is the Physical limit
    piercing: str = ""
    mode: str = ""
    recoil: str = ""  # that it compensates
    magazine: str = ""


class Vehicle(Frozen):
    handling: Small
    speed: Small
    body: Small
    armour: Small
    pilot: Small
    sensor: Small
    drone: bool = False


class Figures(Frozen):
    """An item at one rating. An unrated item has rating 0."""

    rating: Annotated[int, Field(ge=0, le=1000)] = 0
    price: Annotated[int, Field(ge=0, le=10**10)] = 0
    host_share: Annotated[int, Field(ge=-100, le=10**6)] = 0  # per cent of its host's price, on top
    availability: Small = 0
    adds_availability: bool = False  # to its host's
    legality: Legality = Legality.LEGAL
    essence: Annotated[Decimal, Field(ge=-6, le=100)] = Decimal(0)
    cost: Annotated[Decimal, Field(ge=-1000, le=1000)] = Decimal(0)  # Karma, or power points
    capacity: Small | None = None  # that it has for parts; none is no limit
    size: Small | None = None  # the capacity that it takes as a part
    boosts: tuple[Bonus, ...] = ()
    weapon: Weapon | None = None
    vehicle: Vehicle | None = None
    device: Small = 0
    array: tuple[Small, Small, Small, Small] | None = None  # a cyberdeck's
    programs: Small = 0
    drain: str = ""  # or fading


class Switch(StrEnum):
    """What has to be done to an item before it counts."""

    BOND = "bonded"
    RUN = "running"


class Listing(Frozen):
    """What is true of an item at every rating."""

    name: Name
    group: Name = "Other"  # things that a player would choose between
    book: Name = CORE_BOOK
    page: int = 0
    excludes: tuple[str, ...] = ()
    requires: tuple[str, ...] = ()  # any one of these items, metatypes or talents
    includes: tuple[str, ...] = ()  # parts that come built in
    holds: tuple[str, ...] = ()  # the groups of the parts that go in it
    needs_host: bool = False
    only_in: tuple[str, ...] = ()  # its host's name has one of these in it
    pack: Small = 0  # how many come for the price, if it is bought in stacks
    switch: Switch | None = None
    limb: bool = False  # a whole arm, leg or torso
    cultured: bool = False
    ungraded: bool = False
    always_costs_essence: bool = False  # even as a part


class OwnedItem(Listing, LocalThing):
    figures: Figures
    choice: str = ""  # the skill, attribute or subject that it is for
    host: int | None = None  # the item on the same shelf that it is a part of
    origin: str = ""  # how it came without being paid for
    quirk: str = ""  # a prototype's

    @property
    def title(self) -> str:
        rated = f"{self.name} {self.figures.rating}" if self.figures.rating else self.name
        return f"{rated} ({self.choice})" if self.choice else rated

    @property
    def counts(self) -> bool:
        """Whether its boosts apply."""
        return True

    @property
    def chooses(self) -> str:
        """`CHOSEN_SKILL`, `CHOSEN_ATTRIBUTE` or nothing."""
        for boost in self.figures.boosts:
            for each in (CHOSEN_SKILL, CHOSEN_ATTRIBUTE):
                if each in boost.target:
                    return each
        return ""


class Implant(OwnedItem):
    kind: WareKind
    grade: Grade = Grade.STANDARD
    essence_off: Annotated[int, Field(ge=-1000, le=100)] = 0  # per cent; 100 if inborn


class Gear(OwnedItem):
    climb: Annotated[int, Field(ge=0)] = 0
    count: Annotated[int, Field(ge=1, le=100_000)] = 1  # of packs
    active: bool = False  # bonded, or running
    given_to: str = ""  # the team mate for whom it was bought

    @property
    def title(self) -> str:
        pieces = self.count * max(1, self.pack)
        return f"{super().title} × {pieces:,}" if pieces > 1 else super().title

    @property
    def counts(self) -> bool:
        return not self.given_to and (self.active or self.switch is None)


class TraitKind(StrEnum):
    QUALITY = "quality"
    SPELL = "spell"
    POWER = "power"
    FORM = "complex_form"


class Trait(OwnedItem):
    kind: TraitKind


class Safehouse(LocalThing):
    name: Name = "Safehouse"
    lifestyle: Lifestyle = Lifestyle.SQUATTER
    options: tuple[Option, ...] = ()


class Contact(LocalThing):
    name: Name = "Fixer"
    connection: Annotated[int, Field(ge=1, le=12)] = 1
    loyalty: Annotated[int, Field(ge=1, le=6)] = 1
