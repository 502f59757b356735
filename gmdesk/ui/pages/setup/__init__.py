"""The setup tool: the campaign's name, calendar and pages, and the party."""

from gmdesk.ui.pages.setup import destinations
from gmdesk.ui.shell.tool import Tool

TOOL = Tool(
    id="setup",
    title="Campaign",
    icon="campaign",
    released_name="campaign",
    page=destinations.build_page,
    find=destinations.find,
)
