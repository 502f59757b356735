"""Two armies of cards facing each other across lanes, for the GM's page and the players' alike."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from gmdesk.campaign.public import BattleView, LaneView, UnitCard
from gmdesk.ui.widgets import painting, theme

Colours = Callable[..., QColor]  # `theme.colour` for the GM, or `theme.dark` for the players
PARTY = QColor("#4f8fdc")
ENEMY = QColor("#d2584c")
LEAST_ROW, MOST_ROW = 2.75, 5.6  # in heights of the text


@dataclass(frozen=True)
class LaneLayout:
    """Where each lane and card lies. The GM's has both reserves, and room for one more lane."""

    view: BattleView
    rect: QRectF
    size: int  # of the text, in pixels
    for_gm: bool

    @property
    def rows(self) -> int:
        view = self.view
        lanes = len(view.lanes) + 1 if self.for_gm else len(view.lanes)
        return max(lanes, len(view.party_reserve), len(view.enemy_reserve), 1)

    @property
    def row_height(self) -> float:
        room = (self.rect.height() - 2 * self.size) / self.rows
        return max(LEAST_ROW * self.size, min(MOST_ROW * self.size, room))

    def _columns(self) -> tuple[int, int, int, int]:
        """In cards, the widths of the party's reserve, its lanes, the enemy's, and its reserve."""
        view = self.view
        if self.for_gm:
            return 1, 2, 2, 1
        party = max((len(lane.party) for lane in view.lanes), default=0)
        enemy = max((len(lane.enemy) for lane in view.lanes), default=0)
        party_reserve = 1 if view.party_reserve else 0
        enemy_reserve = 1 if view.enemy_reserve else 0
        return party_reserve, max(1, party), max(1, enemy), enemy_reserve

    @property
    def gap_width(self) -> float:
        """The width of the space between the armies, where their powers are shown."""
        return self.size * 5.4

    @property
    def card_width(self) -> float:
        return (self.rect.width() - self.gap_width - 2 * self.size) / max(4, sum(self._columns()))

    @property
    def middle(self) -> float:
        """The x of the line where the armies meet."""
        party_reserve, party, enemy, enemy_reserve = self._columns()
        return (
            self.rect.center().x()
            + (party_reserve + party - enemy - enemy_reserve) * self.card_width / 2
        )

    def lane(self, index: int) -> QRectF:
        _, party, enemy, _ = self._columns()
        left = self.middle - self.gap_width / 2 - party * self.card_width
        top = self.rect.top() + 2 * self.size + index * self.row_height
        return QRectF(
            left, top, self.gap_width + (party + enemy) * self.card_width, self.row_height - 3
        )

    def reserve(self, index: int, *, party: bool) -> QRectF:
        """The place of a card in one side's reserve."""
        lane = self.lane(index)
        left = lane.left() - self.size - self.card_width if party else lane.right() + self.size
        return QRectF(left, lane.top(), self.card_width, lane.height())

    def cards(self) -> Iterator[tuple[QRectF, UnitCard, bool]]:
        """Each card's place, the card, and whether it is the party's."""
        view = self.view
        for party, reserve in ((True, view.party_reserve), (False, view.enemy_reserve)):
            for index, lane in enumerate(view.lanes):
                row = self.lane(index)
                for rank, card in enumerate(lane.party if party else lane.enemy):
                    offset = self.gap_width / 2 + rank * self.card_width
                    left = self.middle - offset - self.card_width if party else self.middle + offset
                    yield QRectF(left, row.top(), self.card_width, row.height()), card, party
            for index, card in enumerate(reserve):
                yield self.reserve(index, party=party), card, party

    def lane_at(self, point: QPointF) -> int | None:
        """The lane under a point, or one past the last for a new lane. None in either reserve."""
        first = self.lane(0)
        if not first.left() <= point.x() <= first.right():
            return None
        return max(0, min(len(self.view.lanes), int((point.y() - first.top()) // self.row_height)))


def _paint_soldiers(
    painter: QPainter, bar: QRectF, card: UnitCard, tint: QColor, colour: Colours
) -> None:
    """A bar of a unit's soldiers, with those that it stands to lose in red."""
    most = max(1, card.full)
    painting.meter(painter, bar, card.soldiers / most, colour("bad"), colour("line"))
    painting.meter(painter, bar, card.left / most, tint, QColor(0, 0, 0, 0))


def paint_card(
    painter: QPainter, place: QRectF, card: UnitCard, size: int, party: bool, colour: Colours
) -> None:
    """A unit's card. With no room for a third line, its leader and fate are marks by its name."""
    tint = PARTY if party else ENEMY
    pad = size * 0.35
    line_height = size * 1.2
    rect = place.adjusted(2, 2, -2, -2)
    if card.fate and not card.out:
        edge = painting.pen(colour("warn"), size / 7, dashed=True)
    else:
        edge = painting.pen(tint, size / 11)
    painter.save()
    painter.setOpacity(painter.opacity() * (0.5 if card.out else 1))
    painting.box(painter, rect, colour("raised"), size / 2.4, edge)
    inner = rect.adjusted(pad, pad / 2, -pad, -pad / 2)
    bar = QRectF(inner.x(), inner.bottom() - size / 4, inner.width(), size / 4)
    roomy = inner.height() >= 3.15 * size + bar.height()
    row_height = min(line_height, (inner.height() - bar.height()) / (3 if roomy else 2))

    first = QRectF(inner.x(), inner.y(), inner.width(), row_height)
    icon_rect = QRectF(first.x(), first.y(), line_height, row_height)
    theme.paint_icon(painter, card.troops, icon_rect, tint)
    name = card.name
    name_colour = colour("text")
    if card.leader and not roomy:
        name = f"★ {name}"
    if card.fate and not roomy:
        name = f"× {name}"
        name_colour = colour("warn")
    name_rect = first.adjusted(line_height + pad / 2, 0, 0, 0)
    painting.line(painter, name_rect, name, size, name_colour, bold=True)

    second = first.translated(0, row_height)
    losing = card.left != card.soldiers
    count = f"{card.soldiers}→{card.left}" if losing else str(card.soldiers)
    count_colour = colour("bad" if losing else "muted")
    painting.line(painter, second, count, size, count_colour, painting.RIGHT)
    second.setWidth(second.width() - painting.width_of(count, size) - pad)
    painting.line(painter, second, f"S {card.strength} · M {card.morale}", size, colour("text"))

    if roomy:
        third = first.translated(0, 2 * row_height)
        fate = card.fate.title()
        painting.line(painter, third, fate, size, colour("warn"), painting.RIGHT, bold=True)
        third.setWidth(third.width() - painting.width_of(fate, size, True) - pad)
        leader = f"★{card.leader}" if card.leader else ""
        painting.line(painter, third, leader, size, colour("accent"))
    _paint_soldiers(painter, bar, card, tint, colour)
    painter.restore()


def _paint_power(painter: QPainter, rect: QRectF, power: int, size: int, *, party: bool) -> None:
    """An arrow that carries a side's power towards the other."""
    tail, tip = (rect.left(), rect.right()) if party else (rect.right(), rect.left())
    neck = tip + (tail - tip) * 0.25
    top, bottom = rect.top(), rect.bottom()
    corners = ((tail, top), (neck, top), (tip, rect.center().y()), (neck, bottom), (tail, bottom))
    painter.setPen(painting.NO_PEN)
    painter.setBrush((PARTY if party else ENEMY).darker(135))
    painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
    body = QRectF(min(tail, neck), top, abs(neck - tail), rect.height())
    painting.line(painter, body, str(power), size, QColor("white"), painting.CENTRE, bold=True)


def _paint_lane(
    painter: QPainter, layout: LaneLayout, index: int, lane: LaneView, colour: Colours
) -> None:
    row = layout.lane(index)
    size = layout.size
    painting.box(painter, row, colour("panel"), size / 2)
    half = QRectF(
        layout.middle, row.center().y() - size * 0.75, layout.gap_width / 2 - 4, size * 1.5
    )
    _paint_power(painter, half.translated(2, 0), lane.enemy_power, size, party=False)
    if lane.party:
        _paint_power(
            painter, half.translated(-half.width() - 2, 0), lane.party_power, size, party=True
        )
    else:
        empty = QRectF(row.left(), row.top(), layout.middle - row.left() - size, row.height())
        painting.line(painter, empty, "Unanswered", size, colour("muted"), painting.RIGHT)
    if layout.for_gm and len(lane.party) < 2:
        painting.line(
            painter, row.adjusted(size / 2, 0, 0, 0), str(index + 1), size, colour("muted")
        )


def _paint_headings(painter: QPainter, layout: LaneLayout, colour: Colours) -> None:
    size = layout.size
    view = layout.view
    lane = layout.lane(0)

    def heading(left: float, width: float, text: str, tint: QColor) -> None:
        rect = QRectF(left, layout.rect.top(), width, size * 1.7)
        painting.line(painter, rect, text, size, tint, painting.CENTRE, bold=True)

    heading(lane.left(), layout.middle - lane.left(), view.party, PARTY)
    heading(layout.middle, lane.right() - layout.middle, view.enemy, ENEMY)
    for party, cards in ((True, view.party_reserve), (False, view.enemy_reserve)):
        if cards or layout.for_gm:
            text = "Out of the lanes" if party or not layout.for_gm else "Hidden, or broken"
            heading(layout.reserve(0, party=party).x(), layout.card_width, text, colour("muted"))


def paint(
    painter: QPainter, layout: LaneLayout, colour: Colours, chosen: int | None = None
) -> None:
    """Paint as much of a battle as fits, with an outline round the card whose key is `chosen`."""
    size = layout.size
    lanes = layout.view.lanes
    bottom = layout.rect.bottom() + 1
    _paint_headings(painter, layout, colour)
    for index, lane in enumerate(lanes):
        if layout.lane(index).bottom() <= bottom:
            _paint_lane(painter, layout, index, lane, colour)
    if layout.for_gm and not layout.view.over:
        spare = layout.lane(len(lanes))
        painting.box(painter, spare, None, size / 2, painting.pen(colour("line"), dashed=True))
        painting.line(
            painter,
            spare,
            "Drop an enemy here for a new lane",
            size,
            colour("muted"),
            painting.CENTRE,
        )
    for place, card, party in layout.cards():
        if place.bottom() <= bottom:
            paint_card(painter, place, card, size, party, colour)
        if card.key == chosen:
            painting.box(painter, place, None, size / 2, painting.pen(colour("accent"), 2))
