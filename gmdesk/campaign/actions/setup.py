"""Actions on the campaign as a whole: its name, calendar, party, notes, and what is on show."""

from gmdesk.campaign.state import Campaign


def rename_campaign(campaign: Campaign, name: str) -> Campaign:
    return campaign.but(name=name)


def set_calendar(campaign: Campaign, /, **changes: object) -> Campaign:
    if "kind" in changes or "months" in changes:
        changes = {"month": 1, "day": 1} | changes
    return campaign.but(calendar=campaign.calendar.but(**changes))


def use_page(campaign: Campaign, page: str, used: bool) -> Campaign:
    others = set(campaign.hidden_pages) - {page}
    return campaign.but(hidden_pages=sorted(others if used else others | {page}))


def restore_backup(campaign: Campaign, backup: Campaign) -> Campaign:
    return backup
