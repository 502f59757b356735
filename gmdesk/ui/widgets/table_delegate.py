"""Painting a table's cells, and opening an editor in one."""

from PySide6.QtCore import (
    QAbstractItemModel,
    QObject,
)
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from gmdesk.ui.widgets import painting, theme
from gmdesk.ui.widgets.fields import Choice, Flag
from gmdesk.ui.widgets.table_model import Index, TableModel

# Plain numbers, since Qt's enums are slow to compare.
_SELECTED = QStyle.StateFlag.State_Selected.value
_FOCUSED = QStyle.StateFlag.State_HasFocus.value
_ENABLED = QStyle.StateFlag.State_Enabled.value
_MOST_CHARACTERS = 400  # more than any cell has room for


class CellDelegate(QStyledItemDelegate):
    """Paints each cell as one line of text, and edits it with the widget of its column's kind."""

    def __init__(self, model: TableModel, parent: QObject) -> None:
        super().__init__(parent)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """Paint by hand: Qt asks the model seven questions a cell, at four times the cost."""
        column, row = self._model.columns[index.column()], self._model.rows[index.row()]
        if isinstance(column.kind, Flag):
            super().paint(painter, option, index)
            return
        rect = option.rect.toRectF()
        state = option.state.value
        if state & _SELECTED:
            painter.fillRect(rect, theme.colour("chosen"))
        if state & _FOCUSED:
            outline = painting.pen(theme.colour("accent"))
            painting.box(painter, rect.adjusted(0.5, 0.5, -1, -1), None, edge=outline)
        if not state & _ENABLED:
            role = "muted"
        elif column.tint:
            role = column.tint(row) or "text"
        else:
            role = "text"
        text = column.kind.text(column.of(row))
        indent = len(text) - len(text.lstrip(" "))
        rect.adjust(7 + 4 * indent, 0, -4, 0)
        painting.line(painter, rect, text[:_MOST_CHARACTERS], 13, theme.colour(role))

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        column = self._model.columns[index.column()]

        def picked() -> None:
            if isinstance(column.kind, Choice):
                self.commitData.emit(editor)
                self.closeEditor.emit(editor)

        editor = column.kind.make(picked)
        editor.setParent(parent)
        column.kind.put(editor, column.of(self._model.rows[index.row()]))
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """The editor was filled when it was made. Updates must not disturb what is being typed."""

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        self._model.edit(index, self._model.columns[index.column()].kind.get(editor))
