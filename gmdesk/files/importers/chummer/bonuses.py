"""Chummer's bonuses as boosts: `bonus` in its data files, and `improvements` in a save."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from gmdesk.files.importers.chummer.xml_nodes import evaluate, text, whole
from gmdesk.rules.shadowrun.character.priorities import Attribute
from gmdesk.rules.shadowrun.gear.items import CHOSEN_ATTRIBUTE, CHOSEN_SKILL, Bonus

ATTRIBUTES = {each.short: each.title() for each in Attribute} | {"RES": "Resonance"}
_Found = Iterator[tuple[str, int, str]]  # target, amount and family
# Data files and saves call most bonuses by one name, but for letter case.
_PLAIN = {
    "armor": "Armour",
    "physicallimit": "Physical limit",
    "mentallimit": "Mental limit",
    "sociallimit": "Social limit",
    "damageresistance": "Resist damage",
    "dodge": "Defence",
    "initiative": "Initiative",
    "initiativepass": "Initiative dice",
    "initiativedice": "Initiative dice",
    "initiativediceadd": "Initiative dice",
    "physicalcm": "Physical boxes",
    "stuncm": "Stun boxes",
    "nativelanguagelimit": "Native languages",
    "lifestylecost": "Lifestyle %",
    "adeptpowerpoints": "Power points",
    "drainresist": "Drain",
    "drainresistance": "Drain",
    "livingpersonafirewall": "Firewall",
}
_PERCENTAGES = {
    "cyberwareessmultiplier": "Cyberware grade %",
    "cyberwareesscost": "Cyberware grade %",
    "biowareessmultiplier": "Bioware grade %",
    "biowareesscost": "Bioware grade %",
    "cyberwaretotalessmultiplier": "Cyberware Essence %",
    "biowaretotalessmultiplier": "Bioware Essence %",
}
_NAMED = {
    "skill": "{}",
    "specificskill": "{}",
    "skillgroup": "{} group",
    "skillcategory": "{} skills",
    "skillattribute": "{} skills",
}
_NAMED_PERCENTAGES = {
    "skillcategorypointcostmultiplier": "{} points %",
    "skillcategorykarmacostmultiplier": "{} Karma %",
}


def _common(kind: str, name: str, amount: int, family: str) -> _Found:
    name = ATTRIBUTES.get(name, name.removesuffix(" Active"))
    if kind in _PLAIN:
        yield _PLAIN[kind], amount, "reflexes" if kind[10:] in ("pass", "dice") else family
    elif kind in _PERCENTAGES:
        yield _PERCENTAGES[kind], amount - 100, ""
    elif kind in _NAMED and name:
        yield _NAMED[kind].format(name), amount, family
    elif kind in _NAMED_PERCENTAGES:
        yield _NAMED_PERCENTAGES[kind].format(name), amount - 100, ""
    elif kind == "addlimb":
        yield "Limbs", amount, ""
    elif kind == "disablebioware":
        yield "No bioware", 1, ""


def _of_bonus(bonus: Element, rating: int, unique: str) -> _Found:
    def amount(*paths: str) -> int:
        written = next(filter(None, (text(bonus, path) for path in paths)), "0")
        return int(evaluate(written, rating))

    family = "reflexes" if bonus.get("precedence") == "0" else unique
    family = "skin" if bonus.get("group") else family
    kind, name = bonus.tag, text(bonus, "name")
    if kind == "specificattribute" and name in ATTRIBUTES:
        yield ATTRIBUTES[name], amount("val"), family
        yield f"{ATTRIBUTES[name]} maximum", amount("max"), ""
    elif kind == "conditionmonitor":
        yield "Physical boxes", amount("physical"), ""
        yield "Stun boxes", amount("stun"), ""
    elif kind in ("selectskill", "selectattribute", "selectattributes"):
        blank = CHOSEN_SKILL if kind == "selectskill" else CHOSEN_ATTRIBUTE
        yield blank, amount(".//val"), ""
        yield f"{blank} maximum", amount(".//max"), ""
    elif any(_common(kind, name, 1, "")):
        yield from _common(kind, name, amount("bonus", "val", "."), family)


def _boosts(found: _Found, times: int = 1) -> list[Bonus]:
    return [Bonus(target=t, amount=n * times, family=family) for t, n, family in found if n]


def from_data(entry: Element, rating: int, times: int = 1) -> list[Bonus]:
    """Those that always apply. One with a condition is left to the table."""
    unique = next((each.get("unique", "") for each in entry.iterfind("bonus")), "")
    always = (each for each in entry.iterfind("bonus/*") if each.find("condition") is None)
    return [boost for each in always for boost in _boosts(_of_bonus(each, rating, unique), times)]


def from_improvement(improvement: Element) -> list[Bonus] | None:
    """None if gmdesk has no figure for it."""
    kind, name = text(improvement, "improvementttype").lower(), text(improvement, "improvedname")
    unique, times = text(improvement, "unique"), max(1, whole(improvement, "rating", 1))
    family = {"precedence0": "reflexes", "group0": "skin"}.get(unique, "")
    if kind == "attribute":
        target = ATTRIBUTES.get(name, "")
        changes = ((target, whole(improvement, "aug") * times, family),)
        changes_to_most = ((f"{target} maximum", whole(improvement, "max"), ""),)
        return _boosts(iter((*changes, *changes_to_most))) if target else []
    if kind == "attributelevel" and name in ATTRIBUTES:
        return _boosts(iter([(ATTRIBUTES[name], whole(improvement, "val"), "")]))
    found = list(_common(kind, name, whole(improvement, "val"), family))
    return _boosts(iter(found)) if found and not text(improvement, "condition") else None
