"""Laying the relationship map out. Nodes take the cells of a staggered grid, so none overlap."""

import math
from collections import defaultdict
from functools import partial
from random import Random

from gmdesk.rules.shadowrun.play.shadowville import Shadowville

ASPECT, SPARE = 1.6, 1.1  # of the map's width to its height; cells for each node
STAYING = 0.6  # what moving a node costs, so that the map does not jump at each change
Point = tuple[float, float]


def grid(count: int) -> tuple[list[Point], float]:
    """Each cell's centre, as shares of the width and the height, and the width of one."""
    rows = max(2, round(math.sqrt(count * SPARE / ASPECT)))
    columns = max(3, math.ceil(count * SPARE / rows))
    width = 1 / (columns + 0.5)
    centres = [
        ((column + 0.5 + row % 2 / 2) * width, (row + 0.5) / rows)
        for row in range(rows)
        for column in range(columns)
    ]
    return centres, width


def _apart(a: Point, b: Point) -> float:
    return math.hypot(a[0] - b[0], (a[1] - b[1]) / ASPECT)


def _ties(ville: Shadowville) -> dict[int, dict[int, float]]:
    """How hard each node is drawn to others: by arrows, and gently to its maker's square."""
    ties: dict[int, dict[int, float]] = defaultdict(dict)
    squares = ville.squares()
    made = [(n.id, squares.get(n.maker, n.id), 0.3) for n in ville.nodes if n.maker is not None]
    for a, b, pull in (*made, *((arrow.source, arrow.target, 1.0) for arrow in ville.arrows)):
        if a != b:
            ties[a][b] = ties[b][a] = pull
    return ties


def laid_out(ville: Shadowville, *, afresh: bool = False, settle: bool = True) -> Shadowville:
    """Give each node the nearest cell, and to `settle`, swap them while that shortens arrows.

    Pinned nodes stay where they are, unless it is done `afresh`.
    """
    fixed = {node.id: node.at for node in ville.nodes if node.pinned and not afresh}
    free = [node for node in ville.nodes if node.id not in fixed]
    cells, width = grid(len(ville.nodes))
    cells.sort(key=lambda cell: -min((_apart(cell, at) for at in fixed.values()), default=0))
    clear = [cell for cell in cells if all(_apart(cell, at) > width * 0.8 for at in fixed.values())]
    cells = cells[: max(len(clear), len(free))]
    holders: dict[Point, int | None] = dict.fromkeys(cells)
    places, ties, random = dict(fixed), _ties(ville), Random(len(ville.arrows))
    for node in free:
        empty = (cell for cell in cells if holders[cell] is None)
        places[node.id] = cell = min(empty, key=partial(_apart, node.at))
        holders[cell] = node.id
    began = {} if afresh else {node.id: places[node.id] for node in free[:-1]}

    def strain(key: int | None) -> float:
        if key is None:
            return 0
        at = places[key]
        pulls = sum(pull * (_apart(at, places[to]) / width) ** 2 for to, pull in ties[key].items())
        return pulls + STAYING * (began.get(key, at) != at)

    def swap(a: Point, b: Point) -> None:
        holders[a], holders[b] = holders[b], holders[a]
        places.update({key: cell for cell in (a, b) if (key := holders[cell]) is not None})

    steps = (30_000 if afresh else 1_500) if free and settle else 0
    for step in range(steps):
        a, b = places[random.choice(free).id], random.choice(cells)
        moved = holders[a], holders[b]
        before = sum(map(strain, moved))
        swap(a, b)
        heat = 4 * (1 - step / steps) ** 2 if afresh else 0
        # Rounded, so that a tie is a tie on every Python: each adds floats in its own way.
        worse_by = round(sum(map(strain, moved)) - before, 6)
        if worse_by >= -heat * math.log(1 - random.random()):
            swap(a, b)
    rounded = {key: (round(x, 4), round(y, 4)) for key, (x, y) in places.items()}
    return ville.but(nodes=[n.but(at=rounded[n.id], pinned=n.id in fixed) for n in ville.nodes])
