"""Actions that change the shapes of districts. These alone need the geometry library."""

from collections.abc import Sequence

from gmdesk.campaign import effects
from gmdesk.campaign.actions.maps.places import current_map
from gmdesk.campaign.state import Campaign
from gmdesk.rules.effects import ON_MAPS, Effect
from gmdesk.rules.encounters.starter_tables import StarterTable, assign_tables
from gmdesk.rules.maps import districting
from gmdesk.rules.maps.districts import Map
from gmdesk.rules.maps.scenery import Point
from gmdesk.rules.model import find, put, without


def _store(campaign: Campaign, area: Map, gone: set[int]) -> Campaign:
    """Take the new shapes, and mend what pointed at the districts that are `gone`."""
    town, here = campaign.city, campaign.city.here
    party_in = town.party_in
    if here and here.id in gone:
        instead = area.district_at(here.centre)
        party_in = instead.id if instead else None

    def lost(effect: Effect) -> bool:
        return effect.kind in ON_MAPS and effect.target == area.id and effect.district in gone

    campaign = campaign.but(
        city=town.but(maps=put(town.maps, area), party_in=party_in, onward=None)
    )
    return effects.forget(campaign, lost) if gone else campaign


def _furnished(
    campaign: Campaign, area: Map, starters: Sequence[StarterTable], gone: set[int]
) -> Campaign:
    tables, districts = assign_tables(
        campaign.city.tables, area.districts, starters, dungeon=area.dungeon
    )
    campaign = campaign.but(city=campaign.city.but(tables=tables))
    return _store(campaign, area.but(districts=districts), gone)


def draw_district(
    campaign: Campaign, corners: Sequence[Point], starters: Sequence[StarterTable]
) -> Campaign:
    return _furnished(campaign, districting.draw(current_map(campaign), corners), starters, set())


def divide_afresh(
    campaign: Campaign, count: int, seed: int, starters: Sequence[StarterTable]
) -> Campaign:
    area = current_map(campaign)
    gone = {district.id for district in area.districts}
    return _furnished(campaign, districting.divide(area, count, seed), starters, gone)


def reshape_district(campaign: Campaign, outlines: dict[int, list[Point]]) -> Campaign:
    return _store(campaign, districting.reshape(current_map(campaign), outlines), set())


def split_district(campaign: Campaign, district_id: int, start: Point, end: Point) -> Campaign:
    return _store(
        campaign, districting.cut_in_two(current_map(campaign), district_id, start, end), set()
    )


def merge_districts(campaign: Campaign, keeper_id: int, other_id: int) -> Campaign:
    return _store(
        campaign, districting.merge(current_map(campaign), keeper_id, other_id), {other_id}
    )


def delete_district(campaign: Campaign, district_id: int) -> Campaign:
    area = current_map(campaign)
    find(area.districts, district_id)
    return _store(
        campaign,
        districting.with_districts(area, without(area.districts, district_id)),
        {district_id},
    )
