"""The whole journal as a Markdown recap for the GM, with its times, dice and secrets."""

from itertools import groupby

from gmdesk.campaign import journal
from gmdesk.campaign.state import Campaign
from gmdesk.files.exporters.markdown import escaped
from gmdesk.rules.calendar import DAY, time_of_day


def markdown(campaign: Campaign) -> str:
    lines = [f"# {escaped(campaign.name)}"]
    entries = journal.entries(campaign.journal)
    for day, entries_of_day in groupby(entries, lambda entry: entry.minutes // DAY):
        lines += ["", f"## {escaped(campaign.calendar.long(day))}", ""]
        for entry in entries_of_day:
            rolls = f" ({escaped(journal.rolls_text(entry))})" if entry.rolls else ""
            lines.append(f"- **{time_of_day(entry.minutes)}** {escaped(entry.text)}{rolls}")
    return "\n".join(lines) + "\n"
