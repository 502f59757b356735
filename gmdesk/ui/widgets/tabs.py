"""Tabs whose contents are built when they are first needed."""

from collections.abc import Callable
from typing import Generic

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from gmdesk.ui.widgets.parts import W, column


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
