"""The limits and starting values of allies, missions, armies and fights.

A save may hold any value within these limits, so narrowing one needs a migration.
"""

import pytest

from gmdesk.rules.pathfinder.allies.board import MissionBoard
from gmdesk.rules.pathfinder.allies.missions import Assignment, Mission, Report
from gmdesk.rules.pathfinder.allies.roster import Absence, Ally, Compression
from gmdesk.rules.pathfinder.battle.armies import Battle, Unit
from gmdesk.rules.pathfinder.challenge import Foe, Pace
from gmdesk.rules.pathfinder.deadly.characters import Fallen
from gmdesk.rules.pathfinder.deadly.play import DeadlyPlay
from gmdesk.rules.pathfinder.quick_fight import Participation, QuickFight

NAMED = {"id": 1, "name": "Test"}
REQUIRED = {
    Absence: {"first": 0, "last": 5},
    Ally: NAMED,
    Assignment: {"id": 1, "depart": 0, "team": [1]},
    Battle: {"party": 1, "enemy": 2},
    Fallen: NAMED | {"member": NAMED},
    Foe: {"id": 1},
    Mission: NAMED | {"dc": 15},
    Pace: {"first_date": "2030-01-01", "last_date": "2031-01-01"},
    Participation: {"id": 1},
    Report: {"mission": "M", "team": [], "names": [], "depart": 0, "home": 0, "result": "success"},
    Unit: {"id": 1},
}
SCORES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")


def make(model, **fields):
    return model(**REQUIRED.get(model, {}) | fields)


@pytest.mark.parametrize(
    ("model", "field", "least", "most"),
    [
        (Absence, "first", -1_000_000, 5),
        (Absence, "last", 0, 1_000_000),
        (Ally, "level", 1, 40),
        (Ally, "tier", 0, 10),
        (Ally, "wisdom", 1, 99),
        (Ally, "duty_from", 1, 1000),
        (Mission, "dc", 1, 200),
        (Mission, "value", 0, 10_000_000),
        (Mission, "cycles", 1, 730),
        (Mission, "travel", 0, 730),
        (Mission, "min_team", 1, 4),
        (Mission, "max_team", 1, 100),
        (MissionBoard, "plan_days", 1, 730),
        (MissionBoard, "least_chance", 0, 100),
        (Foe, "count", 1, 9999),
        (Pace, "first_level", 1, 19),
        (Pace, "last_level", 2, 20),
        (Participation, "scarce", 0, 999),
        (DeadlyPlay, "carried", 0, 12),
        (Fallen, "depth", 0, 9999),
        (Unit, "strength", 0, 99),
        (Unit, "morale", 0, 99),
        (Unit, "soldiers", 0, 999),
        (Unit, "captain", 0, 40),
        (Battle, "rounds", 0, None),
    ],
)
def test_a_figure_can_reach_its_limits_but_not_pass_them(model, field, least, most):
    for limit, beyond in ((least, -1), (most, 1)):
        if limit is not None:
            assert getattr(make(model, **{field: limit}), field) == limit
            with pytest.raises(ValueError):
                make(model, **{field: limit + beyond})


@pytest.mark.parametrize(
    ("model", "fields"),
    [
        (Compression, {"party_tiers": [2] * 19}),
        (Compression, {"party_tiers": [2] * 21}),
        (Assignment, {"team": []}),
        (DeadlyPlay, {"tables": {"gear": []}}),
        (Foe, {"cr": "31"}),
        (Pace, {"last_date": "2030-01-01"}),
    ],
)
def test_what_makes_no_sense_is_refused(model, fields):
    with pytest.raises(ValueError):
        make(model, **fields)


@pytest.mark.parametrize(
    ("model", "defaults"),
    [
        (Ally, dict.fromkeys(SCORES, 10) | {"level": 1, "duty_from": 1, "follower": False}),
        (Compression, {"behind_cohorts": False}),
        (Mission, {"value": 1, "work": 7, "travel": 0, "opens": 0, "min_team": 1, "max_team": 4}),
        (Mission, {"offered": False, "standing": False, "must": False}),
        (Assignment, {"pinned": False}),
        (Report, {"shown": False, "roll": 0, "bonus": 0, "dc": 0, "told_on": 0}),
        (MissionBoard, {"plan_days": 90, "least_chance": 50, "rhythm": "free"}),
        (Foe, {"count": 1}),
        (Pace, {"first_level": 1, "last_level": 20}),
        (Participation, {"present": True, "scarce": 0, "points": 0}),
        (QuickFight, {"shown": False, "kinds": ("attack",) * 8}),
        (DeadlyPlay, {"carried": 3}),
        (Fallen, {"depth": 0}),
        (Unit, {"strength": 4, "morale": 4, "soldiers": 12, "full": 12, "captain": 0}),
        (Battle, {"rounds": 0, "shown": False}),
    ],
)
def test_a_new_thing_starts_as_the_rules_say(model, defaults):
    fresh = make(model)
    assert {field: getattr(fresh, field) for field in defaults} == defaults
