"""Doom tracks, from the Defcon article: a row of boxes and a token."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from gmdesk.rules.effects import Effect
from gmdesk.rules.model import Frozen, Name, Refusal, Thing, clamp

MOST_BOXES = 24


class Visibility(StrEnum):
    """What the players see of a track: nothing, its boxes without its name, or all of it."""

    HIDDEN = "hidden"
    UNNAMED = "unnamed"
    SHOWN = "shown"


class Box(Frozen):
    """A box of a track. Its secret note and its effects fire when the token first reaches it."""

    note: str = ""
    effects: tuple[Effect, ...] = ()
    fired: bool = False


class Track(Thing):
    """A countdown that the GM, the clock, a spill or an effect moves on."""

    name: Name
    boxes: Annotated[tuple[Box, ...], Field(min_length=1, max_length=MOST_BOXES)] = (Box(),) * 6
    # Those cut off its end, which come back if it grows again. Until then they never fire.
    spare_boxes: Annotated[tuple[Box, ...], Field(max_length=MOST_BOXES)] = ()
    token: Annotated[int, Field(ge=0)] = 0  # the box that it is on, from 1; 0 is before the first
    clock_face: bool = False
    visibility: Visibility = Visibility.HIDDEN
    every: Annotated[int, Field(ge=0, le=10**8)] = 0  # game minutes between steps; 0 is never
    since: int = 0  # the minute from which those steps are counted
    on_spill: bool = False  # it moves a step whenever the jar spills

    def model_post_init(self, _context: object) -> None:
        if self.token > len(self.boxes):
            raise Refusal(f"The token of {self.name} is past its last box.")


def move(track: Track, steps: int) -> tuple[Track, list[Box]]:
    """The track after its token moves, and the boxes that it reaches for the first time."""
    token = clamp(track.token + steps, 0, len(track.boxes))
    reached = [index for index in range(track.token, token) if not track.boxes[index].fired]
    boxes = [
        box.but(fired=True) if index in reached else box for index, box in enumerate(track.boxes)
    ]
    return track.but(token=token, boxes=boxes), [track.boxes[index] for index in reached]


def resize(track: Track, boxes: int) -> Track:
    """The track with that many boxes. Those cut off its end keep their notes and effects."""
    padded = track.boxes + track.spare_boxes + (Box(),) * boxes
    spare = list(padded[boxes:MOST_BOXES])
    while spare and not (spare[-1].note or spare[-1].effects):
        spare.pop()
    return track.but(boxes=padded[:boxes], spare_boxes=spare, token=min(track.token, boxes))


def steps_at(track: Track, minute: int) -> bool:
    """Whether the track moves by itself at that minute."""
    return bool(track.every) and (minute - track.since) % track.every == 0


def next_step(track: Track, now: int) -> int | None:
    """The next minute at which the track moves by itself."""
    if not track.every or track.token == len(track.boxes):
        return None
    return now + track.every - (now - track.since) % track.every
