"""The journal tool: all that has happened, the GM's notes, and the picture on show."""

from gmdesk.ui.pages.journal import commands, destinations
from gmdesk.ui.player import scenes
from gmdesk.ui.shell.commands import SharedMenu
from gmdesk.ui.shell.desk import Desk
from gmdesk.ui.shell.tool import Tool
from gmdesk.ui.shell.window.menus.players import choose_picture


def _show_the_picture(desk: Desk) -> None:
    if desk.document.campaign.picture:
        desk.players.showing.show(scenes.PICTURE, first_page=True)
    else:
        choose_picture(desk)


TOOL = Tool(
    id="journal",
    title="Journal",
    icon="journal",
    page=destinations.build_page,
    find=destinations.find,
    scenes=(scenes.PICTURE,),
    scene_commands={scenes.PICTURE: _show_the_picture},
    add_commands=commands.add_commands,
    menu=SharedMenu.EDIT,
)
