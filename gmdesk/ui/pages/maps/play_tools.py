"""The map tools for play: choosing, travelling, pins and links."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from gmdesk.campaign.actions.maps import places, travel
from gmdesk.rules.calendar import duration
from gmdesk.rules.maps.districts import District, Pin
from gmdesk.rules.maps.routes import Route
from gmdesk.ui.mapview import marks
from gmdesk.ui.mapview.map_tool import MapTool
from gmdesk.ui.mapview.viewport import CLICK
from gmdesk.ui.pages.maps.canvas import GOLD, LABEL, MapCanvas
from gmdesk.ui.shell.document import Document
from gmdesk.ui.widgets import painting

REACH = 14


def near(one: QPointF, other: QPointF, reach: float = REACH) -> bool:
    return QLineF(one, other).length() <= reach


def route_text(route: Route) -> str:
    return f"{duration(route.minutes)}, {float(route.chance):.0%} risk"


class Editing(MapTool):
    """A tool that works on a town's map, and changes the campaign."""

    def __init__(self, canvas: MapCanvas, document: Document) -> None:
        self.canvas, self.document = canvas, document


class Arrow(Editing):
    hint = "Drag the gold token to travel; hold Shift to move it with no time passing."

    def __init__(self, canvas: MapCanvas, document: Document) -> None:
        super().__init__(canvas, document)
        self._holding: Pin | str | None = None  # a pin, or "party"
        self._from = self._at = QPointF()
        self._over: District | None = None
        self._route: Route | None = None

    def grab(self, at: QPointF) -> bool:
        canvas = self.canvas
        token = marks.token_place(canvas.view, canvas.placing, LABEL)
        pins = [
            pin for pin in canvas.area.pins if near(canvas.on_screen(pin.at) - QPointF(0, 12), at)
        ]
        self._holding = (
            "party" if token is not None and near(token, at, 18) else next(iter(pins), None)
        )
        self._from = self._at = at
        self._over = self._route = None
        return self._holding is not None

    def move(self, at: QPointF) -> None:
        if self._holding:
            self._at, over = at, self.canvas.district_at(at)
            if over is not self._over and self._holding == "party":
                campaign = self.document.campaign
                self._route = travel.route_to(campaign, over.id, safest=False) if over else None
            self._over = over
            self.canvas.update()

    def drop(self, at: QPointF, shift: bool) -> None:
        held, self._holding, canvas = self._holding, None, self.canvas
        there, dragged = canvas.district_at(at), not near(at, self._from, CLICK)
        if isinstance(held, Pin):
            if dragged:
                self.document.do(
                    places.edit_pin,
                    held.id,
                    at=canvas.on_map(canvas.on_screen(held.at) + at - self._from),
                )
            canvas.choose(None, held.id)
        elif (
            not dragged
            or there is None
            or there.id == self.document.campaign.whereabouts.district_id
        ):
            canvas.choose(self.document.campaign.whereabouts.district_id)
        else:
            canvas.choose(there.id)
            if shift:
                self.document.do(places.place_party, there.id)
            else:
                self.document.roll(travel.travel, there.id)

    def click(self, at: QPointF) -> None:
        district = self.canvas.district_at(at)
        self.canvas.choose(district.id if district else None)

    def paint(self, painter: QPainter) -> None:
        if isinstance(self._holding, Pin):
            painting.disc(painter, self._at, 8, QColor("#7a3fb0"), painting.pen(GOLD, 2))
        elif self._holding:
            if self._over:
                self.canvas.outline(painter, self._over, QColor("white"))
            way = (
                [self.canvas.on_screen(d.centre) for d in self._route.districts[:-1]]
                if self._route
                else []
            )
            painter.setPen(painting.pen(GOLD, 2.5, dashed=True))
            painter.drawPolyline([self._from, *way, self._at])
            marks.paint_token(painter, self._at, 13)
            if self._over and (self._route is None or self._route.districts):
                text = route_text(self._route) if self._route else "No way there"
                plate = QRectF(
                    self._at.x() + 18, self._at.y() - 12, painting.width_of(text, 13, True) + 14, 24
                )
                painting.box(painter, plate, GOLD, 6)
                painting.line(
                    painter, plate, text, 13, QColor("#2a1c06"), painting.CENTRE, bold=True
                )


class Pinning(Editing):
    hint = "Click where the pin goes. It is secret until you reveal it."

    def click(self, at: QPointF) -> None:
        if self.document.do(places.add_pin, self.canvas.on_map(at)):
            self.canvas.escaped.emit()
            self.canvas.choose(None, self.canvas.area.pins[-1].id)


class Pairing(Editing):
    """A tool that wants one district and then another."""

    first: District | None = None

    def click(self, at: QPointF) -> None:
        first, district = self.first, self.canvas.district_at(at)
        self.first = None if first else district
        if first and district and first.id != district.id:
            self.pair(first, district)

    def pair(self, first: District, second: District) -> None:
        raise NotImplementedError

    def paint(self, painter: QPainter) -> None:
        if self.first:
            self.canvas.outline(painter, self.first, QColor("white"))


class Linking(Pairing):
    hint = "Click two districts to cut the way between them, or to open one. Red dashes are cut."

    def pair(self, first: District, second: District) -> None:
        self.document.do(places.toggle_link, first.id, second.id)

    def paint(self, painter: QPainter) -> None:
        area = self.canvas.area
        centres = {
            district.id: self.canvas.on_screen(district.centre) for district in area.districts
        }
        for pair in (*area.borders, *area.added):
            ends, cut = QLineF(centres[pair[0]], centres[pair[1]]), pair in area.cut
            ends = QLineF(ends.pointAt(0.2), ends.pointAt(0.8))
            painter.setPen(painting.pen(QColor(20, 16, 10), 6))
            painter.drawLine(ends)
            painter.setPen(
                painting.pen(QColor("#ff6a58") if cut else QColor("white"), 2.5, dashed=cut)
            )
            painter.drawLine(ends)
        super().paint(painter)
