"""Drawing the relationship map, with each arrow's label where it covers nothing else."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from gmdesk.campaign.public import NodeView, ShadowvilleView
from gmdesk.rules.shadowrun.play.shadowville_layout import grid
from gmdesk.ui.widgets import painting, theme

TINTS = {"runner": "#e8a849", "npc": "#5aa0e6", "place": "#62b583", "macguffin": "#c583d9"}
_ALONG = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82, 0.1, 0.9)
_ASIDE = (0, 0.55, -0.55, 1.1, -1.1, 1.7, -1.7)  # in heights of a label


@dataclass(frozen=True)
class NodeLayout:
    size: int
    field: QRectF  # that the nodes' shares of width and height are of
    centres: list[QPointF]
    names: list[tuple[QRectF, list[str]]]
    tags: list[tuple[QRectF, str]]
    lines: list[QLineF]
    labels: list[QRectF | None]  # none where there is no room at all

    def shape(self, at: int) -> QRectF:
        radius = self.size * 0.72
        return QRectF(-radius, -radius, 2 * radius, 2 * radius).translated(self.centres[at])

    def node_at(self, point: QPointF) -> int | None:
        boxes = (self.shape(at).united(name) for at, (name, _) in enumerate(self.names))
        return next((at for at, box in enumerate(boxes) if box.contains(point)), None)

    def share(self, point: QPointF) -> tuple[float, float]:
        field = self.field
        x, y = (point.x() - field.x()) / field.width(), (point.y() - field.y()) / field.height()
        return min(1, max(0, x)), min(1, max(0, y))


def _under(
    centre: QPointF, name: str, size: int, widest: float, bounds: QRectF
) -> tuple[QRectF, list[str]]:
    """A name on one line, or on the two that are most even."""
    words = name.split()
    splits = [[" ".join(words[:at]), " ".join(words[at:])] for at in range(1, len(words))]

    def width_of(lines: list[str]) -> float:
        return max(painting.width_of(line, size, True) for line in lines)

    lines = [name] if width_of([name]) <= widest else min(splits, key=width_of, default=[name])
    width = min(widest, width_of(lines))
    left = max(bounds.left(), min(bounds.right() - width, centre.x() - width / 2))
    return QRectF(left, centre.y() + size * 0.78, width, size * 1.15 * len(lines)), lines


def _line(start: QPointF, end: QPointF, size: int, name: QRectF, both_ways: bool) -> QLineF:
    """From one node's edge to the other's, stopping short of its name."""
    line = QLineF(start, end)
    step = QPointF(line.dx(), line.dy()) / max(1, line.length())
    aside = QPointF(-step.y(), step.x()) * size * 0.3 * both_ways
    tip = end - step * size * 1.05 + aside
    while name.adjusted(-2, -2, 2, 2).contains(tip) and QLineF(start, tip).length() > 2 * size:
        tip -= step * size / 4
    return QLineF(start + step * size + aside, tip)


def _places(line: QLineF, width: float, height: float) -> Iterator[QRectF]:
    length = max(1, line.length())
    normal = QPointF(-line.dy() / length * width / 2, line.dx() / length * height)
    for aside in _ASIDE:
        for along in _ALONG:
            centre = line.pointAt(along) + normal * aside
            yield QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


@lru_cache(maxsize=4)
def arranged(
    view: ShadowvilleView, box: tuple[float, float, float, float], size: int
) -> NodeLayout:
    rect = QRectF(*box)
    field = rect.adjusted(0, size * 0.2, 0, -size * 1.6)
    widest = rect.width() * grid(len(view.nodes))[1] - size / 3
    centres = [
        QPointF(field.x() + n.at[0] * field.width(), field.y() + n.at[1] * field.height())
        for n in view.nodes
    ]
    names = [
        _under(c, n.name, size, widest, rect) for c, n in zip(centres, view.nodes, strict=True)
    ]
    pairs = {(source, target) for source, target, _ in view.arrows}
    lines = [
        _line(centres[a], centres[b], size, names[b][0], (b, a) in pairs) for a, b, _ in view.arrows
    ]
    drawing = NodeLayout(size, field, centres, names, [], lines, [None] * len(lines))
    taken = [each for at, (name, _) in enumerate(names) for each in (name, drawing.shape(at))]

    head = QRectF(-size * 0.3, -size * 0.3, size * 0.6, size * 0.6)
    taken += [
        head.translated(line.pointAt(1 - size * 0.3 / max(1, line.length()))) for line in lines
    ]

    def free(place: QRectF) -> bool:
        return rect.contains(place) and not any(map(place.intersects, taken))

    for at in sorted(range(len(lines)), key=lambda each: lines[each].length()):
        if text := view.arrows[at][2]:
            whole = min(painting.width_of(text, size) + size / 3, 1.5 * widest)
            sizes = (whole, min(whole, widest * 0.6))
            tries = (place for width in sizes for place in _places(lines[at], width, size * 1.2))
            drawing.labels[at] = found = next(filter(free, tries), None)
            taken += [found] if found else []
    for (name, _), node in zip(names, view.nodes, strict=True):
        text = ", ".join(node.tags)
        width = min(widest, painting.width_of(text, size))
        if text and free(
            place := QRectF(name.center().x() - width / 2, name.bottom(), width, size * 1.2)
        ):
            drawing.tags.append((place, text))
            taken.append(place)
    return drawing


def shape(painter: QPainter, rect: QRectF, node: NodeView, edge: QColor, width: float) -> None:
    painter.setBrush(QColor(TINTS[node.shape]))
    painter.setPen(painting.pen(edge, width, dashed=node.crowded))
    middle, radius = rect.center(), rect.width() / 2
    if node.shape == "npc":
        painter.drawEllipse(rect)
    elif node.shape == "macguffin":
        angles = (math.tau * corner / 5 for corner in range(5))
        corners = (QPointF(math.sin(a), -math.cos(a)) * radius * 1.1 + middle for a in angles)
        painter.drawPolygon(QPolygonF(list(corners)))
    else:
        stretch = radius * 0.3 * (node.shape == "place")
        painter.drawRect(rect.adjusted(-stretch, stretch, stretch, -stretch))


def arrow(painter: QPainter, line: QLineF, size: int, colour: QColor) -> None:
    painter.setPen(painting.pen(colour, size / 11))
    painter.setBrush(colour)
    painter.drawLine(line)
    barbs = (QLineF.fromPolar(size * 0.55, line.angle() + turn).p2() for turn in (158, -158))
    painter.drawPolygon(QPolygonF([line.p2(), *(line.p2() + barb for barb in barbs)]))


def paint(
    painter: QPainter,
    view: ShadowvilleView,
    drawing: NodeLayout,
    colour: Callable[..., QColor],
    paper: QColor,
    chosen: int | None = None,
) -> None:
    size = drawing.size
    tints = [
        colour("accent") if chosen in (source, target) else colour("muted")
        for source, target, _ in view.arrows
    ]
    painter.setPen(painting.pen(colour("line"), size / 12, dashed=True))
    for node, centre in zip(view.nodes, drawing.centres, strict=True):
        if node.maker is not None:
            painter.drawLine(centre, drawing.centres[node.maker])
    for line, tint in zip(drawing.lines, tints, strict=True):
        arrow(painter, line, size, tint)
    for (*_, text), place, tint in zip(view.arrows, drawing.labels, tints, strict=True):
        if place:
            painting.box(painter, place, paper, size / 4, painting.pen(colour("line"), size / 16))
            painting.line(painter, place, text, size, tint, painting.CENTRE)
    for place, text in drawing.tags:
        painting.box(painter, place, paper)
        painting.line(painter, place, text, size, colour("good"), painting.CENTRE)
    for at, (node, (place, name)) in enumerate(zip(view.nodes, drawing.names, strict=True)):
        edge = colour("text") if at == chosen else colour("bad") if node.crowded else paper
        shape(painter, drawing.shape(at), node, edge, size / 7)
        painting.box(painter, place, paper, size / 4)
        for row, text in enumerate(name):
            line_of = QRectF(place.x(), place.y() + row * size * 1.15, place.width(), size * 1.15)
            painting.line(painter, line_of, text, size, colour("text"), painting.CENTRE, bold=True)


def paint_whole(
    painter: QPainter, rect: QRectF, view: ShadowvilleView, size: int, paper: QColor
) -> None:
    """As the players see it."""
    paint(painter, view, arranged(view, rect.getRect(), size), theme.dark, paper)
