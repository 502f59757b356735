"""Format 1 tied a gift's two ends by the runners' names. This links them by id where it can.

The giver's item had `given_to`, and the taker's copy has the origin "from" and the giver's name.
Neither followed a rename, or a copy that was passed on.
"""

from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

Document = dict[str, Any]
_FROM = "from "


class _End(NamedTuple):
    """A given item or a copy, with its owner, and the name that it has for the other runner."""

    owner: Document
    item: Document
    other_name: str


def update_gear(item: Document) -> None:
    """Turn `given_to` into a gift that has no link yet."""
    name = item.pop("given_to")
    item["gift"] = {"taker_name": name, "runner_id": None, "item_id": None} if name else None


def _fits(names: set[str]) -> list[Callable[[_End, _End], bool]]:
    """The ways in which a given item and a copy can belong together, the surest first."""

    def names_taker(given: _End, copy: _End) -> bool:
        return bool(given.other_name == copy.owner["name"])

    def names_giver(given: _End, copy: _End) -> bool:
        return bool(copy.other_name == given.owner["name"])

    def is_stale(end: _End) -> bool:
        return end.other_name not in names

    return [
        lambda given, copy: names_taker(given, copy) and names_giver(given, copy),
        lambda given, copy: is_stale(given) and names_giver(given, copy),  # the taker was renamed
        lambda given, copy: names_taker(given, copy) and is_stale(copy),  # the giver was
        lambda given, copy: given.other_name == copy.other_name,  # the taker passed it on
        lambda given, copy: is_stale(given) and is_stale(copy),  # both were renamed
    ]


def _likeness(given: _End, copy: _End) -> tuple[bool, bool]:
    """Whether a copy is in the copy of the given item's host, and has the same figures."""
    hosts = (item for item in given.owner["gear"] if item["id"] == given.item["host"])
    hosts_copy = next((host["gift"]["item_id"] for host in hosts if host["gift"]), None)
    return copy.item["host"] == hosts_copy, copy.item["figures"] == given.item["figures"]


def _join(given: _End, copy: _End) -> None:
    taker = copy.owner
    given.item["gift"].update(
        taker_name=taker["name"], runner_id=taker["id"], item_id=copy.item["id"]
    )
    copy.item["origin"] = _FROM + given.owner["name"]


def link(runners: list[Document]) -> None:
    """Link each gift to its copy, and label both with today's names. The rest stay unlinked."""
    given_items = []
    copies = defaultdict(list)  # by the item's name
    for runner in runners:
        for item in runner["gear"]:
            if item["gift"]:
                given_items.append(_End(runner, item, item["gift"]["taker_name"]))
            if item["origin"].startswith(_FROM):
                copies[item["name"]].append(_End(runner, item, item["origin"].removeprefix(_FROM)))

    for fits in _fits({runner["name"] for runner in runners}):
        for given in given_items:
            unclaimed = copies[given.item["name"]]
            fitting = [c for c in unclaimed if c.owner is not given.owner and fits(given, c)]
            if fitting and given.item["gift"]["runner_id"] is None:
                copy = max(fitting, key=lambda each: _likeness(given, each))
                _join(given, copy)
                copies[given.item["name"]] = [each for each in unclaimed if each is not copy]
