"""The players' mission board."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gmdesk.campaign.public import BoardView, News, Offer, Trip
from gmdesk.ui.player import page
from gmdesk.ui.player.page import ACCENT, MUTED, SMALLEST, TEXT
from gmdesk.ui.widgets import ink, theme


def paint(painter: QPainter, rect: QRectF, board: BoardView) -> None:
    room = page.masthead(painter, rect, "Missions", board.date)
    if not (board.trips or board.offers or board.news):
        page.notice(painter, room, "Nothing is on offer yet")
        return
    if board.idle:
        foot = QRectF(room.x(), room.bottom() - 38, room.width(), 38)
        ink.line(painter, foot, f"With nothing to do: {', '.join(board.idle)}", SMALLEST, MUTED)
        room.setBottom(foot.top() - 6)
    if board.news:
        news = board.news[:2]
        strip = QRectF(room.x(), room.y(), room.width(), 134)
        for cell, report in zip(page.columns(strip, len(news)), news, strict=True):
            _news(painter, cell, report)
        room.setTop(strip.bottom() + 10)
    left, right = page.columns(room, 2)
    left, right = page.heading(painter, left, "Teams"), page.heading(painter, right, "On offer")
    for cell, trip in zip(
        page.rows(painter, left, len(board.trips), 112), board.trips, strict=False
    ):
        _trip(painter, cell, trip)
    height = next((h for h in (172, 138) if h * len(board.offers) <= right.height()), 100)
    cells = page.rows(painter, right, len(board.offers), height)
    for cell, offer in zip(cells, board.offers, strict=False):
        _offer(painter, cell, offer)


def _trip(painter: QPainter, cell: QRectF, trip: Trip) -> None:
    under = page.card(painter, cell, trip.mission, trip.chance, "accent")
    line = QRectF(under.x(), under.y() - 2, under.width(), 36)
    ink.line(painter, line, trip.when, SMALLEST, MUTED, ink.RIGHT)
    line.setWidth(line.width() - ink.width_of(trip.when, SMALLEST) - 16)
    team = ", ".join(trip.team)
    if ink.width_of(team, SMALLEST) > line.width():
        team = ", ".join(name.split()[0] for name in trip.team)
    ink.line(painter, line, team, SMALLEST, TEXT)
    if trip.progress is not None:
        bar = QRectF(under.x(), under.bottom() - 9, under.width(), 6)
        ink.meter(painter, bar, trip.progress, ACCENT, theme.dark("line"))


def _offer(painter: QPainter, cell: QRectF, offer: Offer) -> None:
    under = page.card(painter, cell, offer.mission, f"worth {offer.value:g}", "accent")
    ink.passage(
        painter, under, f"{offer.terms}. {offer.brief}", (SMALLEST, SMALLEST), MUTED, ink.TOP
    )


def _news(painter: QPainter, cell: QRectF, news: News) -> None:
    under = page.card(painter, cell, news.mission, news.result, "good" if news.won else "bad")
    ink.passage(painter, under, news.text, (SMALLEST, SMALLEST), TEXT, ink.TOP)
