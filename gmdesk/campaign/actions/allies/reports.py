"""Actions on the reports that teams bring home."""

from collections.abc import Sequence

from gmdesk.campaign.actions.allies import returns
from gmdesk.campaign.actions.allies.roster import set_up_board
from gmdesk.campaign.journal import Topic
from gmdesk.campaign.state import Campaign
from gmdesk.rules.model import Refusal


def tell_reports(campaign: Campaign, indexes: Sequence[int] | None = None) -> Campaign:
    """Show the players how these missions went, or all that they have not heard of."""
    reports = list(campaign.board.reports)
    untold = [index for index, report in enumerate(reports) if not report.shown]
    if indexes:
        untold = [index for index in untold if index in indexes]
    if not untold:
        raise Refusal("The players have heard every report.")
    for index in untold:
        reports[index] = reports[index].but(shown=True, told_on=campaign.today)
        campaign = campaign.with_entry(
            Topic.ALLIES, returns.report_text(reports[index]), public=True
        )
    return set_up_board(campaign, reports=reports)
