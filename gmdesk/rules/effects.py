"""The one list of things that a doom box, a mission's outcome or an encounter can set off."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from gmdesk.rules.defcon import Level
from gmdesk.rules.model import Frozen


class EffectKind(StrEnum):
    SHIFT_DEFCON = "shift_defcon"
    SET_DEFCON = "set_defcon"
    ADD_DICE = "add_dice"
    MOVE_TRACK = "move_track"
    OPEN_MISSION = "open_mission"
    SHOW_TEXT = "show_text"


ON_MAPS = (EffectKind.SHIFT_DEFCON, EffectKind.SET_DEFCON)


class Effect(Frozen):
    kind: EffectKind
    target: int | None = None  # the map, track or mission
    district: int | None = None  # none means the whole map
    amount: Annotated[int, Field(ge=-500, le=500)] = 1
    level: Level = Level.RED
    text: str = ""
