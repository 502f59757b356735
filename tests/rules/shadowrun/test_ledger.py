"""Finishing creation, and the ledger that a runner keeps from then on."""

import pytest

from gmdesk.rules.model import Refusal
from gmdesk.rules.shadowrun.character.ledger import Career, LedgerEntry
from gmdesk.rules.shadowrun.gear.items import Safehouse
from gmdesk.rules.shadowrun.play import career
from gmdesk.rules.shadowrun.sheet import totals
from tests.rules.shadowrun.made_up import (
    budgets_of,
    gear,
    implant,
    quality,
    runner_of,
    stats_of,
    talented,
)


def test_what_is_left_is_carried_into_play_up_to_7_karma_and_5000_nuyen():
    def carried(*owned, **fields):
        entry = career.carried(totals.work_out(runner_of(*owned, **fields)))
        return entry.karma, entry.points, entry.nuyen

    assert carried() == (7, 20, 0)
    assert carried(quality(cost=26), options=["secure"]) == (0, 17, 0)
    assert carried(in_nuyen=True) == (7, 0, 5_000)
    assert carried(quality(cost=19), gear(price=445_001), in_nuyen=True) == (6, 0, 4_999)


def test_what_cannot_be_carried_is_named_before_it_is_lost():
    runner = talented("adept", "D", quality(cost=17), spent={"body": 5}, lifestyle="luxury")
    assert dict(career.forfeited(totals.work_out(runner))) == {
        "Attribute points": 15,
        "Special points": 1,
        "Skill points": 28,
        "Group points": 2,
        "Knowledge points": 4,
        "Contact points": 3,
        "Major points": 2,
        "Karma": 1,
    }
    assert "Karma" not in dict(career.forfeited(totals.work_out(runner_of(quality(cost=18)))))


def test_only_a_legal_runner_is_finished_and_only_once():
    built = totals.work_out(runner_of(implant(essence=1)))
    runner = career.finish(built, 60)
    assert (runner.career.creation, runner.career.deepest_loss) == (built.budgets, 1)
    assert [each.minutes for each in runner.career.ledger] == [60]
    with pytest.raises(Refusal, match="already in play"):
        career.finish(totals.work_out(runner), 60)
    with pytest.raises(Refusal, match="1 broken rule"):
        career.finish(totals.work_out(runner_of(spent={"body": 6})), 60)
    with pytest.raises(Refusal, match="Finish creating"):
        career.with_entries(runner_of(), LedgerEntry(text="Pay"))


def test_a_balance_in_play_is_what_was_earned_less_what_was_spent():
    ledger = [LedgerEntry(text=f"{n}", karma=n) for n in (5, 1, 0, -1, -3)]
    runner = runner_of(career=Career(ledger=ledger))
    currency = budgets_of(runner)["Karma"]
    assert (currency.total, currency.terms, currency.left) == (6, (("-1", 1), ("-3", 3)), 2)
    assert list(budgets_of(runner)) == ["Karma", "Minor points"]
    assert list(budgets_of(runner.but(in_nuyen=True))) == ["Karma", "Nuyen"]


def test_an_entry_is_worded_with_its_signs():
    entry = LedgerEntry(text="Run", karma=1, points=-1, nuyen=2_000)
    assert career.amounts_text(entry) == "+1 Karma, −1 minor point, +2,000¥"
    assert career.amounts_text(LedgerEntry(text="Gift")) == "no charge"


def test_rent_is_the_lifestyles_major_points_or_a_month_of_every_home():
    runner = runner_of(Safehouse(id=0, lifestyle="squatter"), lifestyle="middle")
    assert career.rent_due(stats_of(runner)) == LedgerEntry(text="Rent", points=-3)
    in_nuyen = runner.but(in_nuyen=True)
    assert career.rent_due(stats_of(in_nuyen)) == LedgerEntry(text="Rent", nuyen=-5_500)
