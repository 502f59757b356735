"""Actions on the pay for a run."""

from gmdesk.campaign.actions.runners import careers
from gmdesk.campaign.journal import Topic
from gmdesk.campaign.state import Campaign
from gmdesk.rules.model import Refusal
from gmdesk.rules.shadowrun.character.ledger import LedgerEntry
from gmdesk.rules.shadowrun.character.runner import Runner
from gmdesk.rules.shadowrun.play import pay
from gmdesk.rules.shadowrun.play.pay import Pay, Run
from gmdesk.rules.wording import counted


def team(campaign: Campaign) -> list[Runner]:
    return [runner for runner in campaign.runners if runner.id not in campaign.run.absent]


def pay_text(campaign: Campaign, amount: Pay) -> str:
    """In the currencies that the team uses."""
    used = {runner.in_nuyen for runner in team(campaign)} or {True, False}
    sums = {True: f"{amount.nuyen:,}¥", False: counted(amount.points, "minor point")}
    return " or ".join(text for in_nuyen, text in sums.items() if in_nuyen in used)


def edit_run(campaign: Campaign, /, **changes: object) -> Campaign:
    return campaign.but(run=campaign.run.but(**changes))


def edit_terms(campaign: Campaign, /, which: str, **changes: object) -> Campaign:
    """`which` is `expected` or `happened`."""
    terms = getattr(campaign.run, which)
    if terms is None:
        raise Refusal("Quote the run first.")
    return edit_run(campaign, **{which: terms.but(**changes)})


def send_on_run(campaign: Campaign, runner_id: int, going: bool) -> Campaign:
    others = set(campaign.run.absent) - {runner_id}
    return edit_run(campaign, absent=sorted(others if going else others | {runner_id}))


def quote_run(campaign: Campaign) -> Campaign:
    run = campaign.run
    line = f"{run.name} pays {pay_text(campaign, pay.worth(run.expected))} each."
    campaign = edit_run(campaign, happened=run.happened or run.expected).but(caption=line)
    return campaign.with_entry(Topic.RUNNERS, line, public=True)


def pay_team(campaign: Campaign) -> Campaign:
    due, run = pay.due(campaign.run), campaign.run
    if run.happened is None or not team(campaign):
        raise Refusal("Nobody is on this run." if run.happened else "Quote the run first.")
    text = f"{run.name}: {pay_text(campaign, due)} and {due.karma} Karma each."
    for runner in team(campaign):
        cash = {"nuyen": due.nuyen} if runner.in_nuyen else {"points": due.points}
        booking = LedgerEntry(text=run.name, karma=due.karma, **cash)
        if runner.career is None or due.karma or any(cash.values()):
            campaign = careers.enter_in_ledger(campaign, runner.id, booking)
    return campaign.but(run=Run(absent=run.absent), caption=text).with_entry(
        Topic.RUNNERS, text, public=True
    )
