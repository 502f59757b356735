"""Labels, buttons and layouts, made one way. Whatever text they are given stays plain text."""

import html
from collections.abc import Callable, Iterable
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QBoxLayout,
    QFrame,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QWidget,
)

from gmdesk.rules.wording import spoken
from gmdesk.ui.widgets import theme

GAP = 8
TOP = Qt.AlignmentFlag.AlignTop
W = TypeVar("W", bound=QWidget)
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None  # with a stretch; none is a spring


def tip(text: str) -> str:
    """Text for a tooltip, which would otherwise be read as HTML."""
    return f"<qt>{html.escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def literal(text: str, most: int = 48) -> str:
    """Text for a button or a menu, where `&` would mark a shortcut."""
    shown = " ".join(text.split())
    return (shown if len(shown) <= most else f"{shown[: most - 1]}…").replace("&", "&&")


def title_of(value: object) -> str:
    """`day_count` is "Day count"."""
    return spoken(value).capitalize()


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("role", role)
    made.setWordWrap(wrap)
    if wrap:
        made.setMinimumWidth(1)  # so that one long word cannot widen the page
    return made


class ElidedLabel(QLabel):
    """One line that gives way with an ellipsis, rather than widening its window."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setText(text)
        self.setMinimumWidth(1)

    def setText(self, text: str) -> None:
        super().setText(" ".join(text.split()))
        self.setToolTip(tip(text) if len(text) > 30 else "")

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideRight, self.width() + 1
        )
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), shown)


def set_role(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def finish_typing() -> None:
    """Commit whatever is half typed. Buttons and commands take no focus, so nothing else would."""
    focus = QApplication.focusWidget()
    if isinstance(focus, QLineEdit | QPlainTextEdit | QAbstractSpinBox):
        focus.clearFocus()
        focus.setFocus()


class _Button(QToolButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.showMenu() if self.menu() else self.click()
        else:
            super().keyPressEvent(event)


def _tool(role: str, *, worded: bool, pictured: bool) -> QToolButton:
    made = _Button()
    made.pressed.connect(finish_typing)
    made.setProperty("role", role)
    made.setIconSize(QSize(18, 18))
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    style = Qt.ToolButtonStyle
    with_words = style.ToolButtonTextBesideIcon if pictured else style.ToolButtonTextOnly
    made.setToolButtonStyle(with_words if worded else style.ToolButtonIconOnly)
    return made


def button(
    text: str, clicked: Callable[[], object] | None = None, *, icon: str = "", role: str = ""
) -> QToolButton:
    """A flat button with an icon shows the icon alone."""
    made = _tool(role, worded=not (icon and role == "flat"), pictured=bool(icon))
    made.setText(literal(text))
    made.setAccessibleName(text)
    if icon:
        theme.set_icon(made, icon, "on_accent" if role == "primary" else "text")
        made.setToolTip(tip(text) if role == "flat" else "")
    if clicked:
        made.clicked.connect(lambda: clicked())
    return made


def delete_button(text: str, clicked: Callable[[], object]) -> QToolButton:
    return button(text, clicked, icon="delete", role="flat")


def hint(text: str = "") -> QLabel:
    return label(text, "muted", wrap=True)


def command_button(action: QAction, role: str = "") -> QToolButton:
    pictured = not action.icon().isNull() and role not in ("primary", "big")
    made = _tool(role, worded=not (pictured and role == "flat"), pictured=pictured)
    made.setDefaultAction(action)
    made.setAccessibleName(action.text())
    return made


def menu_button(
    text: str, items: Iterable[QAction | None] = (), *, icon: str = "", role: str = ""
) -> QToolButton:
    made = button(text, icon=icon, role=role)
    menu = QMenu(made)
    for item in items:
        menu.addAction(item) if item else menu.addSeparator()
    made.setMenu(menu)
    made.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    return made


def wide(widget: W) -> W:
    widget.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    return widget


def _box(
    direction: QBoxLayout.Direction, parts: Iterable[Part], gap: int, margin: int
) -> QBoxLayout:
    layout = QBoxLayout(direction)
    layout.setSpacing(gap)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        thing, stretch = part if isinstance(part, tuple) else (part, 0)
        if thing is None:
            layout.addStretch(1)
        elif isinstance(thing, QWidget):
            layout.addWidget(thing, stretch)
        else:
            layout.addLayout(thing, stretch)
    return layout


def row(*parts: Part, gap: int = GAP, margin: int = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, parts, gap, margin)


def column(*parts: Part, gap: int = GAP, margin: int = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, parts, gap, margin)


def framed(layout: QLayout, role: str = "", *, width: int = 0) -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    frame.setLayout(layout)
    if width:
        frame.setFixedWidth(width)
    return frame


def card(*parts: Part, title: str = "", role: str = "card") -> QFrame:
    heading = [label(title, "heading")] if title else []
    return framed(column(*heading, *parts, margin=10), role)


def scrolled(layout: QLayout, *, width: int = 0) -> QScrollArea:
    area, inside = QScrollArea(), framed(layout)
    inside.setObjectName("scrolled")
    area.setWidget(inside)
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    if width:
        area.setFixedWidth(width)
    return area


def empty_page(icon: str, title: str, purpose: str, *buttons: QWidget) -> QFrame:
    """What a page is for, and the buttons that start it."""
    picture, heading, text = label(), label(title, "title"), label(purpose, "muted", wrap=True)
    picture.setPixmap(theme.icon(icon, "accent").pixmap(48, 48))
    for each in (picture, heading, text):
        each.setAlignment(Qt.AlignmentFlag.AlignCenter)
    middle = framed(column(picture, heading, text, row(None, *buttons, None), gap=14), width=600)
    return framed(column(None, row(None, middle, None), None))


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)
            inner.deleteLater()
