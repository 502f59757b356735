"""Whose the undo and redo keys are, while the cursor is in a field."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

from gmdesk.ui.widgets.drafts import Drafts
from gmdesk.ui.widgets.typist import Typist

_KEYS = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)


class UndoKeys(QObject):
    """They are the field's during a run of typing, and otherwise the campaign's.

    So a new thing can be undone at once, though the cursor has been put in its name.
    """

    def __init__(self, drafts: Drafts) -> None:
        super().__init__(drafts)
        self._drafts = drafts
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if old is not None:
            old.removeEventFilter(self)
        # Not `children`, whose first call has Python wrap a hundred of Qt's enums.
        if new and new.findChild(Typist, options=Qt.FindChildOption.FindDirectChildrenOnly):
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.ShortcutOverride:
            return False
        return not self._drafts.typing and any(map(event.matches, _KEYS))
