"""Warning the GM that a TV which mirrors their display shows their secrets."""

import sys

from PySide6.QtCore import QObject

from gmdesk.ui.player import displays
from gmdesk.ui.player.window import PlayerScreen
from gmdesk.ui.shell.notices import Notices

TOPIC = "mirrored"
_HOW_TO_EXTEND = {
    "win32": "press the Windows key and P, and choose Extend",
    "darwin": "open System Settings › Displays, choose the TV, and use it as an extended display",
}
_ON_LINUX = "open your desktop’s Displays settings, and choose Join or Extend"


def warning(platform: str) -> str:
    return (
        "The players have no display of their own. If a TV is plugged in, it mirrors yours and "
        f"shows this window, secrets too. To mend that, {_HOW_TO_EXTEND.get(platform, _ON_LINUX)}."
    )


class MirrorWarning(QObject):
    """A notice, from when the player screen opens until it closes or the displays are extended."""

    def __init__(self, screen: PlayerScreen, notices: Notices) -> None:
        super().__init__(screen)
        self._screen, self._notices = screen, notices
        self._warned = False  # so that a dismissed notice stays away
        screen.changed.connect(self._follow)

    def _follow(self) -> None:
        at_risk = self._screen.wanted and not displays.extended()
        if not at_risk:
            self._notices.withdraw(TOPIC)
        elif not self._warned:
            self._notices.post(TOPIC, warning(sys.platform))
        self._warned = at_risk
