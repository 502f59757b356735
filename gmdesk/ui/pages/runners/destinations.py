"""Where one can go on the Runners page, and what the palette finds there."""

from collections.abc import Iterator

from gmdesk.campaign.state import Campaign
from gmdesk.ui.pages.runners import tabs
from gmdesk.ui.shell.navigation import Destination, Findable, Navigation


class ShowRunner(Destination):
    """A runner, on whichever step was open."""

    runner_id: int

    def reach(self, navigation: Navigation) -> None:
        navigation.show_tab(tabs.BUILDER).runners.choose(self.runner_id)


class ShowNewRunner(Destination):
    """A runner's first step, with their name ready to be typed over."""

    runner_id: int

    def reach(self, navigation: Navigation) -> None:
        navigation.show_tab(tabs.BUILDER).show_new(self.runner_id)


class ShowSheet(Destination):
    """A runner's sheet."""

    runner_id: int

    def reach(self, navigation: Navigation) -> None:
        navigation.show_tab(tabs.BUILDER).show_sheet(self.runner_id)


class ShowNode(Destination):
    """Shadowville, with one person or place chosen, or none."""

    node_id: int | None = None

    def reach(self, navigation: Navigation) -> None:
        navigation.show_tab(tabs.SHADOWVILLE).choose(self.node_id)


class ShowBooks(Destination):
    """The catalogue, with any books that have just been imported."""

    def reach(self, navigation: Navigation) -> None:
        navigation.show_tab(tabs.CATALOGUE).refresh()


def find(campaign: Campaign) -> Iterator[Findable]:
    for runner in campaign.runners:
        yield Findable(runner.name, "Runner", ShowRunner(runner.id))
    for node in campaign.shadowville.nodes:
        yield Findable(node.name, "Shadowville", ShowNode(node.id))
