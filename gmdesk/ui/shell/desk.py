"""What every page is given: the document, the commands, the presenter and the settings."""

import gc
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage, QShowEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QMainWindow, QStackedWidget, QWidget

from gmdesk.campaign import reveal
from gmdesk.campaign.state import Campaign
from gmdesk.files import paths
from gmdesk.files.disk import FileProblem
from gmdesk.files.saves import assets, settings
from gmdesk.files.saves.settings import Settings
from gmdesk.rules.dice import Roll
from gmdesk.ui.player.window import PlayerScreen
from gmdesk.ui.shell.autosave import Autosave
from gmdesk.ui.shell.commands import Commands
from gmdesk.ui.shell.document import Document
from gmdesk.ui.shell.jobs import Jobs
from gmdesk.ui.shell.notices import Notices
from gmdesk.ui.shell.prompts import LinePrompt
from gmdesk.ui.shell.timers import Timers
from gmdesk.ui.stage.presenter import Presenter
from gmdesk.ui.widgets import parts, theme
from gmdesk.ui.widgets.tabs import Tabs

Result = TypeVar("Result")
PICTURES_KEPT = 120


class Panel(QWidget):
    """A widget that follows the campaign, doing no work while it is hidden."""

    def __init__(self, desk: "Desk") -> None:
        super().__init__()
        self.desk, self.document = desk, desk.document
        self._shown: tuple[object, ...] | None = None
        self.document.changed.connect(self.catch_up)

    def watched(self, campaign: Campaign) -> tuple[object, ...]:
        """The parts of a campaign that this shows. It is refreshed only when one changes."""
        return (campaign,)

    def refresh(self) -> None:
        """Show the campaign as it now is."""

    def go_to(self, kind: str, thing_id: int) -> None:
        """Bring one thing into view."""

    def take_focus(self) -> None:
        """On turning to the page, for a part of it that has keys of its own."""

    def catch_up(self) -> None:
        now, before = self.watched(self.document.campaign), self._shown
        if self.isVisible() and (before is None or now != before):
            self._shown = now
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.catch_up()


@dataclass(frozen=True)
class PageEntry:
    name: str
    title: str
    build: Callable[["Desk"], Panel]
    optional: bool = False  # a campaign can hide it
    tabs: tuple[str, ...] = ()  # their titles, for the palette


@dataclass(frozen=True)
class Findable:
    """Something in the campaign that the palette can go to."""

    name: str
    kind: str
    go: Callable[[], object]


class Desk(QObject):
    settings_changed = Signal()
    page_changed = Signal()
    import_wanted = Signal(list)  # of paths

    def __init__(self, window: QMainWindow, seed: int | None) -> None:
        super().__init__(window)
        self.window = window
        self.notices = Notices()
        self.line_prompt = LinePrompt()
        self.settings, self._settings_damaged = Settings(), False
        self._load_settings()
        self.document = Document(self, seed)
        self.autosave = Autosave(self.document)
        self.commands = Commands(window, self.document)
        self.presenter = Presenter(self, self.picture)
        self.players = PlayerScreen(window, self.presenter)
        self.timers = Timers(self.document, self.presenter)
        self.jobs = Jobs(self)
        self.stack = QStackedWidget()
        self.stack.setMinimumSize(700, 480)  # or a page could widen the window before it is filled
        self.entries: dict[str, PageEntry] = {}
        self.pages: dict[str, Panel] = {}
        self.page = ""
        self.finders: list[Callable[[], Iterable[Findable]]] = [self._find_tabs]
        self.runner_id: int | None = None  # whose sheet the players see
        self._pictures: dict[str, QImage] = {}
        self.document.opened.connect(self._opened)
        self.document.committed.connect(self._committed)
        self.document.rewound.connect(self._jump)
        for signal in (self.document.changed, self.players.changed, self.page_changed):
            signal.connect(self.commands.refresh)
        self.presenter.changed.connect(self.commands.refresh)
        self._apply_settings()

    @property
    def campaign(self) -> Campaign:
        return self.document.campaign

    def _load_settings(self) -> None:
        def start_afresh() -> None:
            settings.set_aside()
            self._settings_damaged = False
            self.notices.withdraw("settings")

        try:
            self.settings = settings.load()
        except FileProblem as problem:
            self._settings_damaged = True
            text = f"Your settings could not be read, so the usual ones are in use. {problem}."
            self.notices.post("settings", text, {"Set them aside": start_afresh})

    def set(self, **changes: object) -> None:
        self.settings = self.settings.but(**changes)
        self._apply_settings()
        try:
            if not self._settings_damaged:
                settings.save(self.settings)
        except FileProblem as problem:
            self.document.refused.emit(f"Your settings were not saved. {problem}.")
        self.settings_changed.emit()
        self.commands.refresh()

    def _apply_settings(self) -> None:
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        theme.apply(app, self.settings.theme)
        self.presenter.animated, self.presenter.audible = self.settings.motion, self.settings.sound
        self.document.real_dice = self.settings.real_dice

    def _opened(self) -> None:
        for page in self.pages.values():
            self.stack.removeWidget(page)
            page.close()
            page.deleteLater()
        self.pages, self._pictures, self.runner_id, self.page = {}, {}, None, ""
        self._jump()

    def _jump(self) -> None:
        self.presenter.jump(reveal.view(self.campaign, self.runner_id))

    def _committed(self, rolls: list[Roll]) -> None:
        self.presenter.present(reveal.view(self.campaign, self.runner_id), rolls)

    def show_runner(self, runner_id: int | None) -> None:
        if runner_id != self.runner_id:
            self.runner_id = runner_id
            self._committed([])

    def add_page(self, entry: PageEntry, key: str) -> None:
        self.entries[entry.name] = entry
        self.commands.add(
            f"page.{entry.name}",
            entry.title,
            partial(self.show_page, entry.name),
            key=key,
            icon=entry.name,
            checked=lambda: self.page == entry.name,
        )

    def _find_tabs(self) -> Iterator[Findable]:
        for entry in self.entries.values():
            for title in entry.tabs if entry.name not in self.campaign.hidden_pages else ():
                yield Findable(title, entry.title, partial(self._show_tab, entry.name, title))

    def _show_tab(self, page: str, title: str) -> None:
        if tabs := self.show_page(page).findChild(Tabs):
            tabs.turn_to(title)

    def show_page(self, name: str) -> Panel:
        """A page is built when it is first shown."""
        if name not in self.pages:
            self.pages[name] = self.entries[name].build(self)
            self.stack.addWidget(self.pages[name])
            gc.freeze()  # or each full collection would walk its modules and widgets
        if name != self.page:
            self.page = name
            self.stack.setCurrentWidget(self.pages[name])
            self.stack.setFocus()  # a text box would swallow the one-key commands
            self.pages[name].take_focus()
            self.page_changed.emit()
        return self.pages[name]

    def tabs_with_scenes(
        self, builders: Mapping[str, Callable[[], QWidget]], scenes: dict[str, str]
    ) -> Tabs:
        """Tabs with a corner button for the players' scene that goes with the one in view."""
        names = dict.fromkeys(scenes.values())
        buttons = {name: parts.command_button(self.commands[f"scene.{name}"]) for name in names}
        tabs = Tabs(builders, *buttons.values())

        def follow(at: int) -> None:
            for name, button in buttons.items():
                button.setVisible(name == scenes.get(tabs.tabText(at)))

        tabs.currentChanged.connect(follow)
        follow(0)
        return tabs

    def go_to(self, page: str, kind: str, thing_id: int = 0) -> None:
        shown = self.show_page(page)
        if kind:
            shown.go_to(kind, thing_id)

    def picture(self, asset: str) -> QImage:
        if asset not in self._pictures and self.document.store:
            if len(self._pictures) >= PICTURES_KEPT:
                del self._pictures[next(iter(self._pictures))]
            path = self.document.store.path
            self._pictures[asset] = assets.load(path, asset)
            if self._pictures[asset].isNull():
                text = f"A picture is missing from the folder {paths.assets_folder(path).name}."
                self.document.refused.emit(text)
        return self._pictures.get(asset, QImage())

    def work(self, slow: Callable[[], Result], done: Callable[[Result], object]) -> None:
        """Do something slow in the background. It is dropped if another campaign opens first."""
        history = self.document.history

        def deliver(result: Result) -> None:
            self.notices.withdraw("work")
            if self.document.history is history:
                done(result)

        self.jobs.run(slow, deliver, partial(self.notices.post, "work"))

    def ask_open(self, title: str, kinds: str, suffixes: Iterable[str]) -> list[Path]:
        patterns = " ".join(f"*{suffix}" for suffix in suffixes)
        names, _ = QFileDialog.getOpenFileNames(
            self.window, title, "", f"{kinds} ({patterns});;All files (*)"
        )
        return list(map(Path, names))

    def ask_save(self, title: str, name: str, kinds: dict[str, str]) -> Path | None:
        """`kinds` are suffixes and their names. The path ends in one of them."""
        filters = {f"{kind} (*{suffix})": suffix for suffix, kind in kinds.items()}
        start = Path.home() / f"{paths.file_stem(name)}{next(iter(kinds))}"
        chosen, picked = QFileDialog.getSaveFileName(
            self.window, title, str(start), ";;".join(filters)
        )
        if not chosen or Path(chosen).suffix.lower() in kinds:
            return Path(chosen) if chosen else None
        path = Path(chosen + filters.get(picked, next(iter(kinds))))
        if path.exists():  # the dialog asked about another name, so nobody agreed to replace this
            raise FileProblem(path, "it exists already; choose it by its full name to replace it")
        return path

    def export(self, name: str, kinds: dict[str, str], write: Callable[[Path], object]) -> None:
        """Have the GM choose a file, and write it."""
        with self.document.reporting():
            if path := self.ask_save(f"Save {name}", name, kinds):
                write(path)
                self.document.said.emit(f"Saved as {path}.")

    def ask_picture(self, title: str, chosen: Callable[[str], object]) -> None:
        """Have the GM pick a picture, keep it beside the save, and pass on its name."""
        store, files = self.document.store, self.ask_open(title, "Pictures", paths.PICTURE_SUFFIXES)
        if store and files:
            self.work(lambda: assets.keep(store.path, assets.read_picture(files[0])), chosen)
