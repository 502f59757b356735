import shutil
import time
from datetime import datetime, timedelta

import pytest

from gmdesk.cli import main
from gmdesk.files import bundled, paths
from gmdesk.files.disk import FileProblem
from gmdesk.files.saves import backups, campaigns, library
from gmdesk.files.saves.backups import Reason
from gmdesk.files.saves.store import Store
from gmdesk.rules.shadowrun.gear.catalogue import Catalogue

NOON = datetime(2030, 1, 1, 12)


@pytest.fixture
def file(tmp_path):
    with Store(tmp_path / "game.json") as store:
        store.save(bundled.new_campaign("First"))
    return store.path


def rename_campaign(file, name):
    """Open a file and change it, with a forced backup of how it was."""
    with Store(file) as store:
        campaign = store.load()
        store.back_up(campaign, Reason.IMPORT)
        store.save(campaign.but(name=name))


def forced(file):
    listed = (backup for backup in backups.listed(file) if backup.reason is not Reason.ROUTINE)
    return sorted(campaigns.load(backup.path.read_bytes()).name for backup in listed)


def test_backups_follow_a_campaign_that_is_renamed_and_then_moved(file, tmp_path):
    rename_campaign(file, "Second")
    file = file.rename(tmp_path / "renamed.json")
    rename_campaign(file, "Third")
    (tmp_path / "stick").mkdir()
    file = file.rename(tmp_path / "stick" / "moved.json")
    rename_campaign(file, "Fourth")
    assert forced(file) == ["First", "Second", "Third"]


def test_a_copy_shares_the_backups_from_before_it_was_made_and_no_others(file, tmp_path):
    rename_campaign(file, "Shared")
    copy = shutil.copy(file, tmp_path / "copy.json")
    rename_campaign(file, "Original")
    time.sleep(0.05)  # a file’s time is a little coarser than the clock’s
    rename_campaign(file, "Original again")
    rename_campaign(copy, "Copy")
    rename_campaign(copy, "Copy again")
    assert "First" in forced(copy) and "Original" not in forced(copy)
    assert forced(file) == ["First", "Original", "Shared"]


def test_backups_made_by_the_first_release_are_listed_and_follow_too(tmp_path):
    file = tmp_path / "old.json"
    file.write_bytes(b'{"format": 1, "name": "Old"}')
    old = backups.folder(file) / "2020-03-04 05.06.07.json"
    old.parent.mkdir(parents=True)
    shutil.copy(file, old)
    for name in ("renamed.json", "again.json"):
        with Store(file) as store:
            store.load()
        assert backups.listed(file) == [(datetime(2020, 3, 4, 5, 6, 7), Reason.ROUTINE, old)]
        file = file.rename(tmp_path / name)


@pytest.mark.parametrize("damage", [b"", b"[1]", b'{"states": 3}', b"\xff"])
def test_a_damaged_record_of_the_backups_stops_nothing(file, damage):
    (backups.folder(file) / "lineage.json").write_bytes(damage)
    rename_campaign(file, "Second")
    assert forced(file) == ["First"]


def test_a_forced_backup_outlasts_thinning_for_90_days_and_an_older_format_for_good(tmp_path):
    file = tmp_path / "game.json"
    backups.keep(file, b"", NOON, Reason.MIGRATION)
    backups.keep(file, b"", NOON, Reason.IMPORT)
    backups.keep(file, b"", NOON + timedelta(minutes=10))

    def left_after(days):
        backups.keep(file, b"", NOON + timedelta(days=days))
        return {backup.reason for backup in backups.listed(file)} - {Reason.ROUTINE}

    assert left_after(89) == {Reason.MIGRATION, Reason.IMPORT}
    assert left_after(91) == {Reason.MIGRATION}


def test_nothing_is_replaced_until_its_backup_is_written(file):
    before = file.read_bytes()
    shutil.rmtree(paths.backups_folder())
    paths.backups_folder().write_text("in the way")
    with Store(file) as store:
        campaign = store.load()
        store.back_up(campaign, Reason.IMPORT)
        with pytest.raises(FileProblem, match="no backup could be made"):
            store.save(campaign.but(name="Second"))
        assert file.read_bytes() == before
        paths.backups_folder().unlink()
        store.save(campaign.but(name="Second"))
    assert forced(file) == ["First"]


def test_the_import_command_backs_up_the_campaign_each_time(file, tmp_path):
    table = tmp_path / "allies.csv"
    for level in (3, 4):
        table.write_text(f"name,level\nWick,{level}\n")
        before = file.read_bytes()
        assert main(["import", str(file), str(table)]) == 0
        newest = backups.listed(file)[0]
        assert newest.reason is Reason.IMPORT and newest.path.read_bytes() == before


def test_imported_books_are_backed_up_before_others_replace_them():
    library.keep(Catalogue(unread=("The first import",)))
    library.keep(Catalogue(unread=("The second",)))
    [backup] = backups.listed(paths.books_file())
    assert library.load(backup.path.read_bytes()).unread == ("The first import",)
