"""Most actions leave most of the view as it was, so each part of it remembers its last answer."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from gmdesk.campaign.state import Campaign

Part = TypeVar("Part")
Work = Callable[[Campaign], Part]


def depending_on(parts: Callable[[Campaign], object]) -> Callable[[Work[Part]], Work[Part]]:
    """Tuples compare their items by identity first, so this is quick when nothing has changed."""

    def decorate(work: Work[Part]) -> Work[Part]:
        last: list[tuple[object, Part]] = []

        @wraps(work)
        def remembered(campaign: Campaign) -> Part:
            key = parts(campaign)
            if not last or last[0][0] != key:
                last[:] = [(key, work(campaign))]
            return last[0][1]

        return remembered

    return decorate
