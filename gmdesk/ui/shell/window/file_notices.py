"""The notices about the open campaign's file, and the ways out that they offer."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from gmdesk.campaign.state import Campaign
from gmdesk.files import paths
from gmdesk.files.disk import FileProblem
from gmdesk.files.saves import backups, picture_files
from gmdesk.files.saves.backups import Reason
from gmdesk.files.saves.store import Store
from gmdesk.ui.shell.desk import Desk


class FileNotices(QObject):
    """Tells of a failed save, a conflict, a lock, a rescued copy and missing pictures."""

    def __init__(
        self,
        desk: Desk,
        *,
        save_as: Callable[[], object],
        open_file: Callable[[Path], object],
        show_campaign: Callable[[Store, Campaign], object],
    ) -> None:
        super().__init__(desk.document)
        self._document, self._autosave, self._notices = desk.document, desk.autosave, desk.notices
        self._save_as, self._open_file, self._show_campaign = save_as, open_file, show_campaign
        desk.autosave.changed.connect(self._show_trouble)
        desk.document.opened.connect(self.refresh)

    @property
    def _store(self) -> Store:
        assert self._document.store
        return self._document.store

    def refresh(self) -> None:
        """Say what there is to know about a file that has just become the open one."""
        for topic in ("opening", "read only", "rescued", "pictures"):
            self._notices.withdraw(topic)
        if store := self._document.store:
            self._show_lock()
            self._show_rescue()
            used = picture_files.named_in(store.on_disk or b"")
            if not store.read_only:
                picture_files.gather(store.path, used)
            self.show_missing(picture_files.missing(store.path, self._document.campaign, used))

    def show_missing(self, missing: str) -> None:
        """Post the sentence from `picture_files.missing`, if there is one."""
        self._notices.withdraw("pictures")
        if missing:
            folder = paths.assets_folder(self._store.path).name
            text = f"{missing} Put the folder {folder} beside the campaign, and open it again."
            self._notices.post("pictures", text)

    def _show_trouble(self) -> None:
        trouble = self._autosave.trouble
        offers = {"Save somewhere else…": self._save_as}
        if not trouble:
            self._notices.withdraw("saving")
            self._notices.withdraw("stuck")
            return
        if self._autosave.in_conflict:
            advice = "Whichever version you give up is kept as a backup."
            offers = {"Keep mine": self._keep_mine, "Load theirs": self._load_theirs} | offers
        else:
            advice = "gmdesk keeps trying."
        text = f"Your latest changes are not saved. {trouble}. {advice}"
        self._notices.post("saving", text, offers, closable=False)

    def _keep_mine(self) -> None:
        if self._autosave.flush():  # the conflict has gone by itself
            return
        try:
            self._store.overrule(Reason.THEIRS_LOST)
        except FileProblem as problem:
            self._notices.post("opening", f"Yours could not replace it. {problem}.")
            return
        self._notices.withdraw("opening")
        self._autosave.save_soon()
        self._document.said.emit("Yours is kept. Theirs is under File › Backups.")

    def _load_theirs(self) -> None:
        if self._autosave.flush():
            return
        try:
            theirs = self._store.give_way(self._document.campaign)
        except FileProblem as problem:
            self._notices.post("opening", f"Theirs did not open, so yours stays. {problem}.")
            return
        self._show_campaign(self._store, theirs)
        self._document.said.emit("Theirs is loaded. Yours is under File › Backups.")

    def _show_lock(self) -> None:
        store = self._store
        if not store.read_only:
            return
        text = f"{store.path.name} is read-only here, because {store.read_only}."
        offers = {"Save a copy…": self._save_as}
        if store.holder and store.holder.is_here:
            text += " Close that one to carry on here."
            offers = {"Carry on here": self._take_over} | offers
        elif store.holder:
            text += " If nobody is using it there, take it over."
            offers = {"Take it over": self._take_over} | offers
        self._notices.post("read only", text, offers, closable=False)

    def _take_over(self) -> None:
        try:
            campaign = self._store.take_over()
        except FileProblem as problem:
            self._document.refused.emit(f"It is still read-only. {problem}.")
            return
        self._show_campaign(self._store, campaign)
        self._autosave.save_soon()  # which writes the backup
        self._document.said.emit("The campaign has been read again, and can be changed here.")

    def _show_rescue(self) -> None:
        if original := backups.original_of(self._store.path):
            text = (
                f"This is a rescued copy, made because {original} could not be saved. "
                "It has your work; the original may have someone else’s."
            )
            offers: dict[str, Callable[[], object]] = {
                "Go back to the original": partial(self._open_file, original),
                "Stay with this copy": self._stay,
            }
            self._notices.post("rescued", text, offers, closable=False)

    def _stay(self) -> None:
        backups.set_original(self._store.path, None)
        self._notices.withdraw("rescued")
