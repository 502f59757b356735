"""Actions on the campaign as a whole: its name, its calendar, its pages, and restoring it."""

from gmdesk.campaign.state import Campaign
from gmdesk.rules import calendar


def rename_campaign(campaign: Campaign, name: str) -> Campaign:
    return campaign.but(name=name)


def set_calendar(campaign: Campaign, /, **changes: object) -> Campaign:
    return campaign.but(calendar=calendar.edited(campaign.calendar, campaign.today, **changes))


def use_page(campaign: Campaign, page: str, used: bool) -> Campaign:
    """Show or hide a tool's page in this campaign."""
    others = set(campaign.hidden_pages) - {page}
    return campaign.but(hidden_pages=sorted(others if used else others | {page}))


def restore_backup(campaign: Campaign, backup: Campaign) -> Campaign:
    """Replace the whole campaign. It is an action so that it can be undone."""
    return backup
