"""Actions on Shadowrun characters."""

from gmdesk.campaign.state import Campaign
from gmdesk.rules.model import edit, find, fresh_name, next_id, without
from gmdesk.rules.shadowrun.points import Access, with_needs
from gmdesk.rules.shadowrun.priorities import Attribute, Letter, natural_range
from gmdesk.rules.shadowrun.runner import Gear, Implant, Runner, Safehouse


def add_runner(campaign: Campaign) -> Campaign:
    runners = campaign.runners
    name = fresh_name("New runner", (runner.name for runner in runners))
    return campaign.but(runners=(*runners, Runner(id=next_id(runners), name=name)))


def edit_runner(campaign: Campaign, /, runner_id: int, **changes: object) -> Campaign:
    return campaign.but(runners=edit(campaign.runners, runner_id, **changes))


def delete_runner(campaign: Campaign, runner_id: int) -> Campaign:
    return campaign.but(runners=without(campaign.runners, runner_id))


def choose_priority(campaign: Campaign, runner_id: int, column: str, letter: Letter) -> Campaign:
    runner = find(campaign.runners, runner_id)
    chosen = runner.priorities.choose(column, letter, swap=not runner.sum_to_ten)
    return edit_runner(campaign, runner_id, priorities=chosen)


def set_attribute(campaign: Campaign, runner_id: int, attribute: Attribute, to: int) -> Campaign:
    runner = find(campaign.runners, runner_id)
    spent = runner.spent.but(**{attribute.value: to - natural_range(runner.metatype, attribute)[0]})
    return edit_runner(campaign, runner_id, spent=spent)


def set_access(campaign: Campaign, runner_id: int, access: Access, held: bool) -> Campaign:
    """Taking an access takes what it needs. Dropping one drops what needs it."""
    before = find(campaign.runners, runner_id).access
    if held:
        after = with_needs({*before, access})
    else:
        after = {each for each in before if access not in with_needs([each])}
    return edit_runner(campaign, runner_id, access=[each for each in Access if each in after])


def buy(campaign: Campaign, runner_id: int, item: Implant | Gear | Safehouse) -> Campaign:
    shelf = _shelf(item)
    owned = getattr(find(campaign.runners, runner_id), shelf)
    return edit_runner(campaign, runner_id, **{shelf: (*owned, item.but(id=next_id(owned)))})


def change_item(
    campaign: Campaign, /, runner_id: int, item: Implant | Gear | Safehouse, **changes: object
) -> Campaign:
    owned = getattr(find(campaign.runners, runner_id), _shelf(item))
    return edit_runner(campaign, runner_id, **{_shelf(item): edit(owned, item.id, **changes)})


def remove_item(campaign: Campaign, runner_id: int, item: Implant | Gear | Safehouse) -> Campaign:
    owned = getattr(find(campaign.runners, runner_id), _shelf(item))
    return edit_runner(campaign, runner_id, **{_shelf(item): without(owned, item.id)})


def _shelf(item: Implant | Gear | Safehouse) -> str:
    return {Implant: "ware", Gear: "gear", Safehouse: "safehouses"}[type(item)]
