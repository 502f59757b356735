"""Items inside items: parts in a cyberlimb, accessories on a gun, licences with a SIN."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Generic, TypeVar

from gmdesk.rules.shadowrun.gear.items import Gear, Implant, OwnedItem
from gmdesk.rules.shadowrun.points import Grade

ItemT = TypeVar("ItemT", bound=OwnedItem)
# What each grade of 'ware does to Availability and to the price (p. 451).
_GRADE_AVAILABILITY = dict(zip(Grade, (-4, 0, 2, 4, 8), strict=True))
_GRADE_PRICE_PERCENT = dict(zip(Grade, (75, 100, 120, 150, 250), strict=True))


def grade_of(item: OwnedItem) -> Grade:
    """An item's grade. Whatever has none counts as standard."""
    return item.grade if isinstance(item, Implant) and not item.ungraded else Grade.STANDARD


def availability_alone(item: OwnedItem) -> int:
    """An item's Availability at its grade, without its parts or its host."""
    return max(0, item.figures.availability + _GRADE_AVAILABILITY[grade_of(item)])


def fits(part: OwnedItem, host: OwnedItem) -> bool:
    """Whether a part is of a kind that the host takes, be there room or not."""
    if isinstance(part, Implant) and part.figures.size is None and not part.needs_host:
        return False
    named = not part.only_in or any(word in host.name for word in part.only_in)
    return part.group in host.holds and named


class ItemTree(Generic[ItemT]):
    """A runner's 'ware or gear, by what is in what. It also answers for an item on offer."""

    def __init__(self, items: Sequence[ItemT]) -> None:
        self.items = items
        self._by_id = {item.id: item for item in items}
        self._parts: dict[int | None, list[ItemT]] = defaultdict(list)
        for item in items:
            self._parts[item.host].append(item)

    def host(self, item: ItemT) -> ItemT | None:
        return None if item.host is None else self._by_id[item.host]

    def outermost(self, item: ItemT) -> ItemT:
        """The item itself, or the one that it is a part of and that is in nothing."""
        while host := self.host(item):
            item = host
        return item

    def parts(self, item: ItemT | None) -> Sequence[ItemT]:
        """What is directly in an item, or with none, what is in nothing."""
        return self._parts.get(item.id if item else None, ())

    def within(self, item: ItemT | None) -> Iterator[ItemT]:
        """An item's parts, each followed by its own. With no item, everything."""
        for part in self.parts(item):
            yield part
            yield from self.within(part)

    def used(self, host: ItemT) -> int:
        """How much of an item's capacity its parts take."""
        return sum(part.figures.size or 0 for part in self.parts(host))

    def has_room(self, host: ItemT, part: ItemT) -> bool:
        most = host.figures.capacity
        return most is None or self.used(host) + (part.figures.size or 0) <= most

    def hosts_for(self, part: ItemT) -> list[ItemT]:
        """The items that a part could be moved into, whether or not they have room."""
        own = {part.id, *(each.id for each in self.within(part))}
        return [each for each in self.items if each.id not in own and fits(part, each)]

    def best_host(self, part: ItemT, wanted: int | None) -> ItemT | None:
        """Where a new part goes: the wanted host if it fits, or else the newest with room."""
        hosts = self.hosts_for(part)
        for host in hosts:
            if host.id == wanted:
                return host
        for host in reversed(hosts):
            if self.has_room(host, part):
                return host
        return hosts[0] if hosts and part.needs_host else None

    def availability(self, item: ItemT) -> int:
        """An item's Availability at its grade, with what its parts add."""
        if item.figures.adds_availability and item.host is not None:
            return 0  # it is counted in its host's
        parts = (part.figures for part in self.parts(item) if not part.origin)
        added = sum(figures.availability for figures in parts if figures.adds_availability)
        return max(0, item.figures.availability + _GRADE_AVAILABILITY[grade_of(item)] + added)

    def price(self, item: ItemT) -> int:
        """An item's price without its parts, to the nearest nuyen."""
        host = self.host(item)
        share = host.figures.price * item.figures.host_share // 100 if host else 0
        count = item.count if isinstance(item, Gear) else 1
        hundredths = (item.figures.price + share) * count * _GRADE_PRICE_PERCENT[grade_of(item)]
        return max(0, (hundredths + 50) // 100)

    def total_price(self, item: ItemT) -> int:
        """An item's price in nuyen, with the parts that were paid for."""
        paid_for = (part for part in self.within(item) if not part.origin)
        return self.price(item) + sum(map(self.price, paid_for))
