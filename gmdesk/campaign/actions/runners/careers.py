"""Actions on runners in play: finishing creation, and entries in their ledgers."""

from gmdesk.campaign.actions.runners import building
from gmdesk.campaign.journal import Topic
from gmdesk.campaign.state import Campaign
from gmdesk.rules.model import Refusal, edit, find, put
from gmdesk.rules.shadowrun.character.ledger import LedgerEntry
from gmdesk.rules.shadowrun.play import career
from gmdesk.rules.shadowrun.sheet import totals
from gmdesk.rules.shadowrun.sheet.stats import Stats


def finish_creation(campaign: Campaign, runner_id: int) -> Campaign:
    runner = career.finish(totals.work_out(find(campaign.runners, runner_id)), campaign.minutes)
    campaign = campaign.but(runners=put(campaign.runners, runner))
    return campaign.with_entry(Topic.RUNNERS, f"{runner.name} is ready to run.", public=True)


def reopen_creation(campaign: Campaign, runner_id: int) -> Campaign:
    runner = find(campaign.runners, runner_id)
    if runner.career and len(runner.career.ledger) > 1:
        raise Refusal(f"{runner.name} has entries in the ledger, which going back would lose.")
    return campaign.but(runners=edit(campaign.runners, runner_id, career=None))


def enter_in_ledger(campaign: Campaign, runner_id: int, booking: LedgerEntry) -> Campaign:
    if not (booking.karma or booking.points or booking.nuyen):
        raise Refusal("That comes to nothing.")
    runner = career.book(find(campaign.runners, runner_id), booking.but(minutes=campaign.minutes))
    return building.edit_runner(campaign, runner_id, career=runner.career)


def charge_rent(campaign: Campaign, runner_id: int) -> Campaign:
    due = career.rent_due(Stats(find(campaign.runners, runner_id)))
    return enter_in_ledger(campaign, runner_id, due)
