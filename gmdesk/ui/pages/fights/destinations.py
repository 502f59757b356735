"""Where one can go on the Fights page, and what the palette finds there."""

from collections.abc import Iterator

from gmdesk.campaign.state import Campaign
from gmdesk.ui.pages.fights import tabs
from gmdesk.ui.shell.navigation import Destination, Findable, Navigation


class ShowFight(Destination):
    """The quick fight, with the keyboard on any foe that still needs a CR."""

    def reach(self, navigation: Navigation) -> None:
        navigation.show_tab(tabs.QUICK_FIGHT).focus_on_missing_cr()


class ShowMonster(Destination):
    """A trick monster."""

    monster_id: int

    def reach(self, navigation: Navigation) -> None:
        navigation.show_tab(tabs.MONSTERS).table.choose(self.monster_id)


def find(campaign: Campaign) -> Iterator[Findable]:
    for monster in campaign.deadly.monsters:
        yield Findable(monster.name, "Monster", ShowMonster(monster.id))
