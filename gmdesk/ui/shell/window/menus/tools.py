"""The commands that the tools bring."""

from gmdesk.ui.shell.desk import Desk


def add_commands(desk: Desk) -> None:
    """Each tool's go in a menu of its own, or under a line in the shared menu that it names."""
    for tool in desk.navigation.tools:
        if tool.add_commands is None:
            continue
        if tool.menu:
            menu = desk.commands.menus[tool.menu]
            menu.section()
        else:
            menu = desk.commands.add_tool_menu(tool.id, tool.title)
        tool.add_commands(desk, menu)
