"""The setup tool: the campaign's name, calendar and pages, and the party."""

from gmdesk.ui.shell.desk import Desk
from gmdesk.ui.shell.panel import Panel
from gmdesk.ui.shell.tool import Tool


def _build_page(desk: Desk) -> Panel:
    from gmdesk.ui.pages.setup.page import SetupPage

    return SetupPage(desk)


TOOL = Tool(
    id="setup",
    title="Campaign",
    icon="campaign",
    released_name="campaign",
    page=_build_page,
)
