"""Shadowville's rounds: whose turn it is, what it brings, and what ends it."""

import pytest

from gmdesk.campaign import references
from gmdesk.campaign.actions.runners.shadowville import delete_node
from gmdesk.campaign.state import Campaign
from gmdesk.rules.model import Refusal
from gmdesk.rules.shadowrun.play import shadowville
from gmdesk.rules.shadowrun.play.shadowville import Arrow, Node, NodeShape, Shadowville, Turn
from tests.rules.shadowrun.made_up import runner_of, talented

TEAM = [runner_of(), talented("magician", "A").but(id=2, name="Wren")]
NODES = [
    Node(id=1, name="Rook", shape="runner", maker=1),
    Node(id=2, name="Wren", shape="runner", maker=2),
    Node(id=3, name="Ann", maker=1),
    Node(id=4, name="Bo", maker=2),
    Node(id=5, name="Cy"),
]


def rooks_turn(column, **fields):
    turns = [Turn(runner=1, column=column), Turn(runner=2, column="skills")]
    return Shadowville(**{"nodes": NODES, "turns": turns} | fields)


def arrows(*pairs):
    return [Arrow(source=source, target=target) for source, target in pairs]


def test_players_take_turns_from_an_opening_npc_down_their_own_priorities():
    turns = shadowville.rounds(TEAM)
    assert [turn.runner for turn in turns] == [1, 2] * 6
    middle = ["attributes", "skills", "metatype"]
    assert [turn.column for turn in turns[::2]] == ["opening", "resources", *middle, "magic"]
    assert [turn.column for turn in turns[1::2]] == ["opening", "magic", *middle, "resources"]


@pytest.mark.parametrize(
    ("column", "brings", "tags"),
    [
        ("metatype", "an NPC from home", {"npc": ("from home",)}),
        ("attributes", "a rival", {"npc": ("rival",)}),
        ("magic", "a mentor or a place", {"npc": ("mentor",), "place": ()}),
        ("skills", "a teacher", {"npc": ("teacher",)}),
        ("resources", "a MacGuffin or a place", {"macguffin": (), "place": ()}),
    ],
)
def test_only_what_the_column_brings_is_the_players_own(column, brings, tags):
    before = rooks_turn(column)
    assert shadowville.prompt(before, TEAM) == f"For {column.title()}, Rook adds {brings}."
    for shape in NodeShape:
        after = shadowville.with_node(before, Node(id=6, name="New", shape=shape))
        expected = (6, 1, tags[shape]) if shape in tags else (None, None, ())
        assert (after.added, after.nodes[-1].maker, after.nodes[-1].tags) == expected
        assert after.turns == before.turns


def test_the_opening_npc_needs_no_arrow():
    before = rooks_turn("opening")
    assert shadowville.prompt(before, TEAM) == "To open, Rook adds an NPC."
    after = shadowville.with_node(before, Node(id=6, name="New"))
    assert (after.turns, after.added, after.nodes[-1].maker) == (before.turns[1:], None, 1)


def test_a_node_added_out_of_turn_is_nobodys():
    for before in (rooks_turn("skills", added=3), Shadowville(nodes=NODES)):
        node = Node(id=6, name="New")
        assert shadowville.with_node(before, node) == before.but(nodes=[*NODES, node])
    assert shadowville.prompt(Shadowville(), TEAM) == ""


@pytest.mark.parametrize(("target", "turns"), [(1, 2), (2, 1), (4, 1), (5, 2)])
def test_a_turn_ends_when_its_arrow_points_at_another_players_work(target, turns):
    before = rooks_turn("skills", added=3)
    assert shadowville.prompt(before, TEAM).startswith("Rook draws an arrow")
    after = shadowville.with_arrow(before, Arrow(source=3, target=target))
    assert (len(after.turns), after.added) == (turns, 3 if turns == 2 else None)


def test_an_arrow_before_the_node_leaves_the_turn_but_a_lone_player_may_point_anywhere():
    early = shadowville.with_arrow(rooks_turn("skills"), Arrow(source=3, target=4))
    alone = rooks_turn("skills", nodes=NODES[::2], added=3)
    assert len(early.turns) == 2
    assert len(shadowville.with_arrow(alone, Arrow(source=3, target=1)).turns) == 1


def test_drawing_an_arrow_again_rewords_it():
    before, arrow = (
        Shadowville(nodes=NODES, arrows=arrows((3, 4), (4, 3))),
        Arrow(source=3, target=4),
    )
    after = shadowville.with_arrow(before, arrow.but(label="owes"))
    assert [(each.source, each.label) for each in after.arrows] == [(3, "owes"), (4, "")]


def test_an_npc_is_crowded_at_two_arrows_over_the_median_while_the_rounds_last():
    before = rooks_turn("skills", arrows=arrows((1, 3), (3, 1), (1, 4), (1, 5)))
    assert before.crowded() == set()
    before = shadowville.with_arrow(before, Arrow(source=2, target=3))
    assert (before.crowded(), before.but(turns=[]).crowded(), Shadowville().crowded()) == (
        {3},
        set(),
        set(),
    )
    for arrow in arrows((3, 4), (4, 3)):
        with pytest.raises(Refusal, match="Ann takes no more"):
            shadowville.with_arrow(before, arrow)


def test_a_removed_node_takes_its_arrows_and_its_turn_begins_again():
    before = rooks_turn("skills", arrows=arrows((3, 4), (4, 3), (4, 5)), added=3)
    campaign = Campaign(name="C", runners=TEAM, shadowville=before)
    after = delete_node(campaign, 3).shadowville
    assert [node.id for node in after.nodes] == [1, 2, 4, 5]
    assert (list(after.arrows), after.added) == (arrows((4, 5)), None)
    assert delete_node(campaign, 5).shadowville.added == 3


def test_each_runner_has_their_own_square():
    stray = Node(id=6, name="Guest", shape="runner")
    assert Shadowville(nodes=[*NODES, stray]).squares() == {1: 1, 2: 2}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"arrows": arrows((3, 4), (3, 4))}, "at most one arrow"),
        ({"arrows": arrows((3, 4), (3, 3))}, "Two different nodes"),
        ({"arrows": arrows((3, 9))}, "not among the nodes"),
        ({"turns": [{"runner": 1, "column": "luck"}]}, "not a column"),
    ],
)
def test_an_impossible_map_is_refused(fields, cause):
    with pytest.raises(ValueError, match=cause):
        drawn = Shadowville(nodes=NODES, **fields)
        references.check(Campaign(name="C", runners=TEAM, shadowville=drawn))


def test_a_map_holds_200_nodes():
    nodes = [Node(id=n, name="Extra") for n in range(201)]
    assert len(Shadowville(nodes=nodes[:200]).nodes) == 200
    with pytest.raises(ValueError, match="at most 200"):
        Shadowville(nodes=nodes)
