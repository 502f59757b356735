"""The two shops, for 'ware and for gear. Every row shows what it would cost this runner."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial

from PySide6.QtWidgets import QCheckBox

from gmdesk.campaign import runners
from gmdesk.files import bundled
from gmdesk.rules.shadowrun import sheet
from gmdesk.rules.shadowrun.points import Access, Grade, Legality
from gmdesk.rules.shadowrun.runner import Figures, Gear, Implant
from gmdesk.ui.runners.step import Step
from gmdesk.ui.shell.document import Document
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.fields import Choice, Combo, Number, spelt
from gmdesk.ui.widgets.table import Column, Table

GRADES = spelt(list(Grade)[:3])
_LETTERS = {Legality.LEGAL: "", Legality.RESTRICTED: "R", Legality.FORBIDDEN: "F"}
_FIGURE = Number(0, 0)


@dataclass(frozen=True)
class Offer:
    item: Implant | Gear
    group: str
    cost: int | None  # in minor points; none if it is out of reach

    @property
    def id(self) -> str:
        return f"{self.group} {self.item.title}"


class _Points(Number):
    def text(self, value: int | None) -> str:
        return "Too dear" if value is None else f"{value} minor" if value else "Free"


@cache
def _stock(grade: Grade) -> list[tuple[Implant | Gear, str]]:
    catalogue = bundled.catalogue()
    return [
        (catalogue.offer(item, figures, grade), item.group)
        for item in catalogue.items
        for figures in item.ratings
    ]


def _availability(figures: Figures, number: int) -> str:
    return f"{number or '–'}{_LETTERS[figures.legality]}"


def _rarity(offer: Offer) -> str:
    return "bad" if offer.item.availability > sheet.MOST_AVAILABILITY else "muted"


class Shop(Step):
    def __init__(
        self, document: Document, figure: Column, owned: Sequence[Column], *above: parts.Part
    ) -> None:
        super().__init__(document)
        self.shop = Table(
            "Shop",
            [
                Column("title", "Item", value=lambda offer: offer.item.title),
                Column("group", "Kind", width=112, tint=lambda _: "muted"),
                Column(
                    "availability",
                    "Avail.",
                    width=56,
                    value=lambda o: _availability(o.item.figures, o.item.availability),
                    tint=_rarity,
                ),
                figure,
                Column(
                    "cost",
                    "Cost",
                    _Points(0, 0),
                    76,
                    tint=lambda o: "good" if o.cost == 0 else "" if o.cost else "muted",
                ),
            ],
        )
        self.shop.activated.connect(self._buy)
        self.search = self.shop.search_box("Search the shop")
        self.search.returnPressed.connect(self._buy)
        self.owned = Table(
            "Owned",
            [Column("title", "Owned", editable=False), *owned],
            partial(self.do, runners.change_item),
            empty="Double-click an item above, or choose it and press Enter.",
        )
        self.owned.delete_pressed.connect(self._remove)
        self.bar = parts.row(
            (self.search, 1),
            parts.button("Buy", self._buy, role="primary"),
            parts.button("Remove what is chosen below", self._remove, icon="delete", role="flat"),
        )
        self.setLayout(parts.column(*above, self.bar, (self.shop, 3), (self.owned, 2)))

    def _buy(self) -> None:
        offers = self.shop.rows.rows
        if offer := self.shop.chosen or (offers[0] if offers and self.search.text() else None):
            self.do(runners.buy, offer.item)

    def _remove(self) -> None:
        if self.owned.chosen:
            self.do(runners.remove_item, self.owned.chosen)


class WareShop(Shop):
    def __init__(self, document: Document) -> None:
        accesses = {access: QCheckBox(parts.spell(access)) for access in Access}
        super().__init__(
            document,
            Column("essence", "Essence", _FIGURE, 72, value=lambda offer: offer.item.essence),
            [
                Column("grade", "Grade", Choice(GRADES), 104),
                Column("essence", "Essence", _FIGURE, 72, editable=False),
                Column(
                    "cost",
                    "Cost",
                    _Points(0, 0),
                    76,
                    False,
                    lambda i: sheet.implant_cost(self.runner, i),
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
        self.shop.fill(
            [
                Offer(i, group, sheet.implant_cost(runner, i))
                for i, group in stock
                if isinstance(i, Implant)
            ]
        )
        self.owned.fill(runner.ware)


class GearShop(Shop):
    def __init__(self, document: Document) -> None:
        slots = parts.label(role="muted", wrap=True)
        super().__init__(
            document,
            Column(
                "price",
                "Price",
                Number(0, 0, "¥"),
                90,
                value=lambda offer: offer.item.figures.price,
            ),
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
        power, quotes = self.runner.lifestyle.power, sheet.GearQuotes(self.runner)
        self._slots.setText(
            f"Purchasing power {power} buys prices of up to {power} digits. The whole list is "
            "always placed in the cheapest slots, so a cost is what the item would add."
        )
        self.shop.fill(
            [
                Offer(i, group, quotes.cost(i))
                for i, group in _stock(Grade.STANDARD)
                if isinstance(i, Gear)
            ]
        )
        self.owned.fill(self.runner.gear)
