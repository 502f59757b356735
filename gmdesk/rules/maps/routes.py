"""Ways across a map. Each district entered takes its crossing time; the one left takes none."""

import heapq
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from gmdesk.rules.calendar import next_dusk_or_dawn
from gmdesk.rules.defcon import CHECK_AT, CONDITIONS, Condition
from gmdesk.rules.maps.defcon_levels import in_force
from gmdesk.rules.maps.districts import District, Map


@dataclass(frozen=True)
class Route:
    """The districts entered on a way, its time, and its chance of an encounter."""

    districts: tuple[District, ...]
    minutes: int
    chance: Fraction


def _stretches(game_map: Map, district: District, now: int) -> Iterator[tuple[Condition, int]]:
    """A crossing, cut where night falls or lifts: each part's condition and its exposure."""
    end = now + district.crossing
    while now < end:
        until = min(end, next_dusk_or_dawn(now))
        condition = CONDITIONS[in_force(game_map, district, now).level]
        yield condition, condition.exposure * (until - now)
        now = until


def measure(game_map: Map, districts: Sequence[District], now: int, exposure: int) -> Route:
    """A route's time, and its chance of an encounter from the present exposure."""
    quiet = Fraction(1)
    minute = now
    for district in districts:
        for condition, added in _stretches(game_map, district, minute):
            checks, exposure = divmod(exposure + added, CHECK_AT)
            quiet *= condition.quiet_chance**checks
        minute += district.crossing
    return Route(tuple(districts), minute - now, 1 - quiet)


def _risk(game_map: Map, district: District, now: int) -> float:
    """A crossing's danger on a scale that adds up, with part of a check counting in proportion."""
    stretches = _stretches(game_map, district, now)
    return sum(
        -math.log(condition.quiet_chance) * added / CHECK_AT for condition, added in stretches
    )


def best(
    game_map: Map, start: int, goal: int, now: int, exposure: int, *, safest: bool
) -> Route | None:
    """The safest or the quickest route, the other measure breaking ties. None if there is none."""
    by_id = {district.id: district for district in game_map.districts}
    neighbours: dict[int, list[int]] = {district_id: [] for district_id in by_id}
    for one, other in sorted(game_map.links):
        neighbours[one].append(other)
        neighbours[other].append(one)
    # Dijkstra's search. An entry is a path's rank, its risk, its minute of arrival and the path.
    queue: list[tuple[tuple[float, float], float, int, tuple[int, ...]]]
    queue = [((0, 0), 0, now, (start,))]
    settled = set()
    while queue:
        _, risk, minute, path = heapq.heappop(queue)
        if path[-1] == goal:
            return measure(game_map, [by_id[step] for step in path[1:]], now, exposure)
        if path[-1] in settled:
            continue
        settled.add(path[-1])
        for step in neighbours[path[-1]]:
            riskier = round(risk + _risk(game_map, by_id[step], minute), 12)
            later = minute + by_id[step].crossing
            rank = (riskier, later) if safest else (later, riskier)
            heapq.heappush(queue, (rank, riskier, later, (*path, step)))
    return None
