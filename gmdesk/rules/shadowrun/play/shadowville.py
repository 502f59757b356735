"""Shadowville: a map of relationships, which the players draw in rounds."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from statistics import median
from typing import Annotated

from pydantic import Field

from gmdesk.rules.ids import (
    NodeId,
    RunnerId,
)
from gmdesk.rules.model import Frozen, Name, Refusal, Thing, find
from gmdesk.rules.shadowrun.character.priorities import COLUMNS
from gmdesk.rules.shadowrun.character.runner import Runner

MOST_NODES = 200
Share = Annotated[float, Field(ge=0, le=1)]


class NodeShape(StrEnum):
    RUNNER = "runner"
    NPC = "npc"
    PLACE = "place"
    MACGUFFIN = "macguffin"


SHAPES = dict(zip(NodeShape, ("Runner", "NPC", "Place", "MacGuffin"), strict=True))
OPENING = "opening"
BRINGS = {
    OPENING: ("an NPC", (NodeShape.NPC,)),
    "metatype": ("an NPC from home", (NodeShape.NPC,)),
    "attributes": ("a rival", (NodeShape.NPC,)),
    "magic": ("a mentor or a place", (NodeShape.NPC, NodeShape.PLACE)),
    "skills": ("a teacher", (NodeShape.NPC,)),
    "resources": ("a MacGuffin or a place", (NodeShape.MACGUFFIN, NodeShape.PLACE)),
}
_TAGS = {"metatype": "from home", "attributes": "rival", "magic": "mentor", "skills": "teacher"}


class Node(Thing):
    name: Name
    shape: NodeShape = NodeShape.NPC
    tags: tuple[Name, ...] = ()
    notes: str = ""  # the GM's
    maker: RunnerId | None = None  # whose player made it; a runner's square is their own
    at: tuple[Share, Share] = (0.5, 0.5)
    pinned: bool = False  # put there by hand


class Arrow(Frozen):
    source: NodeId
    target: NodeId
    label: str = ""


class Turn(Frozen):
    runner: RunnerId
    column: str

    def model_post_init(self, _context: object) -> None:
        if self.column not in BRINGS:
            raise Refusal(f"“{self.column}” is not a column of the priority table.")


class Shadowville(Frozen):
    nodes: Annotated[tuple[Node, ...], Field(max_length=MOST_NODES)] = ()
    arrows: tuple[Arrow, ...] = ()
    turns: tuple[Turn, ...] = ()  # those still to come
    added: NodeId | None = None  # the node that the first of them has brought so far

    def model_post_init(self, _context: object) -> None:
        ends = [(arrow.source, arrow.target) for arrow in self.arrows]
        if len(set(ends)) < len(ends) or any(source == target for source, target in ends):
            raise Refusal("Two different nodes have at most one arrow each way.")

    def crowded(self) -> set[int]:
        """While the rounds last, the NPCs who have two arrows more than the median NPC."""
        arrows = Counter(end for arrow in self.arrows for end in (arrow.source, arrow.target))
        counts = {node.id: arrows[node.id] for node in self.nodes if node.shape is NodeShape.NPC}
        most = median(counts.values()) + 2 if counts else 0
        return {key for key, count in counts.items() if self.turns and count >= most}

    def squares(self) -> dict[int | None, int]:
        """Each runner's node, by the runner's id."""
        own = (
            node for node in self.nodes if node.shape is NodeShape.RUNNER and node.maker is not None
        )
        return {node.maker: node.id for node in own}

    def next_turn(self) -> "Shadowville":
        return self.but(turns=self.turns[1:], added=None)


def rounds(runners: Sequence[Runner]) -> list[Turn]:
    """An NPC each, and then each player's columns from their highest priority to their lowest."""
    orders = [[OPENING, *sorted(COLUMNS, key=dict(r.priorities).__getitem__)] for r in runners]
    return [
        Turn(runner=runner.id, column=column)
        for columns in zip(*orders, strict=True)
        for runner, column in zip(runners, columns, strict=True)
    ]


def prompt(ville: Shadowville, runners: Sequence[Runner]) -> str:
    if not ville.turns:
        return ""
    turn = ville.turns[0]
    name = find(runners, turn.runner).name
    if ville.added is not None:
        return f"{name} draws an arrow to something that another player made."
    why = "To open" if turn.column == OPENING else f"For {turn.column.title()}"
    return f"{why}, {name} adds {BRINGS[turn.column][0]}."


def with_node(ville: Shadowville, node: Node) -> Shadowville:
    """A node that is of the shape that the turn calls for is that player's."""
    turn = ville.turns[0] if ville.turns and ville.added is None else None
    if turn is None or node.shape not in BRINGS[turn.column][1]:
        return ville.but(nodes=(*ville.nodes, node))
    tags = [_TAGS[turn.column]] if turn.column in _TAGS and node.shape is NodeShape.NPC else []
    ville = ville.but(nodes=(*ville.nodes, node.but(maker=turn.runner, tags=tags)), added=node.id)
    return ville.next_turn() if turn.column == OPENING else ville


def with_arrow(ville: Shadowville, arrow: Arrow) -> Shadowville:
    """An arrow to something of another player's ends the turn. A second one rewords the first."""
    ends = arrow.source, arrow.target
    if any((old.source, old.target) == ends for old in ville.arrows):
        return ville.but(
            arrows=[arrow if (a.source, a.target) == ends else a for a in ville.arrows]
        )
    for end in ville.crowded().intersection(ends):
        raise Refusal(
            f"{find(ville.nodes, end).name} takes no more arrows until the others catch up."
        )
    ville = ville.but(arrows=(*ville.arrows, arrow))
    if ville.added is None or not ville.turns:
        return ville
    own = (None, ville.turns[0].runner)
    alone = all(node.maker in own for node in ville.nodes)
    return ville.next_turn() if alone or find(ville.nodes, arrow.target).maker not in own else ville
