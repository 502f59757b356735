"""The shapes of districts: tidying, cutting and joining them, and finding who borders whom."""

import math
from collections.abc import Sequence
from random import Random

import shapely
from shapely import LineString, Polygon
from shapely.ops import polylabel, split

from gmdesk.rules.maps.districts import District, Link, Map, link
from gmdesk.rules.maps.scenery import Point, points, shape
from gmdesk.rules.model import Refusal, clamp, find, fresh_name, next_id, put, without

MOST_DISTRICTS = 500
TOUCH = 0.5  # borders this close count as shared
_POINTS = ("East", "Southeast", "South", "Southwest", "West", "Northwest", "North", "Northeast")


def pieces(geometry: shapely.Geometry) -> list[Polygon]:
    """The polygons in a geometry, largest first."""
    parts = shapely.get_parts(shapely.get_parts(geometry))
    return sorted((p for p in parts if isinstance(p, Polygon) and p.area), key=lambda p: -p.area)


def polygon(corners: Sequence[Point]) -> Polygon:
    """A sound polygon from corners that may cross themselves."""
    found = pieces(shapely.make_valid(Polygon(corners))) if len(set(corners)) >= 3 else []
    if not found or found[0].area < 1:
        raise Refusal("A district needs at least three corners, and some ground between them.")
    return found[0]


def _of(district: District) -> Polygon:
    return polygon(points(district.outline))


def _placed(ground: Polygon) -> dict[str, object]:
    solid = Polygon(ground.exterior).simplify(0.01)
    inside = polylabel(ground, math.sqrt(ground.area) / 50)
    centre = (round(inside.x, 1), round(inside.y, 1))
    return {"outline": shape(solid.exterior.coords[:-1]), "centre": centre}


def _new(districts: Sequence[District], name: str, ground: Polygon) -> District:
    name = fresh_name(name or "District", (district.name for district in districts))
    return District.model_validate({"id": next_id(districts), "name": name} | _placed(ground))


def borders(districts: Sequence[District]) -> list[Link]:
    """The pairs that share a stretch of border, or overlap. Meeting at a corner is not enough."""
    grounds = [_of(district) for district in districts]
    if not grounds:
        return []
    reach = [ground.buffer(TOUCH) for ground in grounds]
    found = set()
    for one, other in shapely.STRtree(grounds).query(reach, predicate="intersects").T:
        if one != other and grounds[other].exterior.intersection(reach[one]).length > 8 * TOUCH:
            found.add(link(districts[one].id, districts[other].id))
    return sorted(found)


def with_districts(area: Map, districts: Sequence[District]) -> Map:
    if len(districts) > MOST_DISTRICTS:
        raise Refusal(f"A map has at most {MOST_DISTRICTS} districts.")
    ids = {district.id for district in districts}
    return area.but(
        districts=tuple(districts),
        borders=borders(districts),
        added=[pair for pair in area.added if ids >= set(pair)],
        cut=[pair for pair in area.cut if ids >= set(pair)],
        party_left_from=area.party_left_from if area.party_left_from in ids else None,
    )


def laid_out(area: Map, outlines: Sequence[tuple[str, Sequence[Point]]]) -> Map:
    """A map with these districts, or with none given, a division by where its buildings stand."""
    if not outlines:
        return divide(area, clamp(round(math.sqrt(len(area.scenery.buildings)) / 3), 2, 12), 0)
    districts: list[District] = []
    for number, (name, corners) in enumerate(outlines[: MOST_DISTRICTS + 1], 1):
        try:
            districts.append(_new(districts, name, polygon(corners)))
        except Refusal as error:
            raise Refusal(f"district {name or number}: {error}") from error
    return with_districts(area, districts)


def mean(spots: Sequence[Point]) -> Point:
    return sum(x for x, _ in spots) / len(spots), sum(y for _, y in spots) / len(spots)


def clusters(spots: Sequence[Point], count: int, random: Random) -> list[Point]:
    """The middles of `count` clumps of spots."""
    middles = random.sample(sorted(set(spots)), clamp(count, 1, len(set(spots))))
    for _ in range(12):
        clumps: dict[Point, list[Point]] = {}
        for spot in spots:
            clumps.setdefault(min(middles, key=lambda m: math.dist(m, spot)), []).append(spot)
        middles = [mean(clump) for clump in clumps.values()]
    return middles


def cells(sites: Sequence[Point], within: Polygon) -> list[shapely.Geometry]:
    """For each site, the ground that is nearer to it than to any other."""
    if len(sites) == 1:
        return [within]
    diagram = shapely.voronoi_polygons(shapely.MultiPoint(sites), extend_to=within, ordered=True)
    return [cell.intersection(within) for cell in diagram.geoms]


def divide(area: Map, count: int, seed: int) -> Map:
    """Replace the districts by `count` new ones, each around a clump of buildings."""
    random, backdrop = Random(seed), area.scenery.backdrop
    houses = [points(building) for building in area.scenery.buildings]
    if houses:
        corners = shapely.MultiPoint([corner for house in houses for corner in house])
        built = shapely.concave_hull(corners, ratio=0.3)
        town = polygon(built.buffer(25).simplify(8).exterior.coords)
        spots = [mean(house) for house in random.sample(houses, min(len(houses), 600))]
    elif backdrop:
        town = shapely.box(0, 0, backdrop.width, backdrop.height)
        spots = [
            (random.uniform(0, backdrop.width), random.uniform(0, backdrop.height))
            for _ in range(300)
        ]
    else:
        raise Refusal("This map has no buildings or picture to divide.")
    heart = mean(spots)
    middles = sorted(clusters(spots, count, random), key=lambda spot: math.dist(spot, heart))
    districts: list[District] = []
    for middle, cell in zip(middles, cells(middles, town), strict=True):
        turn = math.atan2(middle[1] - heart[1], middle[0] - heart[0]) / math.tau
        name = f"{_POINTS[round(turn * 8) % 8]} End" if districts or count < 3 else "The Middle"
        name = f"Far {name}" if any(each.name == name for each in districts) else name
        districts += [_new(districts, name, ground) for ground in pieces(cell)[:1]]
    return with_districts(area.but(added=(), cut=()), districts)


def draw(area: Map, corners: Sequence[Point]) -> Map:
    """Add a district. It takes its ground from any that it cuts into."""
    ground = polygon(corners)
    kept = []
    for district in area.districts:
        old = _of(district)
        if old.intersection(ground).area > 1:
            rest = pieces(old.difference(ground))
            # A district that would be cut in two, or swallowed, stays whole beneath the new one.
            if rest and rest[0].area > 0.9 * sum(piece.area for piece in rest):
                district = district.but(**_placed(rest[0]))
        kept.append(district)
    return with_districts(area, [*kept, _new(kept, "New district", ground)])


def reshape(area: Map, outlines: dict[int, list[Point]]) -> Map:
    districts = area.districts
    for district_id, corners in outlines.items():
        if len(corners) >= 3 and not Polygon(corners).is_valid:
            raise Refusal("A district's border cannot cross itself.")
        changes = _placed(polygon(corners)) | {"outline": shape(corners)}
        districts = put(districts, find(districts, district_id).but(**changes))
    return with_districts(area, districts)


def cut_in_two(area: Map, district_id: int, start: Point, end: Point) -> Map:
    """Split a district along the line through two points. Both halves keep its settings."""
    district = find(area.districts, district_id)
    ground, length = _of(district), math.dist(start, end)
    far = (ground.length + ground.distance(shapely.Point(start))) / (length or 1)
    dx, dy = (end[0] - start[0]) * far, (end[1] - start[1]) * far
    blade = LineString([(start[0] - dx, start[1] - dy), (start[0] + dx, start[1] + dy)])
    halves = [part for part in pieces(split(ground, blade)) if part.area > 1] if length else []
    if len(halves) < 2:
        raise Refusal(f"That line does not cross {district.name}.")
    districts = put(area.districts, district.but(**_placed(halves[0])))
    for half in halves[1:]:
        fresh = _new(districts, district.name, half)
        districts = (*districts, district.but(id=fresh.id, name=fresh.name, **_placed(half)))
    return with_districts(area, districts)


def merge(area: Map, keeper_id: int, other_id: int) -> Map:
    keeper, other = find(area.districts, keeper_id), find(area.districts, other_id)
    if link(keeper_id, other_id) not in area.borders:
        raise Refusal("Only two districts that share a border can be merged.")
    both = shapely.union(*(_of(d).buffer(TOUCH, join_style="mitre") for d in (keeper, other)))
    ground = pieces(both.buffer(-TOUCH, join_style="mitre"))[0]
    notes = "\n".join(filter(None, dict.fromkeys([keeper.notes, other.notes])))
    merged = keeper.but(notes=notes, **_placed(ground))
    ends = [[keeper_id if end == other_id else end for end in pair] for pair in area.added]
    area = area.but(added=sorted({link(*pair) for pair in ends if pair[0] != pair[1]}))
    return with_districts(area, put(without(area.districts, other_id), merged))
