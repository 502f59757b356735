"""The map: only the districts, levels and pins that have been revealed."""

from gmdesk.campaign import public
from gmdesk.campaign.state import Campaign
from gmdesk.rules.calendar import is_night
from gmdesk.rules.maps.defcon_levels import in_force
from gmdesk.rules.maps.districts import District


def map_view(campaign: Campaign, *, for_gm: bool) -> public.MapView | None:
    """The current map. The GM's own page is drawn from the same shape, with nothing left out."""
    game_map = campaign.current_map
    if game_map is None:
        return None
    known = [district for district in game_map.districts if for_gm or district.revealed]
    if not (known or for_gm):
        return None
    here = campaign.here
    now = campaign.minutes

    def drawn(district: District) -> public.Area:
        level_known = for_gm or district.level_revealed
        return public.Area(
            name=district.name,
            outline=district.outline,
            centre=district.centre,
            level=in_force(game_map, district, now).level if level_known else None,
            secret=not district.revealed,
        )

    return public.MapView(
        name=game_map.name,
        scenery=game_map.scenery,
        areas=tuple(map(drawn, known)),
        pins=tuple((pin.name, pin.at) for pin in game_map.pins if for_gm or pin.revealed),
        party=here.centre if here and here in known else None,
        night=is_night(now) and not game_map.dungeon,
        fogged=not for_gm,
    )
