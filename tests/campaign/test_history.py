"""Whatever is done, undo restores the start, the save loads back equal, and no secret is seen."""

from contextlib import suppress
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from gmdesk.campaign import journal, reveal
from gmdesk.campaign.actions import battle, doom, jar
from gmdesk.campaign.actions import journal as journal_actions
from gmdesk.campaign.actions.allies import missions, roster
from gmdesk.campaign.actions.fights import characters, monsters, quick_fight
from gmdesk.campaign.actions.maps import encounter_tables, encounters, places
from gmdesk.campaign.actions.runners import building, shadowville
from gmdesk.campaign.history import History
from gmdesk.files import bundled
from gmdesk.files.exporters import recap
from gmdesk.files.saves import campaigns
from gmdesk.rules.dice import random_dice, typed_dice
from gmdesk.rules.effects import Effect
from gmdesk.rules.model import Refusal
from tests.builders import quiet_dice
from tests.campaign.actions import ACTIONS, NEVER, drawn

SECRET = "PLUGH"  # typed into what the GM can choose to reveal
REVEALING = {
    "battles.fight_round",
    "battles.move_unit",
    "battles.begin_battle",
    "battles.retreat",
    "city.edit_district",
    "city.edit_pin",
    "city.reveal_all",
    "deadly.learn_of_monster",
    "doom.edit_box",
    "doom.edit_track",
    "encounters.set_initiative",
    "encounters.show_encounter",
    "fights.edit_fight",
    "missions.edit_mission",
    "missions.offer_missions",
    "missions.tell_reports",
}


@cache
def marked():
    """The sample with a marker in every secret field."""
    campaign = doom.edit_track(
        doom.edit_track(bundled.sample(), 2, name=SECRET), 1, visibility="unnamed", name=SECRET
    )
    campaign = doom.edit_box(
        campaign,
        2,
        3,
        note=NEVER,
        effects=[Effect(kind="add_dice"), Effect(kind="shift_defcon", map_id=1)],
    )
    campaign = doom.edit_box(campaign, 1, 2, note=NEVER, effects=[])
    for district in campaign.current_map.districts:
        campaign = places.edit_district(
            campaign, district.id, notes=NEVER, name=district.name if district.revealed else SECRET
        )
    campaign = places.edit_pin(
        places.edit_pin(places.add_pin(campaign, (0, 0)), 2, revealed=True, note=NEVER),
        1,
        name=SECRET,
    )
    for each in campaign.encounter_tables:
        campaign = encounter_tables.store_table(
            campaign, each.but(entries=[e.but(text=SECRET) for e in each.entries])
        )
    outcomes = {
        result: {"text": SECRET, "reward": SECRET}
        for result in ("triumph", "success", "failure", "disaster")
    }
    for each in campaign.board.missions:
        hidden = {} if each.offered else {"name": SECRET, "brief": SECRET}
        campaign = missions.edit_mission(campaign, each.id, notes=NEVER, **outcomes, **hidden)
    campaign = building.edit_runner(roster.edit_ally(campaign, 1, notes=NEVER), 1, notes=NEVER)
    campaign = jar.set_up_jar(campaign, complications=[SECRET, SECRET + "!"])
    campaign = battle.edit_unit(battle.add_unit(campaign, 2), 13, name=SECRET)
    campaign = quick_fight.edit_fight(quick_fight.edit_foe(campaign, 1, name=SECRET), shown=False)
    campaign = monsters.edit_monster(
        monsters.edit_monster(campaign, 3, name=SECRET), 1, counter=SECRET
    )
    campaign = shadowville.edit_node(campaign, 4, notes=NEVER)
    return journal_actions.write_note(campaign, NEVER, False)


@cache
def in_the_thick_of_it():
    """With a spill, an encounter and a new character, which some actions need."""
    campaign = characters.roll_character(marked(), quiet_dice(), bundled.deadly_tables(), 1)
    campaign = jar.stir(campaign, typed_dice([1, 6, 6, 6, 3, 1, 1]))
    return encounters.meet(campaign, quiet_dice())


def seen_by_players(campaign):
    view = reveal.view(campaign, 1)
    shown = view.map and (view.map.areas, view.map.pins), view._replace(map=None)
    return repr(shown) + recap.markdown(campaign, for_players=True)


class Evening(RuleBasedStateMachine):
    @initialize(start=st.sampled_from([marked, in_the_thick_of_it]), seed=st.integers(0, 999))
    def sit_down(self, start, seed):
        self.start, self.random, self.secrets = start(), Random(seed), {NEVER, SECRET}
        self.history = History(self.start)

    @rule(data=st.data(), names=st.lists(st.sampled_from(sorted(ACTIONS)), min_size=1, max_size=4))
    def act(self, data, names):
        for name in names:
            before = self.history.campaign
            with suppress(Refusal):
                self.history.do(drawn(data, name, before), random_dice(self.random), name)
            if self.history.campaign is not before:
                self.secrets -= {SECRET} if name in REVEALING else set()
                after = self.history.campaign
                self.history.undo()
                assert self.history.campaign is before
                self.history.redo()
                assert self.history.campaign is after

    @precondition(lambda self: self.history.undos)
    @rule()
    def undo(self):
        self.history.undo()

    @invariant()
    def no_secret_is_seen(self):
        seen = seen_by_players(self.history.campaign)
        assert not [secret for secret in self.secrets if secret in seen]

    def teardown(self):
        if history := getattr(self, "history", None):
            assert campaigns.load(campaigns.dump(history.campaign)) == history.campaign
            while history.undos:
                history.undo()
            assert history.campaign is self.start


TestAnyEvening = Evening.TestCase
TestAnyEvening.settings = settings(max_examples=60, stateful_step_count=20)


@pytest.mark.parametrize("name", sorted(ACTIONS))
@settings(max_examples=6)
@given(data=st.data())
def test_each_action_keeps_the_secrets_and_leaves_a_campaign_that_loads(name, data):
    machine = Evening()
    machine.sit_down(in_the_thick_of_it, 0)
    machine.act(data, [name])
    machine.no_secret_is_seen()
    machine.teardown()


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
        (lambda c, _: places.edit_district(c, 1, table_id=99), "not among the tables"),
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
