"""The journal as a Markdown recap, for the GM or, without secrets, for the players."""

import re
from itertools import groupby

from gmdesk.campaign import journal
from gmdesk.campaign.state import Campaign
from gmdesk.rules.calendar import DAY, time_of_day


def plain(text: str) -> str:
    """Text on one line, with nothing in it that Markdown would act on."""
    escaped = re.sub(r"([\\`*_\[\]<>#|~&!$])", r"\\\1", " ".join(text.split()))
    return re.sub(r"^([-+=])", r"\\\1", re.sub(r"^(\d+)([.)])", r"\1\\\2", escaped))


def markdown(campaign: Campaign, *, for_players: bool) -> str:
    lines = [f"# {plain(campaign.name)}"]
    entries = (e for e in journal.entries(campaign.journal) if e.public or not for_players)
    for day, of_the_day in groupby(entries, lambda entry: entry.minutes // DAY):
        lines += ["", f"## {plain(campaign.calendar.long(day))}", ""]
        for entry in of_the_day:
            # The players get no times or dice, which could show where something secret happened.
            if for_players:
                lines.append(f"- {plain(entry.public)}")
            else:
                rolls = f" ({plain(journal.rolls_text(entry))})" if entry.rolls else ""
                lines.append(f"- **{time_of_day(entry.minutes)}** {plain(entry.text)}{rolls}")
    return "\n".join(lines) + "\n"
