"""Actions on Shadowrun characters. Whatever changes a runner in play is charged to their ledger."""

from collections.abc import Sequence
from typing import Any

from gmdesk.campaign import references
from gmdesk.campaign.journal import Topic
from gmdesk.campaign.state import Campaign
from gmdesk.rules.model import Refusal, edit, find, fresh_name, put
from gmdesk.rules.shadowrun.character.priorities import Attribute, Letter
from gmdesk.rules.shadowrun.character.runner import SHELVES, Owned, Runner
from gmdesk.rules.shadowrun.character.skills import Skill
from gmdesk.rules.shadowrun.gear.item_tree import ItemTree
from gmdesk.rules.shadowrun.gear.items import Gear, Implant, OwnedItem
from gmdesk.rules.shadowrun.points import Access, with_needs


def _store(campaign: Campaign, runner: Runner) -> Campaign:
    before = find(campaign.runners, runner.id)
    if before.career is None:
        return campaign.but(runners=put(campaign.runners, runner))
    from gmdesk.rules.shadowrun.play import career  # which start-up can do without

    runner = career.settle(before, runner, campaign.house_rules, campaign.minutes)
    campaign = campaign.but(runners=put(campaign.runners, runner))
    for booking in runner.career.ledger[len(before.career.ledger) :] if runner.career else ():
        text = f"{runner.name}: {booking.text}, {career.worded(booking)}."
        campaign = campaign.with_entry(Topic.RUNNERS, text, public=True)
    return campaign


def add_runner(campaign: Campaign, start: Runner | None = None) -> Campaign:
    runners, start = campaign.runners, start or Runner(id=0, name="New runner")
    name = fresh_name(start.name, (runner.name for runner in runners))
    return campaign.but(runners=(*runners, start.but(id=campaign.new_id(runners), name=name)))


def import_runner(campaign: Campaign, runner: Runner) -> Campaign:
    """Add a runner, or update the one of that name, whose GM's notes are kept."""
    same = [each for each in campaign.runners if each.name.casefold() == runner.name.casefold()]
    if same:
        runner = runner.but(id=same[0].id, notes=same[0].notes or runner.notes)
    else:
        runner = runner.but(id=campaign.new_id(campaign.runners))
    text = f"{'Updated' if same else 'Imported'} the runner {runner.name}."
    return campaign.but(runners=put(campaign.runners, runner)).with_entry(Topic.RUNNERS, text)


def edit_runner(campaign: Campaign, /, runner_id: int, **changes: object) -> Campaign:
    if "metatype" in changes:
        changes["variant"] = None
    if "name" in changes and (square := campaign.shadowville.squares().get(runner_id)) is not None:
        nodes = edit(campaign.shadowville.nodes, square, name=changes["name"])
        campaign = campaign.but(shadowville=campaign.shadowville.but(nodes=nodes))
    return _store(campaign, find(campaign.runners, runner_id).but(**changes))


def delete_runner(campaign: Campaign, runner_id: int) -> Campaign:
    """Their square stays on the relationship map, as part of its story."""
    ville = campaign.shadowville
    if ville.turns and ville.turns[0].runner == runner_id:  # their turn ends unfinished
        campaign = campaign.but(shadowville=ville.but(added=None))
    return references.delete(campaign, Runner, runner_id)


def choose_priority(campaign: Campaign, runner_id: int, column: str, letter: Letter) -> Campaign:
    runner = find(campaign.runners, runner_id)
    chosen = runner.priorities.choose(column, letter, swap=not runner.sum_to_ten)
    return edit_runner(campaign, runner_id, priorities=chosen)


def set_attribute(campaign: Campaign, runner_id: int, attribute: Attribute, to: int) -> Campaign:
    """With points at creation, and with Karma in play."""
    runner = find(campaign.runners, runner_id)
    steps = to - runner.minimum(attribute)
    if runner.career is None:
        return edit_runner(campaign, runner_id, spent=runner.spent.but(**{attribute.value: steps}))
    raised = runner.raised.but(**{attribute.value: max(0, steps - runner.spent.on(attribute))})
    return edit_runner(campaign, runner_id, raised=raised)


def set_access(campaign: Campaign, runner_id: int, access: Access, held: bool) -> Campaign:
    """Taking an access takes what it needs. Dropping one drops what needs it."""
    before = find(campaign.runners, runner_id).access
    if held:
        after = with_needs({*before, access})
    else:
        after = {each for each in before if access not in with_needs([each])}
    return edit_runner(campaign, runner_id, access=[each for each in Access if each in after])


def buy(campaign: Campaign, runner_id: int, item: Owned) -> Campaign:
    return _store(campaign, find(campaign.runners, runner_id).owning(item))


def change_item(campaign: Campaign, /, runner_id: int, item: Owned, **changes: object) -> Campaign:
    shelf = SHELVES[type(item)]
    owned = edit(getattr(find(campaign.runners, runner_id), shelf), item.id, **changes)
    if isinstance(item, Implant) and changes.keys() & {"grade", "host"}:
        tree = ItemTree(owned)  # a part has its host's grade
        main = tree.outermost(find(owned, item.id))
        for part in tree.within(main):
            owned = edit(owned, part.id, grade=main.grade)
    return edit_runner(campaign, runner_id, **{shelf: owned})


def _with_parts(owned: Sequence[Any], item: Owned) -> list[Any]:
    return [item, *ItemTree(owned).within(item)] if isinstance(item, OwnedItem) else [item]


def _less(runner: Runner, item: Owned) -> Runner:
    shelf = SHELVES[type(item)]
    gone = {each.id for each in _with_parts(getattr(runner, shelf), item)}
    return runner.but(**{shelf: [each for each in getattr(runner, shelf) if each.id not in gone]})


def remove_item(campaign: Campaign, runner_id: int, item: Owned) -> Campaign:
    """Its parts go with it. So does the team mate's copy, if it was bought for one."""
    runner = find(campaign.runners, runner_id)
    for other in campaign.runners:
        if isinstance(item, Gear) and item.given_to == other.name and not runner.career:
            gifts = (g for g in other.gear if (g.name, g.origin) == (item.name, _from(runner)))
            if gift := next(gifts, None):
                campaign = _store(campaign, _less(other, gift))
    return _store(campaign, _less(runner, item))


def _from(giver: Runner) -> str:
    return f"from {giver.name}"


def give_item(campaign: Campaign, runner_id: int, item: Gear, to: int) -> Campaign:
    """At creation the giver still pays for it. In play it simply changes hands."""
    giver, taker = find(campaign.runners, runner_id), find(campaign.runners, to)
    if item.given_to or giver is taker:
        raise Refusal(f"{item.title} is already with {item.given_to or taker.name}.")
    bundle, ids = _with_parts(giver.gear, item), dict[int | None, int]()
    for each in bundle:
        taker = taker.owning(each.but(host=ids.get(each.host), origin=_from(giver), active=False))
        ids[each.id] = taker.gear[-1].id
        giver = giver.but(gear=edit(giver.gear, each.id, given_to=taker.name))
    if giver.career or item.origin:
        giver = _less(giver, item)
    text = f"{giver.name} gives {item.title} to {taker.name}."
    return _store(_store(campaign, giver), taker).with_entry(Topic.RUNNERS, text, public=True)


def train(
    campaign: Campaign, /, runner_id: int, name: str, covered: Sequence[Skill], **changes: object
) -> Campaign:
    return _store(campaign, find(campaign.runners, runner_id).training(name, covered, **changes))


def waive_rule(campaign: Campaign, runner_id: int, fault: str, waived: bool) -> Campaign:
    others = set(find(campaign.runners, runner_id).waived) - {fault}
    return edit_runner(campaign, runner_id, waived=sorted(others | {fault} if waived else others))
