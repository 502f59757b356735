"""Doom tracks: a row of boxes and a token."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from gmdesk.rules.effects import Effect
from gmdesk.rules.model import Frozen, Name, Refusal, Thing, clamp

MOST_BOXES = 24


class Visibility(StrEnum):
    HIDDEN = "hidden"
    UNNAMED = "unnamed"
    SHOWN = "shown"


class Box(Frozen):
    note: str = ""
    effects: tuple[Effect, ...] = ()
    fired: bool = False


class Track(Thing):
    name: Name
    boxes: Annotated[tuple[Box, ...], Field(min_length=1, max_length=MOST_BOXES)] = (Box(),) * 6
    token: Annotated[int, Field(ge=0)] = 0  # the box that it is on, from 1; 0 is before the first
    clock_face: bool = False
    visibility: Visibility = Visibility.HIDDEN
    every: Annotated[int, Field(ge=0, le=10**8)] = 0  # game minutes between steps; 0 is never
    since: int = 0  # the minute from which those steps are counted
    on_spill: bool = False

    def model_post_init(self, _context: object) -> None:
        if self.token > len(self.boxes):
            raise Refusal(f"The token of {self.name} is past its last box.")


def move(track: Track, steps: int) -> tuple[Track, list[Box]]:
    """The track after its token moves, and the boxes that it reaches for the first time."""
    token = clamp(track.token + steps, 0, len(track.boxes))
    reached = [at for at in range(track.token, token) if not track.boxes[at].fired]
    boxes = [box.but(fired=True) if at in reached else box for at, box in enumerate(track.boxes)]
    return track.but(token=token, boxes=boxes), [track.boxes[at] for at in reached]


def resize(track: Track, boxes: int) -> Track:
    return track.but(boxes=(track.boxes + (Box(),) * boxes)[:boxes], token=min(track.token, boxes))


def steps_at(track: Track, minute: int) -> bool:
    return bool(track.every) and (minute - track.since) % track.every == 0


def next_step(track: Track, now: int) -> int | None:
    """The next minute at which the track moves by itself."""
    if not track.every or track.token == len(track.boxes):
        return None
    return now + track.every - (now - track.since) % track.every
