"""The kinds of value that can be edited. Forms and table cells share them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QDate, QEvent, Qt, QTimer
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

from gmdesk.ui.widgets import parts

Commit = Callable[[], None]
Options = Mapping[Any, str] | Callable[[], Mapping[Any, str]]
_TABBING = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


def titled(values: Iterable[Any]) -> dict[Any, str]:
    return {value: parts.title_of(value) for value in values}


def claims_typing(event: QEvent) -> bool:
    """Accept a letter that is about to become a shortcut, so that it is typed instead."""
    if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
        return False
    held = event.modifiers() & (
        Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
    )
    if held or not event.text() or not event.text().isprintable():
        return False
    event.accept()
    return True


class FieldKind:
    """How one kind of value is shown and edited."""

    def make(self, commit: Commit) -> QWidget:
        raise NotImplementedError

    def put(self, widget: Any, value: Any) -> None:
        raise NotImplementedError

    def get(self, widget: Any) -> Any:
        raise NotImplementedError

    def typing(self, widget: Any) -> bool:
        """Whether the widget holds something half typed, which an update must leave alone."""
        return False

    def text(self, value: Any) -> str:
        return "" if value is None else str(value)


@dataclass(frozen=True)
class Text(FieldKind):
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
        return tuple(w.strip() for w in widget.text().replace(";", ",").split(",") if w.strip())

    def text(self, value: Any) -> str:
        return ", ".join(value)


class _Writing(QPlainTextEdit):
    """Commits after a pause in typing, so that a long note is saved as it is written."""

    def __init__(self, commit: Commit) -> None:
        super().__init__(tabChangesFocus=True)
        self._commit = commit
        self.pause = QTimer(self, singleShot=True, interval=700)
        self.pause.timeout.connect(commit)
        self.textChanged.connect(self.pause.start)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.pause.isActive():
            self.pause.stop()
            self._commit()
        super().focusOutEvent(event)


@dataclass(frozen=True)
class Notes(FieldKind):
    hint: str = ""
    lines: int = 3

    def make(self, commit: Commit) -> QWidget:
        edit = _Writing(commit)
        edit.setPlaceholderText(self.hint)
        edit.setFixedHeight(20 + 16 * self.lines)
        return edit

    def put(self, widget: _Writing, value: Any) -> None:
        if self.get(widget) != value:
            widget.setPlainText(self.text(value))
        widget.pause.stop()

    def get(self, widget: _Writing) -> Any:
        return widget.toPlainText()

    def typing(self, widget: _Writing) -> bool:
        return widget.pause.isActive()


class Lines(Notes):
    """A list with one item a line."""

    def get(self, widget: _Writing) -> Any:
        return tuple(line.strip() for line in widget.toPlainText().splitlines() if line.strip())

    def text(self, value: Any) -> str:
        return "\n".join(value)


class _Spin(QDoubleSpinBox):
    def textFromValue(self, value: float) -> str:
        text = super().textFromValue(value)
        return text.rstrip("0").rstrip(self.locale().decimalPoint()) if self.decimals() else text

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a page must not change what it passes over


@dataclass(frozen=True)
class Number(FieldKind):
    least: int
    most: int
    suffix: str = ""
    at_least: str = ""  # the word shown in place of the least value
    decimals: int = 0

    def make(self, commit: Commit) -> QWidget:
        spin = _Spin(
            decimals=self.decimals, minimum=self.least, maximum=self.most, suffix=self.suffix
        )
        spin.setKeyboardTracking(False)
        spin.setSpecialValueText(self.at_least)
        spin.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        spin.setMinimumWidth(58)
        spin.valueChanged.connect(lambda: commit())
        return spin

    def put(self, widget: _Spin, value: Any) -> None:
        if widget.value() != value:
            widget.setValue(value)

    def get(self, widget: _Spin) -> Any:
        widget.interpretText()
        return widget.value() if self.decimals else round(widget.value())

    def text(self, value: Any) -> str:
        return (
            self.at_least
            if self.at_least and value == self.least
            else f"{float(value):,.10g}{self.suffix}"
        )


@dataclass(frozen=True)
class Date(FieldKind):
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
        self._tabbed_to = False

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self._tabbed_to = event.reason() in _TABBING
        super().focusInEvent(event)

    def event(self, event: QEvent) -> bool:
        """Someone who tabs through a form is typing. After a click, one-key commands still work."""
        overriding = event.type() == QEvent.Type.ShortcutOverride and self._tabbed_to
        return (overriding and claims_typing(event)) or super().event(event)

    def offer(self, options: Mapping[Any, str], chosen: Any) -> None:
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
    options: Options

    def listed(self) -> Mapping[Any, str]:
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


class _Ticks(QToolButton):
    ticked: tuple[Any, ...] = ()


class Several(Choice):
    """Any number of the options, ticked in a menu."""

    def make(self, commit: Commit) -> QWidget:
        made = _Ticks(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        made.setMinimumWidth(60)
        menu = QMenu(made)
        menu.setStyleSheet("QMenu { menu-scrollable: 1; }")

        def toggle(value: Any) -> None:
            others = tuple(each for each in made.ticked if each != value)
            made.ticked = others if value in made.ticked else (*others, value)
            commit()

        def fill() -> None:
            menu.clear()
            for value, name in self.listed().items():
                item = menu.addAction(parts.literal(name), partial(toggle, value))
                item.setCheckable(True)
                item.setChecked(value in made.ticked)

        menu.aboutToShow.connect(fill)
        made.setMenu(menu)
        return made

    def put(self, widget: Any, value: Any) -> None:
        widget.ticked = tuple(value)
        widget.setText(parts.literal(self.text(value) or "None"))

    def get(self, widget: Any) -> Any:
        return widget.ticked

    def text(self, value: Any) -> str:
        names = self.listed()
        return ", ".join(names[each] for each in value if each in names)


@dataclass(frozen=True)
class Flag(FieldKind):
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
