"""The kinds of value that can be edited. Forms and table cells share them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QDate, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDateEdit,
    QDoubleSpinBox,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QSizePolicy,
    QToolButton,
    QWidget,
)

from gmdesk.ui.widgets import chords, parts, text_entry

Commit = Callable[[], None]
Options = Mapping[Any, str] | Callable[[], Mapping[Any, str]]
_TYPING_PAUSE = 700  # milliseconds


def titled(values: Iterable[Any]) -> dict[Any, str]:
    """Options for a `Choice`, each under its own name."""
    return {value: parts.title_of(value) for value in values}


def first_beginning(names: Iterable[str], typed: str) -> int | None:
    """The position of the first name that begins as typed, if there is one."""
    start = typed.casefold()
    return next((at for at, name in enumerate(names) if name.casefold().startswith(start)), None)


class FieldKind:
    """How one kind of value is shown and edited."""

    def make(self, commit: Commit) -> QWidget:
        """A new editing widget, which calls `commit` when the user has changed its value."""
        raise NotImplementedError

    def put(self, widget: Any, value: Any) -> None:
        """Show a value in a widget that `make` made."""
        raise NotImplementedError

    def get(self, widget: Any) -> Any:
        """The value that a widget now holds."""
        raise NotImplementedError

    def typing(self, widget: Any) -> bool:
        """Whether the widget holds something half typed, which an update must leave alone."""
        return False

    def text(self, value: Any) -> str:
        """A value as a table's cell shows it."""
        return "" if value is None else str(value)


@dataclass(frozen=True)
class Text(FieldKind):
    """One line of text. `hint` is shown while it is empty."""

    hint: str = ""

    def make(self, commit: Commit) -> QWidget:
        edit = QLineEdit(placeholderText=self.hint)

        def finished() -> None:
            if edit.isModified():
                edit.setModified(False)
                commit()

        edit.editingFinished.connect(finished)
        return edit

    def put(self, widget: QLineEdit, value: Any) -> None:
        if widget.text() != self.text(value):
            widget.setText(self.text(value))
            widget.setCursorPosition(0)

    def get(self, widget: QLineEdit) -> Any:
        return widget.text()

    def typing(self, widget: QLineEdit) -> bool:
        return widget.isModified()


class Words(Text):
    """A list typed on one line."""

    def get(self, widget: QLineEdit) -> Any:
        return tuple(
            word.strip() for word in widget.text().replace(";", ",").split(",") if word.strip()
        )

    def text(self, value: Any) -> str:
        return ", ".join(value)


class _NotesEdit(QPlainTextEdit):
    """Commits after a pause in typing, so that a long note is saved as it is written."""

    def __init__(self, commit: Commit) -> None:
        super().__init__(tabChangesFocus=True)
        self._commit = commit
        self.pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE)
        self.pause.timeout.connect(commit)
        self.textChanged.connect(self.pause.start)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.pause.isActive():
            self.pause.stop()
            self._commit()
        super().focusOutEvent(event)


@dataclass(frozen=True)
class Notes(FieldKind):
    """Text of several lines, in a box that is `lines` tall."""

    hint: str = ""
    lines: int = 3

    def make(self, commit: Commit) -> QWidget:
        edit = _NotesEdit(commit)
        edit.setPlaceholderText(self.hint)
        edit.setFixedHeight(20 + 16 * self.lines)
        return edit

    def put(self, widget: _NotesEdit, value: Any) -> None:
        if self.get(widget) != value:
            widget.setPlainText(self.text(value))
        widget.pause.stop()

    def get(self, widget: _NotesEdit) -> Any:
        return widget.toPlainText()

    def typing(self, widget: _NotesEdit) -> bool:
        return widget.pause.isActive()


class Lines(Notes):
    """A list with one item a line."""

    def get(self, widget: _NotesEdit) -> Any:
        return tuple(line.strip() for line in widget.toPlainText().splitlines() if line.strip())

    def text(self, value: Any) -> str:
        return "\n".join(value)


class _SpinBox(QDoubleSpinBox):
    """A spin box that shows no trailing zeros and ignores the wheel."""

    def textFromValue(self, value: float) -> str:
        text = super().textFromValue(value)
        if self.decimals():
            return text.rstrip("0").rstrip(self.locale().decimalPoint())
        return text

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a page must not change what it passes over


@dataclass(frozen=True)
class Number(FieldKind):
    """A number within bounds. It is an `int` unless it has `decimals`."""

    least: int
    most: int
    suffix: str = ""
    at_least: str = ""  # the word shown in place of the least value
    decimals: int = 0

    def make(self, commit: Commit) -> QWidget:
        spin = _SpinBox(
            decimals=self.decimals, minimum=self.least, maximum=self.most, suffix=self.suffix
        )
        spin.setKeyboardTracking(False)
        spin.setSpecialValueText(self.at_least)
        spin.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        spin.setMinimumWidth(58)
        spin.valueChanged.connect(lambda: commit())
        return spin

    def put(self, widget: _SpinBox, value: Any) -> None:
        if widget.value() != value:
            widget.setValue(value)

    def get(self, widget: _SpinBox) -> Any:
        widget.interpretText()
        return widget.value() if self.decimals else round(widget.value())

    def text(self, value: Any) -> str:
        if self.at_least and value == self.least:
            return self.at_least
        return f"{float(value):,.10g}{self.suffix}"


@dataclass(frozen=True)
class Date(FieldKind):
    """A date of the real calendar, as a `datetime.date`."""

    def make(self, commit: Commit) -> QWidget:
        edit = QDateEdit()
        edit.setDisplayFormat("d MMM yyyy")
        edit.setKeyboardTracking(False)
        edit.dateChanged.connect(lambda: commit())
        return edit

    def put(self, widget: QDateEdit, value: Any) -> None:
        widget.setDate(QDate(value.year, value.month, value.day))

    def get(self, widget: QDateEdit) -> Any:
        return widget.date().toPython()


class Combo(QComboBox):
    """A drop-down list of any Python values."""

    def __init__(self) -> None:
        super().__init__(maxVisibleItems=18, minimumContentsLength=6)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._options: list[tuple[Any, str]] = []
        self._typed = ""

    def takes(self, typed: str) -> bool:
        """In a cell it takes the start of an option. In a form, Space must open it first."""
        names = (name for _, name in self._options)
        return bool(text_entry.table_edited_by(self)) and first_beginning(names, typed) is not None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Typing in a cell shows an option and commits nothing, for it may become a sentence."""
        character = chords.character_of(event)
        if character and self.takes(self._typed + character):
            self._typed += character
            names = (name for _, name in self._options)
            self.setCurrentIndex(first_beginning(names, self._typed) or 0)
        elif event.key() == Qt.Key.Key_Backspace:
            self._typed = self._typed[:-1]
        else:
            super().keyPressEvent(event)

    def offer(self, options: Mapping[Any, str], chosen: Any) -> None:
        """List these values by their names, and select `chosen` if it is among them."""
        if list(options.items()) != self._options:
            self._options = list(options.items())
            self.clear()
            self.addItems(list(options.values()))
            widest = max(map(self.fontMetrics().horizontalAdvance, options.values()), default=0)
            self.view().setMinimumWidth(min(420, widest + 36))
        self.setCurrentIndex(list(options).index(chosen) if chosen in options else -1)

    @property
    def chosen(self) -> Any:
        return self._options[self.currentIndex()][0] if self.currentIndex() >= 0 else None

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


@dataclass(frozen=True)
class Choice(FieldKind):
    """One value from a drop-down list. Where the options change, give a function for them."""

    options: Options

    def listed(self) -> Mapping[Any, str]:
        """The options as they now are: each value, and its name."""
        return self.options() if callable(self.options) else self.options

    def make(self, commit: Commit) -> QWidget:
        combo = Combo()
        combo.activated.connect(lambda: commit())
        return combo

    def put(self, widget: Any, value: Any) -> None:
        widget.offer(self.listed(), value)

    def get(self, widget: Any) -> Any:
        return widget.chosen

    def text(self, value: Any) -> str:
        return self.listed().get(value, "")


class _TickMenuButton(QToolButton):
    ticked: tuple[Any, ...] = ()


class Several(Choice):
    """Any number of the options, ticked in a menu."""

    def make(self, commit: Commit) -> QWidget:
        button = _TickMenuButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        button.setMinimumWidth(60)
        menu = QMenu(button)
        menu.setStyleSheet("QMenu { menu-scrollable: 1; }")

        def toggle(value: Any) -> None:
            others = tuple(option for option in button.ticked if option != value)
            button.ticked = others if value in button.ticked else (*others, value)
            commit()

        def fill() -> None:
            menu.clear()
            for value, name in self.listed().items():
                item = menu.addAction(parts.literal(name), partial(toggle, value))
                item.setCheckable(True)
                item.setChecked(value in button.ticked)

        menu.aboutToShow.connect(fill)
        button.setMenu(menu)
        return button

    def put(self, widget: Any, value: Any) -> None:
        widget.ticked = tuple(value)
        widget.setText(parts.literal(self.text(value) or "None"))

    def get(self, widget: Any) -> Any:
        return widget.ticked

    def text(self, value: Any) -> str:
        names = self.listed()
        return ", ".join(names[option] for option in value if option in names)


@dataclass(frozen=True)
class Flag(FieldKind):
    """Yes or no, as a tick box."""

    def make(self, commit: Commit) -> QWidget:
        box = QCheckBox()
        box.clicked.connect(lambda: commit())
        return box

    def put(self, widget: QCheckBox, value: Any) -> None:
        widget.setChecked(bool(value))

    def get(self, widget: QCheckBox) -> Any:
        return widget.isChecked()

    def text(self, value: Any) -> str:
        return ""
