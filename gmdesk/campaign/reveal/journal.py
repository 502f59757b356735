"""The journal: only the players' words."""

from itertools import groupby

from gmdesk.campaign import journal, public
from gmdesk.campaign.state import Campaign
from gmdesk.rules.calendar import DAY


def recap(campaign: Campaign) -> public.Recap:
    known = (entry for entry in journal.entries(campaign.journal) if entry.public)
    days = groupby(known, lambda entry: entry.minutes // DAY)
    return public.Recap(
        campaign.name,
        tuple(
            (campaign.calendar.long(day), tuple(entry.public for entry in entries))
            for day, entries in days
        ),
    )
