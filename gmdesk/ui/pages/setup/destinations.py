"""Where one can go on the Campaign page, and what the palette finds there."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from gmdesk.campaign.state import Campaign
from gmdesk.ui.shell.desk import Desk
from gmdesk.ui.shell.navigation import Destination, Findable, Navigation

if TYPE_CHECKING:
    from gmdesk.ui.pages.setup.page import SetupPage


def build_page(desk: Desk) -> "SetupPage":
    from gmdesk.ui.pages.setup.page import SetupPage

    return SetupPage(desk)


class ShowSetup(Destination):
    """The Campaign page, on which a member of the party can be chosen."""

    member_id: int | None = None

    def reach(self, navigation: Navigation) -> None:
        navigation.show_page(build_page).party.table.choose(self.member_id)


def find(campaign: Campaign) -> Iterator[Findable]:
    yield Findable(campaign.name, "Campaign", ShowSetup())
    yield Findable("Calendar", "Campaign", ShowSetup(), campaign.calendar)
    for member in campaign.party:
        yield Findable(member.name, "Party", ShowSetup(member.id), member)
