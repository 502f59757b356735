"""Actions on maps, districts, pins and the party's place among them."""

from collections.abc import Sequence

from gmdesk.campaign import effects
from gmdesk.campaign.journal import Topic
from gmdesk.campaign.state import Campaign
from gmdesk.rules.defcon import Level
from gmdesk.rules.effects import ON_MAPS
from gmdesk.rules.encounters.starter_tables import StarterTable, assign_tables
from gmdesk.rules.maps import defcon_levels
from gmdesk.rules.maps import districts as district_rules
from gmdesk.rules.maps.districts import District, Map, Pin
from gmdesk.rules.maps.scenery import Point
from gmdesk.rules.model import Refusal, edit, find, fresh_name, next_id, put, without


def current_map(campaign: Campaign) -> Map:
    if campaign.city.map is None:
        raise Refusal("There is no map yet.")
    return campaign.city.map


def edit_map(campaign: Campaign, /, **changes: object) -> Campaign:
    maps = put(campaign.city.maps, current_map(campaign).but(**changes))
    return campaign.but(city=campaign.city.but(maps=maps))


def add_map(campaign: Campaign, area: Map, starters: Sequence[StarterTable]) -> Campaign:
    """Make a map the current one, with default tables and the party in its first district."""
    town = campaign.city
    tables, districts = assign_tables(town.tables, area.districts, starters, dungeon=area.dungeon)
    name = fresh_name(area.name, (each.name for each in town.maps))
    area = area.but(id=next_id(town.maps), name=name, districts=districts)
    campaign = campaign.but(city=town.but(maps=(*town.maps, area), tables=tables))
    return switch_map(campaign.with_entry(Topic.CITY, f"A new map: {name}."), area.id)


def switch_map(campaign: Campaign, map_id: int) -> Campaign:
    if map_id == campaign.city.map_id:
        return campaign
    area = find(campaign.city.maps, map_id)
    first = area.districts[0].id if area.districts else None
    maps = campaign.city.maps
    if left := campaign.city.map:
        maps = edit(maps, left.id, party_left_from=campaign.city.party_in)
    back_in = area.party_left_from or first
    town = campaign.city.but(maps=maps, map_id=map_id, party_in=back_in, onward=None)
    return campaign.but(city=town)


def delete_map(campaign: Campaign) -> Campaign:
    gone, town = current_map(campaign), campaign.city
    left = without(town.maps, gone.id)
    campaign = campaign.but(city=town.but(maps=left, map_id=None, party_in=None, onward=None))
    campaign = effects.forget(campaign, lambda e: e.kind in ON_MAPS and e.target == gone.id)
    return switch_map(campaign, left[-1].id) if left else campaign


def _district(campaign: Campaign, district_id: int) -> District:
    return find(current_map(campaign).districts, district_id)


def _with_district(campaign: Campaign, district: District) -> Campaign:
    return edit_map(campaign, districts=put(current_map(campaign).districts, district))


def edit_district(campaign: Campaign, /, district_id: int, **changes: object) -> Campaign:
    return _with_district(campaign, _district(campaign, district_id).but(**changes))


def set_level(campaign: Campaign, district_id: int, level: Level) -> Campaign:
    """Give a district a new base level, and wipe its slate."""
    district = _district(campaign, district_id)
    changed = district.but(base=level, changes=(), broken=False)
    if changed == district:
        return campaign
    return _with_district(campaign, changed).with_entry(Topic.CITY, f"{district.name} is {level}.")


def raid(campaign: Campaign, district_id: int) -> Campaign:
    raided = defcon_levels.raid(_district(campaign, district_id), campaign.minutes)
    text = f"{raided.name} is raided, and stands at {defcon_levels.standing_level(raided)}."
    return _with_district(campaign, raided).with_entry(Topic.CITY, text)


def reveal_all(campaign: Campaign, revealed: bool) -> Campaign:
    districts = [district.but(revealed=revealed) for district in current_map(campaign).districts]
    return edit_map(campaign, districts=districts)


def place_party(campaign: Campaign, district_id: int | None) -> Campaign:
    """Move the party with no time passing. With no district, it leaves the map."""
    if district_id == campaign.city.party_in:
        return campaign
    there = None if district_id is None else _district(campaign, district_id)
    text = f"The party is in {there.name}." if there else "The party leaves the map."
    campaign = campaign.but(city=campaign.city.but(party_in=district_id, onward=None))
    return campaign.with_entry(Topic.CITY, text, public=bool(there and there.revealed))


def shelter(campaign: Campaign, sheltered: bool) -> Campaign:
    text = "The party takes shelter." if sheltered else "The party leaves its shelter."
    campaign = campaign.but(city=campaign.city.but(sheltered=sheltered))
    return campaign.with_entry(Topic.CITY, text, public=True)


def toggle_link(campaign: Campaign, one: int, other: int) -> Campaign:
    """Cut the way between two districts, or open one."""
    if one == other:
        raise Refusal("A link joins two different districts.")
    area, pair = current_map(campaign), district_rules.link(one, other)
    opening, bordering = pair not in area.links, pair in area.borders
    added = {*area.added, pair} if opening and not bordering else set(area.added) - {pair}
    cut = {*area.cut, pair} if not opening and bordering else set(area.cut) - {pair}
    names = " and ".join(_district(campaign, end).name for end in pair)
    campaign = edit_map(campaign, added=sorted(added), cut=sorted(cut))
    campaign = campaign.but(city=campaign.city.but(onward=None))
    return campaign.with_entry(
        Topic.CITY, f"The way between {names} is {'open' if opening else 'cut'}."
    )


def add_pin(campaign: Campaign, at: Point) -> Campaign:
    pins = current_map(campaign).pins
    name = fresh_name("Pin", (pin.name for pin in pins))
    return edit_map(campaign, pins=(*pins, Pin(id=next_id(pins), name=name, at=at)))


def edit_pin(campaign: Campaign, /, pin_id: int, **changes: object) -> Campaign:
    return edit_map(campaign, pins=edit(current_map(campaign).pins, pin_id, **changes))


def delete_pin(campaign: Campaign, pin_id: int) -> Campaign:
    return edit_map(campaign, pins=without(current_map(campaign).pins, pin_id))
