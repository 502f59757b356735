"""Actions that pass game time."""

from gmdesk.campaign import clock
from gmdesk.campaign.actions.maps import encounters, travel
from gmdesk.campaign.actions.participants import IN_DOWNTIME
from gmdesk.campaign.journal import Topic
from gmdesk.campaign.state import Campaign
from gmdesk.rules.calendar import DAY, duration
from gmdesk.rules.dice import Dice
from gmdesk.rules.maps.whereabouts import Journey
from gmdesk.rules.model import Refusal

LONGEST_STEP = 3650 * DAY


def wait(campaign: Campaign, dice: Dice, minutes: int) -> Campaign:
    """Stay where the party is. Time stops at the first encounter."""
    _check_length(minutes)
    where = ""
    if here := campaign.here:
        where = f" in {here.name}" + (", under shelter" if campaign.whereabouts.sheltered else "")
    campaign = campaign.with_entry(Topic.TIME, f"Waiting {duration(minutes)}{where}.")
    return travel.make_journey(campaign, dice, Journey(minutes=minutes))


def downtime(campaign: Campaign, dice: Dice, minutes: int) -> Campaign:
    """Let time pass with no encounter checks."""
    _check_length(minutes)
    campaign = campaign.with_entry(Topic.TIME, f"{duration(minutes)} of downtime.", public=True)
    campaign = encounters.dismiss_encounter(campaign)
    return clock.advance(campaign, dice, campaign.minutes + minutes, IN_DOWNTIME)


def _check_length(minutes: int) -> None:
    if not 0 < minutes <= LONGEST_STEP:
        raise Refusal("Time passes from one minute to ten years at a step.")
