"""The party in a quick fight, and the bestiary with the fallen."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gmdesk.campaign.public import BestiaryView, Fighter, FightView
from gmdesk.ui.player import page
from gmdesk.ui.player.page import ACCENT, MUTED, SMALLEST, TEXT
from gmdesk.ui.widgets import ink, theme

LINE = 36


def _fighter(painter: QPainter, cell: QRectF, fighter: Fighter) -> None:
    share = fighter.hit_points / fighter.most
    role = "good" if share > 0.5 else "warn" if share > 0 else "bad"
    aside = f"{fighter.hit_points} of {fighter.most}".replace("-", "−")
    under = page.card(painter, cell, fighter.name, aside, role)
    bar = QRectF(under.x(), under.y() + 2, under.width(), 10)
    ink.meter(painter, bar, share, theme.dark(role), theme.dark("line"))
    held = fighter.items and f"In hand: {fighter.items[0]}. {', '.join(fighter.items[1:])}"
    told = [(fighter.facing, ACCENT), (fighter.line, MUTED), (held, TEXT)]
    line = QRectF(under.x(), bar.bottom() + 6, under.width(), LINE)
    for text, colour in told:
        if text and line.bottom() <= under.bottom() + 4:
            ink.line(painter, line, text, SMALLEST, colour)
            line.translate(0, LINE)


def paint_fight(painter: QPainter, rect: QRectF, fight: FightView) -> None:
    room = page.masthead(painter, rect, fight.title or "The party", fight.line)
    if not fight.party:
        page.notice(painter, room, "Nobody is here yet")
        return
    if fight.checks:
        strip = QRectF(room.x(), room.y(), room.width(), 70)
        cells = page.columns(strip, max(4, len(fight.checks)), 12)
        for cell, (kind, removed) in zip(cells, fight.checks, strict=False):
            edge = ink.pen(theme.dark("line") if removed else ACCENT, 3, dashed=removed)
            ink.box(painter, cell, None if removed else theme.dark("panel"), 12, edge)
            text, colour = ("Removed", MUTED) if removed else (kind, TEXT)
            ink.line(painter, cell, text, 30, colour, ink.CENTRE, bold=not removed)
        room.setTop(strip.bottom() + 24)
    halves = fight.party[::2], fight.party[1::2]
    height = max(120, min(196, room.height() / len(halves[0])))
    for column, half in zip(page.columns(room, 2), halves, strict=True):
        for cell, each in zip(page.rows(painter, column, len(half), height), half, strict=False):
            _fighter(painter, cell, each)


def _entries(painter: QPainter, column: QRectF, entries: list[tuple[str, list[str]]]) -> None:
    """Cards for as many as fit, and then the names of the rest."""
    for at, (title, texts) in enumerate(entries):
        heights = [min(4 * LINE, ink.height_of(t, column.width() - 40, SMALLEST)) for t in texts]
        cell = QRectF(column.x(), column.y(), column.width(), 72 + sum(heights) + 4 * len(texts))
        if cell.bottom() > column.bottom() - (2 * LINE if entries[at + 1 :] else 0):
            rest = f"Also: {', '.join(name for name, _ in entries[at:])}"
            ink.passage(painter, column, rest, (SMALLEST, SMALLEST), MUTED, ink.TOP)
            return
        under = page.card(painter, cell, title, "", "text")
        for text, height in zip(texts, heights, strict=True):
            under.setHeight(height)
            ink.passage(painter, under, text, (SMALLEST, SMALLEST), TEXT, ink.TOP)
            under.translate(0, height + 4)
        column = column.adjusted(0, cell.height(), 0, 0)


def paint_bestiary(painter: QPainter, rect: QRectF, known: BestiaryView) -> None:
    if not (known.monsters or known.fallen):
        page.notice(painter, rect, "Nothing has been learnt yet")
        return
    room = rect.adjusted(page.MARGIN, 36, -page.MARGIN / 2, -24)
    if known.fallen:
        graves = room.adjusted(room.width() * 0.67, 0, 0, 0)
        room.setRight(graves.left() - 28)
        fallen = [(name, [text]) for name, text in known.fallen]
        _entries(painter, page.heading(painter, graves, "The fallen"), fallen)
    monsters = [(name, [f"{k}: {text}" for k, text in facts]) for name, facts in known.monsters]
    _entries(painter, page.heading(painter, room, "The bestiary"), monsters)
