"""The one form: labelled fields that show values and report each edit as it is made."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLayout, QLineEdit, QWidget

from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.fields import FieldKind, Flag, Notes, Number

# True while a form reports an edit to a `Notes` field, which comes piece by piece as it is typed.
LONG_TEXT_EDIT = ContextVar("long_text_edit", default=False)


@dataclass(frozen=True)
class Field:
    """One input of a form. `key` names its value, and `help` is its tooltip."""

    key: str
    title: str
    kind: FieldKind
    help: str = ""


class Form(QWidget):
    """Inputs for some fields, down the page beside their titles or `across` it under them.

    `edited` is called with one keyword, the field's key. A refused edit springs back.
    """

    def __init__(
        self, fields: Sequence[Field], edited: Callable[..., object], *, across: bool = False
    ) -> None:
        super().__init__()
        self._fields = fields
        self._edited = edited
        self._values: Mapping[str, Any] = {}
        self._subject: Hashable = None
        self._filling = False
        self.inputs: dict[str, QWidget] = {}
        self._cells: dict[str, QWidget] = {}
        for field in fields:
            widget = self.inputs[field.key] = field.kind.make(partial(self._commit, field))
            widget.setAccessibleName(field.title)
            widget.setToolTip(parts.tip(field.help))
            if isinstance(widget, QCheckBox):
                widget.setText(field.title)
        self.setLayout(self._layout_across() if across else self._layout_down())

    def _under_its_title(self, field: Field) -> QWidget:
        widget = self.inputs[field.key]
        title = parts.label("" if isinstance(widget, QCheckBox) else field.title, "muted")
        return parts.framed(parts.column(title, widget, gap=3))

    def _layout_across(self) -> QLayout:
        self._cells = {field.key: self._under_its_title(field) for field in self._fields}
        stretch = {
            field.key: 0 if isinstance(field.kind, Number | Flag) else 1 for field in self._fields
        }
        return parts.row(*((cell, stretch[key]) for key, cell in self._cells.items()))

    def _layout_down(self) -> QLayout:
        rows = QFormLayout()
        rows.setContentsMargins(0, 0, 0, 0)
        rows.setVerticalSpacing(6)
        rows.setHorizontalSpacing(10)
        rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        rows.setLabelAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        for field in self._fields:
            widget = self.inputs[field.key]
            if isinstance(widget, QCheckBox) or not field.title:
                rows.addRow(widget)
            elif isinstance(field.kind, Notes):
                rows.addRow(self._under_its_title(field))
            else:
                rows.addRow(parts.label(field.title, "muted"), widget)
        return rows

    def fill(self, values: Mapping[str, Any], subject: Hashable = None) -> None:
        """Show values. Half-typed text survives for as long as the `subject` is the same."""
        same_subject = subject == self._subject
        self._values = values
        self._subject = subject
        self._filling = True
        try:
            for field in self._fields:
                widget = self.inputs[field.key]
                if not (same_subject and field.kind.typing(widget)):
                    field.kind.put(widget, values[field.key])
        finally:
            self._filling = False

    def offer(self, **shown: bool) -> None:
        """Show or hide fields, by their keys."""
        rows = self.layout()
        for key, visible in shown.items():
            if isinstance(rows, QFormLayout):
                rows.setRowVisible(list(self.inputs).index(key), visible)
            else:
                self._cells[key].setVisible(visible)

    def begin_typing(self, key: str) -> None:
        """Give a field the focus, so that typing replaces what it holds."""
        edit = self.inputs[key]
        edit.setFocus()
        if isinstance(edit, QLineEdit):
            edit.selectAll()

    def _commit(self, field: Field) -> None:
        if self._filling or not self._values:
            return
        value = field.kind.get(self.inputs[field.key])
        if value != self._values[field.key]:
            before = LONG_TEXT_EDIT.set(isinstance(field.kind, Notes))
            try:
                self._edited(**{field.key: value})
            finally:
                LONG_TEXT_EDIT.reset(before)
            self.fill(self._values, self._subject)


class UnsavedForm(Form):
    """A form for choices that are not part of the campaign. It keeps its own values."""

    def __init__(
        self,
        fields: Sequence[Field],
        values: dict[str, Any],
        changed: Callable[[], object] = lambda: None,
        *,
        across: bool = False,
    ) -> None:
        def keep(**change: Any) -> None:
            values.update(change)
            changed()

        super().__init__(fields, keep, across=across)
        self.values = values
        self.fill(values)
