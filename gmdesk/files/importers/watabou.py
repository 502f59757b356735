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
FARTHEST = 10**7  # from the origin, for any point
_GEOMETRIES = frozenset(
    ("Point", "MultiPoint", "LineString", "MultiLineString", "Polygon", "MultiPolygon")
)


@dataclass(frozen=True)
class Figure:
    """One point, line or outline of a layer, in the file's own coordinates."""

    points: list[Point]
    closed: bool
    name: str
    width: float | None


def is_map(document: object) -> bool:
    return isinstance(document, dict) and isinstance(document.get("features"), list)


def _flattened(feature: dict[str, Any]) -> dict[str, Any]:
    """A feature as one dict: Watabou puts its id and shape side by side, and GeoJSON nests them."""
    parts = (feature, feature.get("properties"), feature.get("geometry"))
    return {key: value for part in parts if isinstance(part, dict) for key, value in part.items()}


def _point_lists(coordinates: Any, kind: str) -> list[Any]:
    """The lists of points in a geometry. Holes in polygons are left out."""
    if kind == "Polygon":
        return list(coordinates[:1])
    if kind == "MultiPolygon":
        return [polygon[0] for polygon in coordinates if polygon]
    if kind == "MultiLineString":
        return list(coordinates)
    if kind == "Point":
        return [[coordinates]]
    return [coordinates]


def _figures(layer: dict[str, Any]) -> Iterator[Figure]:
    for part in layer.get("geometries") or layer.get("features") or ():
        yield from _figures(_flattened(part))
    if layer.get("coordinates") is None:
        return
    if layer.get("type") not in _GEOMETRIES:
        raise Refusal(f"“{layer.get('type')}” is not a kind of shape")
    width = layer.get("width")
    for points in filter(None, _point_lists(layer["coordinates"], layer["type"])):
        corners = [(float(point[0]), float(point[1])) for point in points]
        if not all(abs(x) < FARTHEST and abs(y) < FARTHEST for x, y in corners):
            raise ValueError
        name = " ".join(str(layer.get("name") or "").split())
        yield Figure(corners, "Polygon" in layer["type"], name, float(width) if width else None)


def _layers(document: Any) -> tuple[dict[str, list[Figure]], dict[str, Any]]:
    """The figures of each layer by name, and the `values` feature, which has the usual widths."""
    layers: dict[str, list[Figure]] = {}
    values: dict[str, Any] = {}
    for number, feature in enumerate(document["features"], 1):
        if not isinstance(feature, dict):
            raise Refusal(f"feature {number} is not a layer of a map")
        layer = _flattened(feature)
        name = str(layer.get("id", "")).casefold()
        if name == "values":
            values = layer
        figures = layers.setdefault(name, [])
        try:
            for figure in _figures(layer):
                figures.append(figure)  # one by one, to know which shape is at fault
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
            place = f"layer {name or number}, shape {len(figures) + 1}"
            cause = (
                error if isinstance(error, Refusal) else "its coordinates are not pairs of numbers"
            )
            raise Refusal(f"{place}: {cause}") from error
    return layers, values


def read(document: Any, name: str) -> Map:
    """The map in an export, in metres with y pointing down."""
    layers, values = _layers(document)
    town = [*layers.get("buildings", ()), *layers.get("districts", ())]
    if not town:
        raise Refusal("it has no buildings or districts, so it is not a Watabou export")
    xs, ys = zip(*(point for figure in town for point in figure.points), strict=True)
    west, east = min(xs), max(xs)
    south, north = min(ys), max(ys)
    # No town is under a metre wide, so such figures are degrees.
    if max(east - west, north - south) < 1:
        unit = METRES_A_DEGREE
        left, top = west, north
        squeeze = math.cos(math.radians(north))  # a degree of longitude shrinks towards the poles
    else:
        unit = 1
        left, top = 0.0, 0.0
        squeeze = 1

    def in_metres(figure: Figure) -> list[Point]:
        return [((x - left) * unit * squeeze, (top - y) * unit) for x, y in figure.points]

    def line(figure: Figure, usual_width: float) -> Line:
        points = in_metres(figure)
        if figure.closed:
            points.append(points[0])
        width = figure.width * unit if figure.width else usual_width
        return Line(points=shape(points), width=round(width, 1))

    def shapes(layer: str) -> tuple[str, ...]:
        return tuple(shape(in_metres(figure)) for figure in layers.get(layer, ()))

    def lines(layer: str, width_key: str, default_width: float) -> tuple[Line, ...]:
        given = values.get(width_key)
        width = given * unit if isinstance(given, int | float) and given > 0 else default_width
        return tuple(line(figure, width) for figure in layers.get(layer, ()))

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
    outlines = [(figure.name, in_metres(figure)) for figure in layers.get("districts", ())]
    return districting.laid_out(Map(id=0, name=name, scenery=scenery), outlines)
