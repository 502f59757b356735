"""Actions that take the party across a map as time passes."""

from gmdesk.campaign import clock
from gmdesk.campaign.actions.maps import encounters, places
from gmdesk.campaign.actions.participants import IN_PLAY
from gmdesk.campaign.journal import Topic
from gmdesk.campaign.state import Campaign
from gmdesk.rules.dice import Dice
from gmdesk.rules.maps import routes
from gmdesk.rules.maps.whereabouts import Journey
from gmdesk.rules.model import Refusal, find


def route_to(campaign: Campaign, district_id: int, *, safest: bool) -> routes.Route | None:
    """The safest or the quickest way there from where the party is, if there is one."""
    game_map = campaign.current_map
    here = campaign.here
    if game_map is None or here is None:
        return None
    find(game_map.districts, district_id)
    exposure = campaign.whereabouts.exposure
    return routes.best(game_map, here.id, district_id, campaign.minutes, exposure, safest=safest)


def travel(campaign: Campaign, dice: Dice, district_id: int, safest: bool = False) -> Campaign:
    """Walk to a district. Time stops at the first encounter."""
    route = route_to(campaign, district_id, safest=safest)
    if route is None:
        raise Refusal("No way leads there. Add a link, or put the party there directly.")
    if not route.districts:
        raise Refusal("The party is already there.")
    goal = route.districts[-1]
    campaign = campaign.with_whereabouts(sheltered=False).with_entry(
        Topic.MAPS,
        f"The party sets out for {goal.name}.",
        public=f"The party sets out for {goal.known_as}." if goal.known_as else False,
    )
    journey = Journey(minutes=0, route=tuple(district.id for district in route.districts))
    return make_journey(campaign, dice, journey)


def go_on(campaign: Campaign, dice: Dice) -> Campaign:
    """Take up the wait or the journey that was interrupted."""
    if campaign.whereabouts.interrupted is None:
        raise Refusal("Nothing was interrupted.")
    return make_journey(campaign, dice, campaign.whereabouts.interrupted)


def make_journey(campaign: Campaign, dice: Dice, journey: Journey) -> Campaign:
    """Spend a journey's minutes and cross its districts, until an encounter interrupts it."""
    campaign = encounters.dismiss_encounter(campaign)
    if journey.check_due and campaign.here:
        campaign = encounters.roll_check(campaign, dice, journey.check_due)
    minutes = journey.minutes
    route = journey.route
    while True:
        end = campaign.minutes + minutes
        campaign = clock.advance(campaign, dice, end, IN_PLAY)
        left = end - campaign.minutes
        if held_up := campaign.whereabouts.interrupted:
            return campaign.with_whereabouts(interrupted=held_up.but(minutes=left, route=route))
        if campaign.encounter:
            rest = Journey(minutes=left, route=route) if left or route else None
            return campaign.with_whereabouts(interrupted=rest)
        if not route:
            return clock.note_idle_rolls(campaign, dice, IN_PLAY)
        entered = find(places.current_map(campaign).districts, route[0])
        campaign = campaign.with_whereabouts(district_id=entered.id)
        minutes = entered.crossing
        route = route[1:]
