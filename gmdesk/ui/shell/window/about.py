"""Help › About: the version, the licences and the way to the log."""

import platform
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import QSysInfo, Qt, QUrl, qVersion
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialog, QLabel, QWidget

from gmdesk import __version__
from gmdesk.files import paths
from gmdesk.ui.widgets import parts

WIDTH = 540
LICENCES = (
    "gmdesk is free software under the MIT licence. It uses Qt under the LGPL 3, the Inter "
    "typeface under the SIL Open Font License, and other libraries under their own licences."
)


def _system() -> str:
    """What a report of a fault should say about this computer."""
    text = f"{QSysInfo.prettyProductName()} · Python {platform.python_version()} · Qt {qVersion()}"
    if find_spec("ortools") is None:
        text += "\nOR-Tools is not installed, so no plan is proven the best."
    return text


def _copyable(text: str, role: str) -> QLabel:
    label = parts.label(text, role, wrap=True)
    label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return label


def _open(path: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(path))


class About(QDialog):
    """Which gmdesk this is, on what terms, and where it writes down its faults."""

    def __init__(self, window: QWidget, show_credits: Callable[[], object]) -> None:
        super().__init__(window)
        self.setWindowTitle("About gmdesk")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        licence_buttons = [parts.button("Credits", show_credits)]
        if folder := paths.licences_folder():
            licence_buttons.append(parts.button("Open the licences", partial(_open, folder)))
        licences = parts.card(
            parts.label(LICENCES, wrap=True), parts.row(*licence_buttons, None), title="Licences"
        )

        log = paths.log_file()
        open_log = parts.button("Open the log", partial(_open, log))
        open_log.setEnabled(log.exists())
        open_folder = parts.button("Open its folder", partial(_open, log.parent))
        advice = "Send it with any report of a fault." if log.exists() else "It is empty so far."
        faults = parts.card(
            parts.label(f"gmdesk writes what goes wrong in its log. {advice}", wrap=True),
            _copyable(str(log), "muted"),
            parts.row(open_log, open_folder, None),
            title="The log",
        )

        name = parts.column(
            _copyable(f"gmdesk {__version__}", "title"), _copyable(_system(), "muted"), gap=4
        )
        close = parts.row(None, parts.button("Close", self.close))
        self.setLayout(parts.column(name, licences, faults, close, margin=20, gap=12))
        self.resize(WIDTH, self.heightForWidth(WIDTH))
