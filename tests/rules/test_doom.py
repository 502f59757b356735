"""Doom tracks: the token, the boxes that it fires, and moving by the clock."""

from gmdesk.rules import doom
from gmdesk.rules.doom import Box, Track

TRACK = Track(id=1, name="Ritual", boxes=[Box(note=note) for note in "abcd"])


def move(track, steps):
    moved, reached = doom.move(track, steps)
    return moved, "".join(box.note for box in reached)


def test_the_token_moves_either_way_and_stops_at_the_ends():
    midway = TRACK.but(token=2)
    assert [move(midway, steps)[0].token for steps in (-9, -1, 1, 9)] == [0, 1, 3, 4]


def test_a_box_fires_only_when_the_token_first_reaches_it():
    forward, first = move(TRACK, 2)
    back, none = move(forward, -2)
    _, later = move(back, 3)
    assert (first, none, later) == ("ab", "", "c")


def test_a_track_grows_by_empty_boxes_and_its_token_stays_on_it():
    longer = doom.resize(TRACK.but(token=3), 6)
    assert ([box.note for box in longer.boxes], longer.token) == ([*"abcd", "", ""], 3)
    assert doom.resize(longer, 2).token == 2


def test_a_timed_track_steps_each_period_from_when_it_was_set():
    hourly = TRACK.but(every=60, since=25)
    assert [minute for minute in range(26, 200) if doom.steps_at(hourly, minute)] == [85, 145]
    assert [doom.next_step(hourly, now) for now in (25, 84, 85)] == [85, 85, 145]


def test_an_untimed_or_finished_track_has_no_next_step():
    assert not doom.steps_at(TRACK, 0)
    assert doom.next_step(TRACK, 0) is None
    assert doom.next_step(TRACK.but(every=60, token=4), 0) is None
