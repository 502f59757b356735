"""The shops: 'ware, gear, qualities and magic. Every row shows what it would cost this runner."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial

from PySide6.QtWidgets import QCheckBox

from gmdesk.campaign import runners
from gmdesk.files import bundled
from gmdesk.rules.shadowrun import budgets, faults
from gmdesk.rules.shadowrun.kit import CHOSEN_SKILL, Figures, Gear, Implant, Trait, TraitKind
from gmdesk.rules.shadowrun.points import Access, Grade, Legality
from gmdesk.rules.shadowrun.priorities import ORDINARY
from gmdesk.rules.shadowrun.talents import CASTERS, Talent, Tradition
from gmdesk.ui.runners.step import Step
from gmdesk.ui.shell.desk import Desk
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.fields import Choice, Combo, Number, Text, spelt
from gmdesk.ui.widgets.form import Field, Form
from gmdesk.ui.widgets.table import Column, Table

GRADES = spelt(list(Grade)[:3])
_LETTERS = {Legality.LEGAL: "", Legality.RESTRICTED: "R", Legality.FORBIDDEN: "F"}
_FIGURE = Number(0, 0)


@dataclass(frozen=True)
class Offer:
    item: Implant | Gear | Trait
    group: str
    cost: int | None  # in minor points; none if it is out of reach

    @property
    def id(self) -> int:
        return id(self.item)  # the stock is made once, and kept


class _Points(Number):
    def text(self, value: int | None) -> str:
        return "Too dear" if value is None else f"{value} minor" if value else "Free"


@cache
def _stock(grade: Grade) -> list[tuple[Implant | Gear | Trait, str]]:
    catalogue = bundled.catalogue()
    return [
        (catalogue.offer(item, figures, grade), item.group)
        for item in catalogue.items
        for figures in item.ratings
    ]


def _availability(figures: Figures, number: int) -> str:
    return f"{number or '–'}{_LETTERS[figures.legality]}"


def _rarity(offer: Offer) -> str:
    return "bad" if offer.item.availability > faults.MOST_AVAILABILITY else "muted"


_AVAILABILITY = Column(
    "availability",
    "Avail.",
    width=56,
    value=lambda o: _availability(o.item.figures, o.item.availability),
    tint=_rarity,
)
_COST = Column(
    "cost",
    "Cost",
    _Points(0, 0),
    76,
    tint=lambda o: "good" if o.cost == 0 else "" if o.cost else "muted",
)


class Shop(Step):
    def __init__(
        self, desk: Desk, figures: Sequence[Column], owned: Sequence[Column], *above: parts.Part
    ) -> None:
        super().__init__(desk)
        names = [
            Column("title", "Item", value=lambda offer: offer.item.title),
            Column("group", "Kind", width=112, tint=lambda _: "muted"),
        ]
        self.shop = Table("Shop", [*names, *figures], empty="This runner can learn none of these.")
        self.shop.activated.connect(self._buy)
        self.search = self.shop.search_box("Search the shop")
        self.search.returnPressed.connect(self._buy)
        self.owned = Table(
            "Owned",
            [Column("title", "Owned", editable=False), *owned],
            partial(self.do, runners.change_item),
            empty="Double-click an item above, or choose it and press Enter.",
        )
        self.owned.delete_pressed.connect(partial(self.do, runners.remove_item))
        self.owned.chosen_changed.connect(self._offer_choice)
        self.choice = Form(
            [
                Field("pick", "It is for", Choice(self._choices)),
                Field("note", "About", Text("Such as the allergy or the element")),
            ],
            lambda **change: self.do(
                runners.change_item, self.owned.chosen, choice=change.popitem()[1]
            ),
        )
        remove = parts.button(
            "Remove what is chosen below",
            partial(self.remove_chosen, self.owned),
            icon="delete",
            role="flat",
        )
        self.bar = parts.row(
            (self.search, 1), parts.button("Buy", self._buy, role="primary"), remove
        )
        self.setLayout(parts.column(*above, self.bar, (self.shop, 3), (self.owned, 2), self.choice))

    def _buy(self) -> None:
        offers, before = self.shop.rows.rows, {row.id for row in self.owned.rows.rows}
        if offer := self.shop.chosen or (offers[0] if offers and self.search.text() else None):
            self.do(runners.buy, offer.item)
            self.owned.choose(
                next((r.id for r in self.owned.rows.rows if r.id not in before), None)
            )

    def _choices(self) -> dict[str, str]:
        if self.owned.chosen and self.owned.chosen.chooses == CHOSEN_SKILL:
            return {
                name: name for name in sorted(skill.name for skill in bundled.catalogue().skills)
            }
        return {each.title(): each.title() for each in ORDINARY}

    def _offer_choice(self) -> None:
        item = self.owned.chosen
        self.choice.offer(
            pick=bool(item and item.chooses), note=isinstance(item, Trait) and not item.chooses
        )
        if item:
            self.choice.fill({"pick": item.choice, "note": item.choice}, (self.runner.id, item.id))

    def stock(self, offers: Sequence[Offer], owned: Sequence[Implant | Gear | Trait]) -> None:
        self.shop.fill(offers)
        self.owned.fill(owned)
        self._offer_choice()


class WareShop(Shop):
    def __init__(self, desk: Desk) -> None:
        accesses = {access: QCheckBox(parts.spell(access)) for access in Access}
        super().__init__(
            desk,
            [
                _AVAILABILITY,
                Column("essence", "Essence", _FIGURE, 72, value=lambda offer: offer.item.essence),
                _COST,
            ],
            [
                Column("grade", "Grade", Choice(GRADES), 104),
                Column("essence", "Essence", _FIGURE, 72, editable=False),
                Column(
                    "cost",
                    "Cost",
                    _Points(0, 0),
                    76,
                    False,
                    lambda i: budgets.implant_cost(self.runner, i),
                ),
            ],
            parts.label(
                (
                    "Each access costs a major point. "
                    "A piece costs a minor point for each that it lacks."
                ),
                "muted",
                wrap=True,
            ),
            parts.row(*accesses.values(), None),
        )
        self.accesses = accesses
        for access, box in accesses.items():
            box.clicked.connect(
                lambda held, access=access: self.do(runners.set_access, access, held)
            )
        self.grade = Combo()
        self.grade.setAccessibleName("Grade")
        self.grade.setMinimumWidth(110)
        self.grade.offer(GRADES, Grade.STANDARD)
        self.grade.activated.connect(self.refresh)
        self.bar.insertWidget(1, self.grade)

    def refresh(self) -> None:
        runner = self.runner
        for access, box in self.accesses.items():
            box.setChecked(access in runner.access)
        stock = _stock(self.grade.chosen)
        self.stock(
            [
                Offer(i, group, budgets.implant_cost(runner, i))
                for i, group in stock
                if isinstance(i, Implant)
            ],
            runner.ware,
        )


class GearShop(Shop):
    def __init__(self, desk: Desk) -> None:
        slots = parts.label(role="muted", wrap=True)
        super().__init__(
            desk,
            [
                _AVAILABILITY,
                Column(
                    "price", "Price", Number(0, 0, "¥"), 90, value=lambda o: o.item.figures.price
                ),
                _COST,
            ],
            [
                Column("slot", "Placed in", width=190, editable=False, value=self._slot),
                Column("cost", "Cost", _Points(0, 0), 76, False, self._cost),
            ],
            slots,
        )
        self._slots = slots

    def _slot(self, item: Gear) -> str:
        slot = self.sheet.slots.get(item.id)
        return (
            f"{'a free' if slot.free else 'an extra'} {slot.level}-digit slot"
            if slot
            else "no slot"
        )

    def _cost(self, item: Gear) -> int | None:
        return self.sheet.slots[item.id].cost if item.id in self.sheet.slots else None

    def refresh(self) -> None:
        power = self.runner.lifestyle.power
        self._slots.setText(
            f"Purchasing power {power} buys prices of up to {power} digits. The whole list is "
            "always placed in the cheapest slots, so a cost is what the item would add."
        )
        goods = [(item, group) for item, group in _stock(Grade.STANDARD) if isinstance(item, Gear)]
        costs = budgets.gear_quotes(self.runner, [item for item, _ in goods])
        offers = [Offer(*good, cost) for good, cost in zip(goods, costs, strict=True)]
        self.stock(offers, self.runner.gear)


def _traits(*kinds: TraitKind) -> list[Offer]:
    return [
        Offer(i, group, None)
        for i, group in _stock(Grade.STANDARD)
        if isinstance(i, Trait) and i.kind in kinds
    ]


class QualityShop(Shop):
    def __init__(self, desk: Desk) -> None:
        super().__init__(
            desk,
            [
                Column(
                    "karma",
                    "Karma",
                    Number(-99, 0),
                    64,
                    value=lambda offer: offer.item.figures.cost,
                )
            ],
            [Column("karma", "Karma", Number(-99, 0), 64, False, lambda item: item.figures.cost)],
            parts.label(
                "Positive qualities cost Karma and negative ones give it, up to 25 of each.",
                "muted",
                wrap=True,
            ),
        )

    def refresh(self) -> None:
        self.stock(_traits(TraitKind.QUALITY), self.runner.of_kind(TraitKind.QUALITY))


def _toll(trait: Trait) -> str:
    return f"{trait.figures.cost} PP" if trait.kind is TraitKind.POWER else trait.figures.drain


class MagicShop(Shop):
    def __init__(self, desk: Desk) -> None:
        form = Form(
            [
                Field("talent", "Magic", Choice(spelt(Talent))),
                Field("tradition", "Tradition", Choice(spelt(Tradition))),
                Field("power_points", "Power points", Number(0, 7), "Five Karma each."),
            ],
            lambda **change: self.edit(**change),
        )
        super().__init__(
            desk,
            [Column("toll", "Drain or cost", width=104, value=lambda offer: _toll(offer.item))],
            [Column("toll", "Drain or cost", width=104, editable=False, value=_toll)],
            form,
        )
        self.form = form

    def refresh(self) -> None:
        runner = self.runner
        self.form.fill(dict(runner), runner.id)
        self.form.offer(
            tradition=runner.talent in CASTERS, power_points=runner.talent is Talent.MYSTIC_ADEPT
        )
        kinds = [kind for kind, talents in faults.LEARNERS.items() if runner.talent in talents]
        self.stock(
            _traits(*kinds), [trait for trait in runner.traits if trait.kind in faults.LEARNERS]
        )
