"""Who can lead a unit."""

import pytest

from gmdesk.campaign.actions import battle
from gmdesk.campaign.actions.allies import roster
from gmdesk.rules.model import Refusal
from gmdesk.rules.pathfinder.battle.armies import LeaderKind


def test_an_ally_who_is_away_cannot_lead_and_nobody_leads_twice(sample):
    away = roster.edit_ally(sample, 1, away=[{"first": sample.today, "last": sample.today}])
    assert [battle.battlefield(each).levels[1] for each in (sample, away)] == [7, 0]
    with pytest.raises(Refusal, match="is away"):
        battle.appoint_leader(away, 2, LeaderKind.ALLY, 1)
    moved = battle.appoint_leader(sample, 2, LeaderKind.ALLY, 1)
    assert [unit.id for unit in moved.war.units if unit.ally] == [2]
