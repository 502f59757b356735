"""An edit that is made and then taken back by hand leaves all that was typed."""

import pytest

from gmdesk.campaign import reveal
from gmdesk.campaign.actions import doom, jar, setup
from gmdesk.campaign.state import Campaign
from gmdesk.files.saves import campaigns
from gmdesk.rules.calendar import DAY, Calendar, CalendarKind, Month
from gmdesk.rules.doom import Box, Track
from gmdesk.rules.effects import Effect


def months(text):
    return [Month(name=name, days=days) for name, days in map(str.split, text.split(","))]


def date_of(campaign):
    return campaign.calendar.long(campaign.today)


@pytest.fixture
def own_calendar():
    """It began on 35 Frost 7. Frost has 6 days left, so 16 days on it is 11 Thaw 8."""
    year = months("Thaw 30, Sun 30, Frost 40")
    calendar = Calendar(kind="custom", year=7, month=3, day=35, months=year)
    return Campaign(name="C", calendar=calendar, minutes=16 * DAY)


@pytest.mark.parametrize(
    ("year", "today"),
    [
        ("Thaw 30, Heat 30, Frost 40", "11 Thaw 8"),
        ("Melt 30, Sun 30, Frost 40", "11 Melt 8"),
        ("Thaw 30, Sun 30, Frost 20", "11 Thaw 8"),
        ("Yule 5, Thaw 30, Sun 30, Frost 40", "11 Thaw 8"),
        ("Thaw 30", "11 Thaw 8"),
        ("Thaw 9, Sun 30", "9 Thaw 8"),
    ],
)
def test_editing_the_months_leaves_todays_date_where_it_is(own_calendar, year, today):
    assert date_of(setup.set_calendar(own_calendar, months=months(year))) == today


def test_other_leap_years_leave_todays_date_where_it_is():
    campaign = Campaign(name="C", minutes=2600 * DAY)
    changed = setup.set_calendar(campaign, leap_every=4)
    assert changed.calendar.short(2600) == campaign.calendar.short(2600)


def test_a_calendar_that_would_start_before_year_1_keeps_its_start():
    calendar = Calendar(kind="custom", year=1, months=months("Thaw 30, Sun 30"))
    campaign = Campaign(name="C", calendar=calendar, minutes=35 * DAY)
    assert date_of(setup.set_calendar(campaign, months=months("Thaw 20, Sun 30"))) == "16 Sun 1"


def test_a_calendar_is_as_it_was_after_trying_every_other_kind(own_calendar):
    for campaign in (own_calendar, Campaign(name="C", calendar=Calendar(month=9, day=14))):
        tried = campaign
        for kind in (*CalendarKind, campaign.calendar.kind):
            tried = setup.set_calendar(tried, kind=kind)
        assert tried == campaign


def test_boxes_off_the_track_are_saved_secret_and_still_and_come_back():
    effect = Effect(kind="move_track", track_id=2)
    boxes = (Box(), Box(note="The dam bursts", effects=[effect]), Box(), Box(note="The flood"))
    tracks = [Track(id=1, name="Dam", boxes=boxes, visibility="shown"), Track(id=2, name="Other")]
    campaign = Campaign(name="C", tracks=tracks)
    for size in (3, 2, 1):
        campaign = doom.resize_track(campaign, 1, size)
    campaign = campaigns.load(campaigns.dump(doom.move_token(campaign, 1, 4)))
    assert campaign.tracks[1].token == 0
    assert "bursts" not in repr((campaign.journal, reveal.view(campaign)))
    assert doom.resize_track(campaign, 1, 4).tracks[0].boxes[1:] == boxes[1:]
    without_target = doom.resize_track(doom.delete_track(campaign, 2), 1, 2)
    assert campaigns.load(campaigns.dump(without_target)).tracks[0].boxes[1].note


def test_the_jars_presets_outlast_every_mode(sample):
    tried = sample
    for mode in (*type(sample.jar.mode), sample.jar.mode):
        tried = jar.set_up_jar(tried, mode=mode)
    assert tried.jar.presets == sample.jar.presets
