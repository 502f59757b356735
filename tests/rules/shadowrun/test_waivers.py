"""A waiver covers one broken rule with its figures, whatever its wording."""

import pytest

from gmdesk.campaign.actions.runners import building, careers
from gmdesk.campaign.state import Campaign
from gmdesk.files.exporters.for_players import runner_sheet
from gmdesk.files.saves import campaigns
from gmdesk.rules.shadowrun.character.broken_rules import BrokenRule, Rule
from gmdesk.rules.shadowrun.character.rule_wording import WORDINGS, wording_of
from gmdesk.rules.shadowrun.gear import bonus_wording
from gmdesk.rules.shadowrun.gear.bonuses import BonusCode
from gmdesk.rules.shadowrun.sheet import totals
from tests.rules.shadowrun.made_up import broken, runner_of

OVERSPENT = BrokenRule(code="overspent", subject="special_points", figures=["1"])


@pytest.fixture
def waived():
    campaign = Campaign(name="C", runners=[runner_of(spent={"edge": 4})])
    return building.waive_rule(campaign, 1, OVERSPENT, True)


def test_every_rule_and_every_bonus_has_a_wording():
    assert (set(WORDINGS), set(bonus_wording.WORDINGS)) == (set(Rule), set(BonusCode))


def test_a_waiver_lapses_when_the_figure_changes_or_the_rule_is_enforced(waived):
    sheet = totals.work_out(waived.runners[0])
    assert (sheet.broken, sheet.waived) == ((), (OVERSPENT,))
    assert broken(waived.runners[0].but(spent={"edge": 5})) == ["Special points: overspent by 2."]
    enforced = building.waive_rule(waived, 1, OVERSPENT, False).runners[0]
    assert (enforced.waived, broken(enforced)) == ((), ["Special points: overspent by 1."])


def test_rewording_a_rule_voids_no_saved_waiver(waived, monkeypatch):
    saved = [campaigns.dump(each) for each in (waived, careers.finish_creation(waived, 1))]
    monkeypatch.setitem(WORDINGS, Rule.OVERSPENT, "{0} too many of {subject:word}!")
    totals.work_out.cache_clear()
    making, playing = (campaigns.load(each).runners[0] for each in saved)
    assert broken(making) == []
    assert "Waived by the GM: 1 too many of special points!" in runner_sheet.as_text(making)
    assert "Waived at creation 1 too many of special points!" in runner_sheet.as_text(playing)


def test_braces_in_a_name_stay_text():
    assert wording_of(BrokenRule.of(Rule.TAKEN_TWICE, "{0} {x}")) == "{0} {x} is taken twice."


@pytest.mark.parametrize("figures", [[], ["lots"]])
def test_a_waiver_whose_figures_were_spoilt_by_hand_is_still_shown(figures):
    assert wording_of(OVERSPENT.but(figures=figures)).startswith("Overspent special_points")
