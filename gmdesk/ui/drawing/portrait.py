"""A round portrait, or initials where there is no picture."""

from zlib import crc32

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QTransform

from gmdesk.ui.widgets import painting

_SIDE = 160
_MOST_THUMBNAILS = 200
_thumbnails: dict[int, QImage] = {}  # by the cache key of the whole picture


def _thumbnail(image: QImage) -> QImage:
    """A small square from the top and middle of a picture, where a face is likeliest."""
    if image.cacheKey() not in _thumbnails:
        if len(_thumbnails) > _MOST_THUMBNAILS:
            _thumbnails.clear()
        cover = image.scaled(
            _SIDE,
            _SIDE,
            Qt.AspectRatioMode.KeepAspectRatioByExpanding,
            Qt.TransformationMode.SmoothTransformation,
        )
        _thumbnails[image.cacheKey()] = cover.copy((cover.width() - _SIDE) // 2, 0, _SIDE, _SIDE)
    return _thumbnails[image.cacheKey()]


def paint(painter: QPainter, rect: QRectF, name: str, image: QImage | None) -> None:
    if image is not None and not image.isNull():
        brush = QBrush(_thumbnail(image))
        brush.setTransform(
            QTransform(rect.width() / _SIDE, 0, 0, rect.height() / _SIDE, rect.x(), rect.y())
        )
        painting.box(painter, rect, brush, rect.width() / 2)
        return
    hue = crc32(name.encode()) % 360
    painting.box(painter, rect, QColor.fromHsl(hue, 80, 92), rect.width() / 2)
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
