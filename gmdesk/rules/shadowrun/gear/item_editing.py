"""An item as the GM edits it: one rating at a time, with its bonuses written out."""

import re
from collections.abc import Sequence
from typing import Any

from gmdesk.rules.model import Refusal, fresh_name
from gmdesk.rules.shadowrun.character.priorities import Attribute
from gmdesk.rules.shadowrun.character.runner import MATRIX
from gmdesk.rules.shadowrun.gear.catalogue import Catalogue, Item
from gmdesk.rules.shadowrun.gear.items import Bonus, Figures, TraitKind, Weapon
from gmdesk.rules.shadowrun.points import WareKind

OWN_BOOK, GEAR = "GM", "gear"
KINDS = (GEAR, *WareKind, *TraitKind)
_UNARMED = Weapon(skill="Unarmed Combat", damage="+0S", accuracy=0)
_TARGETS = ("Initiative", "Stun boxes", "Defence", "Drain", "Fading", "Power points", *MATRIX)


def new_item(catalogue: Catalogue) -> Item:
    return Item(name=fresh_name("New item", (i.name for i in catalogue.items)), book=OWN_BOOK)


def with_next_rating(item: Item) -> Item:
    last = item.ratings[-1]
    ratings = item.ratings if last.rating else (last.but(rating=1),)
    return item.but(ratings=(*ratings, last.but(rating=ratings[-1].rating + 1)))


def values(item: Item, figures: Figures) -> dict[str, Any]:
    """Everything that can be edited, by the keywords of `edited`."""
    weapon = dict(figures.weapon or _UNARMED.but(damage=""))
    return {
        **dict(item),
        **dict(figures),
        **weapon,
        "kind": item.trait or item.ware or GEAR,
        "essence": float(figures.essence),
        "cost": float(figures.cost),
        "boosts": tuple(f"{boost.target} {boost.amount:+}" for boost in figures.boosts),
    }


def _boost(written: str, before: Sequence[Bonus], catalogue: Catalogue) -> Bonus:
    parts = re.fullmatch(r"(.+?)\s*([+−-]\s*\d{1,3})", written.strip())
    if parts is None:
        raise Refusal(f"“{written}” should be a figure and an amount, such as Agility +1.")
    in_use = (b.target for item in catalogue.items for f in item.ratings for b in f.boosts)
    known = (*_TARGETS, *(a.title() for a in Attribute), *(s.name for s in catalogue.skills))
    spellings = {each.casefold(): each for each in (*in_use, *known)} | {"armor": "Armour"}
    if (target := spellings.get(parts[1].casefold())) is None:
        raise Refusal(f"“{parts[1]}” is not an attribute, a skill or a figure on the sheet.")
    family = next((old.family for old in before if old.target == target), "")
    amount = int(parts[2].replace("−", "-").replace(" ", ""))
    return Bonus(target=target, amount=amount, family=family)


def edited(catalogue: Catalogue, item: Item, rating: int, key: str, value: Any) -> Item:
    if key == "kind":
        ware, trait = (value if isinstance(value, kind) else None for kind in (WareKind, TraitKind))
        return item.but(ware=ware, trait=trait)
    if key in Item.model_fields:
        return item.but(**{key: value})
    figures = item.at(rating)
    if key in Weapon.model_fields:
        peers = (i.ratings[0].weapon for i in catalogue.items if i.group == item.group)
        weapon = (figures.weapon or next(filter(None, peers), _UNARMED)).but(**{key: value})
        figures = figures.but(weapon=weapon if weapon.damage else None)
    elif key == "boosts":
        figures = figures.but(boosts=[_boost(each, figures.boosts, catalogue) for each in value])
    else:
        figures = figures.but(**{key: value})
    return item.but(ratings=[figures if old.rating == rating else old for old in item.ratings])
