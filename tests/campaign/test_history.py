"""Whatever is done, undo restores the start, the save loads back equal, and no secret is seen."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gmdesk.campaign import (
    careers,
    city,
    doom,
    encounters,
    jar,
    journal,
    missions,
    reveal,
    runners,
    shapes,
    table,
    tables,
    time,
)
from gmdesk.campaign.history import History
from gmdesk.files import bundled, recap, saves
from gmdesk.rules.dice import random_dice
from gmdesk.rules.effects import Effect
from gmdesk.rules.model import Refusal, find
from gmdesk.rules.pathfinder.missions import Assignment
from gmdesk.rules.shadowrun.talents import Talent
from tests.builders import quiet_dice

SECRET = "XYZZY"


def gear(campaign, number):
    return find(campaign.runners[0].gear, number)


MOVES = [
    lambda c, d, n: jar.stir(c, d),
    lambda c, d, n: jar.add_dice(c, n - 2),
    lambda c, d, n: jar.enter_room(c, d, n % 2 == 0),
    lambda c, d, n: jar.loot_room(c, d),
    lambda c, d, n: jar.tick_action(c, n, True),
    lambda c, d, n: jar.show_horde(c),
    lambda c, d, n: jar.set_up_jar(c, preset_id=n),
    lambda c, d, n: jar.edit_preset(c, sides=n),
    lambda c, d, n: jar.set_up_jar(c, mode=("horde", "suspicion", "complication")[n % 3]),
    lambda c, d, n: jar.clever_play(c, SECRET),
    lambda c, d, n: time.wait(c, d, n * 100),
    lambda c, d, n: time.downtime(c, d, n * 9000),
    lambda c, d, n: time.travel(c, d, n),
    lambda c, d, n: time.go_on(c, d),
    lambda c, d, n: encounters.meet(c, d),
    lambda c, d, n: encounters.turn_die(c, d, "green", n),
    lambda c, d, n: city.raid(c, n),
    lambda c, d, n: city.toggle_link(c, 1, n),
    lambda c, d, n: city.delete_map(c),
    lambda c, d, n: shapes.merge_districts(c, n, 1),
    lambda c, d, n: shapes.delete_district(c, n),
    lambda c, d, n: shapes.split_district(c, n, (0, 0), (n, 3)),
    lambda c, d, n: tables.delete_table(c, n),
    lambda c, d, n: doom.move_token(c, 1 + n % 2, n),
    lambda c, d, n: doom.resize_track(c, 1, n - 1),
    lambda c, d, n: doom.delete_track(c, n),
    lambda c, d, n: table.delete_member(c, n),
    lambda c, d, n: table.level_up(c),
    lambda c, d, n: table.set_calendar(c, kind=("custom", "gregorian", "day_count")[n % 3]),
    lambda c, d, n: missions.delete_ally(c, n),
    lambda c, d, n: missions.delete_mission(c, n),
    lambda c, d, n: missions.edit_mission(c, 2, after=[n + 2]),
    lambda c, d, n: missions.assign_team(c, Assignment(id=n, depart=c.today + n, team=(1, 3))),
    lambda c, d, n: missions.recall_team(c, d, n),
    lambda c, d, n: missions.set_up_board(c, rhythm=("weeks", "months")[n % 2]),
    lambda c, d, n: runners.set_attribute(c, 1, runners.Attribute.BODY, n),
    lambda c, d, n: runners.train(
        c, 1, "Firearms", bundled.catalogue().trained("Firearms"), karma=n
    ),
    lambda c, d, n: runners.edit_runner(c, 1, talent=list(Talent)[n % 6]),
    lambda c, d, n: runners.buy(c, n, bundled.catalogue().take("Datajack")),
    lambda c, d, n: runners.buy(c, 1, bundled.catalogue().take("Katana")),
    lambda c, d, n: runners.give_item(c, 1, gear(c, n), 1 + n % 3),
    lambda c, d, n: runners.remove_item(c, 1, gear(c, n)),
    lambda c, d, n: runners.change_item(c, 1, gear(c, n), host=n % 3 + 1),
    lambda c, d, n: careers.finish_creation(c, 1 + n % 2),
    lambda c, d, n: careers.charge_rent(c, 1),
]


@pytest.fixture(scope="module")
def marked(sample):
    """The sample with a marker in every secret field."""
    campaign = doom.edit_track(
        doom.edit_track(sample, 2, name=SECRET), 1, visibility="unnamed", name=SECRET
    )
    campaign = doom.edit_box(
        campaign,
        2,
        3,
        note=SECRET,
        effects=[Effect(kind="add_dice"), Effect(kind="shift_defcon", target=1)],
    )
    campaign = doom.edit_box(campaign, 1, 2, note=SECRET, effects=[])
    for district in campaign.city.map.districts:
        campaign = city.edit_district(
            campaign, district.id, notes=SECRET, name=district.name if district.revealed else SECRET
        )
    campaign = city.edit_pin(
        city.edit_pin(city.add_pin(campaign, (0, 0)), 2, revealed=True, note=SECRET), 1, name=SECRET
    )
    for each in campaign.city.tables:
        campaign = tables.store_table(
            campaign, each.but(entries=[e.but(text=SECRET) for e in each.entries])
        )
    outcomes = {
        result: {"text": SECRET, "reward": SECRET}
        for result in ("triumph", "success", "failure", "disaster")
    }
    for each in campaign.board.missions:
        hidden = {} if each.offered else {"name": SECRET, "brief": SECRET}
        campaign = missions.edit_mission(campaign, each.id, notes=SECRET, **outcomes, **hidden)
    campaign = runners.edit_runner(missions.edit_ally(campaign, 1, notes=SECRET), 1, notes=SECRET)
    campaign = jar.set_up_jar(campaign, complications=[SECRET, SECRET + "!"])
    return table.write_note(campaign, SECRET, False)


@settings(max_examples=120)
@given(
    st.lists(st.tuples(st.sampled_from(MOVES), st.integers(1, 9)), min_size=8, max_size=25),
    st.integers(0, 999),
)
def test_any_evening_can_be_saved_and_undone_and_keeps_its_secrets(marked, moves, seed):
    history, random = History(marked), Random(seed)
    for move, number in moves:
        with suppress(Refusal):
            history.do(lambda c, d, move=move, n=number: move(c, d, n), random_dice(random), "")
        view = reveal.view(history.campaign, 1)
        assert SECRET not in repr(view.map and (view.map.areas, view.map.pins)) + repr(
            vars(view) | {"map": None}
        )
    end = history.campaign
    assert SECRET not in recap.markdown(end, for_players=True)
    assert SECRET in recap.markdown(end, for_players=False)
    assert saves.load(saves.dump(end)) == end
    while history.undos:
        history.undo()
    assert history.campaign is marked
    while history.redos:
        history.redo()
    assert history.campaign is end


def test_no_action_can_make_a_campaign_that_would_not_load(sample):
    history = History(sample)
    for action, cause in (
        (lambda c, _: missions.edit_ally(c, 1, name="  "), "cannot be empty"),
        (lambda c, _: missions.edit_ally(c, 1, level=0), "at least 1"),
        (lambda c, _: missions.edit_ally(c, 1, notes="\ud800"), "Notes"),
        (lambda c, _: missions.edit_mission(c, 2, after=[10]), "wait for each other"),
        (lambda c, _: city.edit_district(c, 1, table_id=99), "not among the tables"),
    ):
        with pytest.raises(Refusal, match=cause):
            history.do(action, quiet_dice(), "")
    assert history.campaign is sample and not history.undos


def test_200_steps_are_kept_and_untouched_parts_stay_the_same_objects(sample):
    history = History(sample)
    for number in range(600):
        history.do(lambda c, _, n=number: table.write_note(c, str(n), False), quiet_dice(), "")
    assert len(history.undos) == 200
    assert history.campaign.city is sample.city and history.campaign.tracks is sample.tracks
    assert [
        e.text for e in journal.entries(history.campaign.journal, journal.length(sample.journal))
    ] == list(map(str, range(600)))


def test_a_recap_keeps_markup_as_text(sample):
    text = recap.markdown(table.write_note(sample, "# <b>1*2</b>\n[x](y)", True), for_players=True)
    assert text.endswith("- \\# \\<b\\>1\\*2\\</b\\> \\[x\\](y)\n")
