"""Actions that put a line of text or a picture on the player screen."""

from gmdesk.campaign.journal import Topic
from gmdesk.campaign.state import Campaign


def show_line(campaign: Campaign, text: str) -> Campaign:
    campaign = campaign.but(caption=text.strip())
    return campaign.with_entry(Topic.NOTES, text.strip(), public=True) if text.strip() else campaign


def clear_lines(campaign: Campaign) -> Campaign:
    """The GM's own line, and an encounter's."""
    met = campaign.encounter
    return campaign.but(caption="", encounter=met and met.but(shown=False))


def show_picture(campaign: Campaign, asset: str) -> Campaign:
    return campaign.but(picture=asset)
