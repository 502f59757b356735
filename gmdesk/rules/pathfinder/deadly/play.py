"""Deadly play: monsters with tricks, characters made in a moment, few slots, and the fallen.

The rules are ours, from the article "Borrowing from Video Games: Spelunky's Sadism".
"""

from typing import Annotated

from pydantic import Field

from gmdesk.rules.model import Frozen
from gmdesk.rules.pathfinder.deadly.characters import Fallen, QuickCharacter
from gmdesk.rules.pathfinder.deadly.monsters import Monster
from gmdesk.rules.pathfinder.deadly.tables import TableKind, TableRow


class DeadlyPlay(Frozen):
    """All that deadly play saves. `tables` holds only those that the GM has changed."""

    monsters: tuple[Monster, ...] = ()
    characters: tuple[QuickCharacter, ...] = ()
    fallen: tuple[Fallen, ...] = ()
    carried: Annotated[int, Field(ge=0, le=12)] = 3  # slots, besides the hand
    tables: dict[TableKind, Annotated[tuple[TableRow, ...], Field(min_length=1)]] = Field(
        default_factory=dict
    )
