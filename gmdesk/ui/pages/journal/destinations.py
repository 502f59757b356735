"""Where one can go on the Journal page, and what the palette finds there."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from gmdesk.campaign import journal
from gmdesk.campaign.journal import JournalPage, Topic
from gmdesk.campaign.state import Campaign
from gmdesk.rules.calendar import DAY, Calendar, time_of_day
from gmdesk.ui.shell.desk import Desk
from gmdesk.ui.shell.navigation import Destination, Findable, Navigation

if TYPE_CHECKING:
    from gmdesk.ui.pages.journal import page


def build_page(desk: Desk) -> "page.JournalPage":
    from gmdesk.ui.pages.journal import page

    return page.JournalPage(desk)


class ShowEntry(Destination):
    """An entry of the journal, by its place in the whole."""

    index: int

    def reach(self, navigation: Navigation) -> None:
        navigation.show_page(build_page).show_entry(self.index)


def _entries(of: JournalPage, first: int, calendar: Calendar) -> Iterator[Findable]:
    for index, entry in reversed(list(enumerate(of.entries, first))):
        when = f"{calendar.short(entry.minutes // DAY)}, {time_of_day(entry.minutes)}"
        kind = "Note" if entry.topic is Topic.NOTES else "Journal"
        yield Findable(when, kind, ShowEntry(index), entry)


def find(campaign: Campaign) -> Iterator[Findable]:
    """The journal a page at a time, newest first, so that most of a long one is passed over."""
    first = journal.length(campaign.journal)
    for each in reversed(campaign.journal):
        first -= len(each.entries)
        entries = partial(_entries, each, first, campaign.calendar)
        yield Findable("", "Journal", ShowEntry(first), each, entries)
