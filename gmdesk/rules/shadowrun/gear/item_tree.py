"""Items inside items: parts in a cyberlimb, accessories on a gun, licences with a SIN."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Generic, TypeVar

from gmdesk.rules.shadowrun.gear.items import Gear, Implant, OwnedItem
from gmdesk.rules.shadowrun.points import Grade

B = TypeVar("B", bound=OwnedItem)
_AVAILABILITY = dict(zip(Grade, (-4, 0, 2, 4, 8), strict=True))
_PRICE_PERCENT = dict(zip(Grade, (75, 100, 120, 150, 250), strict=True))


def grade_of(item: OwnedItem) -> Grade:
    return item.grade if isinstance(item, Implant) and not item.ungraded else Grade.STANDARD


def availability_alone(item: OwnedItem) -> int:
    return max(0, item.figures.availability + _AVAILABILITY[grade_of(item)])


def fits(part: OwnedItem, host: OwnedItem) -> bool:
    """Whether a part is of a kind that the host takes, be there room or not."""
    if isinstance(part, Implant) and part.figures.size is None and not part.needs_host:
        return False
    named = not part.only_in or any(word in host.name for word in part.only_in)
    return part.group in host.holds and named


class ItemTree(Generic[B]):
    """One of a runner's shelves. It also answers for an item that is only on offer."""

    def __init__(self, items: Sequence[B]) -> None:
        self.items = items
        self._by_id = {item.id: item for item in items}
        self._parts: dict[int | None, list[B]] = defaultdict(list)
        for item in items:
            self._parts[item.host].append(item)

    def host(self, item: B) -> B | None:
        return None if item.host is None else self._by_id[item.host]

    def outermost(self, item: B) -> B:
        while host := self.host(item):
            item = host
        return item

    def parts(self, item: B | None) -> Sequence[B]:
        """What is directly in an item, or with none, what is in nothing."""
        return self._parts.get(item.id if item else None, ())

    def within(self, item: B | None) -> Iterator[B]:
        """Its parts, each followed by its own."""
        for part in self.parts(item):
            yield part
            yield from self.within(part)

    def used(self, host: B) -> int:
        return sum(part.figures.size or 0 for part in self.parts(host))

    def has_room(self, host: B, part: B) -> bool:
        most = host.figures.capacity
        return most is None or self.used(host) + (part.figures.size or 0) <= most

    def hosts_for(self, part: B) -> list[B]:
        own = {part.id, *(each.id for each in self.within(part))}
        return [each for each in self.items if each.id not in own and fits(part, each)]

    def best_host(self, part: B, wanted: int | None) -> B | None:
        """The wanted one if the part fits it, or else the newest with room."""
        hosts = self.hosts_for(part)
        roomy = [host for host in reversed(hosts) if self.has_room(host, part)]
        chosen = [host for host in hosts if host.id == wanted]
        return next(iter(chosen or roomy or (hosts if part.needs_host else ())), None)

    def availability(self, item: B) -> int:
        if item.figures.adds_availability and item.host is not None:
            return 0  # it is counted in its host's
        parts = (part.figures for part in self.parts(item) if not part.origin)
        added = sum(figures.availability for figures in parts if figures.adds_availability)
        return max(0, item.figures.availability + _AVAILABILITY[grade_of(item)] + added)

    def price(self, item: B) -> int:
        """In nuyen, without its parts."""
        host = self.host(item)
        share = host.figures.price * item.figures.host_share // 100 if host else 0
        count = item.count if isinstance(item, Gear) else 1
        percent = _PRICE_PERCENT[grade_of(item)]
        return max(0, ((item.figures.price + share) * count * percent + 50) // 100)

    def total_price(self, item: B) -> int:
        """With the parts that were paid for."""
        return self.price(item) + sum(self.price(p) for p in self.within(item) if not p.origin)
