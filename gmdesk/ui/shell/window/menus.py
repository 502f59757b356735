"""The commands that belong to no one tool: files, undo, the view, the players, time and help."""

import sys
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu

from gmdesk.campaign.actions import players as player_actions
from gmdesk.campaign.actions import time
from gmdesk.campaign.public import Scene
from gmdesk.files.paths import IMPORT_SUFFIXES
from gmdesk.rules.calendar import DAY, HOUR, next_dusk_or_dawn, read_duration
from gmdesk.ui.shell.desk import Desk
from gmdesk.ui.shell.window.main_window import MainWindow
from gmdesk.ui.widgets import parts


def add_file_commands(window: MainWindow) -> None:
    desk, filing = window.desk, window.filing
    add, document = desk.commands.add, desk.document

    def choose() -> None:
        for path in desk.ask_open("Open a campaign", "Campaigns", [".json", ".zip"])[:1]:
            filing.open(path)

    def save() -> None:
        if desk.autosave.flush(even_if_saved=True):
            document.said.emit("Saved. gmdesk also saves by itself after every change.")

    def list_recent() -> None:
        recent.clear()
        for path in map(Path, desk.settings.recent):
            recent.addAction(parts.literal(path.stem), partial(filing.open, path))

    desk.commands.section("File")
    add("file.new", "New campaign…", filing.close, key="Ctrl+N", always=True)
    add("file.open", "Open…", choose, key="Ctrl+O", icon="open", short="Open a file", always=True)
    recent = QMenu("Open recent", window)
    recent.aboutToShow.connect(list_recent)
    desk.commands.menus["File"].addMenu(recent)
    add("file.sample", "Open the sample", filing.open_sample, always=True)
    desk.commands.section("File")
    add(
        "file.import",
        "Import a file…",
        lambda: filing.import_files(
            desk.ask_open("Import", "Maps, pictures, tables and runners", IMPORT_SUFFIXES)
        ),
        key="Ctrl+I",
        icon="import",
        short="Import",
    )
    add("file.save", "Save", save, key="Ctrl+S")
    add("file.save_as", "Save as…", filing.save_as, key="Ctrl+Shift+S")
    add("file.export", "Export with its pictures…", filing.export)
    add(
        "file.backups",
        "Backups…",
        lambda: filing.browse_backups(document.store.path) if document.store else None,
    )
    desk.commands.section("File")
    add("file.quit", "Quit", window.close, key="Ctrl+Q", always=True)

    desk.commands.section("Edit")
    add(
        "edit.undo",
        "Undo",
        document.undo,
        key="Ctrl+Z",
        icon="undo",
        enabled=lambda: document.history.undos,
    )
    add(
        "edit.redo",
        "Redo",
        document.redo,
        key="Ctrl+Shift+Z Ctrl+Y",
        icon="redo",
        enabled=lambda: document.history.redos,
    )


def _add_switch(
    desk: Desk, name: str, text: str, setting: str, key: str = "", icon: str = ""
) -> None:
    def state() -> bool:
        return bool(getattr(desk.settings, setting))

    desk.commands.add(
        name,
        text,
        lambda: desk.set(**{setting: not state()}),
        key=key,
        icon=icon,
        checked=state,
        always=True,
    )


def add_view_commands(window: MainWindow) -> None:
    desk = window.desk
    add = desk.commands.add

    def palette() -> None:
        from gmdesk.ui.shell.window.palette import Palette

        Palette(desk, window).show()

    def read(sheet: bool) -> None:
        from gmdesk.ui.shell.window.help import Manual, ShortcutSheet

        (ShortcutSheet if sheet else Manual)(desk).show()

    def install() -> None:
        from gmdesk.files import desktop

        desktop.install(Path(sys.executable))
        desk.document.said.emit("Added. Do this again if you move gmdesk’s folder.")

    def light() -> bool:
        return desk.settings.theme == "light"

    desk.commands.section("Edit")
    _add_switch(desk, "dice.real", "Real dice", "real_dice", "Ctrl+D")
    desk.commands.section("View")
    add("view.palette", "Find anything…", palette, key="Ctrl+K", icon="search", always=True)
    add("view.compact", "Compact mode", window.toggle_compact, key="Ctrl+M", icon="compact")
    _add_switch(desk, "view.column", "Right column", "side_column", "Ctrl+\\", "column")
    desk.commands.section("View")
    add(
        "view.light",
        "Light theme",
        lambda: desk.set(theme="dark" if light() else "light"),
        checked=light,
        always=True,
    )
    _add_switch(desk, "view.motion", "Motion", "motion")
    _add_switch(desk, "view.sound", "Sound", "sound")
    desk.commands.section("Help")
    add("help.manual", "Manual", partial(read, False), key="F1", icon="help", always=True)
    add("help.shortcuts", "Shortcuts", partial(read, True), key="Ctrl+/ ?", always=True)
    if sys.platform == "linux" and hasattr(sys, "frozen"):
        add("help.install", "Add to the applications menu", install, always=True)


def add_player_commands(desk: Desk) -> None:
    add, presenter, players = desk.commands.add, desk.presenter, desk.players

    def open_on(display: str) -> None:
        players.open(display)
        if players.display:
            desk.set(display=players.display)

    def list_displays() -> None:
        displays.clear()
        screens = QGuiApplication.screens()
        for number, screen in enumerate(screens, 1):
            size = screen.size() * screen.devicePixelRatio()
            text = f"{number}: {screen.model() or screen.name()} ({size.width()} × {size.height()})"
            item = displays.addAction(parts.literal(text), partial(open_on, screen.name()))
            item.setCheckable(True)
            item.setChecked(len(screens) > 1 and screen.name() == desk.settings.display)

    def show_picture(asset: str) -> None:
        if desk.document.do(player_actions.show_picture, asset):
            presenter.direct(scene=Scene.PICTURE, blank=False)

    def choose_picture() -> None:
        desk.ask_picture("Show the players a picture", show_picture)

    def show_scene(scene: Scene) -> None:
        if scene is Scene.RUNNERS:
            desk.show_runner(desk.runner_id or 0)
        if scene is Scene.PICTURE and not desk.campaign.picture:
            choose_picture()
        else:
            presenter.direct(scene=scene, turns=0)

    def ask_line() -> None:
        hint = "Enter shows it. An empty line clears it."
        desk.line_prompt.ask(
            "Show the players",
            hint,
            lambda text: desk.document.do(player_actions.show_line, text),
            desk.campaign.caption,
        )

    desk.commands.section("Players")
    add(
        "view.player",
        "Player screen",
        lambda: players.close() if players.wanted else open_on(desk.settings.display),
        key="F5",
        icon="screen",
        checked=lambda: players.wanted,
    )
    displays = QMenu("Put it on", desk.window)
    displays.aboutToShow.connect(list_displays)
    desk.commands.menus["Players"].addMenu(displays)
    add(
        "players.blank",
        "Blank the player screen",
        lambda: presenter.direct(blank=not presenter.blank),
        key="B Ctrl+B",
        icon="blank",
        checked=lambda: presenter.blank,
    )
    desk.commands.section("Players")
    names = ["the jar", "the map", "the mission board", "the battle", "the party’s fight"]
    names += ["the runner", "the bestiary", "Shadowville", "the picture"]
    for number, (scene, name) in enumerate(zip(Scene, names, strict=True), 1):
        showing = partial(lambda wanted: presenter.scene is wanted, scene)
        add(
            f"scene.{scene}",
            f"Show {name}",
            partial(show_scene, scene),
            key=f"Alt+{number}",
            icon="screen",
            short="Show players",
            checked=showing,
        )
    desk.commands.section("Players")
    add(
        "players.turn",
        "Turn their page",
        lambda: presenter.direct(turns=presenter.turns + 1),
        key="Alt+0",
    )
    add("players.picture", "Choose a picture…", choose_picture)
    add("players.line", "Show a line of text…", ask_line, key="L")
    add(
        "players.clear_line",
        "Clear the line of text",
        partial(desk.document.do, player_actions.clear_lines),
        key="Shift+L",
        enabled=lambda: desk.campaign.caption or presenter.view.encounter,
    )


def add_time_commands(desk: Desk) -> None:
    add, roll = desk.commands.add, desk.document.roll

    def pass_typed(text: str) -> None:
        minutes = read_duration(text)
        roll(time.downtime if minutes >= DAY else time.wait, minutes)

    def until_the_light_changes() -> None:
        now = desk.campaign.minutes
        roll(time.wait, next_dusk_or_dawn(now) - now)

    def month() -> None:
        calendar, date = desk.campaign.calendar, desk.campaign.calendar.date(desk.campaign.today)
        roll(time.downtime, calendar.months_of(date.year)[date.month - 1][1] * DAY)

    desk.commands.section("Time")
    add("time.turn", "Wait ten minutes", partial(roll, time.wait, 10), key="M", short="+10 min")
    add("time.hour", "Wait an hour", partial(roll, time.wait, HOUR), key="W", short="+1 h")
    add("time.dawn", "Wait for dusk or dawn", until_the_light_changes)
    desk.commands.section("Time")
    add("time.day", "A day of downtime", partial(roll, time.downtime, DAY), key="D", short="+1 day")
    add("time.week", "A week of downtime", partial(roll, time.downtime, 7 * DAY), key="Shift+D")
    add("time.month", "A month of downtime", month)
    hint = "Such as 45 min, 3 h or 2 weeks. A day or more is downtime."
    add(
        "time.other",
        "Pass some other time…",
        lambda: desk.line_prompt.ask("Pass", hint, pass_typed),
    )
    desk.commands.section("Time")
    add(
        "hourglass.turn",
        "Turn the hourglass",
        desk.timers.turn_glass,
        key="H",
        icon="hourglass",
        short="Turn it",
    )
    add(
        "hourglass.away",
        "Put the hourglass away",
        desk.timers.put_glass_away,
        key="Shift+H",
        short="Put it away",
        enabled=lambda: desk.presenter.sand is not None,
    )
