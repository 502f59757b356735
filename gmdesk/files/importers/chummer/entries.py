"""One item of Chummer's as ours. Data files and saves write an item with the same fields."""

import re
from decimal import Decimal
from typing import Any
from xml.etree.ElementTree import Element

from gmdesk.files import bundled
from gmdesk.files.importers.chummer.xml_nodes import at_rating, evaluate, flag, text, texts, whole
from gmdesk.rules.shadowrun.gear.items import CORE_BOOK, Bonus, Figures, Switch, Vehicle, Weapon
from gmdesk.rules.shadowrun.points import Legality
from gmdesk.rules.shadowrun.sheet.stats import PLAIN_LIMB

WARE, MODS = ("cyberware", "bioware"), ("armormod", "vehiclemod", "accessory")
_PARTS = {
    "accessory": "Weapon accessories",
    "armormod": "Armour modifications",
    "vehiclemod": "Vehicle modifications",
}
_HOLDS = {
    "weapon": (_PARTS["accessory"], "Underbarrel weapons"),
    "armor": (_PARTS["armormod"],),
    "vehicle": (_PARTS["vehiclemod"],),
}
_SKILLS = {
    "Automatics": "Assault Rifles|Carbines|Machine Pistols|Submachine",
    "Pistols": "Pistols|Holdouts|Tasers",
    "Longarms": "Shotguns|Rifles",
    "Archery": "Bows|Crossbows",
    "Blades": "Blades",
    "Clubs": "Clubs|Improvised",
    "Unarmed Combat": "Unarmed|Quality|Bio-Weapon|Cyberweapon",
    "Exotic Melee Weapon": "Exotic Melee",
    "Exotic Ranged Weapon": "Exotic Ranged|Flamethrowers|Laser",
    "Throwing Weapons": "Gear",
}
_CONSUMED = {"Ammunition", "Explosives", "Drugs", "Toxins", "BTLs", "Chemicals"}
_CONSUMED |= {"Reagents", "Slap patches"}
_HOST_NAMES = ("parentdetails/OR/name", "weapondetails/name")
_BONDING = {"Power": 6, "Qi|Spell(?! Shaping)|Sustaining|Counter|Summoning|Banishing|Binding": 2}
_MORE_BOOSTS = {
    r"^Clearsight Autosoft": "Drone perception",
    r"Maneuvering Autosoft": "Drone piloting",
    r"Targeting Autosoft": "Drone attack",
    r"Evasion Autosoft": "Drone defence",
    r"^Encryption$": "Firewall",
    r"^Toolbox$": "Data Processing",
    r"^Decryption$": "Attack",
    r"^Stealth$": "Sleaze",
}


def group(kind: str, category: str, name: str = "") -> str:
    names = bundled.chummer_names()
    splits = names.splits.get(category, {}) if name else {}
    split = (ours for pattern, ours in splits.items() if re.search(pattern, name))
    plain = "Drones" if category.startswith("Drones") else category.capitalize() or "Other"
    return _PARTS.get(kind) or next(split, None) or names.groups.get(category, plain)


def listing(kind: str, node: Element) -> dict[str, Any]:
    """The fields of a `Listing`. `kind` is Chummer's tag for the entry, such as `cyberware`."""
    name, category = text(node, "name"), text(node, "category")
    ours = group(kind, category, name)
    inside = (*texts(node, "allowsubsystems/category"), *texts(node, "addoncategory"))
    inside += tuple(text(node, "subsystems").split(",")) if text(node, "subsystems") else ()
    hosts = node.find("required/parentdetails")
    return {
        "name": name,
        "group": ours,
        "book": text(node, "source", CORE_BOOK),
        "page": whole(node, "page"),
        "excludes": sorted(set(texts(node, "forbidden/oneof/*"))),
        "requires": [*texts(node, "required/oneof/*"), *texts(node, "required/allof/metatype")],
        "includes": [*texts(node, "subsystems/*/name"), *texts(node, "accessories/*/name")],
        "holds": ("Licences",)
        if name == "Fake SIN"
        else _HOLDS.get(kind) or [group("", each) for each in inside if each != "Custom"],
        "needs_host": kind in MODS
        or (flag(node, "requireparent") and ours != "Sensors")
        or (hosts is not None and hosts.find(".//NONE") is None)
        or ours in ("Underbarrel weapons", "Sensor functions"),
        "only_in": [name for path in _HOST_NAMES for name in texts(node, f"required/{path}")],
        "pack": max(whole(node, "costfor"), category in _CONSUMED or ours in _CONSUMED),
        "switch": Switch.BOND if ours == "Foci" else Switch.RUN if "programs" in ours else None,
        "limb": text(node, "limbslot") in ("arm", "leg", "torso"),
        "cultured": "Used" in texts(node, "bannedgrades/grade") or category == "Cultured",
        "ungraded": "None" in (text(node, "forcegrade"), text(node, "grade")),
        "always_costs_essence": flag(node, "addtoparentess"),
    }


def weapon(node: Element, rating: int = 0) -> Weapon:
    category = text(node, "category")
    usual = (skill for skill, kinds in _SKILLS.items() if re.search(kinds, category))
    damage = text(node, "damage").replace("{", "").replace("}", "")
    damage = re.sub(r"^\(STR([+-]\d+)?\)", lambda found: found[1] or "+0", damage)
    damage = re.sub(r"^\(Rating\+(\d{1,3})\)", lambda found: str(rating + int(found[1])), damage)
    written = {"piercing": "ap", "mode": "mode", "recoil": "rc", "magazine": "ammo"}
    facts = {ours: text(node, path) for ours, path in written.items()}
    return Weapon(
        skill=text(node, "useskill") or next(usual, "Heavy Weapons"),
        damage=damage,
        accuracy=max(0, whole(node, "accuracy")),
        **{name: fact for name, fact in facts.items() if fact not in ("-", "0")},
    )


def _own_boosts(kind: str, node: Element, rating: int) -> list[Bonus]:
    """What Chummer works out in its code, and so lists under no bonus."""
    name, armour = text(node, "name"), text(node, "armor")
    found = []
    if kind in ("armor", "armormod") and (amount := int(evaluate(armour, rating))):
        adds = kind == "armormod" or armour.startswith("+")
        family = "shield" if "Shield" in name else "helmet" if "Helmet" in name else name
        found.append(Bonus(target="Armour", amount=amount, family=family if adds else "worn"))
    if kind == "accessory" and (amount := whole(node, "accuracy")):
        found.append(Bonus(target="Accuracy", amount=amount, family="sights" * (amount > 0)))
    if kind == "weapon" and any("Smartgun" in each for each in texts(node, "accessories/*/name")):
        found.append(Bonus(target="Accuracy", amount=2, family="sights"))
    if limb := re.match(r"(Customized|Enhanced) (Agility|Strength)$", name):
        family = "customised" if limb[1] == "Customized" else "enhanced"
        amount = rating - PLAIN_LIMB * (family == "customised")
        found.append(Bonus(target=f"Limb {limb[2]}", amount=amount, family=family))
    if kind == "gear":
        named = (target for pattern, target in _MORE_BOOSTS.items() if re.search(pattern, name))
        found += [Bonus(target=t, amount=max(1, rating), family="software") for t in named]
    if name == "Virtual Machine":
        found.append(Bonus(target="Programs", amount=2, family="software"))
    return found


def _capacity(kind: str, node: Element, rating: int) -> dict[str, int]:
    """`15` is room for parts, `[2]` is the room that a part takes, and `8/[6]` is both."""
    written = at_rating(text(node, "armorcapacity" if "armor" in kind else "capacity"), rating)
    found = {}
    for piece in filter(None, written.replace("[*]", "[0]").split("/")):
        amount = int(evaluate(piece.strip("[]"), rating))
        if piece.startswith("["):
            found["size"] = amount
        elif 0 < amount < 1000:  # any more is the balance that a credstick can hold
            found["capacity"] = amount
    return found


def _market(node: Element, rating: int) -> dict[str, Any]:
    names = {"MinRating": PLAIN_LIMB + 1, "Host": 0}
    price = evaluate(text(node, "cost"), rating, names)
    rarity = at_rating(text(node, "avail"), rating).removesuffix(" or Gear")
    legality = {"R": Legality.RESTRICTED, "F": Legality.FORBIDDEN}.get(rarity[-1:], Legality.LEGAL)
    return {
        "price": max(0, round(price)),
        "host_share": round(evaluate(text(node, "cost"), rating, names | {"Host": 100}) - price),
        "availability": int(evaluate(rarity.rstrip("RF"), rating, names)),
        "adds_availability": rarity.startswith("+"),
        "legality": legality,
    }


def figures(kind: str, node: Element, rating: int, *, priced: bool = True) -> Figures:
    """A piece of 'ware or gear at one rating, without its bonuses."""
    found: dict[str, Any] = {"rating": rating, "boosts": _own_boosts(kind, node, rating)}
    if priced:
        found |= _market(node, rating) | _capacity(kind, node, rating)
    if kind in WARE:
        found["essence"] = evaluate(text(node, "ess"), rating)
    elif kind == "weapon":
        found["weapon"] = weapon(node, rating)
    elif kind == "vehicle":
        ours = {
            name: whole(node, name) for name in ("handling", "speed", "body", "pilot", "sensor")
        }
        drone = text(node, "category").startswith("Drones")
        found["vehicle"] = Vehicle(**ours, armour=whole(node, "armor"), drone=drone)
    elif kind == "gear":
        array = [int(n) for n in re.findall(r"\d{1,3}", text(node, "attributearray"))]
        programs = whole(node, "programs") or whole(node, "programlimit")
        found["array"] = array if len(array) == 4 else None
        found["device"] = whole(node, "devicerating")
        found["programs"] = programs if found["device"] else 0
        if text(node, "category") == "Foci":
            each = (n for kinds, n in _BONDING.items() if re.search(kinds, text(node, "name")))
            found["cost"] = rating * next(each, 3)
    return Figures(**found)


def power_cost(node: Element, path: str, rating: int) -> Decimal:
    return evaluate(text(node, path)) * max(1, rating) + evaluate(text(node, "extrapointcost"))
