"""Actions on what the GM decides for all runners: the books, their own items, and settings."""

from gmdesk.campaign.state import Campaign
from gmdesk.rules.model import Refusal
from gmdesk.rules.shadowrun.character.runner import Runner
from gmdesk.rules.shadowrun.gear.catalogue import Catalogue, Item, key_of
from gmdesk.rules.shadowrun.gear.items import OwnedItem


def edit_house_rules(campaign: Campaign, /, **changes: object) -> Campaign:
    return campaign.but(house_rules=campaign.house_rules.but(**changes))


def _repriced(runner: Runner, catalogue: Catalogue, changed: tuple[str, str] | None) -> Runner:
    """A runner still being made follows the catalogue. One in play keeps what was paid."""
    item = catalogue.listed.get(changed) if changed else None

    def refigured(owned: OwnedItem) -> OwnedItem:
        for figures in item.ratings if item and key_of(owned) == changed else ():
            if figures.rating == owned.figures.rating:
                return owned.but(figures=figures)
        return owned

    if runner.career:
        return runner
    gear = (
        each.but(climb=catalogue.climb(each, each.figures))
        if key_of(each) in catalogue.listed
        else each
        for each in map(refigured, runner.gear)
    )
    ware, traits = (list(map(refigured, shelf)) for shelf in (runner.ware, runner.traits))
    return runner.but(gear=list(gear), ware=ware, traits=traits)


def _reprice(campaign: Campaign, everything: Catalogue, changed: Item | None) -> Campaign:
    catalogue = everything.allowing(campaign.house_rules.books, campaign.house_rules.items)
    key = key_of(changed) if changed else None
    return campaign.but(runners=[_repriced(each, catalogue, key) for each in campaign.runners])


def allow_books(campaign: Campaign, everything: Catalogue, books: list[str]) -> Campaign:
    return _reprice(edit_house_rules(campaign, books=sorted(books)), everything, None)


def store_item(campaign: Campaign, everything: Catalogue, old: Item | None, new: Item) -> Campaign:
    """Add an item of the GM's, or put one in the place of `old`."""
    own = {key_of(item): item for item in campaign.house_rules.items}
    if key_of(new) in own and (old is None or key_of(old) != key_of(new)):
        raise Refusal(f"There is already an item called {new.name} among {new.group}.")
    if old and key_of(old) != key_of(new):
        own.pop(key_of(old), None)
    own[key_of(new)] = new
    return _reprice(edit_house_rules(campaign, items=list(own.values())), everything, new)


def drop_item(campaign: Campaign, everything: Catalogue, item: Item) -> Campaign:
    """Delete an item of the GM's. One that was a book's is the book's again."""
    own = [each for each in campaign.house_rules.items if key_of(each) != key_of(item)]
    return _reprice(edit_house_rules(campaign, items=own), everything, item)
