"""The one table: a model over keyed rows that reports row-level changes, and its view."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from operator import attrgetter
from typing import Any

from PySide6.QtCore import (
    QAbstractItemModel,
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QToolButton,
    QWidget,
)

from gmdesk.ui.widgets import painting, parts, theme
from gmdesk.ui.widgets.fields import Choice, FieldKind, Flag, Number, Text, claims_typing

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_TOP = QModelIndex()


@dataclass(frozen=True)
class Column:
    key: str
    title: str
    kind: FieldKind = Text()  # noqa: RUF009 - it is frozen
    width: int = 0  # 0 shares what is left
    editable: bool = True
    value: Callable[[Any], Any] | None = None  # by default, the row's attribute called `key`
    tint: Callable[[Any], str] | None = None  # a colour role
    order: Callable[[Any], Any] | None = None  # to sort by, where the value is slow to work out

    def of(self, row: Any) -> Any:
        """A row may be a `(number, thing)` pair, for things that have no id."""
        if self.value:
            return self.value(row)
        return getattr(row[1] if isinstance(row, tuple) else row, self.key)


class Rows(QAbstractTableModel):
    def __init__(
        self,
        columns: Sequence[Column],
        key: Callable[[Any], Hashable],
        edited: Callable[..., object] | None,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.columns, self.key, self._edited = columns, key, edited
        self.rows: list[Any] = []

    def show(self, rows: Sequence[Any]) -> None:
        """Change only the rows that differ, so selection, scrolling and an open editor survive."""
        old, new = list(map(self.key, self.rows)), list(map(self.key, rows))
        if old != new and sorted(map(hash, old)) == sorted(map(hash, new)):
            self._reorder(rows, old, new)
        elif len(old) + len(new) > 600 and old != new:
            self.beginResetModel()
            self.rows = list(rows)
            self.endResetModel()
        elif old != new:
            changes = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
            for kind, first, end, new_first, new_end in reversed(changes):
                if kind in ("delete", "replace"):
                    self.beginRemoveRows(_TOP, first, end - 1)
                    del self.rows[first:end]
                    self.endRemoveRows()
                if kind in ("insert", "replace"):
                    self.beginInsertRows(_TOP, first, first + new_end - new_first - 1)
                    self.rows[first:first] = rows[new_first:new_end]
                    self.endInsertRows()
        self.rows = list(rows)
        if rows:  # a cell can be derived from more than its own row
            self.dataChanged.emit(
                self.index(0, 0), self.index(len(rows) - 1, len(self.columns) - 1)
            )

    def _reorder(self, rows: Sequence[Any], old: list[Hashable], new: list[Hashable]) -> None:
        self.layoutAboutToBeChanged.emit()
        places = {key: at for at, key in enumerate(new)}
        self.rows = list(rows)
        for held in self.persistentIndexList():
            self.changePersistentIndex(held, self.index(places[old[held.row()]], held.column()))
        self.layoutChanged.emit()

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        titled = role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self.columns[section].title if titled else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        column = self.columns[index.column()]
        if not (column.editable and self._edited):
            return _READ_ONLY
        return _TICKABLE if isinstance(column.kind, Flag) else _EDITABLE

    def data(self, index: Index, role: int = 0) -> Any:
        if role not in _ANSWERED or not index.isValid():
            return None
        row, column = self.rows[index.row()], self.columns[index.column()]
        if role == _DISPLAY:
            return column.kind.text(column.of(row))
        if role == _TICK and isinstance(column.kind, Flag):
            return Qt.CheckState.Checked if column.of(row) else Qt.CheckState.Unchecked
        if role == _TIP:
            return parts.tip(column.kind.text(column.of(row)))
        return None

    def setData(self, index: Index, value: Any, role: int = 0) -> bool:
        if role == Role.CheckStateRole:
            self.edit(index, Qt.CheckState(value) == Qt.CheckState.Checked)
        return role == Role.CheckStateRole

    def edit(self, index: Index, value: Any) -> None:
        row, column = self.rows[index.row()], self.columns[index.column()]
        if self._edited and value != column.of(row):
            self._edited(row, **{column.key: value})


# Plain numbers: `data` runs for every role of every cell, and Qt's enums are slow to compare.
_ANSWERED = _DISPLAY, _TICK, _TIP = tuple(
    role.value for role in (Role.DisplayRole, Role.CheckStateRole, Role.ToolTipRole)
)
_STATES = QStyle.StateFlag
_SELECTED, _FOCUSED, _ENABLED = (
    s.value for s in (_STATES.State_Selected, _STATES.State_HasFocus, _STATES.State_Enabled)
)
_READ_ONLY = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE = _READ_ONLY | Qt.ItemFlag.ItemIsEditable
_TICKABLE = _READ_ONLY | Qt.ItemFlag.ItemIsUserCheckable


class _Editors(QStyledItemDelegate):
    def __init__(self, rows: Rows, parent: QObject) -> None:
        super().__init__(parent)
        self._rows = rows

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """Qt's own painting asks the model seven questions a cell, at four times the cost."""
        column, row = self._rows.columns[index.column()], self._rows.rows[index.row()]
        if isinstance(column.kind, Flag):
            super().paint(painter, option, index)
            return
        rect, state = option.rect.toRectF(), option.state.value
        if state & _SELECTED:
            painter.fillRect(rect, theme.colour("chosen"))
        if state & _FOCUSED:
            painting.box(
                painter,
                rect.adjusted(0.5, 0.5, -1, -1),
                None,
                0,
                painting.pen(theme.colour("accent")),
            )
        role = (column.tint and column.tint(row)) or "text" if state & _ENABLED else "muted"
        text = column.kind.text(column.of(row))
        rect.adjust(7 + 4 * (len(text) - len(text.lstrip(" "))), 0, -4, 0)
        painting.line(painter, rect, text[:400], 13, theme.colour(role))

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        column = self._rows.columns[index.column()]

        def picked() -> None:
            if isinstance(column.kind, Choice):
                self.commitData.emit(editor)
                self.closeEditor.emit(editor)

        editor = column.kind.make(picked)
        editor.setParent(parent)
        column.kind.put(editor, column.of(self._rows.rows[index.row()]))
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """The editor was filled when it was made. Updates must not disturb what is being typed."""

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        self._rows.edit(index, self._rows.columns[index.column()].kind.get(editor))


class Table(QTableView):
    """`edited` is called with the row, and one keyword: the column's key."""

    chosen_changed = Signal()
    delete_pressed = Signal(object)

    def __init__(
        self,
        name: str,
        columns: Sequence[Column],
        edited: Callable[..., object] | None = None,
        *,
        key: Callable[[Any], Hashable] = attrgetter("id"),
        empty: str = "",
        sortable: bool = True,
        words: Callable[[Any], str] | None = None,
    ) -> None:
        """`words` is what a search looks through, in lower case: by default, every cell."""
        super().__init__()
        self._searched = words or self._every_cell
        self.setAccessibleName(name)
        self.rows = Rows(columns, key, edited, self)
        self._all: Sequence[Any] = ()
        self._words: list[str] = []
        self._always_chosen = False
        self._for_a_row: list[QToolButton] = []
        self._empty, self._typed_into, self._filling = empty, edited is not None, False
        self.setModel(self.rows)
        self.setItemDelegate(_Editors(self.rows, self))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(28)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setMinimumSectionSize(30)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(sortable)
        header.setSortIndicatorClearable(True)
        header.setSectionsClickable(sortable)
        header.sortIndicatorChanged.connect(lambda: self._refill())
        for at, column in enumerate(columns):
            if column.width:
                header.resizeSection(at, column.width)
            else:
                header.setSectionResizeMode(at, QHeaderView.ResizeMode.Stretch)
        self.selectionModel().selectionChanged.connect(self._selected)

    def _every_cell(self, row: Any) -> str:
        return " ".join(each.kind.text(each.of(row)) for each in self.rows.columns).casefold()

    def offer(self, **shown: bool) -> None:
        for at, column in enumerate(self.rows.columns):
            if column.key in shown:
                self.setColumnHidden(at, not shown[column.key])

    def _selected(self) -> None:
        if not self._filling:
            self._enable_buttons()
            self.chosen_changed.emit()

    def fill(self, rows: Sequence[Any], *, always_chosen: bool = False) -> None:
        self._always_chosen = always_chosen
        self._all, columns, header = rows, self.rows.columns, self.horizontalHeader()
        for word in self._words:
            rows = [row for row in rows if word in self._searched(row)]
        if phrase := " ".join(self._words):  # what begins as typed comes first
            rows = sorted(rows, key=lambda row: not self._searched(row).startswith(phrase))
        if 0 <= header.sortIndicatorSection() < len(columns):
            column = columns[header.sortIndicatorSection()]

            def order(row: Any) -> Any:
                value = column.of(row)
                counts = isinstance(column.kind, Number | Flag)
                return (value is None, value or 0) if counts else column.kind.text(value).casefold()

            backwards = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
            rows = sorted(rows, key=column.order or order, reverse=backwards)
        self._filling = True
        try:
            self.rows.show(rows)
            if always_chosen and rows and self.chosen is None:
                self.choose(self.rows.key(rows[0]))
        finally:
            self._filling = False
        self._enable_buttons()

    def needs_a_row(self, button: QToolButton) -> QToolButton:
        """The button is switched off while no row is chosen."""
        self._for_a_row.append(button)
        self._enable_buttons()
        return button

    def _enable_buttons(self) -> None:
        for button in self._for_a_row:
            button.setEnabled(self.chosen is not None)

    def _refill(self) -> None:
        self.fill(self._all, always_chosen=self._always_chosen)

    def bin(self, text: str, delete: Callable[[Any], object]) -> QToolButton:
        """A button that deletes the chosen row, as the Delete key then also does."""
        self.delete_pressed.connect(delete)
        return self.needs_a_row(
            parts.delete_button(text, lambda: self.delete_pressed.emit(self.chosen))
        )

    def search_box(self, hint: str) -> QLineEdit:
        box = QLineEdit(placeholderText=hint, clearButtonEnabled=True)
        box.setAccessibleName(hint)
        box.textChanged.connect(self._search)
        return box

    def _search(self, text: str) -> None:
        self._words = text.casefold().split()
        self._refill()
        self.chosen_changed.emit()

    @property
    def chosen(self) -> Any:
        selected = self.selectionModel().selectedIndexes()
        return self.rows.rows[selected[0].row()] if selected else None

    def choose(self, key: Hashable, *, edit: bool = False) -> None:
        for at, row in enumerate(self.rows.rows):
            if self.rows.key(row) == key:
                self.setCurrentIndex(self.rows.index(at, 0))
                self.selectRow(at)
                if edit:
                    self.setFocus()
                    self.edit(self.rows.index(at, 0))

    def event(self, event: QEvent) -> bool:
        overriding = event.type() == QEvent.Type.ShortcutOverride and self._typed_into
        return (overriding and claims_typing(event)) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Delete and self.chosen is not None:
            self.delete_pressed.emit(self.chosen)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows.rows:
            with QPainter(self.viewport()) as painter:
                painter.setPen(theme.colour("muted"))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                text = "Nothing matches." if self._all else self._empty
                painter.drawText(self.viewport().rect().adjusted(16, 0, -16, 0), flags, text)
