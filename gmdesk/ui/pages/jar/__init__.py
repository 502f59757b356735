"""The jar tool: the dice jar, its hordes and treasure rooms, and the dice tray."""

from gmdesk.ui.pages.jar import commands, tabs
from gmdesk.ui.player import scenes
from gmdesk.ui.shell.desk import Desk
from gmdesk.ui.shell.panel import Panel
from gmdesk.ui.shell.tool import Chapter, Tool


def _build_page(desk: Desk) -> Panel:
    from gmdesk.ui.pages.jar.page import JarPage

    return JarPage(desk)


TOOL = Tool(
    id="jar",
    title="Jar",
    icon="jar",
    hideable=True,
    page=_build_page,
    tabs=(tabs.PLAY, tabs.SET_UP),
    scenes=(scenes.JAR,),
    add_commands=commands.add_commands,
    chapters=(Chapter("jar", "The jar"),),
)
