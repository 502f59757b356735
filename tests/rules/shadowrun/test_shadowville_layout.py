"""What is true of any layout of the relationship map, whichever one the search finds."""

import math
from itertools import combinations

import pytest

from gmdesk.rules.shadowrun.play.shadowville import Arrow, Node, Shadowville
from gmdesk.rules.shadowrun.play.shadowville_layout import grid, laid_out

ASPECT = 1.6  # of the map's width to its height


def apart(a, b, count):
    """In cell widths, on a map of `count` nodes."""
    return math.hypot(a[0] - b[0], (a[1] - b[1]) / ASPECT) / grid(count)[1]


def scattered(count, pairs=()):
    """A node on each of the first cells, and an arrow for each pair."""
    nodes = [Node(id=n, name="N", at=at) for n, at in enumerate(grid(count)[0][:count])]
    return Shadowville(nodes=nodes, arrows=[Arrow(source=a, target=b) for a, b in pairs])


def lengths(town):
    at = {node.id: node.at for node in town.nodes}
    return [apart(at[each.source], at[each.target], len(at)) for each in town.arrows]


def moved(before, after):
    pairs = zip(before.nodes, after.nodes, strict=True)
    return [old.id for old, new in pairs if math.dist(old.at, new.at) > 0.0001]


def test_the_smallest_map_is_two_staggered_rows_of_three():
    cells, width = grid(1)
    assert width == pytest.approx(1 / 3.5)
    assert [x / width for x, _ in cells] == pytest.approx([0.5, 1.5, 2.5, 1, 2, 3])
    assert [y for _, y in cells] == [0.25] * 3 + [0.75] * 3


@pytest.mark.parametrize("count", [12, 40, 97, 200])
def test_a_grid_fills_the_map_with_squarish_cells_and_a_few_to_spare(count):
    cells, width = grid(count)
    across, rows = [x for x, _ in cells], sorted({y for _, y in cells})
    assert count < len(set(cells)) <= 1.3 * count
    assert (min(across), max(across)) == pytest.approx((width / 2, 1 - width / 2))
    assert (rows[0], rows[-1]) == pytest.approx((0.5 / len(rows), 1 - 0.5 / len(rows)))
    assert 0.75 < width * ASPECT * len(rows) < 1.25


def test_nodes_dropped_on_one_spot_get_a_cell_each():
    town = laid_out(Shadowville(nodes=[Node(id=n, name="N") for n in range(20)]))
    assert all(apart(a.at, b.at, 20) > 0.8 for a, b in combinations(town.nodes, 2))
    assert not any(node.pinned for node in town.nodes)
    assert laid_out(Shadowville()) == Shadowville()


def test_without_settling_each_node_takes_its_nearest_cell_however_long_the_arrows():
    town = scattered(20, [(0, 19)])
    nudged = [node.but(at=(node.at[0] + 0.02, node.at[1] - 0.02)) for node in town.nodes]
    assert moved(town, laid_out(town.but(nodes=nudged), settle=False)) == []


def test_a_map_with_no_long_arrows_stays_as_it_is():
    town = scattered(20, [(0, 1), (2, 3)])
    assert moved(town, laid_out(town)) == []


def test_a_long_arrow_draws_its_ends_together_and_leaves_most_nodes_alone():
    town = scattered(20, [(0, 17)])
    after = laid_out(town)
    assert lengths(town)[0] > 4
    assert lengths(after)[0] < 1.5
    assert len(moved(town, after)) <= 8
    assert laid_out(town) == after


def test_a_new_node_settles_beside_its_makers_square():
    town = scattered(20)
    square = town.nodes[0].but(shape="runner", maker=7, pinned=True)
    after = laid_out(town.but(nodes=[square, *town.nodes[1:-1], town.nodes[-1].but(maker=7)]))
    assert apart(square.at, after.nodes[-1].at, 20) < 2.1


def test_an_arrow_pulls_harder_than_a_makers_square():
    town = scattered(20, [(19, 1)])
    square = town.nodes[0].but(shape="runner", maker=7, at=(0.05, 0.5), pinned=True)
    friend = town.nodes[1].but(at=(0.95, 0.5), pinned=True)
    nodes = [square, friend, *town.nodes[2:-1], town.nodes[-1].but(maker=7)]
    assert laid_out(town.but(nodes=nodes)).nodes[-1].at[0] > 0.6


@pytest.mark.parametrize("pins", [[(0.5, 0.5)], [(0.123, 0.234)], [(0.1, 0.1), (0.9, 0.9)]])
def test_pinned_nodes_stay_and_the_others_keep_clear_of_each(pins):
    town, count = scattered(20, [(0, n) for n in range(1, 6)]), len(pins)
    pinned = [town.nodes[n].but(at=at, pinned=True) for n, at in enumerate(pins)]
    nodes = laid_out(town.but(nodes=[*pinned, *town.nodes[count:]])).nodes
    assert list(nodes[:count]) == pinned
    assert all(apart(at, node.at, 20) > 0.8 for node in nodes[count:] for at in pins)


def test_laying_out_afresh_frees_the_pins_and_untangles_a_chain():
    town = scattered(12, [(5 * n % 12, 5 * (n + 1) % 12) for n in range(11)])
    town = town.but(nodes=[node.but(pinned=True) for node in town.nodes])
    after = laid_out(town, afresh=True)
    assert not any(node.pinned for node in after.nodes)
    assert len({node.at for node in after.nodes}) == 12
    assert max(lengths(after)) < 2 < max(lengths(town))
    assert sum(lengths(after)) < 11 * 1.3
