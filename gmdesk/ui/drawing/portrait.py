"""A round portrait, or initials where there is no picture."""

from zlib import crc32

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QTransform

from gmdesk.ui.widgets import painting

_SIDE = 160
_small: dict[int, QImage] = {}


def _square(image: QImage) -> QImage:
    if image.cacheKey() not in _small:
        if len(_small) > 200:
            _small.clear()
        cover = image.scaled(
            _SIDE,
            _SIDE,
            Qt.AspectRatioMode.KeepAspectRatioByExpanding,
            Qt.TransformationMode.SmoothTransformation,
        )
        _small[image.cacheKey()] = cover.copy((cover.width() - _SIDE) // 2, 0, _SIDE, _SIDE)
    return _small[image.cacheKey()]


def paint(painter: QPainter, rect: QRectF, name: str, image: QImage | None) -> None:
    if image is not None and not image.isNull():
        brush = QBrush(_square(image))
        brush.setTransform(
            QTransform(rect.width() / _SIDE, 0, 0, rect.height() / _SIDE, rect.x(), rect.y())
        )
        painting.box(painter, rect, brush, rect.width() / 2)
        return
    painting.box(
        painter, rect, QColor.fromHsl(crc32(name.encode()) % 360, 80, 92), rect.width() / 2
    )
    initials = "".join(word[0] for word in name.split()[:2]).upper()
    painting.line(
        painter,
        rect,
        initials,
        round(rect.height() * 0.4),
        QColor("white"),
        painting.CENTRE,
        bold=True,
    )
