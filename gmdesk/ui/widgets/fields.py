"""The kinds of value that can be edited. Forms and table cells share them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QDate, Qt, SignalInstance
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QCheckBox,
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
from gmdesk.ui.widgets.combo import Combo

Commit = Callable[[], None]
Options = Mapping[Any, str] | Callable[[], Mapping[Any, str]]


def titled(values: Iterable[Any]) -> dict[Any, str]:
    """Options for a `Choice`, each under its own name."""
    return {value: parts.title_of(value) for value in values}


class FieldKind:
    """How one kind of value is shown and edited."""

    holds_words = False  # words that are refused stay in their box; any other value springs back

    def make(self, commit: Commit) -> QWidget:
        """A new editing widget, which calls `commit` when a value is picked, as against typed."""
        raise NotImplementedError

    def put(self, widget: Any, value: Any) -> None:
        """Show a value in a widget that `make` made."""
        raise NotImplementedError

    def get(self, widget: Any) -> Any:
        """The value that a widget now holds."""
        raise NotImplementedError

    def typed_signal(self, widget: Any) -> SignalInstance | None:
        """What a widget emits as it is typed in, if it can be."""
        return None

    def typed(self, widget: Any) -> str:
        """What has been typed in a widget, just as it stands."""
        return self.text(self.get(widget))

    def retype(self, widget: Any, text: str) -> None:
        """Put back in a widget what `typed` once gave."""

    def text(self, value: Any) -> str:
        """A value as a table's cell shows it."""
        return "" if value is None else str(value)


@dataclass(frozen=True)
class Text(FieldKind):
    """One line of text. `hint` is shown while it is empty."""

    hint: str = ""
    holds_words = True

    def make(self, commit: Commit) -> QWidget:
        return QLineEdit(placeholderText=self.hint)

    def put(self, widget: QLineEdit, value: Any) -> None:
        shown, text = widget.text(), self.text(value)
        between_words = widget.hasFocus() and text and shown.rstrip(" ,;") == text
        if shown != text and not between_words:
            widget.setText(text)
            if not widget.hasFocus():
                widget.setCursorPosition(0)

    def get(self, widget: QLineEdit) -> Any:
        return widget.text()

    def typed_signal(self, widget: QLineEdit) -> SignalInstance:
        return widget.textEdited

    def typed(self, widget: QLineEdit) -> str:
        return widget.text()

    def retype(self, widget: QLineEdit, text: str) -> None:
        widget.setText(text)


class Words(Text):
    """A list typed on one line."""

    def get(self, widget: QLineEdit) -> Any:
        return tuple(
            word.strip() for word in widget.text().replace(";", ",").split(",") if word.strip()
        )

    def text(self, value: Any) -> str:
        return ", ".join(value)


@dataclass(frozen=True)
class Notes(FieldKind):
    """Text of several lines, in a box that is `lines` tall."""

    hint: str = ""
    lines: int = 3
    holds_words = True

    def make(self, commit: Commit) -> QWidget:
        edit = QPlainTextEdit(tabChangesFocus=True, placeholderText=self.hint)
        edit.setFixedHeight(20 + 16 * self.lines)
        return edit

    def put(self, widget: QPlainTextEdit, value: Any) -> None:
        if self.get(widget) != value:
            widget.setPlainText(self.text(value))

    def get(self, widget: QPlainTextEdit) -> Any:
        return widget.toPlainText()

    def typed_signal(self, widget: QPlainTextEdit) -> SignalInstance:
        return widget.textChanged

    def typed(self, widget: QPlainTextEdit) -> str:
        return widget.toPlainText()

    def retype(self, widget: QPlainTextEdit, text: str) -> None:
        widget.setPlainText(text)


class Lines(Notes):
    """A list with one item a line."""

    def get(self, widget: QPlainTextEdit) -> Any:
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


class _Spun(FieldKind):
    """A kind whose widget is a spin box."""

    def typed_signal(self, widget: QAbstractSpinBox) -> SignalInstance:
        return widget.lineEdit().textEdited

    def typed(self, widget: QAbstractSpinBox) -> str:
        return widget.text()

    def retype(self, widget: QAbstractSpinBox, text: str) -> None:
        widget.lineEdit().setText(text)
        widget.interpretText()


@dataclass(frozen=True)
class Number(_Spun):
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
class Date(_Spun):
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
        widget.interpretText()
        return widget.date().toPython()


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
        widget.end_letters()
        return widget.chosen

    def typed_signal(self, widget: Any) -> SignalInstance | None:
        return widget.letters_changed if isinstance(widget, Combo) else None

    def typed(self, widget: Any) -> str:
        return str(widget.letters or widget.currentText())

    def retype(self, widget: Any, text: str) -> None:
        widget.set_letters(text)
        widget.end_letters()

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

    def typed(self, widget: Any) -> str:
        return self.text(widget.ticked)

    def retype(self, widget: Any, text: str) -> None:
        """Nothing can be typed in it."""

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
