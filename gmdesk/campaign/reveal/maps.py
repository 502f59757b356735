"""The map: only the districts, levels and pins that have been revealed."""

from gmdesk.campaign import public
from gmdesk.campaign.state import Campaign
from gmdesk.rules.calendar import is_night
from gmdesk.rules.maps.defcon_levels import in_force


def map_view(campaign: Campaign, *, for_gm: bool) -> public.MapView | None:
    """The current map. The GM's own page is drawn from the same shape, with nothing left out."""
    area, here, now = campaign.current_map, campaign.here, campaign.minutes
    known = [d for d in area.districts if for_gm or d.revealed] if area else []
    if area is None or not (known or for_gm):
        return None
    return public.MapView(
        name=area.name,
        scenery=area.scenery,
        areas=tuple(
            public.Area(
                district.name,
                district.outline,
                district.centre,
                in_force(area, district, now).level if for_gm or district.level_revealed else None,
                not district.revealed,
            )
            for district in known
        ),
        pins=tuple((pin.name, pin.at) for pin in area.pins if for_gm or pin.revealed),
        party=here.centre if here and here in known else None,
        night=is_night(now) and not area.dungeon,
        fogged=not for_gm,
    )
