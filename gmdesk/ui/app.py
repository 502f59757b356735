"""Putting the app together, and starting it."""

import gc
import logging
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QApplication

from gmdesk.files import paths
from gmdesk.ui.pages.allies import commands as missions
from gmdesk.ui.pages.battle import commands as battle
from gmdesk.ui.pages.doom import commands as doom
from gmdesk.ui.pages.fights import commands as fights
from gmdesk.ui.pages.jar import commands as jar
from gmdesk.ui.pages.journal import commands as journal
from gmdesk.ui.pages.maps import commands as city
from gmdesk.ui.pages.runners import commands as runners
from gmdesk.ui.shell.desk import Desk, PageEntry, Panel
from gmdesk.ui.shell.window import menus
from gmdesk.ui.shell.window.main_window import MainWindow


def _page(name: str, title: str, package: str, *tabs: str, optional: bool = False) -> PageEntry:
    """A page's module is not even imported until the page is shown."""

    def build(desk: Desk) -> Panel:
        page: Panel = import_module(f"gmdesk.ui.pages.{package}.page").Page(desk)
        return page

    return PageEntry(name, title, build, optional, tabs)


PAGES = (
    _page("jar", "Jar", "jar", "Play", "Set up", optional=True),
    _page("city", "City", "maps", optional=True),
    _page(
        "allies",
        "Allies",
        "allies",
        "Timeline",
        "Allies",
        "Missions",
        "Party",
        "Reports",
        optional=True,
    ),
    _page("battle", "Battle", "battle", "The field", "Armies", optional=True),
    _page(
        "fights",
        "Fights",
        "fights",
        "Quick fight",
        "Trick monsters",
        "Characters",
        "The fallen",
        "Tables",
        optional=True,
    ),
    _page(
        "runners",
        "Runners",
        "runners",
        "Runners",
        "The team",
        "Shadowville",
        "Run pay",
        "Crafting",
        "Catalogue",
        optional=True,
    ),
    _page("doom", "Doom", "doom"),
    _page("journal", "Journal", "journal"),
    _page("campaign", "Campaign", "setup"),
)


def _furnish(window: MainWindow) -> None:
    desk = window.desk
    menus.add_file_commands(window)
    desk.commands.section("View")
    for number, entry in enumerate(PAGES, 1):
        desk.add_page(entry, f"Ctrl+{number}")
    menus.add_view_commands(window)
    menus.add_player_commands(desk)
    menus.add_time_commands(desk)
    for tool in (jar, doom, journal, city, missions, battle, fights, runners):
        tool.register(desk)


def launch(
    file: Path | None = None, *, sample: bool = False, seed: int | None = None
) -> MainWindow:
    window = MainWindow(seed, _furnish)
    recent = window.desk.settings.recent
    if sample:
        window.filing.open_sample(file)
    elif file or recent:
        window.filing.open(file or Path(recent[0]))
    window.refresh()
    window.desk.commands.refresh()
    window.show()
    return window


def survive(window: MainWindow, error: BaseException) -> None:
    """Log, save and tell the GM. Each step is guarded apart, so one failing spares the rest."""
    log = logging.getLogger("gmdesk")
    log.error("Unexpected error", exc_info=error)
    saved = False
    try:
        saved = window.desk.autosave.flush()
    except Exception:
        log.exception("Saving after the error failed")
    with suppress(RuntimeError):  # the window may be gone
        state = "Your campaign is saved" if saved else "Your latest changes could not be saved"
        text = (
            f"Something went wrong inside gmdesk ({error!r}). {state}. Details: {paths.log_file()}"
        )
        window.desk.notices.post("error", text)


def tune_the_interpreter() -> None:
    gc.enable()  # `cli` turned it off for start-up
    sys.setswitchinterval(0.001)  # painting asks for it often, and a saving thread must give way


def run(file: Path | None, *, sample: bool, seed: int | None) -> int:
    app = QApplication.instance() or QApplication(["gmdesk"])
    app.setApplicationName("gmdesk")
    with suppress(OSError):
        paths.home().mkdir(parents=True, exist_ok=True)
        handlers: list[logging.Handler] = [
            logging.FileHandler(paths.log_file(), encoding="utf-8", delay=True),
            logging.StreamHandler(),
        ]
        logging.basicConfig(format="%(asctime)s %(message)s", handlers=handlers)
    window = launch(file, sample=sample, seed=seed)
    tune_the_interpreter()

    def caught(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        window.close() if isinstance(error, KeyboardInterrupt) else survive(window, error)

    sys.excepthook = caught
    status = app.exec()
    window.shut_down()
    return status
