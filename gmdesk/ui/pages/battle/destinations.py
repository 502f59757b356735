"""Where one can go on the Battle page, and what the palette finds there."""

from collections.abc import Iterator

from gmdesk.campaign.state import Campaign
from gmdesk.ui.pages.battle import tabs
from gmdesk.ui.shell.navigation import Destination, Findable, Navigation


class ShowArmy(Destination):
    """An army, with its units."""

    army_id: int

    def reach(self, navigation: Navigation) -> None:
        navigation.show_tab(tabs.ARMIES).armies.choose(self.army_id)


def find(campaign: Campaign) -> Iterator[Findable]:
    for army in campaign.war.armies:
        yield Findable(army.name, "Army", ShowArmy(army.id))
