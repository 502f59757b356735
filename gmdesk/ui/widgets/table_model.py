"""A table's columns, and its Qt model over keyed rows, which reports row-level changes."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
)

from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.fields import FieldKind, Flag, Text

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_MOST_ROWS_TO_DIFF = 600  # old and new together; with more, a reset is quicker
# Plain numbers: `data` runs for every role of every cell, and Qt's enums are slow to compare.
_DISPLAY = Role.DisplayRole.value
_TICK = Role.CheckStateRole.value
_TIP = Role.ToolTipRole.value
_ANSWERED = (_DISPLAY, _TICK, _TIP)
_READ_ONLY = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE = _READ_ONLY | Qt.ItemFlag.ItemIsEditable
_TICKABLE = _READ_ONLY | Qt.ItemFlag.ItemIsUserCheckable


@dataclass(frozen=True)
class Column:
    """One column of a table. `key` is the keyword under which an edit to it is reported."""

    key: str
    title: str
    kind: FieldKind = Text()  # noqa: RUF009 - it is frozen
    width: int = 0  # 0 shares what is left
    editable: bool = True
    value: Callable[[Any], Any] | None = None  # by default, the row's attribute called `key`
    tint: Callable[[Any], str] | None = None  # a colour role
    order: Callable[[Any], Any] | None = None  # to sort by, where the value is slow to work out

    def of(self, row: Any) -> Any:
        """This column's value in a row. For things with no id, a row is a `(number, thing)`."""
        if self.value:
            return self.value(row)
        return getattr(row[1] if isinstance(row, tuple) else row, self.key)


class TableModel(QAbstractTableModel):
    """Rows of any objects, each known by its `key`. An edit is reported, and not applied."""

    def __init__(
        self,
        columns: Sequence[Column],
        key: Callable[[Any], Hashable],
        edited: Callable[..., object] | None,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.columns = columns
        self.key = key
        self._edited = edited
        self.rows: list[Any] = []

    def show(self, rows: Sequence[Any]) -> None:
        """Change only the rows that differ, so selection, scrolling and an open editor survive."""
        old_keys = list(map(self.key, self.rows))
        new_keys = list(map(self.key, rows))
        if old_keys != new_keys:
            if sorted(map(hash, old_keys)) == sorted(map(hash, new_keys)):
                self._reorder(rows, old_keys, new_keys)
            elif len(old_keys) + len(new_keys) > _MOST_ROWS_TO_DIFF:
                self.beginResetModel()
                self.rows = list(rows)
                self.endResetModel()
            else:
                self._insert_and_remove(rows, old_keys, new_keys)
        self.rows = list(rows)
        if rows:  # a cell can be derived from more than its own row
            last_cell = self.index(len(rows) - 1, len(self.columns) - 1)
            self.dataChanged.emit(self.index(0, 0), last_cell)

    def _insert_and_remove(
        self, rows: Sequence[Any], old_keys: list[Hashable], new_keys: list[Hashable]
    ) -> None:
        changes = SequenceMatcher(None, old_keys, new_keys, autojunk=False).get_opcodes()
        for kind, first, end, new_first, new_end in reversed(changes):
            if kind in ("delete", "replace"):
                self.beginRemoveRows(_ROOT, first, end - 1)
                del self.rows[first:end]
                self.endRemoveRows()
            if kind in ("insert", "replace"):
                self.beginInsertRows(_ROOT, first, first + new_end - new_first - 1)
                self.rows[first:first] = rows[new_first:new_end]
                self.endInsertRows()

    def _reorder(
        self, rows: Sequence[Any], old_keys: list[Hashable], new_keys: list[Hashable]
    ) -> None:
        self.layoutAboutToBeChanged.emit()
        positions = {key: position for position, key in enumerate(new_keys)}
        self.rows = list(rows)
        for index in self.persistentIndexList():
            self.changePersistentIndex(
                index, self.index(positions[old_keys[index.row()]], index.column())
            )
        self.layoutChanged.emit()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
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
        """Report a cell's new value, if it differs from the one on show."""
        row, column = self.rows[index.row()], self.columns[index.column()]
        if self._edited and value != column.of(row):
            self._edited(row, **{column.key: value})
