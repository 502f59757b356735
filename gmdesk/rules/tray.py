"""The dice tray, for any roll: a sum such as `3d6+2`, or a Shadowrun pool such as `pool 9`."""

import re
from collections.abc import Sequence

from gmdesk.rules.dice import Dice, Throw, check_size
from gmdesk.rules.model import Refusal
from gmdesk.rules.wording import counted

_POOL = re.compile(r"(?:pool|sr)(\d{1,4})|(\d{1,4})(?:d6)?(?:pool|sr|dice)")
_TERM = r"(?:(\d{0,4})d(\d{1,4}|%)|(\d{1,6}))"
_SUM = re.compile(rf"[+-]?{_TERM}(?:[+-]{_TERM})*")
_SIGNED_TERM = re.compile(rf"([+-]?){_TERM}")


def read_pool(faces: Sequence[int]) -> str:
    """A Shadowrun pool in words.

    5s and 6s are hits. More than half 1s is a glitch, and a critical one with no hits.
    """
    hits = sum(face >= 5 for face in faces)
    if 2 * faces.count(1) <= len(faces):
        return counted(hits, "hit")
    return f"{counted(hits, 'hit')} and a glitch" if hits else "Critical glitch"


def roll(text: str, dice: Dice, throw: Throw) -> str:
    """Roll what the GM typed, and say what it came to."""
    label = text.strip()
    typed = "".join(text.lower().replace("−", "-").split())
    pool = _POOL.fullmatch(typed)
    pool_size = int(pool[1] or pool[2]) if pool else 0
    if pool_size:
        return read_pool(dice.roll(pool_size, 6, label, throw))
    total = 0
    handfuls = []  # of like dice: whether they add or subtract, their number, and their sides
    for sign, count, sides, constant in _SIGNED_TERM.findall(typed):
        direction = -1 if sign == "-" else 1
        if constant:
            total += direction * int(constant)
        else:
            handfuls.append((direction, int(count or 1), 100 if sides == "%" else int(sides)))
    dice_in_all = sum(count for _, count, _ in handfuls)
    if not _SUM.fullmatch(typed) or not dice_in_all:
        raise Refusal(f"“{label}” is not a roll. Try 3d6+2, d100 or pool 9.")
    for _, _, sides in handfuls:
        check_size(dice_in_all, sides)
    for direction, count, sides in handfuls:
        total += direction * sum(dice.roll(count, sides, label, throw))
    return str(total)
