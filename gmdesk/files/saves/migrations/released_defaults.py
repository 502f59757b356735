"""Writing out the values that a file of format 1 leaves to be understood.

`resources/formats/1.json` holds each model of that format: its required fields, its defaults, and
which fields hold other models. It never changes.
"""

import json
from functools import cache
from typing import Any

from gmdesk.files.paths import RESOURCES
from gmdesk.rules.model import Refusal


@cache
def _models() -> dict[str, Any]:
    models: dict[str, Any] = json.loads((RESOURCES / "formats" / "1.json").read_bytes())
    return models


def filled(value: Any, model_name: str, place: str = "") -> dict[str, Any]:
    """A copy of the value with every field of that model, and of the models inside it.

    Each model and each list of models is new, so a step may change them. Other lists may be shared.
    """
    model = _models()[model_name]
    if not isinstance(value, dict):
        raise Refusal(f"{place.removesuffix(' > ')}: this should be an object")
    for field in model["required"]:
        if field not in value:
            raise Refusal(f"{place}{field}: this is missing")
    whole: dict[str, Any] = model["defaults"] | value
    for field, (shape, child_name) in model["children"].items():
        child, inner = whole[field], f"{place}{field} > "
        if shape == "list":
            whole[field] = _filled_list(child, child_name, inner)
        elif shape == "lists by name":
            whole[field] = {key: _filled_list(v, child_name, inner) for key, v in child.items()}
        elif child is not None or shape != "optional":
            whole[field] = filled(child, child_name, inner)
    return whole


def _filled_list(values: Any, model_name: str, place: str) -> list[dict[str, Any]]:
    if not isinstance(values, list):
        raise Refusal(f"{place.removesuffix(' > ')}: this should be a list")
    return [
        filled(value, model_name, f"{place}item {number} > ")
        for number, value in enumerate(values, 1)
    ]
