"""Answers that are remembered and shared cannot be changed by whoever asks for them."""

from dataclasses import FrozenInstanceError

import pytest

from gmdesk.rules.calendar import Calendar
from gmdesk.rules.defcon import CONDITIONS
from tests.builders import ally, board, mission


def test_a_date_a_levels_figures_and_a_teams_odds_cannot_be_altered():
    odds = board([ally(1)], [mission(1)]).schedule().odds(mission(1), [1])
    for value, field in (
        (Calendar().date(0), "day"),
        (CONDITIONS["red"], "morale"),
        (odds, "bonus"),
    ):
        with pytest.raises(FrozenInstanceError):
            setattr(value, field, 9)
