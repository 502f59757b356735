"""Most actions leave most of a campaign as it was, so what is derived from it is remembered."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

Whole = TypeVar("Whole")
Part = TypeVar("Part")


def cached_on(
    parts: Callable[[Any], object],
) -> Callable[[Callable[[Whole], Part]], Callable[[Whole], Part]]:
    """Keep the last answer for as long as these parts are equal, which identity settles at once."""

    def decorate(work: Callable[[Whole], Part]) -> Callable[[Whole], Part]:
        last: list[tuple[object, Part]] = []

        @wraps(work)
        def remembered(whole: Whole) -> Part:
            key = parts(whole)
            if not last or last[0][0] != key:
                last[:] = [(key, work(whole))]
            return last[0][1]

        return remembered

    return decorate
