"""Colours, the bundled font and tinted icons. A theme is a small palette in `resources/themes`."""

import json
from functools import cache
from string import Template

from PySide6.QtCore import QByteArray, QObject, QRectF, Qt
from PySide6.QtGui import QAction, QColor, QFont, QFontDatabase, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QAbstractButton, QApplication

from gmdesk.files.paths import RESOURCES

FAMILY = "Inter"
_current = {"name": ""}
_Role = QPalette.ColorRole
_PALETTE = {
    "window": (_Role.Window, _Role.Base),
    "panel": (_Role.AlternateBase, _Role.ToolTipBase),
    "raised": (_Role.Button,),
    "text": (
        _Role.WindowText,
        _Role.Text,
        _Role.ButtonText,
        _Role.ToolTipText,
        _Role.HighlightedText,
    ),
    "muted": (_Role.PlaceholderText,),
    "chosen": (_Role.Highlight,),
    "accent": (_Role.Link, _Role.LinkVisited),
}


@cache
def _colours(name: str) -> dict[str, str]:
    colours: dict[str, str] = json.loads((RESOURCES / "themes" / f"{name}.json").read_bytes())
    return colours


@cache
def _colour(theme: str, role: str, alpha: int) -> QColor:
    found = QColor(_colours(theme)[role])
    found.setAlpha(alpha)
    return found


def colour(role: str, alpha: int = 255) -> QColor:
    """A colour of the theme in use. It is shared, so do not change it."""
    return _colour(_current["name"] or "dark", role, alpha)


def dark(role: str, alpha: int = 255) -> QColor:
    """A colour for the player screen, which is dark whatever the GM's theme."""
    return _colour("dark", role, alpha)


@cache
def font(pixels: int, bold: bool = False) -> QFont:
    made = QFont(FAMILY)
    made.setPixelSize(max(1, pixels))
    made.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    made.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return made


@cache
def _sheet(tint: str) -> QSvgRenderer:
    drawing = (RESOURCES / "icons" / "icons.svg").read_bytes()
    return QSvgRenderer(
        QByteArray(drawing.replace(b"currentColor", tint.encode())), QApplication.instance()
    )


@cache
def _icon(name: str, tint: str) -> QIcon:
    pixmap = QPixmap(48, 48)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.scale(2, 2)
        _sheet(tint).render(painter, name, _sheet(tint).boundsOnElement(name))
    return QIcon(pixmap)


def icon(name: str, role: str = "text") -> QIcon:
    return _icon(name, colour(role).name())


def paint_icon(painter: QPainter, name: str, rect: QRectF, tint: QColor) -> None:
    """As large as fits in `rect`, and sharp at any scale."""
    sheet, scale = _sheet(tint.name()), min(rect.width(), rect.height()) / 24
    painter.save()
    painter.translate(rect.center())
    painter.scale(scale, scale)
    sheet.render(painter, name, sheet.boundsOnElement(name).translated(-12, -12))
    painter.restore()


def set_icon(owner: QAction | QAbstractButton, name: str, role: str = "text") -> None:
    """Give an icon that follows the theme."""
    owner.setProperty("tinted", f"{name} {role}")
    owner.setIcon(icon(name, role))


def apply(app: QApplication, name: str) -> None:
    if _current["name"] == name:
        return
    first = not _current["name"]
    if first:
        for file in sorted((RESOURCES / "fonts").glob("*.otf")):
            QFontDatabase.addApplicationFont(str(file))
        app.setStyle("Fusion")
        app.setFont(font(13))
        app.setWindowIcon(QIcon(str(RESOURCES / "icons" / "app.svg")))
    _current["name"] = name
    palette = QPalette(colour("raised"), colour("window"))
    for role, places in _PALETTE.items():
        for place in places:
            palette.setColor(place, colour(role))
    for place in _PALETTE["text"]:
        palette.setColor(QPalette.ColorGroup.Disabled, place, colour("muted"))
    app.setPalette(palette)
    style = Template((RESOURCES / "themes" / "style.qss").read_text("utf-8"))
    app.setStyleSheet(style.substitute(_colours(name), icons=(RESOURCES / "icons").as_posix()))
    for window in () if first else app.topLevelWidgets():
        for owner in window.findChildren(QObject):
            if isinstance(owner, QAction | QAbstractButton) and owner.property("tinted"):
                owner.setIcon(icon(*owner.property("tinted").split()))
