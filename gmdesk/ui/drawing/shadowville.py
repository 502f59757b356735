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
# The places that are tried for a label, best first: how far along its arrow, and how far aside.
_ALONG = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82, 0.1, 0.9)
_ASIDE = (0, 0.55, -0.55, 1.1, -1.1, 1.7, -1.7)  # in heights of a label


@dataclass(frozen=True)
class NodeLayout:
    """Where each part of the map is drawn. Nodes and arrows have the view's order."""

    size: int  # of the text, in pixels
    field: QRectF  # a node's position is a share of its width and height
    centres: list[QPointF]  # by node
    names: list[tuple[QRectF, list[str]]]  # by node: the place of its name, and the lines
    tags: list[tuple[QRectF, str]]  # only those that have room
    lines: list[QLineF]  # by arrow
    labels: list[QRectF | None]  # by arrow; None where there is no room at all

    def shape(self, index: int) -> QRectF:
        """The square that a node's shape is drawn in."""
        radius = self.size * 0.72
        return QRectF(-radius, -radius, 2 * radius, 2 * radius).translated(self.centres[index])

    def node_at(self, point: QPointF) -> int | None:
        """The index of the node whose shape or name is under a point."""
        boxes = (self.shape(index).united(name) for index, (name, _) in enumerate(self.names))
        return next((index for index, box in enumerate(boxes) if box.contains(point)), None)

    def share(self, point: QPointF) -> tuple[float, float]:
        """A point as a node's position: its share of the field's width and of its height."""
        field = self.field
        x, y = (point.x() - field.x()) / field.width(), (point.y() - field.y()) / field.height()
        return min(1, max(0, x)), min(1, max(0, y))


def _name_under(
    centre: QPointF, name: str, size: int, widest: float, bounds: QRectF
) -> tuple[QRectF, list[str]]:
    """The place and lines of a node's name: one line, or the two that are most even."""
    words = name.split()
    splits = [[" ".join(words[:index]), " ".join(words[index:])] for index in range(1, len(words))]

    def width_of(lines: list[str]) -> float:
        return max(painting.width_of(line, size, True) for line in lines)

    lines = [name] if width_of([name]) <= widest else min(splits, key=width_of, default=[name])
    width = min(widest, width_of(lines))
    left = max(bounds.left(), min(bounds.right() - width, centre.x() - width / 2))
    return QRectF(left, centre.y() + size * 0.78, width, size * 1.15 * len(lines)), lines


def _arrow_line(start: QPointF, end: QPointF, size: int, name: QRectF, both_ways: bool) -> QLineF:
    """An arrow's line, from one node's edge to the other's, stopping short of its `name`."""
    line = QLineF(start, end)
    step = QPointF(line.dx(), line.dy()) / max(1, line.length())
    aside = QPointF(-step.y(), step.x()) * size * 0.3 if both_ways else QPointF()
    tip = end - step * size * 1.05 + aside
    while name.adjusted(-2, -2, 2, 2).contains(tip) and QLineF(start, tip).length() > 2 * size:
        tip -= step * size / 4
    return QLineF(start + step * size + aside, tip)


def _label_places(line: QLineF, width: float, height: float) -> Iterator[QRectF]:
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
    """Lay the map out in a box, given as x, y, width and height, with text of `size` pixels."""
    rect = QRectF(*box)
    field = rect.adjusted(0, size * 0.2, 0, -size * 1.6)
    widest = rect.width() * grid(len(view.nodes))[1] - size / 3
    centres = [
        QPointF(field.x() + x * field.width(), field.y() + y * field.height())
        for x, y in (node.at for node in view.nodes)
    ]
    names = [
        _name_under(centre, node.name, size, widest, rect)
        for centre, node in zip(centres, view.nodes, strict=True)
    ]
    pairs = {(source, target) for source, target, _ in view.arrows}
    lines = []
    for source, target, _ in view.arrows:
        name_rect, _ = names[target]
        both_ways = (target, source) in pairs
        lines.append(_arrow_line(centres[source], centres[target], size, name_rect, both_ways))
    layout = NodeLayout(size, field, centres, names, [], lines, [None] * len(lines))
    _place_labels_and_tags(view, layout, rect, widest)
    return layout


def _place_labels_and_tags(
    view: ShadowvilleView, layout: NodeLayout, bounds: QRectF, widest: float
) -> None:
    """Fill in the layout's labels and then its tags, each where it covers nothing else."""
    size = layout.size
    lines = layout.lines
    taken = []
    for index, (name_rect, _) in enumerate(layout.names):
        taken += [name_rect, layout.shape(index)]
    arrowhead = QRectF(-size * 0.3, -size * 0.3, size * 0.6, size * 0.6)
    for line in lines:
        taken.append(arrowhead.translated(line.pointAt(1 - size * 0.3 / max(1, line.length()))))

    def is_free(place: QRectF) -> bool:
        return bounds.contains(place) and not any(map(place.intersects, taken))

    # The shortest arrows have the least room, so they choose first.
    for index in sorted(range(len(lines)), key=lambda index: lines[index].length()):
        _, _, text = view.arrows[index]
        if not text:
            continue
        full_width = min(painting.width_of(text, size) + size / 3, 1.5 * widest)
        candidates = (
            place
            for width in (full_width, min(full_width, widest * 0.6))
            for place in _label_places(lines[index], width, size * 1.2)
        )
        layout.labels[index] = label = next(filter(is_free, candidates), None)
        if label:
            taken.append(label)
    for (name_rect, _), node in zip(layout.names, view.nodes, strict=True):
        text = ", ".join(node.tags)
        width = min(widest, painting.width_of(text, size))
        place = QRectF(name_rect.center().x() - width / 2, name_rect.bottom(), width, size * 1.2)
        if text and is_free(place):
            layout.tags.append((place, text))
            taken.append(place)


def shape(painter: QPainter, rect: QRectF, node: NodeView, edge: QColor, width: float) -> None:
    """Paint a node: a circle, pentagon, oblong or square, with an edge of this `width`."""
    painter.setBrush(QColor(TINTS[node.shape]))
    painter.setPen(painting.pen(edge, width, dashed=node.crowded))
    middle = rect.center()
    radius = rect.width() / 2
    if node.shape == "npc":
        painter.drawEllipse(rect)
    elif node.shape == "macguffin":
        angles = (math.tau * corner / 5 for corner in range(5))
        corners = (
            QPointF(math.sin(angle), -math.cos(angle)) * radius * 1.1 + middle for angle in angles
        )
        painter.drawPolygon(QPolygonF(list(corners)))
    else:
        stretch = radius * 0.3 if node.shape == "place" else 0
        painter.drawRect(rect.adjusted(-stretch, stretch, stretch, -stretch))


def arrow(painter: QPainter, line: QLineF, size: int, colour: QColor) -> None:
    """Paint an arrow along a line, in proportion to text of `size` pixels."""
    painter.setPen(painting.pen(colour, size / 11))
    painter.setBrush(colour)
    painter.drawLine(line)
    barbs = (QLineF.fromPolar(size * 0.55, line.angle() + turn).p2() for turn in (158, -158))
    painter.drawPolygon(QPolygonF([line.p2(), *(line.p2() + barb for barb in barbs)]))


def paint(
    painter: QPainter,
    view: ShadowvilleView,
    layout: NodeLayout,
    colour: Callable[..., QColor],
    paper: QColor,
    chosen: int | None = None,
) -> None:
    """Paint the map over a background of `paper`, picking out the node of index `chosen`."""
    size = layout.size
    tints = [
        colour("accent") if chosen in (source, target) else colour("muted")
        for source, target, _ in view.arrows
    ]
    painter.setPen(painting.pen(colour("line"), size / 12, dashed=True))
    for node, centre in zip(view.nodes, layout.centres, strict=True):
        if node.maker is not None:
            painter.drawLine(centre, layout.centres[node.maker])
    for line, tint in zip(layout.lines, tints, strict=True):
        arrow(painter, line, size, tint)
    for (*_, text), place, tint in zip(view.arrows, layout.labels, tints, strict=True):
        if place:
            painting.box(painter, place, paper, size / 4, painting.pen(colour("line"), size / 16))
            painting.line(painter, place, text, size, tint, painting.CENTRE)
    for place, text in layout.tags:
        painting.box(painter, place, paper)
        painting.line(painter, place, text, size, colour("good"), painting.CENTRE)
    for index, (node, (place, name)) in enumerate(zip(view.nodes, layout.names, strict=True)):
        if index == chosen:
            edge = colour("text")
        elif node.crowded:
            edge = colour("bad")
        else:
            edge = paper
        shape(painter, layout.shape(index), node, edge, size / 7)
        painting.box(painter, place, paper, size / 4)
        for row, text in enumerate(name):
            line_rect = QRectF(place.x(), place.y() + row * size * 1.15, place.width(), size * 1.15)
            painting.line(
                painter, line_rect, text, size, colour("text"), painting.CENTRE, bold=True
            )


def paint_whole(
    painter: QPainter, rect: QRectF, view: ShadowvilleView, size: int, paper: QColor
) -> None:
    """Lay the map out in a rectangle and paint it as the players see it."""
    paint(painter, view, arranged(view, rect.getRect(), size), theme.dark, paper)
