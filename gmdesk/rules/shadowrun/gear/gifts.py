"""Gear that one runner gives to another.

At creation the giver goes on paying, so they keep the item, with a `Gift` that points at the
taker's copy. The copy has only an origin, which makes it free. In play, gear simply changes hands.
"""

from collections.abc import Iterator, Sequence

from gmdesk.rules.model import Refusal, edit, find, look_up, put
from gmdesk.rules.shadowrun.character.runner import Runner
from gmdesk.rules.shadowrun.gear.item_tree import ItemTree
from gmdesk.rules.shadowrun.gear.items import Gear, Gift

Runners = tuple[Runner, ...]


def _origin_from(giver: Runner) -> str:
    return f"from {giver.name}"


def _gifts(runners: Sequence[Runner]) -> Iterator[tuple[Runner, Gear, Gift]]:
    """Each giver, with each item that they have given and its gift."""
    for giver in runners:
        for item in giver.gear:
            if item.gift:
                yield giver, item, item.gift


def _paid_for_by(runners: Runners, owner_id: int) -> dict[int | None, tuple[Runner, Gear]]:
    """The giver, and the giver's item, behind each of a runner's copies, by the copy's id."""
    gifts = _gifts(runners)
    return {gift.item_id: (by, item) for by, item, gift in gifts if gift.runner_id == owner_id}


def _copy_of(runners: Runners, gift: Gift) -> tuple[Runner, Gear] | None:
    """The taker of a gift and their copy, if it is linked to one."""
    taker = look_up(runners, gift.runner_id)
    if taker and (copy := look_up(taker.gear, gift.item_id)):
        return taker, copy
    return None


def _with_parts(owner: Runner, item_id: int) -> list[Gear]:
    item = find(owner.gear, item_id)
    return [item, *ItemTree(owner.gear).within(item)]


def _edited(runners: Runners, owner_id: int, item_id: int, **changes: object) -> Runners:
    gear = edit(find(runners, owner_id).gear, item_id, **changes)
    return edit(runners, owner_id, gear=gear)


def _dropped(runners: Runners, owner_id: int, items: Sequence[Gear]) -> Runners:
    gone = {item.id for item in items}
    kept = [item for item in find(runners, owner_id).gear if item.id not in gone]
    return edit(runners, owner_id, gear=kept)


def _with_copy(runners: Runners, taker_id: int, copy: Gear) -> tuple[Runners, Gift]:
    """Add a copy to the taker's gear, and give the link to it."""
    taker = find(runners, taker_id).owning(copy.but(active=False))
    gift = Gift(taker_name=taker.name, runner_id=taker.id, item_id=taker.gear[-1].id)
    return put(runners, taker), gift


def give(runners: Runners, giver_id: int, item_id: int, taker_id: int) -> Runners:
    """Give an item with its parts. A giver who has paid for any of it at creation still does."""
    giver, taker = find(runners, giver_id), find(runners, taker_id)
    bundle = _with_parts(giver, item_id)
    main = bundle[0]
    if main.gift or giver is taker:
        holder = main.gift.taker_name if main.gift else taker.name
        raise Refusal(f"{main.title} is already with {holder}.")
    at_hand = [item for item in bundle if not item.gift]
    if giver.career or all(item.origin for item in bundle):
        return _dropped(_handed_over(runners, giver, at_hand, taker_id), giver_id, bundle)
    new_ids: dict[int | None, int | None] = {}
    for item in at_hand:
        copy = item.but(host=new_ids.get(item.host), origin=_origin_from(giver))
        runners, gift = _with_copy(runners, taker_id, copy)
        runners = _edited(runners, giver_id, item.id, gift=gift, active=False)
        new_ids[item.id] = gift.item_id
    return runners


def _handed_over(runners: Runners, giver: Runner, items: list[Gear], taker_id: int) -> Runners:
    """The taker gets the items. If one was itself a gift, its link moves, or it is back home."""
    payers = _paid_for_by(runners, giver.id)
    new_ids: dict[int | None, int | None] = {}
    for item in items:
        payer, original = payers.get(item.id, (giver, None))
        if original and payer.id == taker_id:
            runners = _edited(runners, payer.id, original.id, gift=None)
            new_ids[item.id] = original.id
            continue
        copy = item.but(host=new_ids.get(item.host), origin=_origin_from(payer))
        runners, gift = _with_copy(runners, taker_id, copy)
        if original:
            runners = _edited(runners, payer.id, original.id, gift=gift)
        new_ids[item.id] = gift.item_id
    return runners


def take_back(runners: Runners, giver_id: int, item_id: int) -> Runners:
    """The giver has an item and its parts again, and any copies of them go."""
    for item in _with_parts(find(runners, giver_id), item_id):
        # Removing one copy can send other parts back, so each is looked at as it now is.
        now = look_up(find(runners, giver_id).gear, item.id)
        if now and now.gift:
            runners = _edited(runners, giver_id, item.id, gift=None)
            if found := _copy_of(runners, now.gift):
                taker, copy = found
                runners = remove(runners, taker.id, copy.id)
    return runners


def remove(runners: Runners, owner_id: int, item_id: int) -> Runners:
    """Remove gear with its parts. What was a gift to the owner goes back to its giver.

    What they gave goes from the taker too, unless they are in play and so have paid for good.
    """
    if not find(runners, owner_id).career:
        runners = take_back(runners, owner_id, item_id)
    bundle = _with_parts(find(runners, owner_id), item_id)
    payers = _paid_for_by(runners, owner_id)
    for item in bundle:
        if item.id in payers:
            giver, original = payers[item.id]
            runners = _edited(runners, giver.id, original.id, gift=None)
    return _dropped(runners, owner_id, bundle)


def relabelled(runners: Runners) -> Runners:
    """Both ends of each linked gift, labelled with the names that the runners now have."""
    for giver, item, gift in _gifts(runners):
        if found := _copy_of(runners, gift):
            taker, copy = found
            if gift.taker_name != taker.name:
                runners = _edited(runners, giver.id, item.id, gift=gift.but(taker_name=taker.name))
            if copy.origin not in ("", _origin_from(giver)):
                runners = _edited(runners, taker.id, copy.id, origin=_origin_from(giver))
    return runners


def _charged_to_taker(runners: Runners, item: Gear) -> Runners:
    """A gift has lost its giver, so a taker who is still being made pays for it."""
    if item.gift and (found := _copy_of(runners, item.gift)):
        taker, copy = found
        if not taker.career:
            return _edited(runners, taker.id, copy.id, origin="")
    return runners


def before_deleting(runners: Runners, giver_id: int) -> Runners:
    """Leave a runner's gifts for their takers to pay for. Gifts to them mend themselves."""
    for item in find(runners, giver_id).gear:
        runners = _charged_to_taker(runners, item)
    return runners


def unlinked(runner: Runner) -> Runner:
    """A runner whose gifts name their takers and hold no ids, which mean nothing elsewhere."""
    gear = [
        item.but(gift=Gift(taker_name=item.gift.taker_name)) if item.gift else item
        for item in runner.gear
    ]
    return runner.but(gear=gear)


def _link_by_name(runners: Runners, giver: Runner, item: Gear, name: str) -> Gift | None:
    """A link to the likeliest copy of an item, among those that no other gift has claimed."""
    host = look_up(giver.gear, item.host)
    hosts_copy = host.gift.item_id if host and host.gift else None
    for taker in runners:
        if taker.id == giver.id or taker.name.casefold() != name.casefold():
            continue
        claimed = _paid_for_by(runners, taker.id)
        wanted = (item.name, _origin_from(giver).casefold())
        alike = [each for each in taker.gear if (each.name, each.origin.casefold()) == wanted]
        if copies := [each for each in alike if each.id not in claimed]:
            copy = max(copies, key=lambda c: (c.host == hosts_copy, c.figures == item.figures))
            return Gift(taker_name=taker.name, runner_id=taker.id, item_id=copy.id)
    return None


def with_imported(runners: Runners, imported: Runner) -> Runners:
    """Add a runner from a file, or put them in the place of the one with their id.

    Gifts to and from them are linked by name. One that they had, and that the file lacks, goes
    back to its giver. One that they gave, and that the file lacks, is for its taker to pay for.
    """
    replaced = look_up(runners, imported.id)
    runners = put(runners, unlinked(imported))
    had = {(giver.id, item.id) for giver, item in _paid_for_by(runners, imported.id).values()}
    for giver_id, item_id in had:
        runners = _edited(runners, giver_id, item_id, gift=Gift(taker_name=imported.name))

    for giver, item, gift in _gifts(runners):
        if gift.runner_id is None:
            link = _link_by_name(runners, find(runners, giver.id), item, gift.taker_name)
            if link or (giver.id, item.id) in had:
                runners = _edited(runners, giver.id, item.id, gift=link)

    if replaced:
        still_given = {(gift.runner_id, gift.item_id) for _, _, gift in _gifts(runners)}
        for _, item, gift in _gifts([replaced]):
            if (gift.runner_id, gift.item_id) not in still_given:
                runners = _charged_to_taker(runners, item)
    return relabelled(runners)
