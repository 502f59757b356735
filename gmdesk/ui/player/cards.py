"""Cards under headings, flowing down two columns: as large as fits, or else on several pages."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gmdesk.ui.player import layout
from gmdesk.ui.player.layout import MUTED, SMALLEST, TEXT
from gmdesk.ui.widgets import painting, theme

SCALES, GUTTER, HEADING, FOOT = (1.4, 1.2, 1), 28, 50, 38
MOST_CARDS, MOST_LINES, LINE = 60, 4, 34


@dataclass(frozen=True)
class Card:
    """A title with a word beside it, and under them a bar and some lines of text."""

    title: str
    aside: str = ""
    role: str = "accent"  # the colour of the aside and the bar
    texts: tuple[tuple[str, str], ...] = ()  # each with its colour
    bar: float | None = None


Sections = tuple[tuple[str, tuple[Card, ...]], ...]
Column = list[tuple[str, Card, float]]  # any heading above the card, the card, and its height


def _texts(card: Card, width: float) -> Iterator[tuple[str, str, float]]:
    for text, role in card.texts:
        if text:
            height = painting.height_of(text[:400], width - 40, SMALLEST)
            yield text[:400], role, min(MOST_LINES * LINE, height)


def _columns(sections: Sections, width: float, height: float) -> list[Column]:
    columns: list[Column] = [[]]
    used = 0.0
    for title, cards in sections:
        for at, card in enumerate(cards):
            bar = 0 if card.bar is None else 16
            tall = 70 + bar + sum(h + 2 for *_, h in _texts(card, width))
            opens_section = title and not at
            if used and used + tall + (HEADING if opens_section else 0) > height:
                columns.append([])
                used = 0
            heading = title if not at or not used else ""
            columns[-1].append((heading, card, tall))
            used += tall + (HEADING if heading else 0)
    return columns


@lru_cache(maxsize=8)
def _laid_out(sections: Sections, width: float, height: float) -> tuple[float, list[Column]]:
    """The largest scale at which one page holds them, with its columns as even as they can be."""
    for scale in SCALES:
        column = (width / scale - GUTTER) / 2
        fits = (_columns(sections, column, height / scale * share / 10) for share in range(3, 11))
        if found := next((columns for columns in fits if len(columns) <= 2), None):
            return scale, found
    return 1, _columns(sections, column, height - FOOT)


def _paint_card(painter: QPainter, cell: QRectF, card: Card) -> None:
    face, colour = cell.adjusted(0, 0, 0, -10), theme.dark(card.role)
    painting.box(painter, face, theme.dark("panel"), 12)
    line = QRectF(face.x() + 20, face.y() + 6, face.width() - 40, 44)
    painting.line(painter, line, card.aside, 30, colour, painting.RIGHT, bold=True)
    beside = line.adjusted(0, 0, -painting.width_of(card.aside, 30, True) - 16, 0)
    painting.line(painter, beside, card.title, 30, TEXT, bold=True)
    line.translate(0, line.height())
    if card.bar is not None:
        line.setHeight(8)
        painting.meter(painter, line, card.bar, colour, theme.dark("line"))
        line.translate(0, 16)
    for text, role, height in _texts(card, cell.width()):
        line.setHeight(height)
        painting.passage(painter, line, text, (SMALLEST, SMALLEST), theme.dark(role), painting.TOP)
        line.translate(0, height + 2)


def more(count: int) -> list[Card]:
    return [Card(f"and {count} more")] if count > 0 else []


def paint(
    painter: QPainter, rect: QRectF, sections: Mapping[str, Sequence[Card]], turns: int
) -> None:
    """`turns` is how often the GM has turned the page."""
    listed = tuple(
        (title, (*cards[:MOST_CARDS], *more(len(cards) - MOST_CARDS)))
        for title, cards in sections.items()
    )
    scale, columns = _laid_out(listed, rect.width(), rect.height())
    pages = (len(columns) + 1) // 2
    if pages > 1:
        foot = QRectF(rect.x(), rect.bottom() - FOOT, rect.width(), FOOT)
        painting.line(
            painter, foot, f"Page {turns % pages + 1} of {pages}", SMALLEST, MUTED, painting.CENTRE
        )
    painter.save()
    painter.translate(rect.topLeft())
    painter.scale(scale, scale)
    halves = layout.columns(QRectF(0, 0, rect.width() / scale, 0), 2, GUTTER)
    for cell, column in zip(halves, columns[turns % pages * 2 :], strict=False):
        for heading, card, height in column:
            cell.setHeight(height)
            if heading:
                layout.heading(painter, cell, heading)
                cell.translate(0, HEADING)
            _paint_card(painter, cell, card)
            cell.translate(0, height)
    painter.restore()
