"""Bringing a campaign or a runner file of an older format up to today's."""

from collections.abc import Callable
from typing import Any

from gmdesk.campaign.state import FORMAT
from gmdesk.rules.model import Refusal

Document = dict[str, Any]
STEPS: dict[int, Callable[[Document], Document]] = {}  # by the format that each reads


def current(document: Document) -> Document:
    number = document["format"]
    if not isinstance(number, int):
        raise Refusal("format: this should be a whole number")
    if number > FORMAT:
        raise Refusal(
            f"it was saved by a newer gmdesk, in format {number}; "
            f"this one reads up to format {FORMAT}"
        )
    while number in STEPS:
        document, number = STEPS[number](document), number + 1
    return document | {"format": number}
