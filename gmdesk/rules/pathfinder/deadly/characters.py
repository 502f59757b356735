"""Quick characters: rolled in a moment, with few slots for gear, and mourned when they fall."""

import re
from collections.abc import Mapping, Sequence
from random import Random
from typing import Annotated

from pydantic import Field

from gmdesk.rules.dice import Dice, Throw
from gmdesk.rules.ids import (
    MemberId,
    Snapshot,
)
from gmdesk.rules.model import Name, Refusal, Thing, fresh_name, next_id
from gmdesk.rules.party import Member
from gmdesk.rules.pathfinder.allies.roster import SCORES, modifier
from gmdesk.rules.pathfinder.deadly.tables import DeadlyTables, TableKind, TableRow, least_used

OFFERED = 3
_GAINS = {
    "ac": "ac",
    "hp": "hit_points",
    "fortitude": "fortitude",
    "reflex": "reflex",
    "will": "will",
}


class QuickCharacter(Thing):
    """What deadly play adds to the member of the party whose id it has."""

    id: MemberId
    class_name: str = ""
    scores: tuple[int, int, int, int, int, int]
    seed: int = 0
    advances: tuple[TableRow, ...] = ()
    items: tuple[Name, ...] = ()  # the first is in hand
    found: str = ""  # an item that waits for a slot


class Fallen(Thing):
    name: Name
    level_and_class: str = ""
    depth: Annotated[int, Field(ge=0, le=9999)] = 0
    cause: str = ""
    lesson: str = ""
    member: Annotated[Member, Snapshot()]  # as they were, in case they are raised
    character: Annotated[QuickCharacter | None, Snapshot()] = None

    @property
    def epitaph(self) -> str:
        how = (self.cause and f" to {self.cause}") + (f" at depth {self.depth}" * bool(self.depth))
        return f"Fell{how}. {self.lesson}".strip()


def level_and_class(member: Member, character: QuickCharacter | None) -> str:
    return f"Level {member.level} {character.class_name.lower() if character else ''}".strip()


def scores_text(character: QuickCharacter) -> str:
    return ", ".join(
        f"{name.title()} {n}" for name, n in zip(SCORES, character.scores, strict=True)
    )


def gains(row: TableRow) -> dict[str, int]:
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
    tables: DeadlyTables, party: Sequence[Member], slots: int, dice: Dice, seed: int
) -> tuple[Member, QuickCharacter]:
    """3d6 in order, and the class whose abilities rolled best."""
    random = Random(seed)
    scores = {
        ability: sum(dice.roll(3, 6, name.title(), Throw.TABLE)) for ability, name in SCORES.items()
    }

    def suits(career: TableRow) -> float:
        wanted = [score for ability, score in scores.items() if ability in career.text.lower()]
        return sum(wanted) / max(1, len(wanted)) + random.random() / 10

    career, gear = max(tables[TableKind.CLASSES], key=suits), tables[TableKind.GEAR]
    taken = [member.name for member in party]
    _, dex, con, _, wis, _ = map(modifier, scores.values())
    name = fresh_name(least_used(random, tables[TableKind.NAMES], taken).name[:490], taken)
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
    return gaining(member, gains(career)), QuickCharacter.model_validate(
        fields | {"id": member.id, "seed": seed}
    )


def advances_on_offer(
    tables: DeadlyTables, member: Member, character: QuickCharacter
) -> list[TableRow]:
    """Three at random for each level. They stay the same until one is chosen."""
    left = [row for row in tables[TableKind.ADVANCES] if row not in character.advances]
    if len(character.advances) >= member.level:
        return []
    return Random(f"{character.seed} {len(character.advances)}").sample(
        left, min(OFFERED, len(left))
    )


def gain_level(member: Member, character: QuickCharacter) -> Member:
    if member.level >= 20:
        raise Refusal(f"{member.name} is level 20 already.")
    return gaining(member, {"level": 1, "hit_points": max(1, 4 + modifier(character.scores[2]))})


def picking_up(character: QuickCharacter, item: str, carried: int) -> QuickCharacter:
    """With every slot full, the item waits until another is dropped."""
    if len(character.items) > carried:
        return character.but(found=item)
    return character.but(items=(*character.items, item), found="")


def dropping(character: QuickCharacter, at: int) -> QuickCharacter:
    """Whatever was waiting takes its slot."""
    taken = [character.found] if character.found else []
    return character.but(
        items=(*character.items[:at], *taken, *character.items[at + 1 :]), found=""
    )
