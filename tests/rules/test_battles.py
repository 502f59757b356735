from itertools import permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gmdesk.campaign.actions import battle
from gmdesk.campaign.actions.allies import roster
from gmdesk.files import bundled
from gmdesk.rules.model import Refusal
from gmdesk.rules.pathfinder.battle import hint, rounds
from gmdesk.rules.pathfinder.battle.armies import Battle, Lane, LeaderKind, Side, Troops, Unit, War
from gmdesk.rules.pathfinder.battle.rounds import Battlefield

FOOT, HORSE, BOWS = ("infantry", 3, 5), ("cavalry", 4, 6), ("ranged", 2, 2)


def field(party, enemy, lanes, levels=None):
    """Units are (troops, strength, morale[, soldiers]), and numbered from 1, the party's first."""
    keys = ("troops", "strength", "morale", "soldiers")
    units = [
        Unit(id=at, army=1 if at <= len(party) else 2, **dict(zip(keys, unit, strict=False)))
        for at, unit in enumerate([*party, *enemy], 1)
    ]
    laid = [Lane(party=ours, enemy=theirs) for ours, theirs in lanes]
    armies = [{"id": 1, "name": "Us"}, {"id": 2, "name": "Them"}]
    war = War(armies=armies, units=units, battle=Battle(party=1, enemy=2, lanes=laid))
    return Battlefield(war, levels or {})


def test_two_infantry_break_one_cavalry():
    start = field([FOOT, FOOT], [HORSE], [((1, 2), (3,))])
    assert [blow.power for blow in start.blows()] == [8, 4]
    war = rounds.fight_round(start)
    assert [unit.soldiers for unit in war.units] == [8, 12, 4]
    assert (war.battle.result, war.battle.broken) == ("Victory to Us.", ())  # the broken rally


def test_each_type_beats_one_other_and_leaders_add_a_quarter_of_their_level():
    assert [each.beats for each in Troops] == ["cavalry", "ranged", "infantry"]
    assert [rounds.leader_bonus(level) for level in (0, 1, 7, 8, 20)] == [0, 1, 1, 2, 5]
    led = field([FOOT], [BOWS], [((1,), (2,))], {1: 8})
    assert [blow.power for blow in led.blows()] == [5, 3]


def test_a_side_strikes_the_strongest_it_can_break_else_the_fewest_soldiers_or_as_chosen():
    foes = [("infantry", 1, 2), ("infantry", 5, 3)], [("infantry", 1, 9), ("infantry", 5, 9, 6)]
    for enemy in foes:
        start = field([("infantry", 4, 9)], enemy, [((1,), (2, 3))])
        assert next(start.blows()).target.id == 3
    aimed = start.with_battle(start.battle.but(lanes=[start.battle.lanes[0].but(party_aim=2)]))
    assert next(aimed.blows()).target.id == 2


def test_unanswered_lanes_strike_separately_at_the_whole_army():
    start = field([FOOT, ("ranged", 1, 5, 11)], [HORSE, HORSE], [((), (3,)), ((), (4,))])
    assert [(blow.power, blow.target.id) for blow in start.blows()] == [(5, 2), (5, 2)]
    assert start.fates() == {2: rounds.Fate(1, False)}  # 5 and 5 do not add up to break Morale 5


def test_cavalry_runs_down_a_retreat_which_needs_a_round_first():
    start = field([FOOT, FOOT], [HORSE, HORSE, FOOT], [((1,), (5,))])
    with pytest.raises(Refusal):
        rounds.retreat(start, Side.PARTY)
    war = rounds.retreat(Battlefield(rounds.fight_round(start), {}), Side.PARTY)
    assert [unit.soldiers for unit in war.units_of(1)] == [12 - 3 - 4 - 4, 12]
    assert war.battle.result == "Victory to Them."


def test_the_gm_is_warned_of_a_stalemate_and_of_a_rout():
    def warning(party, enemy):
        return rounds.imbalance(*map(field(party, enemy, []).still_fighting, Side))

    assert "Morale is too high" in warning([FOOT], [HORSE])
    assert "Lopsided" in warning([FOOT, ("ranged", 2, 1)], [BOWS] * 3)
    assert warning([FOOT, ("ranged", 2, 1)], [BOWS] * 2) == ""


def test_about_half_of_the_starter_armies_lone_match_ups_break_a_unit():
    for ours, theirs in permutations(bundled.starter_armies(), 2):
        pairs = [*product(ours.units, theirs.units), *product(theirs.units, ours.units)]
        breaking = sum(rounds.power([a], [b], {}) > b.morale for a, b in pairs)
        assert 0.4 <= breaking / len(pairs) <= 0.62
        assert rounds.imbalance(ours.units, theirs.units) == ""


UNITS = st.tuples(st.sampled_from(Troops), st.integers(1, 7), st.integers(1, 9), st.integers(2, 12))


@settings(max_examples=150)
@given(
    st.lists(UNITS, min_size=1, max_size=4),
    st.lists(st.lists(UNITS, min_size=1, max_size=2), min_size=1, max_size=3),
    st.integers(0, 12),
)
def test_the_hint_equals_brute_force(party, enemy, level):
    numbers = iter(range(len(party) + 1, 99))
    lanes = [((), tuple(next(numbers) for _ in lane)) for lane in enemy]
    start = field(party, [unit for lane in enemy for unit in lane], lanes, {1: level})

    def score(laid):
        after = start.with_battle(laid)
        return -after.toll(Side.ENEMY)[0], *after.toll(Side.PARTY)

    def layouts():
        for places in product(range(len(lanes) + 1), repeat=len(party)):
            teams = [[n for n, p in enumerate(places, 1) if p == at] for at in range(len(lanes))]
            if max(map(len, teams)) <= 2:
                laid = zip(start.battle.lanes, teams, strict=True)
                yield start.battle.but(lanes=[lane.but(party=team) for lane, team in laid])

    assert score(hint.best_answer(start)) == min(map(score, layouts()))


def test_an_ally_who_is_away_cannot_lead_and_nobody_leads_twice(sample):
    away = roster.edit_ally(sample, 1, away=[{"first": sample.today, "last": sample.today}])
    assert [battle.battlefield(each).levels[1] for each in (sample, away)] == [7, 0]
    with pytest.raises(Refusal, match="is away"):
        battle.appoint_leader(away, 2, LeaderKind.ALLY, 1)
    moved = battle.appoint_leader(sample, 2, LeaderKind.ALLY, 1)
    assert [unit.id for unit in moved.war.units if unit.ally] == [2]
