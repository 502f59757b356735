"""Whatever is done, undo restores the start, the save loads back equal, and no secret is seen."""

from collections import Counter
from functools import partial
from itertools import cycle, islice
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule

from gmdesk.campaign import journal, references, reveal
from gmdesk.campaign.actions import battle, doom, setup
from gmdesk.campaign.actions import journal as journal_actions
from gmdesk.campaign.actions.allies import missions, reports, roster
from gmdesk.campaign.actions.fights import monsters, quick_fight
from gmdesk.campaign.actions.maps import encounters, places
from gmdesk.campaign.history import History
from gmdesk.files.exporters import recap
from gmdesk.files.saves import campaigns
from gmdesk.rules.dice import random_dice
from gmdesk.rules.model import Refusal
from tests.builders import quiet_dice
from tests.campaign.actions import ACTIONS, title
from tests.campaign.arguments import call
from tests.campaign.starts import NEVER, SECRET, STARTS, marked

SUCCESSES, MOST_TRIES = 4, 1000  # of each action
BORROWED_IDS = {"Assignment", "Participation", "QuickCharacter"}  # a mission's or a member's
REVEALING = {
    battle.fight_round,
    battle.move_unit,
    battle.begin_battle,
    battle.retreat,
    places.edit_district,
    places.edit_pin,
    places.reveal_all,
    monsters.learn_of_monster,
    doom.edit_box,
    doom.edit_track,
    encounters.set_initiative,
    encounters.show_encounter,
    quick_fight.edit_fight,
    missions.edit_mission,
    missions.offer_missions,
    reports.tell_reports,
}


def seen_by_players(campaign):
    view = reveal.view(campaign, 1)
    shown = view.map and (view.map.areas, view.map.pins), view._replace(map=None)
    return repr(shown) + recap.markdown(campaign, for_players=True)


def check_ids_are_not_reused(before, after):
    """Whatever goes has its id retired, and whatever comes has an id above all that are retired."""
    was, now = references.ids_in(before), references.ids_in(after)
    for name in was.keys() - BORROWED_IDS:
        assert all(gone <= after.highest_deleted_id for gone in was[name] - now[name]), name
        assert all(new > before.highest_deleted_id for new in now[name] - was[name]), name


class Evening:
    """Actions done one after another, with the checks that each has to pass."""

    def __init__(self, start):
        self.start, self.history, self.secrets = start, History(start), {NEVER, SECRET}
        self.refusals = Counter()

    def do(self, action, random):
        """Whether it changed the campaign."""
        before = self.history.campaign
        try:
            self.history.do(partial(call, action, random=random), random_dice(random), "")
        except Refusal as refusal:
            self.refusals[str(refusal)] += 1
            assert self.history.campaign is before
        after = self.history.campaign
        if after is before:
            return False
        self.history.undo()
        assert self.history.campaign is before
        self.history.redo()
        assert self.history.campaign is after
        if action in REVEALING:
            self.secrets.discard(SECRET)
        if action is not setup.restore_backup:
            check_ids_are_not_reused(before, after)
        seen = seen_by_players(after)
        assert not [secret for secret in self.secrets if secret in seen], title(action)
        return True

    def end(self):
        assert campaigns.load(campaigns.dump(self.history.campaign)) == self.history.campaign
        while self.history.undos:
            self.history.undo()
        assert self.history.campaign is self.start


class AnyEvening(RuleBasedStateMachine):
    evening = None

    @initialize(start=st.sampled_from(STARTS))
    def sit_down(self, start):
        self.evening = Evening(start())

    @rule(actions=st.lists(st.sampled_from(ACTIONS), min_size=1, max_size=4), seed=st.integers())
    def act(self, actions, seed):
        random = Random(seed)
        for action in actions:
            self.evening.do(action, random)

    @precondition(lambda self: self.evening.history.undos)
    @rule()
    def undo(self):
        self.evening.history.undo()

    def teardown(self):
        if self.evening:
            self.evening.end()


TestAnyEvening = AnyEvening.TestCase
TestAnyEvening.settings = settings(max_examples=60, stateful_step_count=20)


@pytest.mark.parametrize("action", ACTIONS, ids=title)
def test_each_action_can_be_done_keeps_the_secrets_and_leaves_a_campaign_that_loads(action):
    random, results, refusals = Random(title(action)), [], Counter()
    for start in islice(cycle(STARTS), MOST_TRIES):
        evening = Evening(start())
        if evening.do(action, random):
            result = evening.history.campaign
            if result not in results:  # loading is the slow part
                evening.end()
            results.append(result)
        if len(results) == SUCCESSES:
            return
        refusals += evening.refusals
    pytest.fail(
        f"{action.__module__}.{title(action)} changed the campaign {len(results)} times in "
        f"{MOST_TRIES}. It needs a start or arguments that suit it: {refusals.most_common(3)}"
    )


@pytest.mark.parametrize("start", STARTS)
def test_no_secret_is_seen_at_the_start(start):
    seen = seen_by_players(start())
    assert NEVER not in seen and SECRET not in seen
    Evening(start()).end()


def test_every_action_that_reveals_is_among_those_found():
    assert set(ACTIONS) >= REVEALING


def test_the_markers_are_found_when_they_are_revealed():
    assert NEVER in recap.markdown(marked(), for_players=False)
    assert SECRET in seen_by_players(places.reveal_all(marked(), True))


def test_no_action_can_make_a_campaign_that_would_not_load(sample):
    history = History(sample)
    for action, cause in (
        (lambda c, _: roster.edit_ally(c, 1, name="  "), "cannot be empty"),
        (lambda c, _: roster.edit_ally(c, 1, level=0), "at least 1"),
        (lambda c, _: roster.edit_ally(c, 1, notes="\ud800"), "Notes"),
        (lambda c, _: missions.edit_mission(c, 2, after=[10]), "wait for each other"),
        (lambda c, _: places.edit_district(c, 1, table_id=99), "not among the encounter tables"),
    ):
        with pytest.raises(Refusal, match=cause):
            history.do(action, quiet_dice(), "")
    assert history.campaign is sample and not history.undos


def test_200_steps_are_kept_and_untouched_parts_stay_the_same_objects(sample):
    history = History(sample)
    for number in range(600):
        history.do(
            lambda c, _, n=number: journal_actions.write_note(c, str(n), False), quiet_dice(), ""
        )
    assert len(history.undos) == 200
    assert history.campaign.maps is sample.maps and history.campaign.tracks is sample.tracks
    assert [
        e.text for e in journal.entries(history.campaign.journal, journal.length(sample.journal))
    ] == list(map(str, range(600)))


def test_a_recap_keeps_markup_as_text(sample):
    text = recap.markdown(
        journal_actions.write_note(sample, "# <b>1*2</b>\n[x](y)", True), for_players=True
    )
    assert text.endswith("- \\# \\<b\\>1\\*2\\</b\\> \\[x\\](y)\n")
