"""The jar tool: the dice jar, its hordes and treasure rooms, and the dice tray."""

from collections.abc import Iterator

from gmdesk.campaign.state import Campaign
from gmdesk.ui.pages.jar import commands, tabs
from gmdesk.ui.player import scenes
from gmdesk.ui.shell.desk import Desk
from gmdesk.ui.shell.navigation import Findable, ShowTab
from gmdesk.ui.shell.panel import Panel
from gmdesk.ui.shell.tool import Chapter, Tool


def _build_page(desk: Desk) -> Panel:
    from gmdesk.ui.pages.jar.page import JarPage

    return JarPage(desk)


def _find(campaign: Campaign) -> Iterator[Findable]:
    yield Findable("Complications", "Jar", ShowTab(tabs.SET_UP), campaign.jar)
    for preset in campaign.jar.presets:
        yield Findable(preset.name, "Horde preset", ShowTab(tabs.SET_UP), preset)


TOOL = Tool(
    id="jar",
    title="Jar",
    icon="jar",
    hideable=True,
    page=_build_page,
    tabs=(tabs.PLAY, tabs.SET_UP),
    scenes=(scenes.JAR,),
    add_commands=commands.add_commands,
    space_runs="jar.stir",
    find=_find,
    chapters=(Chapter("jar", "The jar"),),
)
