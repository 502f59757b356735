"""Two armies of cards facing each other across lanes, for the GM's page and the players' alike."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from gmdesk.campaign.public import BattleView, LaneView, UnitCard
from gmdesk.ui.widgets import painting, theme

Colours = Callable[..., QColor]
PARTY, ENEMY = QColor("#4f8fdc"), QColor("#d2584c")
LEAST_ROW, MOST_ROW = 2.75, 5.6  # in heights of the text


@dataclass(frozen=True)
class LaneLayout:
    """Where everything lies. The GM's has both reserves, and room for one more lane."""

    view: BattleView
    rect: QRectF
    size: int
    for_gm: bool

    @property
    def rows(self) -> int:
        view = self.view
        return max(
            len(view.lanes) + self.for_gm, len(view.party_reserve), len(view.enemy_reserve), 1
        )

    @property
    def row(self) -> float:
        room = (self.rect.height() - 2 * self.size) / self.rows
        return max(LEAST_ROW * self.size, min(MOST_ROW * self.size, room))

    def _columns(self) -> tuple[int, int, int, int]:
        """In cards, the widths of the party's reserve, each side's lanes and the enemy's."""
        view = self.view
        if self.for_gm:
            return 1, 2, 2, 1
        party = max((len(lane.party) for lane in view.lanes), default=0)
        enemy = max((len(lane.enemy) for lane in view.lanes), default=0)
        return bool(view.party_reserve), max(1, party), max(1, enemy), bool(view.enemy_reserve)

    @property
    def clash(self) -> float:
        return self.size * 5.4

    @property
    def card(self) -> float:
        return (self.rect.width() - self.clash - 2 * self.size) / max(4, sum(self._columns()))

    @property
    def middle(self) -> float:
        reserve, party, enemy, their_reserve = self._columns()
        return self.rect.center().x() + (reserve + party - enemy - their_reserve) * self.card / 2

    def lane(self, at: int) -> QRectF:
        _, party, enemy, _ = self._columns()
        left = self.middle - self.clash / 2 - party * self.card
        top = self.rect.top() + 2 * self.size + at * self.row
        return QRectF(left, top, self.clash + (party + enemy) * self.card, self.row - 3)

    def reserve(self, at: int, *, party: bool) -> QRectF:
        lane = self.lane(at)
        left = lane.left() - self.size - self.card if party else lane.right() + self.size
        return QRectF(left, lane.top(), self.card, lane.height())

    def cards(self) -> Iterator[tuple[QRectF, UnitCard, bool]]:
        """Each card, its place, and whether it is the party's."""
        view = self.view
        for party, reserve in ((True, view.party_reserve), (False, view.enemy_reserve)):
            for at, lane in enumerate(view.lanes):
                row = self.lane(at)
                for rank, card in enumerate(lane.party if party else lane.enemy):
                    out = self.clash / 2 + rank * self.card
                    left = self.middle - out - self.card if party else self.middle + out
                    yield QRectF(left, row.top(), self.card, row.height()), card, party
            for at, card in enumerate(reserve):
                yield self.reserve(at, party=party), card, party

    def lane_at(self, point: QPointF) -> int | None:
        """None for either reserve."""
        first = self.lane(0)
        if not first.left() <= point.x() <= first.right():
            return None
        return max(0, min(len(self.view.lanes), int((point.y() - first.top()) // self.row)))


def _soldiers(
    painter: QPainter, bar: QRectF, card: UnitCard, tint: QColor, colour: Colours
) -> None:
    most = max(1, card.full)
    painting.meter(painter, bar, card.soldiers / most, colour("bad"), colour("line"))
    painting.meter(painter, bar, card.left / most, tint, QColor(0, 0, 0, 0))


def paint_card(
    painter: QPainter, place: QRectF, card: UnitCard, size: int, party: bool, colour: Colours
) -> None:
    tint, pad, line = PARTY if party else ENEMY, size * 0.35, size * 1.2
    rect = place.adjusted(2, 2, -2, -2)
    doomed = card.fate and not card.out
    edge = (
        painting.pen(colour("warn"), size / 7, dashed=True)
        if doomed
        else painting.pen(tint, size / 11)
    )
    painter.save()
    painter.setOpacity(painter.opacity() * (0.5 if card.out else 1))
    painting.box(painter, rect, colour("raised"), size / 2.4, edge)
    inner = rect.adjusted(pad, pad / 2, -pad, -pad / 2)
    bar = QRectF(inner.x(), inner.bottom() - size / 4, inner.width(), size / 4)
    roomy = inner.height() >= 3.15 * size + bar.height()
    top = QRectF(
        inner.x(),
        inner.y(),
        inner.width(),
        min(line, (inner.height() - bar.height()) / (3 if roomy else 2)),
    )
    theme.paint_icon(painter, card.troops, QRectF(top.x(), top.y(), line, top.height()), tint)
    name = f"★ {card.name}" if card.leader and not roomy else card.name
    name, shade = (f"× {name}", "warn") if card.fate and not roomy else (name, "text")
    painting.line(
        painter, top.adjusted(line + pad / 2, 0, 0, 0), name, size, colour(shade), bold=True
    )
    second = top.translated(0, top.height())
    losing = card.left != card.soldiers
    men = f"{card.soldiers}→{card.left}" if losing else str(card.soldiers)
    painting.line(painter, second, men, size, colour("bad" if losing else "muted"), painting.RIGHT)
    second.setWidth(second.width() - painting.width_of(men, size) - pad)
    painting.line(painter, second, f"S {card.strength} · M {card.morale}", size, colour("text"))
    if roomy:
        third, fate = top.translated(0, 2 * top.height()), card.fate.title()
        painting.line(painter, third, fate, size, colour("warn"), painting.RIGHT, bold=True)
        third.setWidth(third.width() - painting.width_of(fate, size, True) - pad)
        painting.line(painter, third, card.leader and f"★{card.leader}", size, colour("accent"))
    _soldiers(painter, bar, card, tint, colour)
    painter.restore()


def _blow(painter: QPainter, rect: QRectF, power: int, size: int, *, party: bool) -> None:
    """An arrow that carries a side's power towards the other."""
    tail, head = (rect.left(), rect.right()) if party else (rect.right(), rect.left())
    neck, top, bottom = head + (tail - head) * 0.25, rect.top(), rect.bottom()
    corners = ((tail, top), (neck, top), (head, rect.center().y()), (neck, bottom), (tail, bottom))
    painter.setPen(painting.NO_PEN)
    painter.setBrush((PARTY if party else ENEMY).darker(135))
    painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
    body = QRectF(min(tail, neck), top, abs(neck - tail), rect.height())
    painting.line(painter, body, str(power), size, QColor("white"), painting.CENTRE, bold=True)


def _lane(painter: QPainter, ground: LaneLayout, at: int, lane: LaneView, colour: Colours) -> None:
    row, size = ground.lane(at), ground.size
    painting.box(painter, row, colour("panel"), size / 2)
    half = QRectF(ground.middle, row.center().y() - size * 0.75, ground.clash / 2 - 4, size * 1.5)
    _blow(painter, half.translated(2, 0), lane.enemy_power, size, party=False)
    if lane.party:
        _blow(painter, half.translated(-half.width() - 2, 0), lane.party_power, size, party=True)
    else:
        empty = QRectF(row.left(), row.top(), ground.middle - row.left() - size, row.height())
        painting.line(painter, empty, "Unanswered", size, colour("muted"), painting.RIGHT)
    if ground.for_gm and len(lane.party) < 2:
        painting.line(painter, row.adjusted(size / 2, 0, 0, 0), str(at + 1), size, colour("muted"))


def _headings(painter: QPainter, ground: LaneLayout, colour: Colours) -> None:
    size, view, lane = ground.size, ground.view, ground.lane(0)

    def head(left: float, width: float, text: str, tint: QColor) -> None:
        rect = QRectF(left, ground.rect.top(), width, size * 1.7)
        painting.line(painter, rect, text, size, tint, painting.CENTRE, bold=True)

    head(lane.left(), ground.middle - lane.left(), view.party, PARTY)
    head(ground.middle, lane.right() - ground.middle, view.enemy, ENEMY)
    reserves: Sequence[tuple[UnitCard, ...]] = (view.party_reserve, view.enemy_reserve)
    for party, cards in zip((True, False), reserves, strict=True):
        if cards or ground.for_gm:
            text = "Out of the lanes" if party or not ground.for_gm else "Hidden, or broken"
            head(ground.reserve(0, party=party).x(), ground.card, text, colour("muted"))


def paint(
    painter: QPainter, ground: LaneLayout, colour: Colours, chosen: int | None = None
) -> None:
    size, lanes, bottom = ground.size, ground.view.lanes, ground.rect.bottom() + 1
    _headings(painter, ground, colour)
    for at, lane in enumerate(lanes):
        if ground.lane(at).bottom() <= bottom:
            _lane(painter, ground, at, lane, colour)
    if ground.for_gm and not ground.view.over:
        spare = ground.lane(len(lanes))
        painting.box(painter, spare, None, size / 2, painting.pen(colour("line"), dashed=True))
        painting.line(
            painter,
            spare,
            "Drop an enemy here for a new lane",
            size,
            colour("muted"),
            painting.CENTRE,
        )
    for place, card, party in ground.cards():
        if place.bottom() <= bottom:
            paint_card(painter, place, card, size, party, colour)
        if card.key == chosen:
            painting.box(painter, place, None, size / 2, painting.pen(colour("accent"), 2))
