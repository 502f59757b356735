"""The relationship map as a picture."""

from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gmdesk.campaign.public import VilleView
from gmdesk.files import assets, disk
from gmdesk.ui.widgets import ink, theme, ville_art

WIDTH, HEIGHT, MARGIN, TEXT = 2400, 1500, 40, 32


def write(path: Path, view: VilleView) -> None:
    image, paper = ink.blank_image(WIDTH, HEIGHT), theme.dark("window")
    image.fill(paper)
    with QPainter(image) as painter:
        painter.setRenderHints(ink.SMOOTH)
        inside = QRectF(MARGIN, MARGIN, WIDTH - 2 * MARGIN, HEIGHT - 2 * MARGIN)
        ville_art.paint_whole(painter, inside, view, TEXT, paper)
    disk.write(path, assets.encode(image, "png"))
