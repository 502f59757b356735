"""What lies inside an outline, and the box around it."""

from random import Random

import shapely

from gmdesk.rules.maps import scenery


def test_a_point_is_inside_an_outline_when_shapely_says_so():
    arrow, random = [(3, 1), (19, 8), (6, 18), (9, 9)], Random(1)
    for _ in range(200):
        point = random.uniform(0, 20), random.uniform(0, 20)
        assert scenery.contains(arrow, point) == shapely.contains_xy(shapely.Polygon(arrow), *point)


def test_bounds_are_left_top_right_and_bottom():
    assert scenery.bounds([(4, -2), (1, 7), (3, 0)]) == (1, -2, 4, 7)
    assert scenery.bounds([]) is None
