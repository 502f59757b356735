from itertools import combinations

import pytest

from gmdesk.rules.maps import districting, routes, towns
from gmdesk.rules.maps.districts import Map
from gmdesk.rules.maps.scenery import contains, points
from tests.builders import grid_map, square


def ground(district):
    return districting.polygon(points(district.outline))


def names(districts):
    return [district.name for district in districts]


def test_neighbours_share_a_border_not_just_a_corner():
    assert names(grid_map().neighbours(1)) == ["D2", "D4"]


def test_a_concave_districts_label_is_inside_it():
    horseshoe = [(0, 0), (90, 0), (90, 90), (70, 90), (70, 20), (20, 20), (20, 90), (0, 90)]
    district = districting.laid_out(Map(id=1, name="M"), [("U", horseshoe)]).districts[0]
    assert contains(horseshoe, district.centre)


def test_splitting_keeps_the_ground_and_the_settings_and_merging_joins_it_again():
    area = grid_map()
    area = area.but(districts=[d.but(base="red") for d in area.districts])
    halves = districting.cut_in_two(area, 1, (30, 40), (30, 60))
    assert sorted(ground(d).area for d in halves.districts if d.name.startswith("D1")) == [
        3000,
        7000,
    ]
    assert halves.districts[-1].base == "red"
    assert names(halves.neighbours(7)) == ["D1", "D4"]
    whole = districting.merge(halves, 1, 7)
    assert (ground(whole.districts[0]).area, whole.borders) == (10_000, area.borders)
    with pytest.raises(ValueError, match="share a border"):
        districting.merge(area, 1, 5)


def test_a_drawn_district_takes_its_ground_from_those_beneath():
    area = districting.draw(grid_map(), square(80, 0, 40))
    assert [ground(d).area for d in area.districts[:2]] == [9200, 9200]
    assert names(area.neighbours(7)) == ["D1", "D2"]


def test_a_border_may_not_cross_itself():
    with pytest.raises(ValueError, match="cross itself"):
        districting.reshape(grid_map(), {1: [(0, 0), (100, 100), (100, 0), (0, 100)]})


@pytest.mark.parametrize(("seed", "size"), [(0, 3), (1, 6), (2, 9), (3, 13), (999_999, 18)])
def test_a_generated_town_is_whole(seed, size):
    town = towns.generate(seed, size)
    assert len(set(names(town.districts))) == size
    assert len({d.base for d in town.districts}) > 1
    assert town.scenery.rivers and town.scenery.roads and len(town.scenery.buildings) > 30 * size
    assert all(routes.best(town, 1, d.id, 0, 0, safest=False) for d in town.districts)
    assert all(
        ground(a).intersection(ground(b)).area < 50 for a, b in combinations(town.districts, 2)
    )


def test_a_seed_always_gives_the_same_town():
    assert towns.generate(5, 3) == towns.generate(5, 3) != towns.generate(6, 3)


def test_a_division_covers_every_building_and_can_be_redone():
    town = towns.generate(4, 3)
    one, other = (districting.divide(town, 5, seed) for seed in (1, 2))
    assert len(one.districts) == 5 and one.districts != other.districts
    assert all(one.district_at(districting.mean(points(house))) for house in town.scenery.buildings)
