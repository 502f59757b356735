"""Putting the Linux bundle in the applications menu."""

import re
from pathlib import Path

from PySide6.QtCore import QStandardPaths

from gmdesk.files import disk
from gmdesk.files.paths import RESOURCES


def install(program: Path) -> Path:
    """Write the desktop entry that points to the program and its icon, and return its path."""
    # The specification escapes a command twice: as a quoted argument, and then as a value.
    quoted = re.sub(r'["`$\\]', r"\\\g<0>", str(program)).replace("%", "%%")
    entry = (RESOURCES / "gmdesk.desktop").read_text("utf-8")
    entry = entry.replace("Exec=gmdesk", f'Exec="{quoted}"')
    entry = entry.replace("Icon=gmdesk", f"Icon={RESOURCES / 'icons' / 'app.svg'}")
    menu = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.ApplicationsLocation)
    path = Path(menu) / "gmdesk.desktop"
    disk.write_in_folder(path, entry.replace("\\", "\\\\").encode())
    return path
