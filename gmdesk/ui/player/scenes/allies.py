"""The players' mission board."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gmdesk.campaign.public import News, Offer, Trip, View
from gmdesk.ui.player import cards, layout
from gmdesk.ui.player.cards import Card
from gmdesk.ui.player.layout import MUTED, SMALLEST
from gmdesk.ui.player.scene import ScenePainter
from gmdesk.ui.widgets import painting


def _news(news: News) -> Card:
    return Card(news.mission, news.result, "good" if news.won else "bad", ((news.text, "text"),))


def _trip(trip: Trip) -> Card:
    told = f"{', '.join(trip.team)} · {trip.when}"
    return Card(trip.mission, trip.chance, "accent", ((told, "text"),), trip.progress)


def _offer(offer: Offer) -> Card:
    texts = (offer.terms, "text"), (offer.brief, "muted")
    return Card(offer.mission, f"worth {offer.value:g}", "accent", texts)


class BoardPainter(ScenePainter):
    """Paints the news, the teams that are away and the missions on offer."""

    def paint(self, painter: QPainter, rect: QRectF, view: View) -> None:
        board = view.board
        room = layout.masthead(painter, rect, "Missions", board.date)
        if not (board.trips or board.offers or board.news):
            layout.notice(painter, room, "Nothing is on offer yet")
            return
        if board.idle:
            foot = QRectF(room.x(), room.bottom() - 38, room.width(), 38)
            idle = ", ".join(board.idle)
            painting.line(painter, foot, f"With nothing to do: {idle}", SMALLEST, MUTED)
            room.setBottom(foot.top() - 6)
        sections = {
            "News": list(map(_news, board.news)),
            "Teams": [*map(_trip, board.trips), *cards.more(board.unlisted[0])],
            "On offer": [*map(_offer, board.offers), *cards.more(board.unlisted[1])],
        }
        cards.paint(painter, room, sections, self.showing.turns)
