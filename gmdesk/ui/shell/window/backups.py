"""The list of a campaign's dated backups, from which one can be brought back."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from gmdesk.campaign import journal
from gmdesk.campaign.state import Campaign
from gmdesk.files.disk import FileProblem
from gmdesk.files.saves import backups, picture_files
from gmdesk.files.saves.backups import Backup, Reason
from gmdesk.files.saves.store import Store
from gmdesk.rules.wording import counted
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.table import Column, Table

REASONS = {
    Reason.ROUTINE: "As you played",
    Reason.MIGRATION: "Before a newer gmdesk saved it",
    Reason.RESTORE: "Before a backup was restored",
    Reason.IMPORT: "Before an import",
    Reason.DIVISION: "Before a map was divided afresh",
    Reason.SAVE_AS: "Before Save as replaced it",
    Reason.TAKE_OVER: "Before it was taken over",
    Reason.THEIRS_LOST: "Theirs, when you kept yours",
    Reason.MINE_LOST: "Yours, when you loaded theirs",
    Reason.RESCUE: "Yours, when it could not be saved",
}


class BackupBrowser(QDialog):
    """A dialog that lists a campaign's backups, describes the chosen one and restores it."""

    def __init__(
        self, window: QWidget, path: Path, restore: Callable[[Campaign, set[str]], object]
    ) -> None:
        """`restore` is given the chosen backup, and the names of its pictures."""
        super().__init__(window)
        self.setWindowTitle(f"Backups of {path.name}")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(640, 420)
        self._on_restore = restore
        self._found: Campaign | None = None
        self._pictures: set[str] = set()
        listed = backups.listed(path)
        self.table = Table(
            "Backups",
            [
                Column("made", "Made", value=lambda backup: f"{backup.made:%A %d %B %Y, %H:%M}"),
                Column("reason", "Why", value=lambda backup: REASONS[backup.reason]),
            ],
            key=lambda backup: backup.path,
            empty="There are no backups yet.",
            sortable=False,
        )
        self.table.fill(listed)
        self.table.chosen_changed.connect(self._describe)
        self._facts = parts.label(role="muted", wrap=True)
        self.restore = parts.button("Restore", self._restore, role="primary")
        self.restore.setEnabled(False)
        close = parts.button("Close", self.close)
        self.setLayout(
            parts.column(
                (self.table, 1), self._facts, parts.row(None, close, self.restore), margin=14
            )
        )
        self.table.choose(listed[0].path if listed else None)

    def _describe(self) -> None:
        backup: Backup | None = self.table.chosen
        self._found = None
        try:
            if backup:
                with Store(backup.path) as store:
                    self._found = found = store.load()
                self._pictures = picture_files.named_in(store.on_disk or b"")
                counts = (
                    counted(len(found.board.allies), "ally", "allies"),
                    counted(len(found.board.missions), "mission"),
                    counted(len(found.runners), "runner"),
                    counted(journal.length(found.journal), "journal entry", "journal entries"),
                )
                self._facts.setText(f"{found.calendar.long(found.today)}: {', '.join(counts)}.")
        except FileProblem as problem:
            self._facts.setText(str(problem))
        self.restore.setEnabled(self._found is not None)

    def _restore(self) -> None:
        assert self._found
        self._on_restore(self._found, self._pictures)
        self.close()
