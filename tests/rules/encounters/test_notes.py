"""Telling the players' words from the notes in brackets."""

import pytest

from gmdesk.rules.encounters.notes import split_notes


@pytest.mark.parametrize(
    ("text", "words", "note"),
    [
        ("a beggar (AC 12, bite 1d4+2)", "a beggar", "AC 12, bite 1d4+2"),
        ("a puppeteer [a spy]", "a puppeteer", "a spy"),
        (
            "(at night) a nun [CR 2], asleep (feigning).",
            "a nun, asleep.",
            "at night; CR 2; feigning",
        ),
        ("a nun, (a spy), asleep", "a nun, asleep", "a spy"),
        ("a chest (a mimic [CR 4] (hungry)) of oak", "a chest of oak", "a mimic [CR 4] (hungry)"),
        ("a chest (a mimic] of oak", "a chest of oak", "a mimic"),
        ("a chest (a mimic (CR 4), hungry", "a chest", "a mimic (CR 4), hungry"),
        ("a beggar(spy)", "a beggar", "spy"),
        ("1d4 guard(s) (bribed)", "1d4 guard(s)", "bribed"),
        ("(an ambush)", "", "an ambush"),
        ("a dog ()", "a dog", ""),
    ],
)
def test_what_is_in_brackets_is_the_gms(text, words, note):
    assert split_notes(text) == (words, note)


@pytest.mark.parametrize(
    "text",
    ["1d4 guard(s)", "fox(es)", "a (wo)man", "rats (2d6 + 1)", "[[1d6]] rats", "a) a dog", ""],
)
def test_part_of_a_word_or_a_number_to_roll_is_no_note(text):
    assert split_notes(text) == (text, "")
