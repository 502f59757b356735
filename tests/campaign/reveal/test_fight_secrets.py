"""What the players see of a quick fight and the bestiary."""

import pytest

from gmdesk.campaign import reveal
from gmdesk.campaign.state import Campaign, PublicRoll
from gmdesk.rules.party import Member
from gmdesk.rules.pathfinder.challenge import Foe
from gmdesk.rules.pathfinder.deadly.characters import QuickCharacter
from gmdesk.rules.pathfinder.deadly.monsters import Monster
from gmdesk.rules.pathfinder.deadly.play import DeadlyPlay
from gmdesk.rules.pathfinder.quick_fight import Participation, QuickFight

PARTY = [Member(id=n, name=f"Hero {n}", level=5) for n in range(1, 5)]
OGRE = Foe(id=1, name="Ogre", cr="3")
FACETS = {"look": "Wet fur", "trigger": "Light", "trick": "Swallows", "counter": "Salt"}


def seen(fight=None, **fields):
    return reveal.view(Campaign(name="Test", party=PARTY, fight=fight, **fields)).fight


def bestiary(*known):
    monster = Monster(id=1, name="Bog hound", seen=known, **FACETS)
    return reveal.view(
        Campaign(name="Test", deadly=DeadlyPlay(monsters=[monster]))
    ).bestiary.monsters


def test_a_quick_fight_is_absent_until_it_is_shown():
    assert seen(QuickFight(foes=[OGRE])) == seen()
    shown = seen(QuickFight(foes=[OGRE], shown=True))
    assert (shown.title, shown.checks) == ("Ogre", (("Attack", False),) * 2)  # EL 3 against APL 5
    assert shown.party[0].facing.startswith("2 attacks")


@pytest.mark.parametrize("cr", ["", "8"])
def test_a_fight_that_cannot_be_rolled_gives_nothing_away(cr):
    assert seen(QuickFight(foes=[OGRE.but(cr=cr)], shown=True)) == seen()


def test_a_shown_fight_names_and_counts_only_the_foes_that_have_names():
    nameless = Foe(id=2, cr="1")
    assert seen(QuickFight(foes=[OGRE.but(count=2), nameless], shown=True)).title == "Ogre × 2"
    assert seen(QuickFight(foes=[nameless], shown=True)).title == "A quick fight"


def test_a_shown_fight_marks_what_is_removed_and_spares_who_is_absent():
    parts = [Participation(id=1, scarce=1), Participation(id=2, present=False)]
    view = seen(QuickFight(foes=[OGRE], parts=parts, removed=[1], shown=True))
    assert [removed for _, removed in view.checks] == [False, True, False]  # APL 4 for three
    assert [bool(fighter.facing) for fighter in view.party] == [True, False, True, True]


def test_only_a_fights_own_roll_is_given_as_its_result():
    roll = PublicRoll(title="A quick fight", rolls=(), result="Unhurt")
    assert seen(public_roll=roll.but(of_quick_fight=True)).result == "Unhurt"
    assert seen(public_roll=roll).result == ""


def test_a_character_shows_what_they_carry():
    deadly = DeadlyPlay(characters=[QuickCharacter(id=1, scores=(10,) * 6, items=["Rope"])])
    assert [fighter.items for fighter in seen(deadly=deadly).party] == [("Rope",), (), (), ()]


def test_a_monster_is_absent_until_something_of_it_is_seen():
    assert bestiary() == ()
    assert len(bestiary("trick")) == 1


@pytest.mark.parametrize("facet", FACETS)
def test_each_thing_about_a_monster_is_absent_until_it_is_seen(facet):
    assert FACETS[facet] not in repr(bestiary(*(other for other in FACETS if other != facet)))
    assert bestiary(facet)[0][1] == ((facet.title(), FACETS[facet]),)


def test_a_monsters_name_is_absent_until_its_look_is_seen():
    assert "Bog hound" not in repr(bestiary("trigger", "trick", "counter"))
    assert bestiary("look")[0][0] == "Bog hound"
