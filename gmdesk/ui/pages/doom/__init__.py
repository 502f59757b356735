"""The doom tool: tracks that fill as trouble nears, and the hourglass."""

from gmdesk.ui.pages.doom import commands, destinations
from gmdesk.ui.shell.commands import SharedMenu
from gmdesk.ui.shell.tool import Chapter, Tool

TOOL = Tool(
    id="doom",
    title="Doom",
    icon="doom",
    page=destinations.build_page,
    add_commands=commands.add_commands,
    menu=SharedMenu.TIME,
    find=destinations.find,
    chapters=(Chapter("doom", "Doom tracks"),),
    listed_after="jar",
)
