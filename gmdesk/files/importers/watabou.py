"""Reading the JSON exports of Watabou's city and village generators, and their GeoJSON copies."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from gmdesk.rules.maps import districting
from gmdesk.rules.maps.districts import Map
from gmdesk.rules.maps.scenery import Line, Point, Scenery, shape
from gmdesk.rules.model import Refusal

METRES_A_DEGREE = 111_000
FARTHEST = 10**7
_NESTING = {
    "Point": 0,
    "MultiPoint": 1,
    "LineString": 1,
    "MultiLineString": 2,
    "Polygon": 2,
    "MultiPolygon": 3,
}


@dataclass(frozen=True)
class Figure:
    points: list[Point]
    closed: bool
    name: str
    width: float | None


def is_map(document: object) -> bool:
    return isinstance(document, dict) and isinstance(document.get("features"), list)


def _flat(feature: dict[str, Any]) -> dict[str, Any]:
    """Watabou writes a layer's id and shape side by side; true GeoJSON nests them."""
    parts = (feature, feature.get("properties"), feature.get("geometry"))
    return {key: value for part in parts if isinstance(part, dict) for key, value in part.items()}


def _runs(coordinates: Any, kind: str) -> list[Any]:
    """The lists of points in a geometry. Holes in polygons are left out."""
    if kind == "Polygon":
        return list(coordinates[:1])
    if kind == "MultiPolygon":
        return [polygon[0] for polygon in coordinates if polygon]
    return [[[coordinates]], [coordinates], coordinates][_NESTING[kind]]


def _figures(layer: dict[str, Any]) -> Iterator[Figure]:
    for part in layer.get("geometries") or layer.get("features") or ():
        yield from _figures(_flat(part))
    if layer.get("coordinates") is None:
        return
    if layer.get("type") not in _NESTING:
        raise Refusal(f"“{layer.get('type')}” is not a kind of shape")
    width = layer.get("width")
    for run in filter(None, _runs(layer["coordinates"], layer["type"])):
        corners = [(float(point[0]), float(point[1])) for point in run]
        if not all(abs(x) < FARTHEST and abs(y) < FARTHEST for x, y in corners):
            raise ValueError
        name = " ".join(str(layer.get("name") or "").split())
        yield Figure(corners, "Polygon" in layer["type"], name, float(width) if width else None)


def _layers(document: Any) -> tuple[dict[str, list[Figure]], dict[str, Any]]:
    layers: dict[str, list[Figure]] = {}
    values: dict[str, Any] = {}
    for number, feature in enumerate(document["features"], 1):
        if not isinstance(feature, dict):
            raise Refusal(f"feature {number} is not a layer of a map")
        layer = _flat(feature)
        name = str(layer.get("id", "")).casefold()
        if name == "values":
            values = layer
        found = layers.setdefault(name, [])
        try:
            for figure in _figures(layer):
                found.append(figure)  # one by one, to know which shape is at fault
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
            place = f"layer {name or number}, shape {len(found) + 1}"
            cause = (
                error if isinstance(error, Refusal) else "its coordinates are not pairs of numbers"
            )
            raise Refusal(f"{place}: {cause}") from error
    return layers, values


def read(document: Any, name: str) -> Map:
    layers, values = _layers(document)
    built = [
        p for layer in ("buildings", "districts") for f in layers.get(layer, ()) for p in f.points
    ]
    if not built:
        raise Refusal("it has no buildings or districts, so it is not a Watabou export")
    (west, *_, east), (south, *_, north) = (sorted(axis * 2) for axis in zip(*built, strict=True))
    # No town is under a metre wide, so such figures are degrees.
    degrees = max(east - west, north - south) < 1
    unit, origin = (METRES_A_DEGREE, (west, north)) if degrees else (1, (0.0, 0.0))
    squeeze = math.cos(math.radians(north)) if degrees else 1

    def placed(figure: Figure) -> list[Point]:
        return [
            ((x - origin[0]) * unit * squeeze, (origin[1] - y) * unit) for x, y in figure.points
        ]

    def shapes(*names: str) -> tuple[str, ...]:
        return tuple(shape(placed(figure)) for each in names for figure in layers.get(each, ()))

    def lines(layer: str, usual_key: str, usual: float) -> tuple[Line, ...]:
        given = values.get(usual_key)
        width = given * unit if isinstance(given, int | float) and given > 0 else usual
        return tuple(
            Line(
                points=shape(placed(figure) + placed(figure)[: figure.closed]),
                width=round(figure.width * unit if figure.width else width, 1),
            )
            for figure in layers.get(layer, ())
        )

    scenery = Scenery(
        fields=shapes("fields"),
        greens=shapes("greens"),
        water=shapes("water"),
        rivers=lines("rivers", "riverWidth", 30),
        squares=shapes("squares"),
        roads=lines("roads", "roadWidth", 8),
        planks=lines("planks", "plankWidth", 5),
        buildings=shapes("buildings"),
        monuments=shapes("prisms"),
        walls=lines("walls", "wallThickness", 7),
        trees=shapes("trees"),
    )
    outlines = [(figure.name, placed(figure)) for figure in layers.get("districts", ())]
    return districting.laid_out(Map(id=0, name=name, scenery=scenery), outlines)
