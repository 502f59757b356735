"""Actions on Shadowrun characters."""

from collections.abc import Sequence

from gmdesk.campaign.journal import Tool
from gmdesk.campaign.state import Campaign
from gmdesk.rules.model import edit, find, fresh_name, next_id, put, without
from gmdesk.rules.shadowrun.points import Access, with_needs
from gmdesk.rules.shadowrun.priorities import Attribute, Letter
from gmdesk.rules.shadowrun.runner import SHELVES, Owned, Runner
from gmdesk.rules.shadowrun.skills import Skill


def add_runner(campaign: Campaign, start: Runner | None = None) -> Campaign:
    runners, start = campaign.runners, start or Runner(id=0, name="New runner")
    name = fresh_name(start.name, (runner.name for runner in runners))
    return campaign.but(runners=(*runners, start.but(id=next_id(runners), name=name)))


def import_runner(campaign: Campaign, runner: Runner) -> Campaign:
    """Add a runner, or update the one of that name, whose GM's notes are kept."""
    same = [each for each in campaign.runners if each.name.casefold() == runner.name.casefold()]
    runner = (
        runner.but(id=same[0].id, notes=same[0].notes)
        if same
        else runner.but(id=next_id(campaign.runners))
    )
    text = f"{'Updated' if same else 'Imported'} the runner {runner.name}."
    return campaign.but(runners=put(campaign.runners, runner)).noting(Tool.RUNNERS, text)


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
    spent = runner.spent.but(**{attribute.value: to - runner.minimum(attribute)})
    return edit_runner(campaign, runner_id, spent=spent)


def set_access(campaign: Campaign, runner_id: int, access: Access, held: bool) -> Campaign:
    """Taking an access takes what it needs. Dropping one drops what needs it."""
    before = find(campaign.runners, runner_id).access
    if held:
        after = with_needs({*before, access})
    else:
        after = {each for each in before if access not in with_needs([each])}
    return edit_runner(campaign, runner_id, access=[each for each in Access if each in after])


def buy(campaign: Campaign, runner_id: int, item: Owned) -> Campaign:
    return campaign.but(
        runners=put(campaign.runners, find(campaign.runners, runner_id).owning(item))
    )


def change_item(campaign: Campaign, /, runner_id: int, item: Owned, **changes: object) -> Campaign:
    owned = getattr(find(campaign.runners, runner_id), SHELVES[type(item)])
    return edit_runner(
        campaign, runner_id, **{SHELVES[type(item)]: edit(owned, item.id, **changes)}
    )


def remove_item(campaign: Campaign, runner_id: int, item: Owned) -> Campaign:
    owned = getattr(find(campaign.runners, runner_id), SHELVES[type(item)])
    return edit_runner(campaign, runner_id, **{SHELVES[type(item)]: without(owned, item.id)})


def train(
    campaign: Campaign, /, runner_id: int, name: str, covered: Sequence[Skill], **changes: object
) -> Campaign:
    runner = find(campaign.runners, runner_id).training(name, covered, **changes)
    return campaign.but(runners=put(campaign.runners, runner))


def waive_rule(campaign: Campaign, runner_id: int, fault: str, waived: bool) -> Campaign:
    others = set(find(campaign.runners, runner_id).waived) - {fault}
    return edit_runner(campaign, runner_id, waived=sorted(others | {fault} if waived else others))
