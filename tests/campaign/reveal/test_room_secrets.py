"""A hidden room gives the players neither its name, nor its ground, nor its drawing."""

import json

import pytest

from gmdesk.campaign import reveal
from gmdesk.campaign.actions.maps import places, shapes, travel
from gmdesk.campaign.reveal.maps import map_view
from gmdesk.files import bundled
from gmdesk.files.saves import campaigns
from gmdesk.rules.maps.scenery import Line, Scenery, contains, points, shape, within
from gmdesk.rules.model import Refusal
from tests.builders import quiet_dice, square, town
from tests.campaign import twins
from tests.saves.stored import fixture


def with_room(corners):
    """District 1, from 0 to 100 each way, is revealed. The room drawn over it is number 7."""
    campaign = places.edit_district(town(), 1, revealed=True)
    return shapes.draw_district(campaign, corners, bundled.starter_tables())


def holes(campaign):
    return [set(points(hole)) for hole in reveal.view(campaign).map.areas[0].holes]


def test_a_hidden_room_is_a_hole_until_it_is_revealed_or_deleted():
    campaign = with_room(square(40, 40, 20))
    assert holes(campaign) == [set(square(40, 40, 20))]
    assert holes(places.edit_district(campaign, 7, revealed=True)) == []
    assert holes(shapes.delete_district(campaign, 7)) == []


def test_a_hole_shows_only_the_part_of_a_passage_that_crosses_what_is_known():
    campaign = with_room([(40, -50), (60, -50), (60, 190), (40, 190)])
    assert holes(campaign) == [{(40, 0), (60, 0), (60, 100), (40, 100)}]


@pytest.mark.parametrize("pair", [(1, 2), (2, 1)])
def test_merging_neither_reveals_hidden_ground_nor_hides_what_is_known(pair):
    with pytest.raises(Refusal, match="Reveal both or hide both"):
        shapes.merge_districts(with_room(square(40, 40, 20)), *pair)


def test_a_room_stays_on_top_when_its_hall_is_merged_into_a_later_district():
    campaign = shapes.draw_district(
        with_room(square(40, 40, 20)), square(-50, 0, 50), bundled.starter_tables()
    )
    campaign = shapes.merge_districts(places.edit_district(campaign, 8, revealed=True), 8, 1)
    assert holes(campaign) == [set(square(40, 40, 20))]


def test_the_token_stays_out_of_a_hidden_room_whatever_is_drawn_next():
    room = square(30, 30, 40)
    campaign = shapes.draw_district(with_room(room), square(-5, -5, 10), bundled.starter_tables())
    token = reveal.view(places.place_party(campaign, 1)).map.party
    assert contains(square(0, 0, 100), token) and not contains(room, token)


def test_a_hidden_room_in_a_hidden_district_makes_no_hole_in_what_is_known():
    campaign = places.edit_district(with_room(square(40, 40, 20)), 1, revealed=False)
    assert holes(places.edit_district(campaign, 2, revealed=True)) == []


def test_the_gm_sees_a_dungeons_own_names_and_all_of_its_drawing():
    drawing = Scenery(buildings=[shape(square(-500, 45, 5))])
    campaign = places.edit_map(with_room(square(40, 40, 20)), scenery=drawing, dungeon=True)
    seen = map_view(places.edit_district(campaign, 7, name="Hall of the mimic"), for_gm=True)
    assert (seen.areas[-1].name, seen.scenery) == ("Hall of the mimic", drawing)


def test_neighbours_make_no_holes_in_each_other(sample):
    assert town().current_map.overlaps == sample.current_map.overlaps == ()


def test_the_players_get_their_own_name_for_a_room_or_none():
    campaign = places.edit_district(with_room(square(40, 40, 20)), 7, name="Hall of the mimic")
    campaign = places.edit_district(campaign, 7, revealed=True)
    for named in (campaign, places.edit_district(campaign, 7, players_name="A bare hall")):
        walked = travel.travel(named, quiet_dice(), 7)
        seen = twins.seen(places.place_party(places.place_party(walked, 1), 7))
        assert "mimic" not in repr(seen)
        assert seen["map"].areas[1].name == named.current_map.districts[-1].players_name
    assert "sets out for A bare hall." in seen["recap"] and "is in A bare hall." in seen["recap"]


def test_a_towns_districts_come_with_both_names_and_a_dungeons_rooms_with_the_gms_alone(sample):
    for dungeon in (False, True):
        campaign = places.edit_map(sample, dungeon=dungeon)
        campaign = shapes.divide_afresh(campaign, 3, 1, bundled.starter_tables())
        for district in campaign.current_map.districts:
            assert district.players_name == ("" if dungeon else district.name)


def test_a_dungeons_drawing_is_in_the_view_only_where_it_is_revealed():
    known, in_the_room, beyond = (shape(square(x, 45, 5)) for x in (10, 45, 150))
    road = Line(points="10,10 90,10 150,10 190,10", width=2)
    drawing = Scenery(buildings=[known, in_the_room, beyond], roads=[road], trees=["5,5 150,5"])
    campaign = places.edit_map(with_room(square(40, 40, 20)), scenery=drawing)
    assert reveal.view(campaign).map.scenery == drawing
    assert reveal.view(places.edit_map(campaign, dungeon=True)).map.scenery == Scenery(
        buildings=[known], roads=[road.but(points="10.0,10.0 90.0,10.0")], trees=["5.0,5.0"]
    )


def test_a_slanting_wall_hides_what_is_behind_it_and_a_lone_point_of_road_is_no_road():
    triangle = shape([(0, 0), (100, 0), (0, 100)])
    drawing = Scenery(trees=["10,10 90,90"], roads=[Line(points="10,10 90,90", width=2)])
    assert within(drawing, [(triangle, ())]) == Scenery(trees=["10.0,10.0"])


def test_format_1_names_become_the_players_but_for_hidden_rooms():
    campaign = campaigns.load(fixture(1, "campaign.json").read_bytes())
    kinds = set()
    for area in campaign.maps:
        for district in area.districts:
            secret = area.dungeon and not district.revealed
            assert district.players_name == ("" if secret else district.name)
            kinds.add((area.dungeon, district.revealed))
    assert len(kinds) == 4


def test_a_room_drawn_inside_another_in_format_1_becomes_a_hole():
    def district(number, corners, revealed):
        return {
            "id": number,
            "name": "Room",
            "outline": shape(corners),
            "centre": corners[0],
            "revealed": revealed,
        }

    districts = [district(1, square(0, 0), True), district(2, square(40, 40, 20), False)]
    cave = {"id": 1, "name": "Cave", "districts": districts, "borders": [[1, 2]]}
    old = json.dumps({"format": 1, "name": "Old", "city": {"maps": [cave], "map_id": 1}})
    assert holes(campaigns.load(old.encode())) == [set(square(40, 40, 20))]
