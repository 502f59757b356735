"""Deadly play: monsters with tricks, characters made in a moment, few slots, and the fallen."""

import re
from collections.abc import Collection, Mapping, Sequence
from enum import StrEnum
from random import Random
from typing import Annotated

from pydantic import Field

from gmdesk.rules.dice import Dice, Throw
from gmdesk.rules.model import Frozen, Name, Refusal, Thing, check_ids, fresh_name, next_id
from gmdesk.rules.party import Member
from gmdesk.rules.pathfinder.allies import SCORES, modifier

FACETS = ("look", "trigger", "trick", "counter")
OFFERED = 3
_GAINS = {
    "ac": "ac",
    "hp": "hit_points",
    "fortitude": "fortitude",
    "reflex": "reflex",
    "will": "will",
}


class Topic(StrEnum):
    BODIES = "bodies"
    FEATURES = "features"
    TRIGGERS = "triggers"
    TRICKS = "tricks"  # with the counters that fit each
    CLASSES = "classes"  # with the ability that suits each, and what it starts with
    ADVANCES = "advances"  # with any gain, such as `AC +1`
    GEAR = "gear"
    NAMES = "names"


class Row(Frozen):
    name: Name
    text: str = ""
    more: tuple[Name, ...] = ()


Tables = Mapping[Topic, tuple[Row, ...]]


class Monster(Thing):
    name: Name
    look: str = ""
    trigger: str = ""
    trick: str = ""
    counter: str = ""
    seen: tuple[str, ...] = ()  # the facets that the players know

    @property
    def known_as(self) -> str:
        """Its name tells what it looks like."""
        return self.name if "look" in self.seen else "Something unseen"


class Delver(Thing):
    """What deadly play adds to the member of the party whose id it has."""

    class_name: str = ""
    scores: tuple[int, int, int, int, int, int]
    seed: int = 0
    advances: tuple[Row, ...] = ()
    items: tuple[Name, ...] = ()  # the first is in hand
    found: str = ""  # an item that waits for a slot


class Fallen(Thing):
    name: Name
    calling: str = ""
    depth: Annotated[int, Field(ge=0, le=9999)] = 0
    cause: str = ""
    lesson: str = ""
    member: Member  # as they were, in case they are raised
    delver: Delver | None = None

    @property
    def epitaph(self) -> str:
        how = (self.cause and f" to {self.cause}") + (f" at depth {self.depth}" * bool(self.depth))
        return f"Fell{how}. {self.lesson}".strip()


class Deadly(Frozen):
    monsters: tuple[Monster, ...] = ()
    delvers: tuple[Delver, ...] = ()
    fallen: tuple[Fallen, ...] = ()
    carried: Annotated[int, Field(ge=0, le=12)] = 3  # slots, besides the hand
    tables: dict[Topic, Annotated[tuple[Row, ...], Field(min_length=1)]] = Field(
        default_factory=dict
    )

    def model_post_init(self, _context: object) -> None:
        check_ids("monsters", self.monsters)
        check_ids("the fallen", self.fallen)
        check_ids("characters", self.delvers)


def _fresh(random: Random, rows: Sequence[Row], used: Collection[str]) -> Row:
    """One of those that have come up least."""
    times = {row: sum((row.text or row.name) in each for each in used) for row in rows}
    fewest = min(times.values())
    return random.choice([row for row in rows if times[row] == fewest])


def draw_monster(tables: Tables, known: Sequence[Monster], seed: int) -> Monster:
    random = Random(seed)
    looks, triggers, tricks = ([getattr(m, facet) for m in known] for facet in FACETS[:3])
    body, feature = (_fresh(random, tables[each], looks) for each in (Topic.BODIES, Topic.FEATURES))
    trigger = _fresh(random, tables[Topic.TRIGGERS], triggers)
    trick = _fresh(random, tables[Topic.TRICKS], tricks)
    return Monster(
        id=next_id(known),
        name=fresh_name(f"{feature.name} {body.name}"[:490], (each.name for each in known)),
        look=f"{body.text or body.name}, {feature.text or feature.name}.",
        trigger=trigger.text or trigger.name,
        trick=trick.text or trick.name,
        counter=random.choice(trick.more) if trick.more else "",
    )


def calling(member: Member, delver: Delver | None) -> str:
    return f"Level {member.level} {delver.class_name.lower() if delver else ''}".strip()


def spelt_scores(delver: Delver) -> str:
    return ", ".join(f"{name.title()} {n}" for name, n in zip(SCORES, delver.scores, strict=True))


def gains(row: Row) -> dict[str, int]:
    """What a class or an advance adds to a member's figures."""
    found = {}
    for written in row.more:
        parts = re.fullmatch(r"(\w+)\s*\+?\s*(-?[0-9]{1,2})", written.lower())
        if not parts or parts[1] not in _GAINS:
            raise Refusal(f"“{written}” should be AC, HP or a save, and a number: AC +1.")
        found[_GAINS[parts[1]]] = int(parts[2])
    return found


def gaining(member: Member, amounts: Mapping[str, int]) -> Member:
    raised = {name: getattr(member, name) + amount for name, amount in amounts.items()}
    return member.but(
        **raised | {"hit_points": max(1, raised.get("hit_points", member.hit_points))}
    )


def roll_character(
    tables: Tables, party: Sequence[Member], slots: int, dice: Dice, seed: int
) -> tuple[Member, Delver]:
    """3d6 in order, and the class whose abilities rolled best."""
    random = Random(seed)
    scores = {
        ability: sum(dice.roll(3, 6, name.title(), Throw.TABLE)) for ability, name in SCORES.items()
    }

    def suits(career: Row) -> float:
        wanted = [score for ability, score in scores.items() if ability in career.text.lower()]
        return sum(wanted) / max(1, len(wanted)) + random.random() / 10

    career, gear = max(tables[Topic.CLASSES], key=suits), tables[Topic.GEAR]
    taken = [member.name for member in party]
    _, dex, con, _, wis, _ = map(modifier, scores.values())
    name = fresh_name(_fresh(random, tables[Topic.NAMES], taken).name[:490], taken)
    member = Member(
        id=next_id(party),
        name=name,
        ac=10 + dex,
        hit_points=6 + con,
        fortitude=con,
        reflex=dex,
        will=wis,
    )
    items = [row.name for row in random.sample(gear, min(len(gear), max(1, slots)))]
    fields = {"class_name": career.name, "scores": list(scores.values()), "items": items}
    return gaining(member, gains(career)), Delver.model_validate(
        fields | {"id": member.id, "seed": seed}
    )


def advances_on_offer(tables: Tables, member: Member, delver: Delver) -> list[Row]:
    """Three at random for each level. They stay the same until one is chosen."""
    left = [row for row in tables[Topic.ADVANCES] if row not in delver.advances]
    if len(delver.advances) >= member.level:
        return []
    return Random(f"{delver.seed} {len(delver.advances)}").sample(left, min(OFFERED, len(left)))


def gain_level(member: Member, delver: Delver) -> Member:
    if member.level >= 20:
        raise Refusal(f"{member.name} is level 20 already.")
    return gaining(member, {"level": 1, "hit_points": max(1, 4 + modifier(delver.scores[2]))})


def picking_up(delver: Delver, item: str, carried: int) -> Delver:
    """With every slot full, the item waits until another is dropped."""
    if len(delver.items) > carried:
        return delver.but(found=item)
    return delver.but(items=(*delver.items, item), found="")


def dropping(delver: Delver, at: int) -> Delver:
    """Whatever was waiting takes its slot."""
    taken = [delver.found] if delver.found else []
    return delver.but(items=(*delver.items[:at], *taken, *delver.items[at + 1 :]), found="")
