from datetime import date
from fractions import Fraction
from itertools import product

import pytest

from gmdesk.campaign.actions.fights import characters
from gmdesk.campaign.actions.fights import monsters as monster_actions
from gmdesk.campaign.actions.fights import quick_fight as quick_fight_actions
from gmdesk.campaign.state import Campaign
from gmdesk.files import bundled
from gmdesk.rules.dice import typed_dice
from gmdesk.rules.model import Refusal
from gmdesk.rules.party import Member
from gmdesk.rules.pathfinder import challenge, quick_fight
from gmdesk.rules.pathfinder.challenge import Pace, read_foes
from gmdesk.rules.pathfinder.deadly import characters as character_rules
from gmdesk.rules.pathfinder.quick_fight import Check

TABLES = bundled.deadly_tables()


def party_against(foes, *members):
    party = [Member(id=at, name=f"M{at}", **fields) for at, fields in enumerate(members, 1)]
    return quick_fight_actions.begin_fight(Campaign(name="C", party=party), read_foes(foes))


def test_checks_follow_el_less_apl():
    assert [quick_fight.checks(el, 9) for el in range(4, 14)] == [
        0,
        0,
        1,
        2,
        3,
        4,
        6,
        8,
        None,
        None,
    ]
    assert quick_fight.checks(Fraction(1, 2), 1) == quick_fight.checks(0.25, 1) == 3


def test_the_articles_gorgon():
    tough, frail = {"level": 9, "hit_points": 90, "ac": 24}, {"level": 9, "hit_points": 45}
    campaign = quick_fight_actions.set_check(
        party_against("EL 8", tough, tough, frail, frail), 2, Check.FORTITUDE
    )
    plan = quick_fight_actions.forecast(campaign)
    assert (plan.apl, plan.count, plan.share, plan.saves) == (9, 3, 2, ["fortitude"])
    campaign = quick_fight_actions.remove_check(
        quick_fight_actions.take_part(campaign, 1, scarce=1), 2, True
    )
    for member, points in ((3, 2), (2, 2), (4, 2 + 1)):
        campaign = quick_fight_actions.take_part(campaign, member, points=points)
    with pytest.raises(Refusal, match="8 pooled points"):
        quick_fight_actions.remove_check(campaign, 1, True)
    campaign = quick_fight_actions.remove_check(
        quick_fight_actions.take_part(campaign, 4, points=2 + 1 + 1), 1, True
    )
    campaign = quick_fight_actions.take_attacks(
        quick_fight_actions.take_attacks(campaign, 1, 2), 2, 2
    )
    plan = quick_fight_actions.forecast(campaign)
    assert (plan.attacks, plan.saves) == ({1: 2, 2: 2, 3: 0, 4: 0}, [])
    after = quick_fight_actions.roll_fight(campaign, typed_dice([16, 15, 20, 1, 17]))
    assert [(each.damage, each.xp) for each in after.party] == [
        (16, 1200),
        (32, 1200),
        *[(0, 1200)] * 2,
    ]
    assert not any(each.damage for each in quick_fight_actions.rest(after).party)


def test_a_1_misses_a_20_hits_and_evasion_is_for_reflex():
    assert [quick_fight.hits(1, 30, 10), quick_fight.hits(20, 1, 99)] == [False, True]
    damage = [
        quick_fight.save_damage(face, 5, Member(id=1, name="M", evasion=evasion), save)
        for save in (Check.REFLEX, Check.WILL)
        for evasion in ("none", "evasion", "improved")
        for face in (14, 15)
    ]
    assert damage == [10, 5, 10, 0, 5, 0, *[10, 5] * 3]


def test_the_odds_equal_every_way_that_the_dice_can_fall():
    campaign = party_against("2", {"level": 5, "ac": 14, "hit_points": 9, "reflex": 3})
    plan = quick_fight_actions.forecast(quick_fight_actions.set_check(campaign, 1, Check.REFLEX))
    [member], taken = plan.members, []
    for attack, confirm, save in product(range(1, 21), repeat=3):
        faces = [attack, *[confirm] * (attack == 20), save]
        taken += [damage for _, damage in plan.rolled(typed_dice(faces))]
    assert plan.expected(member) == Fraction(sum(taken), 8000)
    assert 0 < plan.anyone_drops() == Fraction(sum(each >= 9 for each in taken), 8000)


def test_xp_el_and_apl():
    crs = ("1/8", "1/6", "1/4", "1/3", "1/2", "1", "2", "3", "4", "8", "20")
    xp = [50, 65, 100, 135, 200, 400, 600, 800, 1200, 4800, 307_200]
    assert [challenge.XP[cr] for cr in crs] == xp
    groups = ("4 x 1/2", "CR 3, 2×CR 1", "3 * ⅛", "0.5 + 1/3")
    levels = [challenge.encounter_level(read_foes(each)) for each in groups]
    assert levels == [3, 5, Fraction(1, 3), Fraction(1, 2)]
    sizes = [challenge.average_party_level([4, 5, *[5] * more]) for more in (1, 2, 4)]
    assert sizes == [4, 5, 6]
    each = [
        quick_fight_actions.forecast(party_against(el, *[{"level": 7}] * 4)).xp_each for el in "345"
    ]
    assert each == [0, 1200 // 2 // 4, 1600 // 4]
    with pytest.raises(Refusal, match="“lots” is not a CR"):
        read_foes("3, lots")


def test_an_el_under_1_counts_as_1_for_bonus_and_a_deadly_one_is_played_out():
    plan = quick_fight_actions.forecast(party_against("1/2", *[{"level": 1}] * 4))
    assert (plan.count, plan.bonus) == (3, 1)
    with pytest.raises(Refusal, match="Play it out"):
        quick_fight_actions.roll_fight(party_against("4", *[{"level": 1}] * 4), typed_dice([]))


def test_the_level_pace():
    pace = Pace(first_level=1, last_level=11, first_date="2030-01-01", last_date="2030-04-11")
    days = (date(2029, 1, 1), date(2030, 1, 10), date(2030, 1, 11), date(2031, 1, 1))
    assert [pace.level_due(day) for day in days] == [1, 1, 2, 11]


def test_twenty_monsters_in_a_row_share_no_part_and_each_counter_is_its_tricks():
    campaign = Campaign(name="C")
    for _ in range(20):
        campaign = monster_actions.draw_monster(campaign, TABLES, 7)
    monsters, counters = campaign.deadly.monsters, {row.text: row.more for row in TABLES["tricks"]}
    words = [word for each in monsters for word in each.name.split()]
    assert len(set(words)) == 40
    assert len({each.trigger for each in monsters}) == len({each.trick for each in monsters}) == 20
    assert all(each.counter in counters[each.trick] for each in monsters)


def rolled(*scores):
    faces = [face for score in scores for face in (score - 8, 4, 4)]
    return characters.roll_character(Campaign(name="C"), typed_dice(faces), TABLES, 1)


def test_a_character_is_3d6_in_order_with_a_class_to_suit_and_three_advances_a_level():
    campaign = rolled(9, 14, 12, 9, 10, 11)
    [member], [character] = campaign.party, campaign.deadly.characters
    assert (character.scores, character.class_name) == ((9, 14, 12, 9, 10, 11), "Cutpurse")
    assert (member.ac, member.hit_points) == (10 + 2 + 2, 6 + 1 + 2)
    assert rolled(9, 9, 9, 14, 9, 9).deadly.characters[0].class_name == "Hedge wizard"

    def offered(campaign):
        return character_rules.advances_on_offer(
            TABLES, campaign.party[0], campaign.deadly.characters[0]
        )

    chosen = characters.choose_advance(campaign, TABLES, 1, 2)
    assert chosen.deadly.characters[0].advances == (offered(campaign)[2],)
    assert [
        len(offered(each)) for each in (campaign, chosen, characters.gain_level(chosen, 1))
    ] == [
        3,
        0,
        3,
    ]


def test_with_every_slot_full_taking_one_more_means_dropping_one():
    campaign = characters.pick_up(characters.pick_up(rolled(*[10] * 6), 1, "Idol"), 1, "Key")
    [full], [after] = (
        campaign.deadly.characters,
        characters.drop_item(campaign, 1, 0).deadly.characters,
    )
    assert (len(full.items), full.items[-1], full.found) == (4, "Idol", "Key")
    assert (after.items, after.found) == (("Key", *full.items[1:]), "")
