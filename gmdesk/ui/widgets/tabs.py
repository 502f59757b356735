"""Tabs whose contents are built when they are first needed."""

from collections.abc import Callable, Mapping
from typing import Any, Generic

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from gmdesk.ui.widgets.parts import Part, W, column, framed, row


class LazyWidget(QWidget, Generic[W]):
    """Stands in for a tab's widget, which is not built until it is needed."""

    def __init__(self, build: Callable[[], W]) -> None:
        super().__init__()
        self._build = build
        self._built: W | None = None
        self._layout = column()
        self.setLayout(self._layout)

    @property
    def built(self) -> W:
        """The real widget, which is built now if need be."""
        if self._built is None:
            self._built = self._build()
            self._layout.addWidget(self._built)
        return self._built

    def showEvent(self, event: QShowEvent) -> None:
        self.built.show()
        self._layout.activate()


class Tabs(QTabWidget):
    """A page's tabs, each built when it is first needed."""

    def __init__(self, builders: Mapping[str, Callable[[], QWidget]], *corner: Part) -> None:
        super().__init__()
        # A click leaves the focus on the tab, not in a box that would take the one-key commands.
        self.tabBar().setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._tabs = {title: LazyWidget(build) for title, build in builders.items()}
        for title, tab in self._tabs.items():
            tab.setContentsMargins(0, 10, 0, 0)
            self.addTab(tab, title)
        if corner:
            self.setCornerWidget(framed(row(*corner)))

    def __getitem__(self, title: str) -> Any:
        return self._tabs[title].built

    def turn_to(self, title: str) -> Any:
        """Show the tab with this title, and return its widget."""
        self.setCurrentWidget(self._tabs[title])
        return self[title]
