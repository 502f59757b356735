"""What a mission board cannot hold."""

import pytest

from gmdesk.rules.calendar import DAY
from gmdesk.rules.pathfinder.allies.missions import Assignment
from tests.builders import ally, board, mission


def trip(number, depart, *team, **fields):
    return Assignment(id=number, depart=depart, team=team or (1,), **fields)


def schedule(*listed, today=0, allies=None, **fields):
    campaign = board(allies or [ally(1), ally(2)], listed, **fields)
    return campaign.but(minutes=today * DAY).schedule()


def test_no_ally_is_on_a_team_twice_and_no_missions_wait_for_each_other():
    with pytest.raises(ValueError, match="twice"):
        schedule(mission(1), mission(2), assignments=[trip(1, 0, 1, 1), trip(2, 9)])
    with pytest.raises(ValueError, match="wait for each other"):
        schedule(mission(1, after=[2]), mission(2, after=[1]))
