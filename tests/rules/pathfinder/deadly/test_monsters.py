"""Drawing trick monsters, and what the players call them."""

from gmdesk.campaign.actions.fights import monsters as monster_actions
from gmdesk.campaign.state import Campaign
from gmdesk.files import bundled
from gmdesk.rules.pathfinder.deadly import monsters
from gmdesk.rules.pathfinder.deadly.tables import TableRow
from tests.rules.pathfinder.deadly.small_tables import TABLES

USUAL_TABLES = bundled.deadly_tables()


def test_twenty_monsters_in_a_row_share_no_part_and_each_counter_is_its_tricks():
    campaign = Campaign(name="C")
    for _ in range(20):
        campaign = monster_actions.draw_monster(campaign, USUAL_TABLES, 7)
    monsters, counters = (
        campaign.deadly.monsters,
        {row.text: row.more for row in USUAL_TABLES["tricks"]},
    )
    words = [word for each in monsters for word in each.name.split()]
    assert len(set(words)) == 40
    assert len({each.trigger for each in monsters}) == len({each.trick for each in monsters}) == 20
    assert all(each.counter in counters[each.trick] for each in monsters)


def test_a_monster_takes_each_rows_words_or_failing_that_its_name():
    def facets(tables):
        monster = monsters.draw_monster(tables, [], 1)
        return monster.name, monster.look, monster.trigger, monster.trick, monster.counter

    bare = {kind: [TableRow(name=rows[0].name)] for kind, rows in TABLES.items()}
    worded = ("Wet hound", "A lean dog, dripping.", "It hates lamps", "It swallows", "Salt")
    assert facets(TABLES) == worded
    assert facets(bare) == ("Wet hound", "hound, Wet.", "Light", "Gulp", "")


def test_a_monsters_name_is_known_only_with_its_look():
    hound = monsters.draw_monster(TABLES, [], 1)
    assert hound.known_as != hound.name == hound.but(seen=["look"]).known_as
