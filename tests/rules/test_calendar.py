from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gmdesk.rules.calendar import Calendar, is_night, read_duration


@pytest.mark.parametrize(
    ("year", "month", "day", "text"),
    [
        (4710, 1, 1, "Fireday 1 Abadius 4710"),
        (4720, 5, 20, "Wealday 20 Desnus 4720"),
        (4721, 12, 10, "Fireday 10 Kuthona 4721"),
        (4723, 8, 21, "Moonday 21 Arodus 4723"),
    ],
)
def test_golarion_dates_fall_on_the_weekdays_in_the_rules(year, month, day, text):
    assert Calendar(year=year, month=month, day=day, leap_every=4).long(0) == text


def test_calistril_gains_a_day_every_eight_years_or_every_four():
    def leap(year, every):
        return Calendar(year=year, month=2, day=28, leap_every=every).short(1) == "29 Calistril"

    assert [leap(4712, 8), leap(4716, 8), leap(4716, 4), leap(4717, 4)] == [
        True,
        False,
        True,
        False,
    ]


@given(st.integers(0, 400_000))
def test_the_gregorian_calendar_agrees_with_pythons(days):
    expected = date(1899, 12, 25) + timedelta(days)
    calendar = Calendar(kind="gregorian", year=1899, month=12, day=25)
    assert calendar.long(days) == f"{expected:%A} {expected.day} {expected:%B %Y}"


def test_a_gms_own_months_and_a_plain_count():
    months = [{"name": "Ice", "days": 3}, {"name": "Sun", "days": 2}]
    own = Calendar(kind="custom", year=1, months=months, weekdays=["Up", "Down"])
    assert [own.long(day) for day in (0, 3, 5)] == ["Up 1 Ice 1", "Down 1 Sun 1", "Down 1 Ice 2"]
    assert Calendar(kind="day_count").long(41) == "Day 42"


def test_night_is_from_eight_to_six():
    assert [is_night(m) for m in (359, 360, 1199, 1200)] == [True, False, False, True]


def test_lengths_of_time_are_read_as_people_type_them():
    typed = ("45", "1 h 30 min", "1,5h", "+2 Weeks", "3d", "1 mo")
    assert [read_duration(text) for text in typed] == [45, 90, 90, 20160, 4320, 43200]
    for text in ("", "soon", "3 parsecs", "0", "-5"):
        with pytest.raises(ValueError):
            read_duration(text)
