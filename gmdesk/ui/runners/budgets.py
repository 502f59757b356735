"""Always in view: Essence, what is left to spend, and the rules that the build breaks."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from gmdesk.rules.shadowrun.sheet import Budget, Sheet
from gmdesk.ui.widgets import ink, parts, theme


class Meter(QAbstractButton):
    def __init__(self, budget: Budget) -> None:
        super().__init__(checkable=True)
        self.budget = budget
        self.setFixedHeight(38)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip("Click to see the sum")

    def paintEvent(self, event: QPaintEvent) -> None:
        budget, top = self.budget, QRectF(0, 0, self.width(), 22)
        with QPainter(self) as painter:
            painter.setRenderHints(ink.SMOOTH)
            ink.line(
                painter,
                top,
                budget.name,
                13,
                theme.colour("accent" if self.hasFocus() else "muted"),
            )
            text = f"{budget.left} of {budget.total}".replace("-", "−")
            ink.line(
                painter,
                top,
                text,
                13,
                theme.colour("bad" if budget.left < 0 else "text"),
                ink.RIGHT,
                bold=True,
            )
            share = float(budget.left) / float(budget.total) if budget.total else 0
            ink.meter(
                painter,
                QRectF(0, 25, self.width(), 6),
                share,
                theme.colour("accent"),
                theme.colour("raised"),
            )


class Budgets(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.meters: dict[str, Meter] = {}
        self.sums: dict[str, QLabel] = {}
        self._list = parts.column(gap=2)
        self.broken = parts.label(wrap=True)
        cards = parts.column(
            parts.card(self._list, title="Left to spend"),
            parts.card(self.broken, title="Rules"),
            None,
        )
        self.setLayout(parts.column(parts.scrolled(cards, width=232)))

    def fill(self, sheet: Sheet) -> None:
        for budget in (sheet.essence, *sheet.budgets):
            if budget.name not in self.meters:
                meter, total = Meter(budget), parts.label(role="muted", wrap=True)
                self.meters[budget.name], self.sums[budget.name] = meter, total
                self._list.addWidget(meter)
                self._list.addWidget(total)
                total.hide()
                meter.toggled.connect(total.setVisible)
            meter = self.meters[budget.name]
            meter.budget = budget
            meter.setAccessibleName(f"{budget.name}: {budget.left} of {budget.total} left")
            meter.update()
            terms = [
                f"{'−' if cost > 0 else '+'} {abs(cost)}  {name}" for name, cost in budget.terms
            ]
            self.sums[budget.name].setText(
                "\n".join([f"{budget.total} to begin with", *terms, f"= {budget.left}\n"])
            )
        self.broken.setText("\n\n".join(sheet.broken) or "No rule is broken.")
        parts.set_role(self.broken, "bad" if sheet.broken else "good")
