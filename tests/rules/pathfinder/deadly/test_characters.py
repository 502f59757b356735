"""Quick characters, their slots, and the fallen."""

import pytest

from gmdesk.campaign.actions.fights import characters as character_actions
from gmdesk.campaign.state import Campaign
from gmdesk.files import bundled
from gmdesk.rules.dice import typed_dice
from gmdesk.rules.model import Refusal
from gmdesk.rules.party import Member
from gmdesk.rules.pathfinder.deadly import characters
from gmdesk.rules.pathfinder.deadly.characters import Fallen, QuickCharacter
from gmdesk.rules.pathfinder.deadly.tables import TableRow
from tests.rules.pathfinder.deadly.small_tables import TABLES

USUAL_TABLES = bundled.deadly_tables()
HERO = Member(id=1, name="Ash")
SCOUT = QuickCharacter(id=1, class_name="Scout", scores=(8, 10, 14, 18, 10, 10))


def rolled(*scores):
    faces = [face for score in scores for face in (score - 8, 4, 4)]
    return character_actions.roll_character(Campaign(name="C"), typed_dice(faces), USUAL_TABLES, 1)


def roll_with(*scores, slots=2):
    faces = [face for score in scores for face in (score // 3, (score + 1) // 3, (score + 2) // 3)]
    return characters.roll_character(TABLES, [HERO], slots, typed_dice(faces), 1)


def test_a_character_is_3d6_in_order_with_a_class_to_suit_and_three_advances_a_level():
    campaign = rolled(9, 14, 12, 9, 10, 11)
    [member], [character] = campaign.party, campaign.deadly.characters
    assert (character.scores, character.class_name) == ((9, 14, 12, 9, 10, 11), "Cutpurse")
    assert (member.ac, member.hit_points) == (10 + 2 + 2, 6 + 1 + 2)
    assert rolled(9, 9, 9, 14, 9, 9).deadly.characters[0].class_name == "Hedge wizard"

    def offered(campaign):
        return characters.advances_on_offer(
            USUAL_TABLES, campaign.party[0], campaign.deadly.characters[0]
        )

    chosen = character_actions.choose_advance(campaign, USUAL_TABLES, 1, 2)
    assert chosen.deadly.characters[0].advances == (offered(campaign)[2],)
    assert [
        len(offered(each)) for each in (campaign, chosen, character_actions.gain_level(chosen, 1))
    ] == [
        3,
        0,
        3,
    ]


def test_with_every_slot_full_taking_one_more_means_dropping_one():
    campaign = character_actions.pick_up(
        character_actions.pick_up(rolled(*[10] * 6), 1, "Idol"), 1, "Key"
    )
    [full], [after] = (
        campaign.deadly.characters,
        character_actions.drop_item(campaign, 1, 0).deadly.characters,
    )
    assert (len(full.items), full.items[-1], full.found) == (4, "Idol", "Key")
    assert (after.items, after.found) == (("Key", *full.items[1:]), "")


def test_a_characters_figures_follow_their_scores_and_class():
    member, character = roll_with(9, 14, 16, 3, 8, 18)
    assert (member.id, member.name, character.class_name) == (2, "Bryn", "Scout")
    assert (member.ac, member.hit_points) == (10 + 2 + 1, 6 + 3)
    assert (member.fortitude, member.reflex, member.will) == (3, 2, -1)
    assert characters.scores_text(character) == "Str 9, Dex 14, Con 16, Int 3, Wis 8, Cha 18"


def test_the_class_is_the_one_whose_abilities_are_best_on_average():
    assert roll_with(13, 14, 9, 9, 11, 9)[1].class_name == "Brute"
    assert roll_with(13, 14, 9, 9, 13, 9)[1].class_name == "Scout"


def test_scores_are_rolled_on_d6():
    with pytest.raises(Refusal, match="d6 cannot show 7"):
        roll_with(*[21] * 6)


def test_a_character_starts_with_an_item_for_each_slot_and_at_least_one():
    assert [len(roll_with(*[9] * 6, slots=n)[1].items) for n in (0, 2, 9)] == [1, 2, 3]


def test_a_gain_is_ac_hp_or_a_save_and_a_number():
    gains = characters.gains(TableRow(name="Pact", more=["HP -20", "Will+2"]))
    changed = characters.gaining(HERO, gains)
    assert (changed.hit_points, changed.will) == (1, 2)
    for written in ("Luck +1", "AC"):
        with pytest.raises(Refusal, match="should be AC"):
            characters.gains(TableRow(name="Pact", more=[written]))


def test_an_advance_is_not_offered_twice_and_the_offer_stays_the_same():
    seasoned, taken = HERO.but(level=3), TABLES["advances"][:2]
    offered = characters.advances_on_offer(TABLES, seasoned, SCOUT.but(advances=taken))
    assert sorted(row.name for row in offered) == ["C", "D"]
    first, again = (characters.advances_on_offer(TABLES, HERO, SCOUT) for _ in range(2))
    assert first == again and len(first) == 3


def test_a_level_brings_four_hit_points_plus_constitution_and_at_least_one():
    risen = characters.gain_level(HERO.but(level=19), SCOUT)
    assert (risen.level, risen.hit_points) == (20, 16)
    assert characters.gain_level(HERO, SCOUT.but(scores=[3] * 6)).hit_points == 11
    with pytest.raises(Refusal, match="level 20 already"):
        characters.gain_level(risen, SCOUT)


def test_there_is_a_slot_in_hand_besides_those_carried():
    one = SCOUT.but(items=["Rope"])
    two = characters.picking_up(one, "Lamp", 1)
    assert (two.items, characters.picking_up(one, "Lamp", 0).found) == (("Rope", "Lamp"), "Lamp")
    assert characters.dropping(two, 0).items == ("Lamp",)


def test_the_fallen_are_remembered_by_what_is_known_of_them():
    fallen = Fallen(id=1, name="Ash", member=HERO)
    assert fallen.epitaph == "Fell."
    told = fallen.but(cause="a pit", depth=3, lesson="Look down.")
    assert told.epitaph == "Fell to a pit at depth 3. Look down."
    assert [characters.level_and_class(HERO, each) for each in (None, SCOUT)] == [
        "Level 1",
        "Level 1 scout",
    ]


def test_no_name_comes_up_again_while_another_is_unused():
    for seed in range(5):
        member, _ = characters.roll_character(TABLES, [HERO], 1, typed_dice([3] * 18), seed)
        assert member.name == "Bryn"
