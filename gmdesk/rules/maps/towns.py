"""Generating a town from a seed: wards, streets, houses, a river and a wall."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random

import shapely
from shapely import LineString, Polygon

from gmdesk.rules.defcon import Level
from gmdesk.rules.maps import districting
from gmdesk.rules.maps.districting import cells, mean, pieces
from gmdesk.rules.maps.districts import Map
from gmdesk.rules.maps.scenery import Line, Point, Scenery, shape
from gmdesk.rules.model import Refusal

MOST_DISTRICTS = 18
UNWALLED = 3  # districts, or fewer
BLOCKS_A_DISTRICT = 7
BLOCK = 62  # metres across
RIVER = 24


@dataclass(frozen=True)
class Ward:
    endings: tuple[str, ...]
    level: Level
    house: float  # square metres
    gardens: float  # the share of plots left open
    guards: Level | None = None


MARKET = Ward(("Market", "Cross"), Level.GREEN, 150, 0.04)
DOCKS = Ward(("Wharf", "Quay", "Docks"), Level.YELLOW, 240, 0.08)
OTHERS = (
    Ward(("Warrens", "Rookery"), Level.YELLOW, 75, 0.02),
    Ward(("Heights", "Gardens"), Level.BLUE, 330, 0.35, Level.RED),
    Ward(("Temple", "Abbey", "Close"), Level.BLUE, 270, 0.25),
    Ward(("Forges", "Tannery", "Mills"), Level.GREEN, 150, 0.08),
    Ward(("Keep", "Barracks"), Level.GREEN, 380, 0.15, Level.YELLOW),
    Ward(("Lanes", "Row", "End"), Level.GREEN, 120, 0.1),
)
_WORDS = (
    "Alder Ash Bell Bramble Candle Cinder Copper Crow Eel Fox Gallows Hare Heron Lantern Linden "
    "Magpie Nettle Otter Pewter Reed Rook Salt Sloe Tallow Thistle Wren"
)
_TOWN_ENDINGS = ("bridge", "ford", "wick", "mouth", "stead", "mere", "haven")


def _around(radius: float, turn: float) -> Point:
    return radius * math.cos(turn * math.tau), radius * math.sin(turn * math.tau)


def _smooth(line: Sequence[Point]) -> list[Point]:
    corners = list(line)
    for _ in range(3):
        pairs = list(pairwise(corners))
        cut = [mean([p, p, p, q]) for a, b in pairs for p, q in ((a, b), (b, a))]
        corners = [corners[0], *cut, corners[-1]]
    return corners


def _ring(ground: Polygon) -> str:
    return shape(ground.exterior.coords[:-1])


def _plots(ground: Polygon, size: float, random: Random) -> Iterator[Polygon]:
    """Cut ground across its length again and again, now and then leaving an alley."""
    if ground.area < size * random.uniform(0.9, 1.9):
        yield ground
        return
    a, b, c = ground.minimum_rotated_rectangle.exterior.coords[:3]
    if math.dist(a, b) < math.dist(b, c):
        a, c = c, a
    share, dx, dy = random.uniform(0.38, 0.62), c[0] - b[0], c[1] - b[1]
    x, y = a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share
    gap = 1.5 if ground.area > 7 * size else 0.3
    blade = LineString([(x - dx, y - dy), (x + 2 * dx, y + 2 * dy)]).buffer(gap, cap_style="flat")
    for part in pieces(ground.difference(blade)):
        yield from _plots(part, size, random)


def _river(radius: float, random: Random) -> LineString:
    turn, side = random.random(), radius * random.uniform(0.3, 0.5)
    (ax, ay), (nx, ny) = _around(1, turn), _around(1, turn + 0.25)
    bends = [
        (step * radius * 0.6, side + random.uniform(-0.3, 0.3) * radius) for step in range(-8, 9)
    ]
    return LineString(_smooth([(ax * on + nx * off, ay * on + ny * off) for on, off in bends]))


def _blocks(count: int, radius: float, random: Random) -> list[Polygon]:
    """A sunflower of cells, nearest the middle first, that runs on into the countryside."""
    spin, sites = random.random(), []
    for number in range(count * 4):
        x, y = _around(radius * math.sqrt(number / count), spin + number * 0.381966)
        sites.append((x + random.uniform(-17, 17), y + random.uniform(-17, 17)))
    land = shapely.Point(0, 0).buffer(radius * 2.3)
    blocks = [pieces(shapely.set_precision(cell, 0.1))[0] for cell in cells(sites, land)]
    lobes, phase = random.choice((2, 3)), random.random() * math.tau

    def remoteness(block: Polygon) -> float:
        x, y = block.centroid.coords[0]
        return math.hypot(x * 0.85, y) * (1 + 0.14 * math.sin(lobes * math.atan2(y, x) + phase))

    return sorted(blocks, key=remoteness)[: count * 3]


def _wards(town: Sequence[Polygon], count: int, random: Random) -> list[list[Polygon]]:
    """Blocks gathered into districts, each in one piece, the market's first."""
    spots = [block.centroid.coords[0] for block in town]
    middles = sorted(districting.clusters(spots, count, random), key=lambda m: math.hypot(*m))
    left, wards = list(town), []
    for middle in middles:
        left.sort(key=lambda block: math.dist(block.centroid.coords[0], middle))
        wards.append([left.pop(0)])
    while left:
        before = len(left)
        for middle, ward in zip(middles, wards, strict=True):
            ground = shapely.union_all(ward)
            beside = [b for b in left if b.intersects(ground) and b.intersection(ground).length > 5]
            if beside:
                ward.append(min(beside, key=lambda b: math.dist(b.centroid.coords[0], middle)))
                left.remove(ward[-1])
        if len(left) == before:
            break
    return wards


def _highways(town: Polygon, radius: float, random: Random) -> list[LineString]:
    spin, count, roads = random.random(), random.choice((3, 4)), []
    for number in range(count):
        turn = spin + (number + random.uniform(-0.15, 0.15)) / count
        way = [
            _around(radius * step * 0.5, turn + random.uniform(-0.05, 0.05) / step)
            for step in range(1, 10)
        ]
        roads.append(LineString(_smooth([town.centroid.coords[0], *way])))
    return roads


def generate(seed: int, districts: int) -> Map:
    """The same seed and size always give the same town."""
    if not 2 <= districts <= MOST_DISTRICTS:
        raise Refusal(f"A generated town has 2 to {MOST_DISTRICTS} districts.")
    random, count = Random(seed), districts * BLOCKS_A_DISTRICT
    radius = BLOCK * math.sqrt(count / math.pi)
    river, blocks = _river(radius, random), _blocks(count, radius, random)
    wards = _wards(blocks[:count], districts, random)
    grounds = [pieces(shapely.union_all(ward))[0] for ward in wards]
    town = Polygon(pieces(shapely.union_all(grounds))[0].exterior)
    plaza = min(wards[0], key=lambda block: block.centroid.distance(town.centroid))
    highways = _highways(plaza, radius, random)
    ways, water = shapely.union_all(highways).buffer(6), river.buffer(RIVER / 2 + 4)
    unbuilt = shapely.union_all([ways, water, town.exterior.buffer(6)])

    wettest = max(range(1, len(wards)), key=lambda at: grounds[at].intersection(river).length)
    others = [ward for _ in range(3) for ward in (OTHERS[0], *random.sample(OTHERS[1:], 5))]
    kinds = [MARKET, *(DOCKS if at == wettest else others.pop(0) for at in range(1, len(wards)))]
    words = random.sample(_WORDS.split(), len(wards) + 1)

    houses: list[str] = []
    monuments: list[str] = []
    greens, trees = [], []
    for kind, ward in zip(kinds, wards, strict=True):
        for block in (each for each in ward if each is not plaza):
            for lot in pieces(block.buffer(-2.6, join_style="mitre").difference(unbuilt)):
                for plot in _plots(lot.simplify(1.2), kind.house, random):
                    inner = plot.distance(lot.exterior) > 2.5
                    if inner or random.random() < kind.gardens:
                        greens.append(_ring(plot))
                        trees.append(plot.representative_point().coords[0])
                    elif plot.area > 22:
                        (monuments if plot.area > 520 else houses).append(_ring(plot))
    square = pieces(plaza.buffer(-1).difference(water))
    monuments += [_ring(each.centroid.buffer(3.5, 2)) for each in square[:1]]

    fields: list[str] = []
    for block in blocks[count:]:
        for land in pieces(block.buffer(-2, join_style="mitre").difference(unbuilt)):
            if land.distance(town) < radius * 0.35 and random.random() < 0.6:
                fields += map(_ring, _plots(land.simplify(1), 900, random))
            elif random.random() < 0.45:
                x, y = land.centroid.coords[0]
                wood = [(random.gauss(x, 16), random.gauss(y, 16)) for _ in range(22)]
                trees += [tree for tree in wood if shapely.contains_xy(land, *tree)]

    def lines(geometry: shapely.Geometry, width: float) -> list[Line]:
        parts = shapely.get_parts(shapely.line_merge(geometry))
        return [Line(points=shape(part.coords), width=width) for part in parts if part.length > 3]

    streets = shapely.union_all([block.exterior for block in blocks[:count]])
    crossings = shapely.union_all(highways).intersection(river.buffer(RIVER / 2 + 3))
    bridges = [each for each in shapely.get_parts(crossings) if not each.is_empty]
    inside = town.buffer(-25)
    for along in range(0, int(river.length), 20):
        here, on = (river.interpolate(along + step) for step in (0, 1))
        if inside.contains(here) and all(here.distance(b) > 110 for b in bridges):
            dx, dy = (on.y - here.y) * (RIVER / 2 + 4), (here.x - on.x) * (RIVER / 2 + 4)
            bridges.append(LineString([(here.x - dx, here.y - dy), (here.x + dx, here.y + dy)]))
    scenery = Scenery(
        fields=tuple(fields),
        greens=tuple(greens),
        rivers=(Line(points=shape(river.simplify(0.3).coords), width=RIVER),),
        squares=tuple(map(_ring, square)),
        roads=(
            *lines(streets.difference(water).difference(town.exterior.buffer(1)), 4),
            *lines(shapely.union_all(highways).difference(plaza).simplify(0.3), 9),
        ),
        planks=tuple(lines(shapely.MultiLineString(bridges), 8)),
        buildings=tuple(houses),
        monuments=tuple(monuments),
        walls=tuple(lines(town.exterior.difference(shapely.union(ways, water)), 5))
        if districts > UNWALLED
        else (),
        trees=(shape(trees),) if trees else (),
    )
    names = [
        f"{word} {random.choice(kind.endings)}" for word, kind in zip(words, kinds, strict=False)
    ]
    area = districting.laid_out(
        Map(
            id=0,
            name=words[-1] + random.choice([e for e in _TOWN_ENDINGS if e[0] != words[-1][-1]]),
            scenery=scenery,
        ),
        [(name, ground.exterior.coords) for name, ground in zip(names, grounds, strict=True)],
    )
    pairs = zip(area.districts, kinds, strict=True)
    return area.but(districts=[d.but(base=kind.level, guards=kind.guards) for d, kind in pairs])
