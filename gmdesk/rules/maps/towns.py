"""Generating a town from a seed: wards, streets, houses, a river and a wall."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random
from typing import NamedTuple

import shapely
from shapely import LineString, Polygon

from gmdesk.rules.defcon import Level
from gmdesk.rules.maps import districting
from gmdesk.rules.maps.districting import cells, mean, pieces
from gmdesk.rules.maps.districts import Map
from gmdesk.rules.maps.scenery import Line, Point, Scenery, shape
from gmdesk.rules.model import Refusal

MOST_DISTRICTS = 18
_GOLDEN_TURN = 0.381966  # of a circle, between one seed of a sunflower and the next
UNWALLED = 3  # districts, or fewer
BLOCKS_A_DISTRICT = 7
BLOCK = 62  # metres across
RIVER = 24  # metres wide


@dataclass(frozen=True)
class WardKind:
    """A kind of district: what it is called, how alert it is, and how it is built up."""

    endings: tuple[str, ...]  # for its name
    level: Level
    house: float  # square metres
    gardens: float  # the share of plots left open
    guards: Level | None = None


MARKET = WardKind(("Market", "Cross"), Level.GREEN, 150, 0.04)
DOCKS = WardKind(("Wharf", "Quay", "Docks"), Level.YELLOW, 240, 0.08)
OTHERS = (
    WardKind(("Warrens", "Rookery"), Level.YELLOW, 75, 0.02),
    WardKind(("Heights", "Gardens"), Level.BLUE, 330, 0.35, Level.RED),
    WardKind(("Temple", "Abbey", "Close"), Level.BLUE, 270, 0.25),
    WardKind(("Forges", "Tannery", "Mills"), Level.GREEN, 150, 0.08),
    WardKind(("Keep", "Barracks"), Level.GREEN, 380, 0.15, Level.YELLOW),
    WardKind(("Lanes", "Row", "End"), Level.GREEN, 120, 0.1),
)
_WORDS = (
    "Alder Ash Bell Bramble Candle Cinder Copper Crow Eel Fox Gallows Hare Heron Lantern Linden "
    "Magpie Nettle Otter Pewter Reed Rook Salt Sloe Tallow Thistle Wren"
)
_TOWN_ENDINGS = ("bridge", "ford", "wick", "mouth", "stead", "mere", "haven")


def _around(radius: float, turn: float) -> Point:
    """The point at that distance from the middle, and that share of a full turn round it."""
    return radius * math.cos(turn * math.tau), radius * math.sin(turn * math.tau)


def _smooth(line: Sequence[Point]) -> list[Point]:
    """Round a line by cutting its corners off three times (Chaikin's method). Its ends stay."""
    corners = list(line)
    for _ in range(3):
        cut = []
        for start, end in pairwise(corners):
            cut += [mean([start, start, start, end]), mean([end, end, end, start])]
        corners = [corners[0], *cut, corners[-1]]
    return corners


def _outline(ground: Polygon) -> str:
    return shape(ground.exterior.coords[:-1])


def _plots(ground: Polygon, size: float, random: Random) -> Iterator[Polygon]:
    """Cut ground across its length again and again, now and then leaving an alley."""
    if ground.area < size * random.uniform(0.9, 1.9):
        yield ground
        return
    # Three corners of the box around it: a to b is its length, and b to c its breadth.
    a, b, c = ground.minimum_rotated_rectangle.exterior.coords[:3]
    if math.dist(a, b) < math.dist(b, c):
        a, c = c, a
    share = random.uniform(0.38, 0.62)
    dx, dy = c[0] - b[0], c[1] - b[1]
    x, y = a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share
    gap = 1.5 if ground.area > 7 * size else 0.3
    blade = LineString([(x - dx, y - dy), (x + 2 * dx, y + 2 * dy)]).buffer(gap, cap_style="flat")
    for part in pieces(ground.difference(blade)):
        yield from _plots(part, size, random)


def _river(radius: float, random: Random) -> LineString:
    """A winding river that passes to one side of the town's middle."""
    turn = random.random()
    side = radius * random.uniform(0.3, 0.5)
    along_x, along_y = _around(1, turn)
    across_x, across_y = _around(1, turn + 0.25)
    bends = [
        (step * radius * 0.6, side + random.uniform(-0.3, 0.3) * radius) for step in range(-8, 9)
    ]
    course = [
        (along_x * along + across_x * across, along_y * along + across_y * across)
        for along, across in bends
    ]
    return LineString(_smooth(course))


def _blocks(count: int, radius: float, random: Random) -> list[Polygon]:
    """A sunflower of cells, nearest the middle first, that runs on into the countryside."""
    spin = random.random()
    sites = []
    for number in range(count * 4):
        x, y = _around(radius * math.sqrt(number / count), spin + number * _GOLDEN_TURN)
        sites.append((x + random.uniform(-17, 17), y + random.uniform(-17, 17)))
    land = shapely.Point(0, 0).buffer(radius * 2.3)
    blocks = [pieces(shapely.set_precision(cell, 0.1))[0] for cell in cells(sites, land)]
    lobes = random.choice((2, 3))  # so that the town is not round
    phase = random.random() * math.tau

    def remoteness(block: Polygon) -> float:
        x, y = block.centroid.coords[0]
        return math.hypot(x * 0.85, y) * (1 + 0.14 * math.sin(lobes * math.atan2(y, x) + phase))

    return sorted(blocks, key=remoteness)[: count * 3]


def _wards(town: Sequence[Polygon], count: int, random: Random) -> list[list[Polygon]]:
    """Blocks gathered into districts, each in one piece, the market's first."""
    spots = [block.centroid.coords[0] for block in town]
    middles = sorted(districting.clusters(spots, count, random), key=lambda spot: math.hypot(*spot))
    left = list(town)
    wards = []
    for middle in middles:
        left.sort(key=lambda block: math.dist(block.centroid.coords[0], middle))
        wards.append([left.pop(0)])
    while left:
        before = len(left)
        for middle, ward in zip(middles, wards, strict=True):
            ground = shapely.union_all(ward)
            beside = [
                block
                for block in left
                if block.intersects(ground) and block.intersection(ground).length > 5
            ]
            if beside:
                ward.append(
                    min(beside, key=lambda block: math.dist(block.centroid.coords[0], middle))
                )
                left.remove(ward[-1])
        if len(left) == before:
            break
    return wards


def _highways(plaza: Polygon, radius: float, random: Random) -> list[LineString]:
    """Three or four roads that wind out from the market square."""
    spin = random.random()
    count = random.choice((3, 4))
    roads = []
    for number in range(count):
        turn = spin + (number + random.uniform(-0.15, 0.15)) / count
        way = [
            _around(radius * step * 0.5, turn + random.uniform(-0.05, 0.05) / step)
            for step in range(1, 10)
        ]
        roads.append(LineString(_smooth([plaza.centroid.coords[0], *way])))
    return roads


def _ward_kinds(grounds: Sequence[Polygon], river: LineString, random: Random) -> list[WardKind]:
    """The first ward is the market. Of the rest, the one with the most river is the docks."""
    outer = range(1, len(grounds))
    wettest = max(outer, key=lambda index: grounds[index].intersection(river).length)
    others = []
    for _ in range(3):
        others += [OTHERS[0], *random.sample(OTHERS[1:], 5)]
    return [MARKET, *(DOCKS if index == wettest else others.pop(0) for index in outer)]


@dataclass
class _Layers:
    """The scenery that is gathered block by block."""

    houses: list[str] = field(default_factory=list)
    monuments: list[str] = field(default_factory=list)
    greens: list[str] = field(default_factory=list)
    fields: list[str] = field(default_factory=list)
    trees: list[Point] = field(default_factory=list)


def _build_on(
    block: Polygon, kind: WardKind, unbuilt: shapely.Geometry, layers: _Layers, random: Random
) -> None:
    """Line a block's streets with houses. Plots that touch no street are gardens."""
    for lot in pieces(block.buffer(-2.6, join_style="mitre").difference(unbuilt)):
        for plot in _plots(lot.simplify(1.2), kind.house, random):
            off_the_street = plot.distance(lot.exterior) > 2.5
            if off_the_street or random.random() < kind.gardens:
                layers.greens.append(_outline(plot))
                layers.trees.append(plot.representative_point().coords[0])
            elif plot.area > 520:
                layers.monuments.append(_outline(plot))
            elif plot.area > 22:
                layers.houses.append(_outline(plot))


def _plant(land: Polygon, layers: _Layers, random: Random, *, near_town: bool) -> None:
    """Make a piece of the countryside into fields, a wood, or nothing."""
    if near_town and random.random() < 0.6:
        layers.fields += map(_outline, _plots(land.simplify(1), 900, random))
    elif random.random() < 0.45:
        x, y = land.centroid.coords[0]
        wood = [(random.gauss(x, 16), random.gauss(y, 16)) for _ in range(22)]
        layers.trees += [tree for tree in wood if shapely.contains_xy(land, *tree)]


def _bridges(river: LineString, highways: shapely.Geometry, town: Polygon) -> list[LineString]:
    """One where each highway crosses the river, and more wherever the town is far from any."""
    crossings = highways.intersection(river.buffer(RIVER / 2 + 3))
    bridges = [crossing for crossing in shapely.get_parts(crossings) if not crossing.is_empty]
    inside = town.buffer(-25)
    reach = RIVER / 2 + 4
    for along in range(0, int(river.length), 20):
        here = river.interpolate(along)
        if inside.contains(here) and all(here.distance(bridge) > 110 for bridge in bridges):
            ahead = river.interpolate(along + 1)
            dx, dy = (ahead.y - here.y) * reach, (here.x - ahead.x) * reach
            bridges.append(LineString([(here.x - dx, here.y - dy), (here.x + dx, here.y + dy)]))
    return bridges


def _lines(geometry: shapely.Geometry, width: float) -> tuple[Line, ...]:
    """A geometry's lines, joined up where they meet, without the scraps."""
    parts = shapely.get_parts(shapely.line_merge(geometry))
    return tuple(Line(points=shape(part.coords), width=width) for part in parts if part.length > 3)


class _Layout(NamedTuple):
    """A town's ground, before anything is built on it."""

    radius: float
    river: LineString
    town_blocks: list[Polygon]
    country_blocks: list[Polygon]
    wards: list[list[Polygon]]  # the blocks of each
    grounds: list[Polygon]  # each ward in one piece
    town: Polygon
    plaza: Polygon  # the block that is left open as the market square
    highways: shapely.Geometry


def _lay_out(districts: int, random: Random) -> _Layout:
    count = districts * BLOCKS_A_DISTRICT
    radius = BLOCK * math.sqrt(count / math.pi)
    river = _river(radius, random)
    blocks = _blocks(count, radius, random)
    wards = _wards(blocks[:count], districts, random)
    grounds = [pieces(shapely.union_all(ward))[0] for ward in wards]
    town = Polygon(pieces(shapely.union_all(grounds))[0].exterior)
    plaza = min(wards[0], key=lambda block: block.centroid.distance(town.centroid))
    highways = shapely.union_all(_highways(plaza, radius, random))
    return _Layout(
        radius, river, blocks[:count], blocks[count:], wards, grounds, town, plaza, highways
    )


def _scenery(layout: _Layout, kinds: Sequence[WardKind], random: Random) -> Scenery:
    """Build the wards, plant the countryside, and add the roads, bridges and wall."""
    boundary = layout.town.exterior
    roadway = layout.highways.buffer(6)
    water = layout.river.buffer(RIVER / 2 + 4)
    unbuilt = shapely.union_all([roadway, water, boundary.buffer(6)])

    layers = _Layers()
    for kind, ward in zip(kinds, layout.wards, strict=True):
        for block in ward:
            if block is not layout.plaza:
                _build_on(block, kind, unbuilt, layers, random)
    square = pieces(layout.plaza.buffer(-1).difference(water))
    if square:
        fountain = square[0].centroid.buffer(3.5, 2)
        layers.monuments.append(_outline(fountain))
    for block in layout.country_blocks:
        for land in pieces(block.buffer(-2, join_style="mitre").difference(unbuilt)):
            near_town = land.distance(layout.town) < layout.radius * 0.35
            _plant(land, layers, random, near_town=near_town)

    streets = shapely.union_all([block.exterior for block in layout.town_blocks])
    streets = streets.difference(water).difference(boundary.buffer(1))
    highways = layout.highways.difference(layout.plaza).simplify(0.3)
    bridges = shapely.MultiLineString(_bridges(layout.river, layout.highways, layout.town))
    walls: tuple[Line, ...] = ()
    if len(layout.town_blocks) > UNWALLED * BLOCKS_A_DISTRICT:
        walls = _lines(boundary.difference(shapely.union(roadway, water)), width=5)
    return Scenery(
        fields=tuple(layers.fields),
        greens=tuple(layers.greens),
        rivers=(Line(points=shape(layout.river.simplify(0.3).coords), width=RIVER),),
        squares=tuple(map(_outline, square)),
        roads=_lines(streets, width=4) + _lines(highways, width=9),
        planks=_lines(bridges, width=8),
        buildings=tuple(layers.houses),
        monuments=tuple(layers.monuments),
        walls=walls,
        trees=(shape(layers.trees),) if layers.trees else (),
    )


def _town_name(word: str, random: Random) -> str:
    """A word and an ending, with no letter doubled where they join."""
    return word + random.choice([ending for ending in _TOWN_ENDINGS if ending[0] != word[-1]])


def generate(seed: int, districts: int) -> Map:
    """A town of that many districts. The same seed and size always give the same town.

    Every step draws on the one `Random`, so changing their order changes every town.
    """
    if not 2 <= districts <= MOST_DISTRICTS:
        raise Refusal(f"A generated town has 2 to {MOST_DISTRICTS} districts.")
    random = Random(seed)
    layout = _lay_out(districts, random)
    kinds = _ward_kinds(layout.grounds, layout.river, random)
    *ward_words, town_word = random.sample(_WORDS.split(), len(kinds) + 1)
    scenery = _scenery(layout, kinds, random)
    outlines = [
        (f"{word} {random.choice(kind.endings)}", ground.exterior.coords)
        for word, kind, ground in zip(ward_words, kinds, layout.grounds, strict=True)
    ]
    town = Map(id=0, name=_town_name(town_word, random), scenery=scenery)
    town = districting.laid_out(town, outlines)
    return town.but(
        districts=[
            district.but(base=kind.level, guards=kind.guards)
            for district, kind in zip(town.districts, kinds, strict=True)
        ]
    )
