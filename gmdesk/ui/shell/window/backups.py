"""The list of a campaign's dated backups, from which one can be brought back."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from gmdesk.campaign import journal
from gmdesk.campaign.actions import setup
from gmdesk.campaign.state import Campaign
from gmdesk.files import paths
from gmdesk.files.disk import FileProblem
from gmdesk.files.saves import assets, backups
from gmdesk.files.saves.store import Store
from gmdesk.rules.wording import counted
from gmdesk.ui.shell.document import Document
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.table import Column, Table


class BackupBrowser(QDialog):
    """A dialog that lists a campaign's backups, describes the chosen one and restores it."""

    def __init__(
        self,
        window: QWidget,
        document: Document,
        path: Path,
        create: Callable[[Path, Campaign], object],
    ) -> None:
        super().__init__(window)
        self.setWindowTitle(f"Backups of {path.name}")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(480, 420)
        self._document, self._path, self._create = document, path, create
        self._backups = backups.listed(path)
        self._found: Campaign | None = None
        made = Column("made", "Made", value=lambda when: f"{when:%A %d %B %Y, %H:%M}")
        self.table = Table(
            "Backups",
            [made],
            key=lambda when: when,
            empty="There are no backups yet.",
            sortable=False,
        )
        self.table.fill(list(self._backups))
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
        self.table.choose(next(iter(self._backups), None))

    def _describe(self) -> None:
        when: datetime | None = self.table.chosen
        self._found = None
        try:
            if when:
                with Store(self._backups[when]) as store:
                    self._found = found = store.load()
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
        """Into the open campaign as an undo step, or, if that will not open, as a new file."""
        assert self._found
        store = self._document.store
        if store and store.path == self._path.resolve():
            self._document.do(setup.restore_backup, self._found)
        else:
            fresh = paths.new_campaign_file(f"{self._path.stem[:45]} restored")
            assets.copy_all(self._path, fresh)
            self._create(fresh, self._found)
        self.close()
