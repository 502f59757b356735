"""What a scene of the player screen is: a row that describes it, and a painter."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from gmdesk.campaign.public import View

if TYPE_CHECKING:
    from gmdesk.ui.player.showing import Showing


class ScenePainter:
    """Paints one scene on one canvas, for as long as that lasts, so it may keep pictures."""

    def __init__(self, canvas: QWidget, showing: "Showing") -> None:
        self.canvas, self.showing = canvas, showing

    def paint(self, painter: QPainter, rect: QRectF, view: View) -> None:
        """`rect` is the room left by the side strip and any lines of text."""
        raise NotImplementedError


class Scene(NamedTuple):
    """One thing that the players can be shown."""

    id: str
    title: str  # in the clock bar
    menu_text: str
    key: str
    painter: Callable[[], type[ScenePainter]]  # imports it, when the scene is first shown
    is_stage: bool = False  # it fills the screen with the jar, so needs no small jar beside it

    @property
    def command(self) -> str:
        """The name of the command that shows it."""
        return f"scene.{self.id}"
