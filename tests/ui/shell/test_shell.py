import errno
import os
import shutil
import subprocess
import sys
from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLabel,
    QScrollArea,
    QWidget,
)

from gmdesk.campaign import journal
from gmdesk.campaign.actions import battle, doom, party, setup
from gmdesk.campaign.actions.allies import missions
from gmdesk.campaign.actions.allies import roster as roster_actions
from gmdesk.campaign.actions.fights import characters, monsters, quick_fight
from gmdesk.campaign.actions.maps import places
from gmdesk.campaign.actions.runners import building, shadowville
from gmdesk.files import paths
from gmdesk.files.importers import describing, reading
from gmdesk.files.saves import campaigns
from gmdesk.ui.pages.allies import tabs as ally_tabs
from gmdesk.ui.pages.fights import tabs as fight_tabs
from gmdesk.ui.pages.runners import tabs as runner_tabs
from gmdesk.ui.pages.runners.builder import steps
from gmdesk.ui.shell.tabs import Tabs
from gmdesk.ui.shell.window.backups import BackupBrowser
from gmdesk.ui.shell.window.focus import takes_tab
from gmdesk.ui.shell.window.help import Manual
from gmdesk.ui.widgets import parts, theme
from tests.driver import CTRL, Key, pump, wait_until


def test_first_start_welcomes_and_the_sample_opens_on_the_jar(start):
    gm = start()
    assert not gm.desk.commands["jar.stir"].isEnabled()
    gm.click("Open the sample")
    assert (
        gm.desk.navigation.current.id,
        gm.desk.timers.jar.running,
        gm.campaign.whereabouts.district_id,
    ) == (
        "jar",
        False,
        1,
    )
    gm.command("file.new")
    gm.click("Sample")
    assert gm.campaign.name == "The Barrow Marches"


def test_the_names_that_scripts_rely_on_work_from_any_page(gm):
    assert (gm.window.objectName(), gm.desk.players.screen.window.objectName()) == ("gm", "player")
    for page in ("jar", "city", "allies", "battle", "fights", "runners"):
        gm.command(f"page.{page}")
        for name in ("jar.stir", "time.hour", "city.encounter"):
            before = gm.campaign
            gm.command(name)
            after = gm.campaign
            gm.command("edit.undo")
            assert gm.campaign is before is not after
            gm.command("edit.redo")
    gm.command("file.save")
    assert campaigns.load(gm.desk.document.store.path.read_bytes()) == gm.campaign
    keys = Counter(
        key.toString() for command in gm.desk.commands for key in command.action.shortcuts()
    )
    assert keys.most_common(1)[0][1] == 1


def test_a_seed_repeats_the_dice(start, tmp_path):
    def evening(name, seed):
        gm = start(tmp_path / name, sample=True, seed=seed)
        gm.chord("jar.stir", "jar.stir", "jar.stir", "city.encounter", "time.hour")
        return gm.on_disk()

    assert evening("a.json", 7) == evening("b.json", 7) != evening("c.json", 8)


@pytest.mark.parametrize("damage", [b"", b"\0" * 500, b'{"format": 1, "name": "Cut'])
def test_a_damaged_campaign_is_named_left_alone_and_restored_from_a_backup(gm, start, damage):
    path, sample = gm.desk.document.store.path, gm.campaign
    gm.close()
    path.write_bytes(damage)
    again = start()
    assert "game.json" in again.notices and again.desk.document.store is None
    again.click("Open a backup…")
    again.click(again.window.findChild(BackupBrowser).restore)
    assert again.campaign == sample
    again.command("jar.stir")
    again.close()
    assert path.read_bytes() == damage


def test_damaged_settings_are_named_and_left_alone(start, home):
    home.mkdir()
    paths.settings_file().write_bytes(b"\0\0\0")
    gm = start(sample=True)
    assert "settings.json" in gm.notices
    gm.close()
    assert paths.settings_file().read_bytes() == b"\0\0\0"


def test_a_deleted_ally_comes_back_from_a_backup_and_the_restore_can_be_undone(gm):
    gm.desk.document.do(roster_actions.delete_ally, 1)
    without = gm.on_disk()
    gm.command("file.backups")
    gm.click(gm.window.findChild(BackupBrowser).restore)
    assert gm.campaign.board.allies[0].name == "Captain Bracken"
    gm.command("edit.undo")
    assert gm.campaign == without


def test_restoring_a_longer_journal_plays_none_of_its_rolls(blank, sample):
    blank.type("nHello\n")
    blank.desk.document.do(setup.restore_backup, campaigns.load(campaigns.dump(sample)))
    blank.settle()
    assert len(blank.presenter.stage.jar) == 4
    blank.command("edit.undo")
    assert blank.status == "Undid: restore backup"


def test_a_second_copy_is_read_only(gm, start):
    second = start(gm.desk.document.store.path)
    before = second.campaign
    second.command("jar.stir")
    assert "another gmdesk" in second.notices and second.campaign is before


def test_a_vanished_folder_stays_on_show_and_saving_is_tried_again(start, tmp_path):
    gm = start(tmp_path / "stick" / "game.json", sample=True)
    gm.desk.document.store.close()  # Windows deletes no folder that has an open lock in it
    shutil.rmtree(tmp_path / "stick")
    gm.command("jar.stir")
    wait_until(lambda: "not saved" in gm.notices)
    (tmp_path / "stick").mkdir()
    assert gm.on_disk() == gm.campaign and not gm.notices


def test_quitting_with_a_file_changed_from_outside_rescues_the_work(gm, reopened):
    path = gm.desk.document.store.path
    path.write_bytes(b"theirs")
    gm.command("jar.stir")
    assert reopened(gm).desk.document.store.path.name == "game rescued.json"
    assert path.read_bytes() == b"theirs"


def test_save_as_moves_on_to_the_new_file(gm, tmp_path, answer_dialogs):
    old, before = gm.desk.document.store.path, gm.campaign
    new = answer_dialogs(tmp_path / "other.json")
    gm.command("file.save_as")
    gm.command("jar.stir")
    assert (
        gm.on_disk()
        == campaigns.load(new.read_bytes())
        != campaigns.load(old.read_bytes())
        == before
    )


FAULTY = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from gmdesk import cli
from gmdesk.campaign.actions import setup
from gmdesk.ui import app

def launch(*args, real=app.launch, **options):
    desk = (window := real(*args, **options)).desk
    steps = (
        lambda: desk.document.do(setup.rename_campaign, "Before") and {}["oops"],
        lambda: print(*desk.notices.texts.values(), desk.document.store.path.read_text()[:40]),
        lambda: desk.document.do(setup.rename_campaign, "After"),
        window.close,
    )
    for step in steps:
        QTimer.singleShot(0, step)
    return window

app.launch = launch
sys.exit(cli.main([sys.argv[1], "--sample"]))
"""


def test_an_exception_in_a_handler_saves_logs_and_tells_the_gm_and_the_app_goes_on(tmp_path):
    file = tmp_path / "game.json"
    told = subprocess.check_output([sys.executable, "-c", FAULTY, file])
    assert b"KeyError('oops')" in told and b'"name": "Before"' in told
    assert "Traceback" in paths.log_file().read_text("utf-8")
    assert campaigns.load(file.read_bytes()).name == "After"


def test_a_full_disk_stays_on_show_and_offers_another_place(
    gm, tmp_path, monkeypatch, answer_dialogs
):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        gm.command("jar.stir")
        wait_until(lambda: "No space left" in gm.notices)
        elsewhere = answer_dialogs(tmp_path / "elsewhere.json")
    pump()
    gm.click("Save somewhere else…")
    assert campaigns.load(elsewhere.read_bytes()) == gm.campaign and not gm.notices


def test_an_export_carries_the_campaign_and_its_pictures_to_another_computer(
    gm, tmp_path, answer_dialogs
):
    picture = QImage(8, 8, QImage.Format.Format_RGB32)
    picture.fill(0xFF123456)
    picture.save(str(answer_dialogs(tmp_path / "handout.png")))
    gm.command("players.picture")
    gm.settle()
    packed, campaign = answer_dialogs(tmp_path / "all.zip"), gm.campaign
    gm.command("file.export")
    gm.settle()
    shutil.rmtree(tmp_path / "game.assets")
    gm.command("file.open")
    gm.settle()
    assert (
        gm.campaign == campaign and gm.desk.document.store.path.parent == paths.campaigns_folder()
    )
    assert gm.desk.pictures.load(campaign.picture).pixel(3, 3) == 0xFF123456
    assert describing.describe(reading.read(packed)[0].content)["pictures"] == 1


def test_half_typed_text_is_saved_at_quit_and_a_long_note_is_one_undo_step(gm, start):
    form, before = gm.page("runners").tabs[runner_tabs.BUILDER].built[steps.PRIORITIES], gm.campaign
    for words in ("Owes ", "money"):
        form.notes.inputs["notes"].setFocus()
        gm.type(words)
        gm.pause()
    parts.finish_typing()
    assert gm.campaign.runners[0].notes == "Owes money"
    gm.command("edit.undo")
    assert gm.campaign is before
    gm.type("Sam", form.form.inputs["player"])
    gm.close()
    assert start().campaign.runners[0].player == "Sam"


def test_the_palette_finds_commands_districts_and_allies(gm):
    district = gm.campaign.current_map.districts[4]
    for typed in (district.name, "inkhorn", "blank"):
        gm.press("k", CTRL)
        gm.type(f"{typed}\n")
        gm.focus()
    assert gm.pages["maps"].canvas.district_id == district.id
    assert gm.pages["allies"].tabs[ally_tabs.ALLIES].table.chosen.name == "Old Inkhorn"
    assert gm.presenter.blank


def test_compact_mode_stays_on_top_stirs_and_asks_for_real_dice(gm):
    gm.chord("dice.real", "view.compact")
    strip = gm.window.compact
    wait_until(strip.isActiveWindow)
    assert strip.windowFlags() & Qt.WindowType.WindowStaysOnTopHint and not gm.window.isVisible()
    gm.chord("jar.stir")
    gm.type("3")
    assert gm.campaign.jar.faces[-1] == 3 and len(gm.campaign.jar.faces) == 5
    gm.click("Back to the full window", strip)
    assert gm.window.isVisible()


def test_the_journal_is_searched_filtered_written_in_and_exported(gm, tmp_path, answer_dialogs):
    gm.chord("journal.note")
    gm.type("The mayor lies\n")
    page = gm.page("journal")
    gm.pick(page.tool, "Notes")
    gm.type("MAYOR", page.search)
    assert [entry.text for _, entry in page.entries.rows.rows] == ["The mayor lies"]
    recaps = []
    for name in ("recap", "player_recap"):
        path = answer_dialogs(tmp_path / f"{name}.md")
        gm.command(f"journal.{name}")
        recaps.append(path.read_text("utf-8"))
    assert ["mayor" in text for text in recaps] == [True, False]
    assert all("## Moonday 12 Gozran 4710" in text for text in recaps)
    gm.click_cell(page.entries, 0)
    page.entries.setFocus()
    gm.press(Key.Key_Delete)
    assert all("mayor" not in entry.text for entry in journal.entries(gm.campaign.journal))


def test_the_campaign_page_sets_the_party_calendar_and_pages(blank):
    page = blank.page("setup")
    blank.click("Add a character")
    blank.type("Ada\n")
    blank.pick(page.calendar.inputs["kind"], "My own months")
    blank.type("Ice 10, Sun 20\n", page.calendar.inputs["months"])
    blank.click("Runners", page)
    blank.command("time.month")
    campaign = blank.campaign
    assert (
        campaign.party[0].name,
        campaign.calendar.long(campaign.today),
        campaign.hidden_pages,
    ) == ("Ada", "1 Sun 4710", ("runners",))


def test_f1_opens_the_manual_at_the_page_in_view(gm):
    gm.page("maps")
    gm.press(Key.Key_F1)
    manual = gm.window.findChild(Manual)
    assert manual.text.toPlainText().startswith("The city")
    for chapter, title in manual.titles.items():
        manual.contents.choose(chapter)
        assert manual.text.toPlainText().startswith(title)


@pytest.mark.parametrize("state", ["sample", "empty", "hostile names"])
def test_every_view_fits_1366_by_768_keeps_text_plain_and_names_its_buttons(request, state):
    gm = request.getfixturevalue("blank" if state == "empty" else "gm")
    if state == "hostile names":
        name, do = "<b>🎲 &" + "W" * 200, gm.desk.document.do
        for action in (
            doom.edit_track,
            places.edit_district,
            roster_actions.edit_ally,
            missions.edit_mission,
            building.edit_runner,
            party.edit_member,
            battle.edit_army,
            battle.edit_unit,
            monsters.edit_monster,
            characters.edit_fallen,
            quick_fight.edit_foe,
            shadowville.edit_node,
        ):
            assert do(action, 1, name=name)
        gm.throw([1, 6, 6, 6, 3, 1])
        gm.command("city.encounter")
        gm.command("view.light")
        assert theme.colour("window").lightness() > 200
    for title, page in gm.every_view():
        pump()
        assert gm.window.size().toTuple() == (1366, 768), title
        needs = page.layout().minimumSize()
        assert needs.width() <= page.width() and needs.height() <= page.height(), title
        for area in page.findChildren(QScrollArea):
            assert not area.isVisible() or area.widget().width() <= area.viewport().width(), title
    assert all(
        label.textFormat() == Qt.TextFormat.PlainText for label in gm.window.findChildren(QLabel)
    )
    buttons = [
        b
        for b in gm.window.findChildren(QAbstractButton)
        if b.isVisible() and b.focusPolicy() != Qt.FocusPolicy.NoFocus
    ]
    assert all(b.text() or b.accessibleName() for b in buttons)
    assert QApplication.font().family() == theme.FAMILY


def test_half_typed_text_is_kept_when_a_button_is_clicked(gm):
    roster = gm.page("allies").tabs.turn_to(ally_tabs.ALLIES)
    gm.click_cell(roster.table, 1)
    gm.type("Warden", roster.form.inputs["office"])
    gm.click("New ally")
    assert [ally.office for ally in gm.campaign.board.allies if ally.id in (2, 8)] == ["Warden", ""]


def test_tab_reaches_every_control_of_every_view_and_starts_with_the_page(gm):
    for title, page in gm.every_view():
        pump()
        controls = {
            each
            for each in page.findChildren(QWidget)
            if each.isVisible() and each.isEnabled() and takes_tab(each) and not each.focusProxy()
        }
        gm.desk.navigation.stack.setFocus()
        reached = set()
        while gm.window.focusNextPrevChild(True) and gm.desk.navigation.stack.isAncestorOf(
            gm.window.focusWidget()
        ):
            reached.add(gm.window.focusWidget())
        assert controls and controls <= reached, title


def test_the_focus_does_not_jump_to_another_control_when_its_own_goes(gm):
    gm.page("fights").tabs[fight_tabs.QUICK_FIGHT].foes.setFocus()
    gm.command("fights.roll")
    assert gm.window.focusWidget() is gm.desk.navigation.stack


def test_the_palette_knows_every_tab(gm):
    for tool in gm.desk.navigation.tools:
        tabs = gm.page(tool.id).findChild(Tabs)
        shown = [tabs.tabText(at) for at in range(tabs.count())] if tabs else []
        assert shown == [tab.title for tab in tool.tabs]
    gm.press("k", CTRL)
    gm.type("run pay\n")
    assert gm.pages["runners"].tabs[runner_tabs.PAY].isVisible()
