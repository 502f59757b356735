"""The Defcon level of a district: what raids, night and quiet days do to it."""

from collections import Counter
from dataclasses import dataclass

from gmdesk.rules.calendar import DAY, is_night
from gmdesk.rules.defcon import LADDER, Level, shifted
from gmdesk.rules.maps.districts import District, LevelChange, Map


@dataclass(frozen=True)
class LevelInForce:
    level: Level
    why: str  # "yellow = green + night"


def lasting_level(district: District) -> Level:
    """The level after raids, effects and cooling, before the hour and the visitor count."""
    level = district.base
    for change in district.changes:
        level = change.to or shifted(level, change.steps)
    return Level.WHITE if district.broken else level


def in_force(area: Map, district: District, minutes: int) -> LevelInForce:
    if district.broken:
        return LevelInForce(Level.WHITE, "white = broken")
    start, terms = str(district.base), Counter[str]()
    for change in district.changes:
        if change.to:
            start, terms = f"{change.to} (set by {change.why})", Counter()
        else:
            terms[change.why] += change.steps
    level = lasting_level(district)
    if level is not Level.WHITE:
        night = district.night_shift if is_night(minutes) and not area.dungeon else 0
        local = district.local_shift if district.local else 0
        terms.update(night=night, locals=local)
        level = shifted(level, night + local)
    sums = "".join(_term(why, steps) for why, steps in terms.items() if steps)
    return LevelInForce(level, f"{level} = {start}{sums}" if sums or start != level else start)


def _term(why: str, steps: int) -> str:
    return f" {'+' if steps > 0 else '−'} {why}" + (f" ×{abs(steps)}" if abs(steps) > 1 else "")


def shift(district: District, steps: int, why: str, now: int) -> District:
    """Move the standing level. Only steps that take effect are kept, so the sum stays true."""
    before = lasting_level(district)
    after = shifted(before, steps)
    if after is before:
        return district.but(quiet_since=now)
    change = LevelChange(why=why, steps=LADDER.index(after) - LADDER.index(before))
    return district.but(changes=(*district.changes, change), quiet_since=now)


def set_to(district: District, level: Level, why: str, now: int) -> District:
    return district.but(changes=(LevelChange(why=why, to=level),), quiet_since=now)


def raid(district: District, now: int) -> District:
    return shift(district, 1, "raid", now)


def cools_at(area: Map, district: District) -> int | None:
    """The minute at which a district that stands above its base cools a step."""
    level = lasting_level(district)
    if not area.cooling_days or Level.WHITE in (level, district.base):
        return None
    if LADDER.index(level) <= LADDER.index(district.base):
        return None
    return district.quiet_since + area.cooling_days * DAY


def cool(district: District, now: int) -> District:
    cooler = shift(district, -1, "cooling", now)
    return cooler.but(changes=()) if lasting_level(cooler) is district.base else cooler
