"""The priority table, cell by cell, and each metatype's attributes."""

import pytest

from gmdesk.rules.shadowrun.character.priorities import Attribute, Letter, Priorities
from tests.rules.shadowrun.made_up import broken, budgets_of, runner_of, stats_of, talented
from tests.rules.shadowrun.runners import skill


@pytest.mark.parametrize(
    ("letter", "totals", "nuyen"),
    [
        ("A", [24, 46, 10, 7, 20], 450_000),
        ("B", [20, 36, 5, 5, 13], 275_000),
        ("C", [16, 28, 2, 3, 7], 140_000),
        ("D", [14, 22, 0, 2, 4], 50_000),
        ("E", [12, 18, 0, 1, 2], 6_000),
    ],
)
def test_each_letter_gives_its_row_of_the_table(letter, totals, nuyen):
    runner = runner_of(priorities=Priorities(attributes=letter, skills=letter, resources=letter))
    kinds = ("Attribute", "Skill", "Group", "Major", "Minor")
    assert [budgets_of(runner)[f"{kind} points"].total for kind in kinds] == totals
    assert budgets_of(runner.but(in_nuyen=True))["Nuyen"].total == nuyen


@pytest.mark.parametrize(
    ("metatype", "points", "worst"),
    [
        ("human", [9, 7, 5, 3, 1], "E"),
        ("elf", [8, 6, 3, 0, 0], "D"),
        ("dwarf", [7, 4, 1, 0, 0], "C"),
        ("ork", [7, 4, 0, 0, 0], "C"),
        ("troll", [5, 0, 0, 0, 0], "B"),
    ],
)
def test_a_metatype_has_its_special_points_down_to_its_worst_letter(metatype, points, worst):
    too_low = [f"{metatype.title()} needs Metatype priority {worst} or better."]
    for letter, total in zip(Letter, points, strict=True):
        chosen = Priorities().choose("metatype", letter, swap=True)
        runner = runner_of(metatype=metatype, priorities=chosen)
        assert budgets_of(runner)["Special points"].total == total
        assert broken(runner) == (too_low if letter > worst else [])


@pytest.mark.parametrize(
    ("metatype", "least", "most"),
    [  # Body, Agility, Reaction, Strength, Willpower, Logic, Intuition, Charisma, Edge
        ("human", [1, 1, 1, 1, 1, 1, 1, 1, 2], [6, 6, 6, 6, 6, 6, 6, 6, 7]),
        ("elf", [1, 2, 1, 1, 1, 1, 1, 3, 1], [6, 7, 6, 6, 6, 6, 6, 8, 6]),
        ("dwarf", [3, 1, 1, 3, 2, 1, 1, 1, 1], [8, 6, 5, 8, 7, 6, 6, 6, 6]),
        ("ork", [4, 1, 1, 3, 1, 1, 1, 1, 1], [9, 6, 6, 8, 6, 5, 6, 5, 6]),
        ("troll", [5, 1, 1, 5, 1, 1, 1, 1, 1], [10, 5, 6, 10, 6, 5, 5, 4, 6]),
    ],
)
def test_each_metatype_has_the_books_attribute_ranges(metatype, least, most):
    runner = runner_of(metatype=metatype)
    assert [runner.natural(each) for each in runner.attributes] == least
    assert [stats_of(runner).maximum(each) for each in runner.attributes] == most
    assert runner.natural(Attribute.MAGIC) == 0


def test_a_metavariant_has_its_own_name_and_ranges_and_otherwise_its_metatypes():
    gnome = runner_of(metatype="dwarf", variant={"name": "Gnome", "ranges": [("body", 1, 4)]})
    assert (gnome.range_of(Attribute.BODY), gnome.range_of(Attribute.STRENGTH)) == ((1, 4), (3, 8))
    pixie = runner_of(variant={"metatype": "Pixie", "name": "Sprite"})
    assert [each.people for each in (gnome, pixie, runner_of())] == ["Gnome", "Pixie", "Human"]


MAGICIAN = {"A": (6, 10, 2, 5), "B": (4, 7, 2, 4), "C": (3, 5, 0, 0)}
MAGIC_COLUMN = {  # Magic or Resonance, free spells or forms, free skills, and their rating
    "magician": MAGICIAN,
    "mystic_adept": MAGICIAN,
    "aspected_magician": {"B": (5, 0, 1, 4), "C": (3, 0, 1, 2), "D": (2, 0, 0, 0)},
    "adept": {"B": (6, 0, 1, 4), "C": (4, 0, 1, 2), "D": (2, 0, 0, 0)},
    "technomancer": {"A": (6, 7, 3, 5), "B": (4, 4, 3, 4), "C": (3, 3, 3, 2)},
}


@pytest.mark.parametrize("letter", "ABCDE")
@pytest.mark.parametrize("talent", MAGIC_COLUMN)
def test_a_talent_has_what_its_letter_gives_and_nothing_at_other_letters(talent, letter):
    runner, row = talented(talent, letter), MAGIC_COLUMN[talent]
    totals = {name: each.total for name, each in budgets_of(runner).items()}
    assert (
        runner.natural(Attribute.MAGIC),
        totals.get("Free complex forms" if talent == "technomancer" else "Free spells", 0),
        totals.get("Free groups" if talent == "aspected_magician" else "Free skills", 0),
        runner.rating(skill("Arcana", free=True)),
    ) == row.get(letter, (0, 0, 0, 0))
    name = talent.replace("_", " ").capitalize()
    needs = [f"{name} needs Magic priority {min(row)} to {max(row)}."]
    assert broken(runner) == ([] if letter in row else needs)


def test_each_letter_is_used_once():
    assert broken(runner_of()) == []
    assert broken(runner_of(priorities={"skills": "D"})) == ["Each priority letter is used once."]


@pytest.mark.parametrize(
    ("letters", "total"), [("AAECE", 10), ("CCCCC", 10), ("BBECD", 9), ("BBEBC", 11)]
)
def test_sum_to_ten_repeats_letters_that_add_up_to_exactly_ten(letters, total):
    columns = ("metatype", "attributes", "magic", "skills", "resources")
    runner = runner_of(sum_to_ten=True, priorities=dict(zip(columns, letters, strict=True)))
    wrong = [f"The priorities add up to {total}, not 10."]
    assert broken(runner) == ([] if total == 10 else wrong)


def test_taking_another_columns_letter_swaps_with_one_column_only():
    chosen = Priorities(metatype="A", attributes="A", magic="E", skills="C", resources="E")
    assert chosen.choose("skills", Letter.A, swap=True).letters == list("CAEAE")
    assert chosen.choose("skills", Letter.A, swap=False).letters == list("AAEAE")
