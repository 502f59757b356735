"""CR, XP, EL, APL and the level pace."""

from datetime import date
from fractions import Fraction

import pytest

from gmdesk.rules.model import Refusal
from gmdesk.rules.pathfinder import challenge
from gmdesk.rules.pathfinder.challenge import Foe, Pace, read_foes


def test_xp_doubles_every_two_cr_up_to_30():
    assert [challenge.XP[cr] for cr in ("1", "2")] == [400, 600]
    assert all(challenge.XP[str(cr + 2)] == 2 * challenge.XP[str(cr)] for cr in range(1, 29))


def test_a_groups_el_is_the_highest_cr_that_its_xp_reaches():
    goblins = [[Foe(id=1, cr="1/4", count=count)] for count in (3, 4, 5, 6)]
    assert list(map(challenge.encounter_level, goblins)) == [Fraction(1, 2), 1, 1, 2]
    assert challenge.total_xp([Foe(id=1)]) == challenge.encounter_level([Foe(id=1)]) == 0


def test_apl_is_the_rounded_mean_with_one_more_for_six_and_one_less_for_three():
    apl = challenge.average_party_level
    assert [apl([5] * size) for size in range(1, 8)] == [4, 4, 4, 5, 5, 6, 6]
    assert [apl([4, 4, 4, 5]), apl([4, 4, 5, 5]), apl([1]), apl([20] * 6)] == [4, 5, 0, 21]


def test_a_level_is_due_on_the_first_day_by_which_it_is_earned():
    pace = Pace(first_level=3, last_level=6, first_date="2030-01-01", last_date="2030-01-11")
    assert [pace.due_on(level).day for level in (3, 4, 5, 6)] == [1, 5, 8, 11]
    assert [pace.level_due(date(year, 1, 1)) for year in (2029, 2031)] == [3, 6]


def test_foes_are_read_as_counts_and_crs():
    foes = challenge.read_foes("CR 3; 4 x ½,")
    assert [(foe.id, foe.count, foe.cr) for foe in foes] == [(1, 1, "3"), (2, 4, "1/2")]
    with pytest.raises(Refusal, match="Type an EL"):
        challenge.read_foes(" ")


@pytest.mark.parametrize(
    ("text", "name", "count", "cr"),
    [("7 thugs (CR 1/3)", "thugs", 7, "1/3"), ("a wolf", "a wolf", 1, ""), ("x CR 99", "x", 1, "")],
)
def test_an_encounters_words_give_its_foes(text, name, count, cr):
    foe = challenge.foe_in(text)
    assert foe.name.startswith(name) and (foe.count, foe.cr) == (count, cr)


def test_the_xp_of_a_cr_and_the_el_of_a_group_however_it_is_typed():
    crs = ("1/8", "1/6", "1/4", "1/3", "1/2", "1", "2", "3", "4", "8", "20")
    xp = [50, 65, 100, 135, 200, 400, 600, 800, 1200, 4800, 307_200]
    assert [challenge.XP[cr] for cr in crs] == xp
    groups = ("4 x 1/2", "CR 3, 2×CR 1", "3 * ⅛", "0.5 + 1/3")
    levels = [challenge.encounter_level(read_foes(each)) for each in groups]
    assert levels == [3, 5, Fraction(1, 3), Fraction(1, 2)]
    with pytest.raises(Refusal, match="“lots” is not a CR"):
        read_foes("3, lots")


def test_the_level_pace():
    pace = Pace(first_level=1, last_level=11, first_date="2030-01-01", last_date="2030-04-11")
    days = (date(2029, 1, 1), date(2030, 1, 10), date(2030, 1, 11), date(2031, 1, 1))
    assert [pace.level_due(day) for day in days] == [1, 1, 2, 11]
