"""The right column: a live preview of the player screen, doom tracks and the latest journal."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from gmdesk.campaign import journal
from gmdesk.campaign.actions import doom
from gmdesk.campaign.public import TrackView
from gmdesk.campaign.state import Campaign
from gmdesk.rules.calendar import time_of_day
from gmdesk.rules.doom import Track, Visibility
from gmdesk.ui.drawing import doom_track
from gmdesk.ui.player.canvas import Canvas
from gmdesk.ui.shell.desk import Desk
from gmdesk.ui.shell.document import Document
from gmdesk.ui.shell.panel import Panel
from gmdesk.ui.widgets import painting, parts, theme

WIDTH, INNER = 272, 252
_SEEN = {Visibility.HIDDEN: "secret", Visibility.UNNAMED: "unnamed", Visibility.SHOWN: "shown"}


class TrackStrip(QWidget):
    """One track. A click puts the token on a box, or off it; the arrow keys move it too."""

    BOX = 22

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._track = Track(id=0, name="Doom")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def fill(self, track: Track) -> None:
        self._track = track
        self.setAccessibleName(f"{track.name}: {track.token} of {len(track.boxes)}")
        note = track.boxes[track.token - 1].note if track.token else ""
        self.setToolTip(parts.tip(note or "Click a box to move the token"))
        self.setFixedHeight(round(self._place().bottom()) + 2)
        self.update()

    def _view(self) -> TrackView:
        track = self._track
        return TrackView(track.name, len(track.boxes), track.token, track.clock_face)

    def _place(self) -> QRectF:
        return QRectF(0, 20, INNER - 12, doom_track.height(self._view(), INNER - 12, self.BOX))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if box := doom_track.box_at(self._view(), self._place(), self.BOX, event.position()):
            token = box - 1 if box == self._track.token else box
            self._document.do(doom.move_token, self._track.id, token)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}.get(event.key()):
            self._document.do(doom.move_token, self._track.id, self._track.token + step)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(painting.SMOOTH)
            top = QRectF(1, 0, self.width() - 2, 19)
            colour = "accent" if self.hasFocus() else "text"
            painting.line(
                painter, top.adjusted(0, 0, -58, 0), self._track.name, 13, theme.colour(colour)
            )
            painting.line(
                painter,
                top,
                _SEEN[self._track.visibility],
                11,
                theme.colour("muted"),
                painting.RIGHT,
            )
            doom_track.paint(painter, self._view(), self._place(), self.BOX, theme.colour("muted"))


class Tracks(Panel):
    """A strip for each doom track, scrolling if there are many."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.strips: list[TrackStrip] = []
        self._none = parts.label("Boxes that fill as trouble nears.", "muted")
        self._list = parts.column(self._none, gap=5)
        self._scroll = parts.scrolled(parts.column(self._list, None))
        self.setLayout(parts.column(self._scroll))

    def watched(self, campaign: Campaign) -> tuple[object, ...]:
        return (campaign.tracks,)

    def refresh(self) -> None:
        shown = self.document.campaign.tracks
        while len(self.strips) < len(shown):
            self.strips.append(TrackStrip(self.document))
            self._list.addWidget(self.strips[-1])
        while len(self.strips) > len(shown):
            self.strips.pop().deleteLater()
        for strip, track in zip(self.strips, shown, strict=True):
            strip.fill(track)
        self._none.setVisible(not shown)
        self._scroll.setFixedHeight(min(200, max(22, sum(s.height() + 5 for s in self.strips))))


class Latest(Panel):
    """As many of the newest journal entries as fit."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.setAccessibleName("Latest journal entries")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._entries: list[journal.JournalEntry] = []

    def watched(self, campaign: Campaign) -> tuple[object, ...]:
        return (campaign.journal,)

    def refresh(self) -> None:
        pages = self.document.campaign.journal
        self._entries = list(journal.entries(pages, journal.length(pages) - 40))[::-1]
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        top, width = 0.0, self.width() - 40
        with QPainter(self) as painter:
            if not self._entries:
                painting.line(
                    painter,
                    QRectF(0, 0, INNER, 18),
                    "What happens is written here.",
                    13,
                    theme.colour("muted"),
                )
            for at, entry in enumerate(self._entries):
                height = min(painting.height_of(entry.text[:300], width, 12), 62)
                if top + height > self.height():
                    break
                painting.line(
                    painter,
                    QRectF(0, top, 38, 15),
                    time_of_day(entry.minutes),
                    11,
                    theme.colour("muted"),
                )
                colour = theme.colour("text", 255 if at == 0 else 190)
                painting.passage(
                    painter,
                    QRectF(40, top, width, height),
                    entry.text[:300],
                    (12, 12),
                    colour,
                    painting.TOP,
                )
                top += height + 7


class SideColumn(QFrame):
    """The column at the right of the GM's window."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.setObjectName("side_column")
        self.setFixedWidth(WIDTH)
        self.preview = Canvas(desk.players.showing)
        self.tracks = Tracks(desk.document)
        self.preview.setFixedSize(INNER, INNER * 9 // 16)
        self.preview.setAccessibleName("What the players see")

        def head(title: str, *names: str) -> parts.Part:
            buttons = (parts.command_button(desk.commands[name], "flat") for name in names)
            return parts.row(parts.label(title, "heading"), None, *buttons, gap=0)

        self.setLayout(
            parts.column(
                head("What the players see", "hourglass.turn", "players.blank", "view.player"),
                self.preview,
                head("Doom tracks", "doom.add", "page.doom"),
                self.tracks,
                head("Journal", "journal.note", "page.journal"),
                (Latest(desk.document), 1),
                gap=4,
                margin=10,
            )
        )
