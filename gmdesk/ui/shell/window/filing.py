"""Opening, making, importing into and leaving campaigns."""

import gc
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from gmdesk.campaign.state import Campaign
from gmdesk.files import bundled, disk, paths
from gmdesk.files.disk import FileProblem
from gmdesk.files.saves import assets, backups
from gmdesk.files.saves.settings import RECENT_KEPT
from gmdesk.files.saves.store import Store
from gmdesk.rules.calendar import CalendarKind
from gmdesk.rules.model import Refusal
from gmdesk.ui.shell.desk import Desk
from gmdesk.ui.widgets import parts

if TYPE_CHECKING:
    from gmdesk.files.importers.reading import Content, Found


class Filing(QObject):
    """Changes which campaign is open, and never lets go of one that is not saved somewhere."""

    def __init__(self, window: QWidget, desk: Desk) -> None:
        super().__init__(window)
        self._window = window
        self._desk, self._document, self._notices = desk, desk.document, desk.notices
        desk.autosave.changed.connect(self._show_trouble)
        desk.dialogs.import_wanted.connect(self.import_files)

    def _show_trouble(self) -> None:
        if trouble := self._desk.autosave.trouble:
            text = f"Your latest changes are not saved. {trouble}. gmdesk keeps trying."
            self._notices.post(
                "saving", text, {"Save somewhere else…": self.save_as}, closable=False
            )
        else:
            self._notices.withdraw("saving")

    def open(self, path: Path) -> bool:
        if path.suffix.lower() in (".zip", ".chum5", ".chum5lz"):  # nothing to save back to
            self.import_files([path])
            return False
        if self._document.store and self._document.store.path == path.resolve():
            return True
        store = Store(path)
        try:
            campaign = store.load()
        except FileProblem as problem:
            store.close()
            text = f"That campaign did not open, and has been left as it is. {problem}."
            offers = {"Open a backup…": partial(self.browse_backups, path)}
            self._notices.post("opening", text, offers if backups.listed(path) else {})
            return False
        return self._take_up(store, campaign)

    def create(self, path: Path, campaign: Campaign) -> bool:
        with suppress(OSError):  # saving will say what is wrong
            path.parent.mkdir(parents=True, exist_ok=True)
        store = Store(path)
        try:
            store.save(campaign)
        except FileProblem as problem:
            store.close()
            self._notices.post("opening", f"The campaign could not be made. {problem}.")
            return False
        return self._take_up(store, campaign)

    def new(self, name: str, calendar: CalendarKind = CalendarKind.GOLARION) -> bool:
        name = name.strip()[:500] or "My campaign"
        return self.create(paths.new_campaign_file(name), bundled.new_campaign(name, calendar))

    def open_sample(self, path: Path | None = None) -> bool:
        path = path or paths.campaigns_folder() / "Sample.json"
        return self.open(path) if path.exists() else self.create(path, bundled.sample())

    def _take_up(self, store: Store, campaign: Campaign) -> bool:
        if not self.leave():
            store.close()
            return False
        if self._document.store:
            gc.unfreeze()  # so that the last campaign's pages can be collected
            gc.collect()
        self._notices.withdraw("opening")
        self._document.open(store, campaign)
        self._adopt(store)
        navigation = self._desk.navigation
        navigation.show(next(tool for tool in navigation.tools if tool.used_by(campaign)))
        gc.freeze()  # so that the collector never stops to walk a long journal
        return True

    def _adopt(self, store: Store) -> None:
        self._notices.withdraw("read only")
        if store.read_only:
            text = f"{store.path.name} is read-only here, because {store.read_only}."
            self._notices.post("read only", text, {"Save a copy…": self.save_as}, closable=False)
        if not backups.is_backup(store.path):
            self._remember(store.path)

    def _remember(self, path: Path) -> None:
        recent = dict.fromkeys([str(path), *self._desk.preferences.settings.recent])
        self._desk.preferences.change(recent=tuple(recent)[:RECENT_KEPT])

    def leave(self) -> bool:
        """Let go of the open campaign, unless that would lose some of it."""
        store = self._document.store
        parts.finish_typing()
        if store is None:
            return True
        if not self._desk.autosave.flush():
            rescue = paths.new_campaign_file(f"{store.path.stem[:45]} rescued")
            try:
                with disk.about(rescue):
                    rescue.parent.mkdir(parents=True, exist_ok=True)
                self._copy_to(rescue).close()
            except FileProblem as problem:
                text = f"Leaving now would lose your latest changes. {problem}."
                self._notices.post("leaving", text, {"Give them up": self._give_up})
                return False
            self._remember(rescue)
            text = f"{store.path.name} could not be saved, so your work is in {rescue}."
            self._notices.post("leaving", text)
        store.close()
        return True

    def _give_up(self) -> None:
        self._desk.autosave.mark_saved()
        self._notices.withdraw("leaving")
        self.close()

    def close(self) -> None:
        if self.leave():
            self._notices.withdraw("read only")
            self._document.open(None, Campaign(name="gmdesk"))

    def _copy_to(self, path: Path) -> Store:
        assert self._document.store
        store = Store(path)
        try:
            store.take_over()
            assets.copy_all(self._document.store.path, store.path)
            store.save(self._document.campaign)
        except FileProblem:
            store.close()
            raise
        return store

    def save_as(self) -> None:
        desk, old = self._desk, self._document.store
        try:
            path = desk.dialogs.ask_save(
                "Save the campaign as", desk.document.campaign.name, {".json": "Campaigns"}
            )
            if path is None or old is None:
                return
            desk.autosave.flush()
            if path.resolve() == old.path:
                old.take_over()
                desk.autosave.flush(even_if_saved=True)
                return
            self._document.store = self._copy_to(path)
        except FileProblem as problem:
            self._notices.post("opening", f"It was not saved there. {problem}.")
            return
        old.close()
        desk.autosave.mark_saved()
        self._adopt(self._document.store)

    def export(self) -> None:
        from gmdesk.files.saves import archive

        desk, store = self._desk, self._document.store
        if store and (
            path := desk.dialogs.ask_save(
                "Export", desk.document.campaign.name, {".zip": "Zip file"}
            )
        ):
            told = f"The campaign and its pictures are in {path}. It holds your secrets too."
            write = partial(archive.write, path, desk.document.campaign, store.path)
            desk.background.run(write, lambda _: self._document.said.emit(told))

    def browse_backups(self, path: Path) -> None:
        from gmdesk.ui.shell.window.backups import BackupBrowser

        BackupBrowser(self._window, self._document, path, self.create).show()

    def import_files(self, files: Sequence[Path]) -> None:
        def read() -> list["Found"]:
            from gmdesk.files.importers import reading

            return [found for path in files for found in reading.read(path)]

        if files:
            self._document.said.emit("Reading…")
            self._desk.background.run(read, self.add)

    def add(self, found: Sequence["Found"]) -> None:
        """Add what files hold, and turn to its page. A campaign is opened instead."""
        from gmdesk.files.importers import adding
        from gmdesk.files.saves import archive

        if len(found) == 1 and isinstance(found[0].content, Campaign):
            self.open(found[0].path)
            return
        if len(found) == 1 and isinstance(packed := found[0].content, archive.Archive):
            path = paths.new_campaign_file(packed.campaign.name)
            archive.keep_pictures(packed, path)
            if self.create(path, packed.campaign):
                self._document.said.emit(f"Unpacked as {path}.")
            return
        if self._document.store is None and not self.new(found[0].path.stem):
            return
        assert self._document.store
        if not self._document.do(adding.import_files, found, self._document.store.path):
            raise Refusal(f"Nothing was imported. {self._document.refusal}")
        self._show_imported(found[-1].content)

    def _show_imported(self, content: "Content") -> None:
        campaign, navigation = self._document.campaign, self._desk.navigation
        for tool in navigation.tools:
            if tool.after_import and (destination := tool.after_import(campaign, content)):
                navigation.go(destination)
                return
