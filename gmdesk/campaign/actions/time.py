"""The one clock. Time jumps from each thing that falls due to the next, whichever tool owns it."""

from collections.abc import Iterator, Sequence

from gmdesk.campaign import effects
from gmdesk.campaign.actions.allies import returns
from gmdesk.campaign.actions.maps import encounters
from gmdesk.campaign.actions.runners import projects
from gmdesk.campaign.journal import Topic
from gmdesk.campaign.state import Campaign
from gmdesk.rules import doom
from gmdesk.rules.calendar import DAY, duration, next_dusk_or_dawn
from gmdesk.rules.defcon import CHECK_AT, CONDITIONS, Level
from gmdesk.rules.dice import Dice, Throw
from gmdesk.rules.maps import defcon_levels, routes
from gmdesk.rules.maps.whereabouts import Journey
from gmdesk.rules.model import Refusal, find, put

LONGEST_STEP = 3650 * DAY


def wait(campaign: Campaign, dice: Dice, minutes: int) -> Campaign:
    """Stay where the party is. Time stops at the first encounter."""
    _check_length(minutes)
    here = campaign.city.here
    where = f" in {here.name}" if here else ""
    shelter = ", under shelter" if here and campaign.city.sheltered else ""
    text = f"Waiting {duration(minutes)}{where}{shelter}."
    return _journey(campaign.with_entry(Topic.TIME, text), dice, Journey(minutes=minutes))


def downtime(campaign: Campaign, dice: Dice, minutes: int) -> Campaign:
    """Let time pass with no exposure."""
    _check_length(minutes)
    campaign = campaign.with_entry(Topic.TIME, f"{duration(minutes)} of downtime.", public=True)
    campaign = campaign.but(city=campaign.city.but(encounter=None, onward=None))
    return _advance(campaign, dice, campaign.minutes + minutes, exposed=False)


def travel(campaign: Campaign, dice: Dice, district_id: int, safest: bool = False) -> Campaign:
    route = route_to(campaign, district_id, safest=safest)
    if route is None:
        raise Refusal("No way leads there. Add a link, or put the party there directly.")
    if not route.districts:
        raise Refusal("The party is already there.")
    goal = route.districts[-1]
    text = f"The party sets out for {goal.name}."
    campaign = campaign.but(city=campaign.city.but(sheltered=False))
    campaign = campaign.with_entry(Topic.CITY, text, public=goal.revealed)
    return _journey(campaign, dice, Journey(minutes=0, route=tuple(d.id for d in route.districts)))


def route_to(campaign: Campaign, district_id: int, *, safest: bool) -> routes.Route | None:
    town = campaign.city
    if town.map is None or town.party_in is None:
        return None
    find(town.map.districts, district_id)
    now, exposure = campaign.minutes, town.exposure
    return routes.best(town.map, town.party_in, district_id, now, exposure, safest=safest)


def go_on(campaign: Campaign, dice: Dice) -> Campaign:
    """Take up the wait or the journey that an encounter interrupted."""
    if campaign.city.onward is None:
        raise Refusal("Nothing was interrupted.")
    return _journey(campaign, dice, campaign.city.onward)


def _check_length(minutes: int) -> None:
    if not 0 < minutes <= LONGEST_STEP:
        raise Refusal("Time passes from one minute to ten years at a step.")


def _journey(campaign: Campaign, dice: Dice, plan: Journey) -> Campaign:
    campaign = campaign.but(city=campaign.city.but(encounter=None, onward=None))
    minutes, route = plan.minutes, plan.route
    while True:
        end = campaign.minutes + minutes
        campaign = _advance(campaign, dice, end, exposed=True)
        if campaign.city.encounter:
            left = end - campaign.minutes
            onward = Journey(minutes=left, route=route) if left or route else None
            return campaign.but(city=campaign.city.but(onward=onward))
        if not route or campaign.city.map is None:
            return _quiet(campaign, dice)
        entered = find(campaign.city.map.districts, route[0])
        campaign = campaign.but(city=campaign.city.but(party_in=entered.id))
        minutes, route = entered.crossing, route[1:]


def _quiet(campaign: Campaign, dice: Dice) -> Campaign:
    """Put any checks that came to nothing in the journal."""
    return campaign.with_entry(Topic.CITY, "No encounter.", dice=dice) if dice.peek() else campaign


def _advance(campaign: Campaign, dice: Dice, end: int, *, exposed: bool) -> Campaign:
    while campaign.minutes < end and not campaign.city.encounter:
        now, town = campaign.minutes, campaign.city
        level = _exposed_to(campaign) if exposed else None
        rate = CONDITIONS[level].exposure if level else 0
        stops = [end, *_due(campaign)]
        if rate:
            stops += [next_dusk_or_dawn(now), now - (town.exposure - CHECK_AT) // rate]
        until = min(max(stop, now + 1) for stop in stops)
        checks, exposure = divmod(town.exposure + rate * (until - now), CHECK_AT)
        campaign = campaign.but(minutes=until, city=town.but(exposure=exposure) if rate else town)
        if level and checks and dice.one(12, "Encounter check") <= CONDITIONS[level].encounter_on:
            campaign = encounters.meet(campaign, dice, level)
        campaign = _cool(_step_tracks(campaign, campaign.tracks))
        for project in projects.falling_due(campaign):
            campaign = projects.roll(_quiet(campaign, dice), dice, project, Throw.SECRET)
        if until % DAY == 0 and until // DAY == returns.next_day(campaign, until // DAY - 1):
            campaign = returns.begin_day(_quiet(campaign, dice), dice)
    return campaign


def _exposed_to(campaign: Campaign) -> Level | None:
    town = campaign.city
    if town.map is None or town.here is None or town.sheltered:
        return None
    return defcon_levels.in_force(town.map, town.here, campaign.minutes).level


def _due(campaign: Campaign) -> Iterator[int]:
    yield from filter(None, (doom.next_step(track, campaign.minutes) for track in campaign.tracks))
    for area in campaign.city.maps:
        if area.cooling_days:
            yield from filter(None, (defcon_levels.cools_at(area, d) for d in area.districts))
    yield from (project.due for project in campaign.projects if project.due is not None)
    if day := returns.next_day(campaign, campaign.today):
        yield day * DAY


def _step_tracks(campaign: Campaign, tracks: Sequence[doom.Track]) -> Campaign:
    for track in tracks:
        if doom.steps_at(track, campaign.minutes):
            campaign = effects.move_track(campaign, track.id, 1, "time passes")
    return campaign


def _cool(campaign: Campaign) -> Campaign:
    now = campaign.minutes
    for area in campaign.city.maps:
        for district in area.districts if area.cooling_days else ():
            due = defcon_levels.cools_at(area, district)
            if due is not None and due <= now:
                cooler = defcon_levels.cool(district, now)
                area = area.but(districts=put(area.districts, cooler))
                town = campaign.city.but(maps=put(campaign.city.maps, area))
                text = f"{cooler.name} cools to {defcon_levels.standing_level(cooler)}."
                campaign = campaign.but(city=town).with_entry(Topic.CITY, text)
    return campaign
