"""Where one can go on the Battle page, and what the palette finds there."""

from collections.abc import Iterator

from gmdesk.campaign.state import Campaign
from gmdesk.ui.pages.battle import tabs
from gmdesk.ui.shell.navigation import Destination, Findable, Navigation, ShowTab


class ShowArmy(Destination):
    """An army with its units, of which one can be chosen."""

    army_id: int
    unit_id: int | None = None

    def reach(self, navigation: Navigation) -> None:
        tab = navigation.show_tab(tabs.ARMIES)
        tab.armies.choose(self.army_id)
        tab.units.choose(self.unit_id)


def find(campaign: Campaign) -> Iterator[Findable]:
    war = campaign.war
    for army in war.armies:
        yield Findable(army.name, "Army", ShowArmy(army.id), army)
    for unit in war.units:
        yield Findable(unit.name, "Unit", ShowArmy(unit.army, unit.id), unit)
    if war.battle:
        yield Findable("The battle", "Battle", ShowTab(tabs.FIELD), war.battle)
