"""What differs from one computer to the next: displays, the keyboard, sleep, and Help › About."""

import json
import os
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from gmdesk import __version__
from gmdesk.files import paths
from gmdesk.ui.player import displays
from gmdesk.ui.shell import mirror_warning
from gmdesk.ui.shell.window.about import About
from gmdesk.ui.shell.window.help import Manual
from tests.driver import CTRL, PLAIN, Key, pump, wait_until

ROOT = Path(__file__).parents[2]


def give_the_keyboard_to(window):
    """As Wayland does, whatever the window asks."""
    window.windowHandle().setFlag(Qt.WindowType.WindowDoesNotAcceptFocus, False)
    window.activateWindow()
    pump()


@pytest.fixture
def player(gm):
    """The player window, open and with the keyboard."""
    gm.command("view.player")
    give_the_keyboard_to(gm.desk.players.screen.window)
    return gm.desk.players.screen.window


def press(window, key, modifiers=PLAIN):
    QTest.keyClick(window.windowHandle(), key, modifiers)
    pump()


def test_the_gms_keys_work_when_the_player_screen_has_the_keyboard(gm, player):
    press(player, "b", CTRL)
    assert gm.presenter.blank
    gm.desk.commands["players.blank"].setShortcut("F12")
    press(player, Key.Key_F12)
    assert not gm.presenter.blank
    press(player, Key.Key_F5)
    assert not player.isVisible()


def test_words_typed_at_the_player_screen_reach_the_gms_text_box_only_while_it_is_open(gm, player):
    minutes = gm.campaign.minutes
    gm.desk.commands["players.line"].setShortcut("F12")
    for key in (Key.Key_F12, *"Dead dogs bark", Key.Key_Return):
        press(player, key)
    assert (gm.campaign.caption, gm.campaign.minutes) == ("Dead dogs bark", minutes)
    for key in (*"zz", Key.Key_Return):
        press(player, key)
    assert gm.campaign.caption == "Dead dogs bark"


def test_in_compact_mode_keys_at_the_player_screen_reach_the_strip(gm, player):
    gm.window.toggle_compact()
    pump()
    give_the_keyboard_to(player)
    press(player, "b", CTRL)
    assert gm.presenter.blank and gm.window.compact.isActiveWindow()


@pytest.fixture
def wakepy(monkeypatch):
    """Stands in for the library, and notes the threads that are keeping the display awake."""
    fake = SimpleNamespace(holders=[], error=None)

    @contextmanager
    def presenting(on_fail):
        if fake.error:
            raise fake.error
        fake.holders.append(threading.current_thread())
        yield
        fake.holders.remove(threading.current_thread())

    fake.keep = SimpleNamespace(presenting=presenting)
    monkeypatch.setitem(sys.modules, "wakepy", fake)
    return fake


@pytest.mark.parametrize("ending", ["F5", "its close button", "quitting"])
def test_the_display_is_kept_awake_for_just_as_long_as_the_player_screen_is_open(
    wakepy, gm, ending
):
    assert not wakepy.holders
    gm.command("view.player")
    wait_until(lambda: wakepy.holders)
    assert wakepy.holders != [threading.main_thread()]
    endings = {
        "F5": lambda: gm.command("view.player"),
        "its close button": gm.desk.players.screen.window.close,
        "quitting": gm.close,
    }
    endings[ending]()
    wait_until(lambda: not wakepy.holders)


def test_a_broken_screen_saver_service_is_only_logged(wakepy, gm, caplog):
    wakepy.error = RuntimeError("The bus has gone")
    gm.command("view.player")
    wait_until(lambda: "The bus has gone" in caplog.text)
    assert gm.desk.players.screen.window.isVisible()


def test_with_one_display_the_gm_is_told_how_to_extend_it_until_the_player_screen_closes(gm):
    assert not gm.notices
    gm.command("view.player")
    assert gm.notices == mirror_warning.warning(sys.platform)
    gm.command("view.player")
    assert not gm.notices


@pytest.mark.parametrize(
    ("platform", "way"),
    [("win32", "Windows key and P"), ("darwin", "System Settings"), ("linux", "Join or Extend")],
)
def test_each_system_is_told_its_own_way_to_extend(platform, way):
    assert way in mirror_warning.warning(platform)


MIRRORS = """
from PySide6.QtWidgets import QApplication
app = QApplication([])
from gmdesk.ui.player import displays
from tests.driver import GM

gm = GM(sample=True)
players = gm.desk.players.screen

def report():
    print(players.display or "none", players.window.isFullScreen(), "mirrors" in gm.notices)

gm.command("view.player")
report()
tv = app.screens()[-1]
displays.apart_from = lambda screen: [each for each in app.screens() if each is not screen]
tv.geometryChanged.emit(tv.geometry())  # the GM has extended them
report()
gm.close()
"""


@pytest.mark.parametrize(
    ("lefts", "reports"),
    [
        ({"laptop": 0, "tv": 0}, ["none False True", "tv True False"]),
        ({"laptop": 0, "mirror": 0, "tv": 1920}, ["tv True False", "tv True False"]),
    ],
)
def test_the_player_screen_never_fills_a_mirror_of_the_gms_display(tmp_path, lefts, reports):
    screens = [
        {"name": name, "x": x, "y": 0, "width": 1920, "height": 1080} for name, x in lefts.items()
    ]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
    settings = {"QT_QPA_PLATFORM": "offscreen:configfile=screens.json", "PYTHONPATH": str(ROOT)}
    done = subprocess.run(
        [sys.executable, "-c", MIRRORS],
        env=os.environ | settings,
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert done.stdout.splitlines() == reports, done.stderr


def test_the_player_screen_leaves_full_screen_before_it_goes(gm):
    gm.command("view.player")
    window, full_when_hidden = gm.desk.players.screen.window, []
    window.setWindowState(Qt.WindowState.WindowFullScreen)
    window.windowHandle().visibleChanged.connect(
        lambda: full_when_hidden.append(window.isFullScreen())
    )
    gm.command("view.player")
    assert full_when_hidden == [False]


def test_on_macos_a_full_screen_window_slides_out_before_compact_mode_hides_it(gm, monkeypatch):
    monkeypatch.setattr(displays, "SLIDE_TIME", 1)
    gm.window.showFullScreen()
    gm.window.toggle_compact()
    assert gm.window.isVisible() and not gm.window.isFullScreen()
    wait_until(gm.window.isHidden)


def test_about_gives_the_version_and_leads_to_the_licences_and_the_log(start, monkeypatch, home):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.toLocalFile()))
    gm = start()
    paths.log_file().write_text("A fault")
    (home / "licences").mkdir()
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(home / "gmdesk.app/Contents/MacOS/gmdesk"))
    gm.command("help.about")
    about = gm.window.findChild(About)
    words = " ".join(label.text() for label in about.findChildren(QLabel))
    assert f"gmdesk {__version__}" in words and "MIT" in words and "LGPL" in words
    for button in ("Open the log", "Open its folder", "Open the licences", "Credits"):
        gm.click(button, about)
    assert list(map(Path, opened)) == [home / "gmdesk.log", home, home / "licences"]
    assert "Open Font License" in gm.window.findChild(Manual).text.toPlainText()
