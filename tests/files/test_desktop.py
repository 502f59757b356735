import sys
from configparser import RawConfigParser
from pathlib import Path

import pytest

from gmdesk.files import desktop


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has desktop entries")
def test_the_menu_entry_starts_the_program_wherever_it_lies(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    written = desktop.install(Path("/games/100% my $tuff/gmdesk"))
    entry = RawConfigParser()
    entry.read(written)
    assert written == tmp_path / "applications" / "gmdesk.desktop"
    assert entry["Desktop Entry"]["Exec"] == r'"/games/100%% my \\$tuff/gmdesk" %f'
    assert Path(entry["Desktop Entry"]["Icon"]).is_file()
