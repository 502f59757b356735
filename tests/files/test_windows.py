"""What Windows asks of files. Most of it is checked on every system."""

import sys
from datetime import datetime
from pathlib import Path

import pytest

from gmdesk.files import disk, paths
from gmdesk.files.saves import backups
from gmdesk.files.saves.store import Store

only_on_windows = pytest.mark.skipif(sys.platform != "win32", reason="only Windows refuses this")


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("Con", "Con_"),
        ("PRN", "PRN_"),
        (" nul. ", "nul_"),
        ("COM1", "COM1_"),
        ("lpt²", "lpt²_"),
        ("Aux?", "Aux_"),
        ("aux.txt", "aux txt"),
        ("CONIN$", "CONIN"),
        ("Con Artists", "Con Artists"),
        ("To be continued... ", "To be continued"),
        ('a<b>c:d"e/f\\g|h?i*j', "a b c d e f g h i j"),
        ("...", "Campaign"),
        ("Straße der Könige", "Straße der Könige"),
        pytest.param("𠮷" * 100, "𠮷" * 45, id="four bytes a letter"),
    ],
)
def test_a_campaign_of_any_name_gets_a_file_that_windows_allows(sample, name, stem):
    path = paths.new_campaign_file(name)
    assert path.name == f"{stem}.json"
    path.parent.mkdir(parents=True)
    with Store(path) as store:
        store.save(sample)
        assert store.load() == sample and backups.listed(path)


def test_the_longest_name_leaves_our_own_paths_within_the_259_letters_of_windows(home, monkeypatch):
    written = []
    monkeypatch.setattr(Path, "replace", lambda temporary, _: written.append(temporary))
    path = paths.new_campaign_file("x" * 200)
    disk.write_in_folder(path, b"")
    disk.write_in_folder(paths.assets_folder(path) / f"{'0' * 32}.jpg", b"")
    backups.keep(path, b"", datetime(2030, 1, 1))
    usual_home = rf"C:\Users\{'u' * 40}\AppData\Local\gmdesk"
    longest = max(len(str(each.relative_to(home.resolve()))) for each in written)
    assert len(usual_home) + 1 + longest <= 259


@pytest.fixture
def file(tmp_path):
    (tmp_path / "game.json").write_bytes(b"old")
    return tmp_path / "game.json"


def test_a_save_waits_for_a_scanner_that_has_the_file_open_for_a_moment(file, monkeypatch):
    refusals, replace = [PermissionError, PermissionError], Path.replace

    def busy(temporary, path):
        if refusals:
            raise refusals.pop()
        replace(temporary, path)

    monkeypatch.setattr(disk, "_ON_WINDOWS", True)
    monkeypatch.setattr(Path, "replace", busy)
    disk.write(file, b"new")
    assert file.read_bytes() == b"new"


@only_on_windows
def test_a_file_that_another_program_keeps_open_is_left_whole_and_the_cause_is_named(file):
    with file.open("rb"), pytest.raises(disk.FileProblem, match="open in another program"):
        disk.write(file, b"new")
    assert file.read_bytes() == b"old" and not any(file.parent.glob("*.tmp"))
