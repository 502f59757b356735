"""Where a window keeps what has been typed and not yet entered."""

import json
from collections.abc import Callable, Hashable
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

Edit = Callable[[], object]  # reports a box's value to the page that it is on
KEEP_WITHIN = 500  # milliseconds of a key being pressed


def box_name(*path: Hashable) -> str:
    """A name for a box that holds from one evening to the next: its form, subject and field."""
    return json.dumps(path, default=str, ensure_ascii=False)


class Typed(NamedTuple):
    """What is in a box, and the value that it was typed over. `refusal` is why it is not in."""

    text: str
    over: str
    refusal: str = ""

    @property
    def explained(self) -> str:
        return f"This is kept, but not entered yet. {self.refusal}".strip()


class Drafts(QObject):
    """The unentered text of each box, by its name, and the box that is being typed in.

    This class keeps them in memory, and has no campaign to refuse an edit. The shell's saves them.
    """

    changed = Signal()  # `kept` or `behind`
    thrown_away = Signal()  # a draft, from outside its box

    def __init__(self, window: QObject | None = None) -> None:
        super().__init__(window)
        self.kept: dict[str, Typed] = {}
        self.redrawing = False  # while true, a page may be between one subject and the next
        self._keep_typing: Callable[[], None] | None = None
        self.timer = QTimer(self, singleShot=True, interval=KEEP_WITHIN)
        self.timer.timeout.connect(self.catch_up)

    @staticmethod
    def of(widget: QWidget) -> "Drafts | None":
        """Those of the window that a widget is in, once it is in one."""
        direct = Qt.FindChildOption.FindDirectChildrenOnly
        return widget.window().findChild(Drafts, options=direct)

    @property
    def typing(self) -> bool:
        """Whether someone is in the middle of typing."""
        return self._keep_typing is not None

    @property
    def behind(self) -> bool:
        """Whether something has been typed that is not in `kept` yet."""
        return self.timer.isActive()

    def note_typing(self, keep: Callable[[], None]) -> None:
        """A key has been pressed, so `keep` is to be called soon. It is not put off by the next."""
        self._keep_typing = keep
        if not self.behind:
            self.timer.start()
            self.changed.emit()

    def note_finished(self) -> None:
        self._keep_typing = None
        self.timer.stop()
        self.changed.emit()

    def catch_up(self) -> None:
        """Keep whatever is being typed, now."""
        self.timer.stop()
        if self._keep_typing:
            self._keep_typing()
        self.changed.emit()

    def find(self, box: str, over: str) -> Typed | None:
        """A box's draft, unless the value that it was typed over has since changed."""
        draft = self.kept.get(box)
        return draft if draft and draft.over == over else None

    def keep(self, box: str, draft: Typed, edit: Edit | None = None) -> None:
        """Keep a draft. `edit` would enter it, if it is worth saving as though that were done."""
        self.kept[box] = draft
        self.changed.emit()

    def drop(self, box: str) -> None:
        if self.kept.pop(box, None):
            self.changed.emit()

    def throw_away(self, box: str) -> None:
        """Drop a draft that its box may be showing."""
        self.drop(box)
        self.thrown_away.emit()

    def enter(self, edit: Edit) -> str:
        """Make an edit, and return why it was refused, if it was."""
        edit()
        return ""

    def keep_until_entered(self, box: str, draft: Typed, edit: Edit) -> str:
        """Make the edit that enters a draft, or keep the draft and return why it was refused."""
        self.keep(box, draft)  # first, so that not even a fault in the edit can lose it
        refusal = self.enter(edit)
        if refusal:
            self.keep(box, draft._replace(refusal=refusal))
        else:
            self.drop(box)
        return refusal
