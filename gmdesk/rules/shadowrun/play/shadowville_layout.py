"""Laying the relationship map out. Nodes take the cells of a staggered grid, so none overlap."""

import math
from collections import defaultdict
from collections.abc import Collection
from functools import partial
from random import Random

from gmdesk.rules.shadowrun.play.shadowville import Shadowville

ASPECT = 1.6  # the map's width over its height
SPARE = 1.1  # cells for each node
STAYING = 0.6  # what moving a node costs, so that the map does not jump at each change
_ARROW_PULL = 1.0
_MAKER_PULL = 0.3
_SWAPS_AFRESH = 30_000
_SWAPS_AFTER_A_CHANGE = 1_500
Point = tuple[float, float]


def grid(count: int) -> tuple[list[Point], float]:
    """Each cell's centre, as shares of the width and the height, and the width of one."""
    rows = max(2, round(math.sqrt(count * SPARE / ASPECT)))
    columns = max(3, math.ceil(count * SPARE / rows))
    width = 1 / (columns + 0.5)
    centres = []
    for row in range(rows):
        stagger = 0.5 if row % 2 else 0
        for column in range(columns):
            centres.append(((column + 0.5 + stagger) * width, (row + 0.5) / rows))
    return centres, width


def _apart(a: Point, b: Point) -> float:
    """The distance between two points, as a share of the map's width."""
    return math.hypot(a[0] - b[0], (a[1] - b[1]) / ASPECT)


def _ties(shadowville: Shadowville) -> dict[int, dict[int, float]]:
    """How hard each node is drawn to others: by arrows, and gently to its maker's square."""
    ties: dict[int, dict[int, float]] = defaultdict(dict)
    squares = shadowville.squares()
    for node in shadowville.nodes:
        square = squares.get(node.maker, node.id)
        if square != node.id:
            ties[node.id][square] = ties[square][node.id] = _MAKER_PULL
    for arrow in shadowville.arrows:
        ties[arrow.source][arrow.target] = ties[arrow.target][arrow.source] = _ARROW_PULL
    return ties


def _open_cells(
    cells: list[Point], width: float, pins: Collection[Point], least: int
) -> list[Point]:
    """The cells that are clear of pinned nodes, or else the `least` that are furthest from any."""

    squeezed = [(x, y / ASPECT) for x, y in pins]  # so that `math.dist` agrees with `_apart`
    clearance = {
        (x, y): min(map(partial(math.dist, (x, y / ASPECT)), squeezed), default=math.inf)
        for x, y in cells
    }
    clear = sum(distance > width * 0.8 for distance in clearance.values())
    return sorted(cells, key=clearance.__getitem__, reverse=True)[: max(clear, least)]


def _as_saved(place: Point) -> Point:
    return round(place[0], 4), round(place[1], 4)


class _Layout:
    """Which node is in which cell, while swaps are being tried. Each starts in the nearest."""

    def __init__(self, shadowville: Shadowville, pinned: dict[int, Point]) -> None:
        self.places = dict(pinned)
        self._free = [node for node in shadowville.nodes if node.id not in pinned]
        cells, self._width = grid(len(shadowville.nodes))
        self._cells = _open_cells(cells, self._width, pinned.values(), len(self._free))
        self._holders: dict[Point, int | None] = dict.fromkeys(self._cells)
        self._ties = _ties(shadowville)
        self._random = Random(len(shadowville.arrows))
        self._began: dict[int, Point] = {}
        cell_at = {_as_saved(cell): cell for cell in self._cells}
        for node in self._free:
            nearest = cell_at.get(node.at)  # most nodes are in a cell already
            if nearest is None or self._holders[nearest] is not None:
                empty = (cell for cell in self._cells if self._holders[cell] is None)
                nearest = min(empty, key=partial(_apart, node.at))
            self.places[node.id] = nearest
            self._holders[nearest] = node.id

    def settle(self) -> None:
        """Take only swaps that are worth a node's moving. The newest node moves for nothing."""
        self._began = {node.id: self.places[node.id] for node in self._free[:-1]}
        for _ in range(_SWAPS_AFTER_A_CHANGE):
            self._try_a_swap(heat=0)

    def anneal(self) -> None:
        """Take bad swaps too at first, and ever fewer of them, so as not to stick in a tangle."""
        for step in range(_SWAPS_AFRESH):
            self._try_a_swap(heat=4 * (1 - step / _SWAPS_AFRESH) ** 2)

    def _try_a_swap(self, heat: float) -> None:
        if not self._free:
            return
        a = self.places[self._random.choice(self._free).id]
        b = self._random.choice(self._cells)
        moved = self._holders[a], self._holders[b]
        before = sum(map(self._strain, moved))
        self._swap(a, b)
        # Rounded, so that a tie is a tie on every Python: each adds floats in its own way.
        worsening = round(sum(map(self._strain, moved)) - before, 6)
        tolerated = -heat * math.log(1 - self._random.random())
        if worsening >= tolerated:
            self._swap(a, b)

    def _strain(self, node_id: int | None) -> float:
        """How badly a node is placed: its ties' lengths squared, and more if it has moved."""
        if node_id is None:
            return 0
        at = self.places[node_id]
        strain = sum(
            pull * (_apart(at, self.places[other]) / self._width) ** 2
            for other, pull in self._ties[node_id].items()
        )
        has_moved = self._began.get(node_id, at) != at
        return strain + STAYING if has_moved else strain

    def _swap(self, a: Point, b: Point) -> None:
        self._holders[a], self._holders[b] = self._holders[b], self._holders[a]
        for cell in (a, b):
            if (node_id := self._holders[cell]) is not None:
                self.places[node_id] = cell


def laid_out(shadowville: Shadowville, *, afresh: bool = False, settle: bool = True) -> Shadowville:
    """Give each node the nearest cell, and to `settle`, swap them while that shortens arrows.

    Pinned nodes stay where they are, unless it is done `afresh`.
    """
    pinned = {node.id: node.at for node in shadowville.nodes if node.pinned and not afresh}
    layout = _Layout(shadowville, pinned)
    if settle and afresh:
        layout.anneal()
    elif settle:
        layout.settle()
    nodes = []
    for node in shadowville.nodes:
        at, is_pinned = _as_saved(layout.places[node.id]), node.id in pinned
        unchanged = (at, is_pinned) == (node.at, node.pinned)
        nodes.append(node if unchanged else node.but(at=at, pinned=is_pinned))
    return shadowville.but(nodes=nodes)
