"""Setting headings and tables on paper, as a PDF. Every piece of text is escaped here."""

import html
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QIODevice, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QFont,
    QPageLayout,
    QPageSize,
    QPainter,
    QPalette,
    QPdfWriter,
    QTextDocument,
    QTextOption,
)

from gmdesk.files import disk

_STYLE = """
h1 { font-size: 19px; margin: 0; }
h2 { font-size: 13px; margin: 9px 0 2px 0; }
p { margin: 2px 0; }
table { border-collapse: collapse; margin-bottom: 4px; }
td, th { border: 1px solid #999; padding: 2px 5px; }
th { background-color: #e9e6df; text-align: left; }
"""
WIDTH, HEIGHT = 1060, 725  # of the page, in the units of the style above


def tag(name: str, text: str) -> str:
    return f"<{name}>{html.escape(text)}</{name}>"


def table(
    head: Sequence[str], rows: Iterable[Sequence[str]], tints: Mapping[str, str] | None = None
) -> str:
    """`tints` colours the cells that hold exactly those words."""

    def cell(kind: str, text: str) -> str:
        tint = (tints or {}).get(text)
        style = f' style="background-color: {tint}"' if tint else ""
        return f'<{kind} align="left"{style}>{html.escape(text)}</{kind}>'

    body = "".join(f"<tr>{''.join(cell('td', text) for text in row)}</tr>" for row in rows)
    headings = "".join(cell("th", text) for text in head)
    return f'<table width="100%"><thead><tr>{headings}</tr></thead>{body}</table>'


def side_by_side(*blocks: str, new_page: bool = False) -> str:
    cells = "".join(
        (
            f'<td width="{100 // len(blocks)}%" style="border: '
            f'none; padding: 10px 8px 0 0">{block}</td>'
        )
        for block in blocks
    )
    turn = ' style="page-break-before: always"' if new_page else ""
    return f'<table width="100%"{turn}><tr>{cells}</tr></table>'


def cards(faces: Sequence[str], above: str, across: int = 4) -> Iterator[str]:
    """Cards with lines to cut along, as many rows to a page as fit whole."""
    style = "padding: 20px 14px; border: 1px dashed #555"
    cells = [f'<td width="{100 // across}%" style="{style}">{face}</td>' for face in faces]
    cells += [f'<td width="{100 // across}%" style="border: none"></td>'] * (-len(faces) % across)
    page = '<table width="100%" style="{}; border-collapse: collapse">{}</table>'.format
    rows, turn = "", "margin-top: 8px"
    for at in range(0, len(cells), across):
        row = f"<tr>{''.join(cells[at : at + across])}</tr>"
        if rows and _height(above + page("margin-top: 8px", rows + row), WIDTH) > HEIGHT - 8:
            yield page(turn, rows)
            rows, turn, above = "", "page-break-before: always", ""
        rows += row
    yield page(turn, rows)


def _set(markup: str) -> QTextDocument:
    font, document, option = QFont("Inter"), QTextDocument(), QTextOption()
    font.setPixelSize(12)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    document.setDefaultFont(font)
    document.setDefaultTextOption(option)
    document.setUseDesignMetrics(True)
    document.setDefaultStyleSheet(_STYLE)
    document.setHtml(markup)
    return document


def _height(markup: str, width: float) -> float:
    document = _set(markup)
    document.setTextWidth(width)
    return document.size().height()


def in_columns(
    tables: Mapping[str, Sequence[tuple[str, str]]], across: int, above: str
) -> Iterator[str]:
    """Titled tables that run down each column in turn, so that no page ends inside a row."""
    columns, first_room = [""], HEIGHT - _height(above, WIDTH)
    for title, rows in tables.items():
        while rows:
            room = (first_room if len(columns) <= across else HEIGHT) - 24

            def piece(
                count: int, title: str = title, rows: Sequence[tuple[str, str]] = rows
            ) -> str:
                wide = any(figure for _, figure in rows[:count])
                return (
                    table((title, "")[: 1 + wide], (row[: 1 + wide] for row in rows[:count]))
                    + "<p></p>"
                )

            counts = range(1, min(len(rows), 50) + 1)
            fit = bisect_right(
                counts, room, key=lambda n: _height(columns[-1] + piece(n), WIDTH / across - 12)
            )
            if fit < min(3, len(rows)) and columns[-1]:
                columns.append("")
            else:
                columns[-1], rows = columns[-1] + piece(max(1, fit)), rows[max(1, fit) :]
    columns += [""] * (-len(columns) % across)
    for at in range(0, len(columns), across):
        yield side_by_side(*columns[at : at + across], new_page=at > 0)


def write_pdf(path: Path, title: str, blocks: Iterable[str]) -> None:
    """On A4, sideways."""
    data = QByteArray()
    buffer = QBuffer(data)
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("gmdesk")
    sheet, margins = QPageSize(QPageSize.PageSizeId.A4), QMarginsF(28, 28, 28, 28)
    writer.setPageLayout(QPageLayout(sheet, QPageLayout.Orientation.Landscape, margins))
    scale = writer.width() / WIDTH
    page = QSizeF(WIDTH, writer.height() / scale)
    document = _set(tag("h1", title) + "".join(blocks))
    document.setPageSize(page)
    context = QAbstractTextDocumentLayout.PaintContext()
    palette = QPalette()
    palette.setColor(QPalette.ColorRole.Text, QColor("black"))  # whatever the theme
    context.palette = palette
    with QPainter(writer) as painter:
        for number in range(document.pageCount()):
            if number:
                writer.newPage()
            context.clip = QRectF(0, number * page.height(), page.width(), page.height())
            painter.resetTransform()
            painter.scale(scale, scale)
            painter.translate(0, -number * page.height())
            painter.setClipRect(context.clip)
            document.documentLayout().draw(painter, context)
    disk.write(path, bytes(data.data()))
