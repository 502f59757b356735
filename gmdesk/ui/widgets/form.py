"""The one form: labelled fields that show values and report each edit as it is made."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QWidget

from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.fields import Kind, Notes


@dataclass(frozen=True)
class Field:
    key: str
    title: str
    kind: Kind
    help: str = ""


class Form(QWidget):
    """`edited` is called with one keyword, the field's key. A refused edit springs back."""

    def __init__(self, fields: Sequence[Field], edited: Callable[..., object]) -> None:
        super().__init__()
        self._fields, self._edited = fields, edited
        self._values: Mapping[str, Any] = {}
        self._subject: Hashable = None
        self._filling = False
        self.inputs: dict[str, QWidget] = {}
        self._rows = rows = QFormLayout(self)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.setVerticalSpacing(6)
        rows.setHorizontalSpacing(10)
        rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        rows.setLabelAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        for field in fields:
            widget = self.inputs[field.key] = field.kind.make(partial(self._commit, field))
            widget.setAccessibleName(field.title)
            widget.setToolTip(parts.tip(field.help))
            if isinstance(widget, QCheckBox):
                widget.setText(field.title)
                rows.addRow(widget)
            elif isinstance(field.kind, Notes):
                rows.addRow(
                    parts.holder(parts.column(parts.label(field.title, "muted"), widget, gap=4))
                )
            else:
                rows.addRow(parts.label(field.title, "muted"), widget)

    def fill(self, values: Mapping[str, Any], subject: Hashable = None) -> None:
        """Show values. Half-typed text survives for as long as the `subject` is the same."""
        same, self._values, self._subject = subject == self._subject, values, subject
        self._filling = True
        try:
            for field in self._fields:
                widget = self.inputs[field.key]
                if not (same and field.kind.typing(widget)):
                    field.kind.put(widget, values[field.key])
        finally:
            self._filling = False

    def offer(self, **shown: bool) -> None:
        for key, visible in shown.items():
            self._rows.setRowVisible(list(self.inputs).index(key), visible)

    def begin_typing(self, key: str) -> None:
        edit = self.inputs[key]
        edit.setFocus()
        if isinstance(edit, QLineEdit):
            edit.selectAll()

    def _commit(self, field: Field) -> None:
        if self._filling or not self._values:
            return
        value = field.kind.get(self.inputs[field.key])
        if value != self._values[field.key]:
            self._edited(**{field.key: value})
            self.fill(self._values, self._subject)


class LooseForm(Form):
    """A form for choices that are not part of the campaign. It keeps its own values."""

    def __init__(
        self, fields: Sequence[Field], values: dict[str, Any], changed: Callable[[], object] = bool
    ) -> None:
        def keep(**change: Any) -> None:
            values.update(change)
            changed()

        super().__init__(fields, keep)
        self.values = values
        self.fill(values)
