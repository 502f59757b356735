"""The journal as a Markdown recap, for the GM or, without secrets, for the players."""

import re
from itertools import groupby

from gmdesk.campaign import journal
from gmdesk.campaign.state import Campaign
from gmdesk.rules.calendar import DAY, time_of_day


def _escaped(text: str) -> str:
    """Text on one line, with nothing in it that Markdown would act on."""
    text = " ".join(text.split())
    text = re.sub(r"([\\`*_\[\]<>#|~&!$])", r"\\\1", text)
    text = re.sub(r"^(\d+)([.)])", r"\1\\\2", text)  # the start of a numbered list
    return re.sub(r"^([-+=])", r"\\\1", text)  # a bullet, or a heading's underline


def markdown(campaign: Campaign, *, for_players: bool) -> str:
    lines = [f"# {_escaped(campaign.name)}"]
    entries = (
        entry for entry in journal.entries(campaign.journal) if entry.public or not for_players
    )
    for day, entries_of_day in groupby(entries, lambda entry: entry.minutes // DAY):
        lines += ["", f"## {_escaped(campaign.calendar.long(day))}", ""]
        for entry in entries_of_day:
            # The players get no times or dice, which could show where something secret happened.
            if for_players:
                lines.append(f"- {_escaped(entry.public)}")
            else:
                rolls = f" ({_escaped(journal.rolls_text(entry))})" if entry.rolls else ""
                lines.append(f"- **{time_of_day(entry.minutes)}** {_escaped(entry.text)}{rolls}")
    return "\n".join(lines) + "\n"
