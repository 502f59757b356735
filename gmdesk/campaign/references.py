"""Checking every reference in a campaign, and mending them all when a thing is deleted.

`gmdesk.rules.ids` says how a reference is declared. Nothing here knows any tool.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from gmdesk.campaign.reference_tree import GONE, Ids, Rebuild, Survey, tree_of
from gmdesk.campaign.state import Campaign
from gmdesk.rules.model import Frozen, Refusal, Thing
from gmdesk.rules.wording import spoken

# The last survey of each field of a campaign, with the value that it was of.
_surveyed: dict[str, tuple[object, Survey]] = {}


def _surveys(campaign: Campaign) -> Iterator[Survey]:
    """One for each part of the campaign. A part that is the same object is not walked again."""
    for name, branch in tree_of(Campaign).fields.items():
        part = getattr(campaign, name)
        last = _surveyed.get(name)
        if last is None or last[0] is not part:
            survey = Survey()
            branch.survey([part], survey)
            last = _surveyed[name] = (part, survey)
        yield last[1]


def ids_in(campaign: Campaign) -> Ids:
    """The id of every thing in a campaign, by the name of its class."""
    found: dict[str, set[int]] = defaultdict(set)
    for survey in _surveys(campaign):
        for class_name, ids in survey.present.items():
            found[class_name].update(ids)
    return found


def check(campaign: Campaign) -> None:
    """Refuse two things with one id, and any reference to a thing that is not there."""
    surveys = list(_surveys(campaign))
    known, list_names = {}, {}
    for survey in surveys:
        for class_name, ids in survey.present.items():
            known[class_name] = set(ids)
            list_names[class_name] = spoken(survey.list_names[class_name])
            if len(known[class_name]) < len(ids):
                raise Refusal(f"Two of the {list_names[class_name]} have the same id.")
    for survey in surveys:
        for class_name, ids in survey.referred_to.items():
            if missing := set(ids) - known[class_name]:
                name = list_names[class_name]
                raise Refusal(f"Number {min(missing)} is used, but is not among the {name}.")


def delete(campaign: Campaign, kind: type[Thing], *ids: int) -> Campaign:
    """Delete things, all that cannot do without them, and every reference to any of those."""
    if not ids:
        return campaign
    before = ids_in(campaign)
    deleted = {kind.__name__: set(ids)}
    # One deletion can bring on another, and a campaign is not valid until the last is known.
    while True:
        left = ids_in(_pruned(campaign, deleted, _unchecked_copy))
        also = {name: before[name] - left[name] - deleted.get(name, set()) for name in before}
        if not any(also.values()):
            break
        for name, more in also.items():
            if more:
                deleted.setdefault(name, set()).update(more)
    highest = max(campaign.highest_deleted_id, *map(max, deleted.values()))
    return _pruned(campaign, deleted, _checked_copy).but(highest_deleted_id=highest)


def _pruned(campaign: Campaign, deleted: Ids, rebuild: Rebuild) -> Campaign:
    pruned: Campaign = tree_of(Campaign).prune(campaign, deleted, rebuild)
    if pruned is GONE:
        raise Refusal("The campaign cannot do without that.")
    return pruned


def _unchecked_copy(model: Frozen, changes: dict[str, Any]) -> Frozen:
    return model.model_copy(update=changes)


def _checked_copy(model: Frozen, changes: dict[str, Any]) -> Frozen:
    return model.but(**changes)
