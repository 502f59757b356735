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
    news = [at for at, r in enumerate(reports) if not r.shown and (not indexes or at in indexes)]
    if not news:
        raise Refusal("The players have heard every report.")
    for at in news:
        reports[at] = reports[at].but(shown=True, told_on=campaign.today)
        campaign = campaign.with_entry(Topic.ALLIES, returns.report_text(reports[at]), public=True)
    return set_up_board(campaign, reports=reports)
