"""The manual and the shortcut sheet, inside the app."""

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QTextBlockFormat, QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QDialog, QGridLayout, QTextBrowser, QWidget

from gmdesk.files.paths import MANUAL
from gmdesk.ui.shell.commands import Commands, spelt_key
from gmdesk.ui.shell.navigation import Navigation
from gmdesk.ui.shell.tool import Chapter, reading_order
from gmdesk.ui.widgets import parts, theme
from gmdesk.ui.widgets.table import Column, Table

OPENING = Chapter("table", "At the table")
CLOSING = (Chapter("saving", "Saving"), Chapter("credits", "Credits"))


class Manual(QDialog):
    """The tools' chapters between the general ones. It opens at the tool that is in view."""

    def __init__(self, window: QWidget, navigation: Navigation) -> None:
        super().__init__(window)
        of_tools = [each for tool in reading_order(navigation.tools) for each in tool.chapters]
        self.titles = dict([OPENING, *of_tools, *CLOSING])
        self.setWindowTitle("gmdesk manual")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(960, 660)
        self.text = QTextBrowser(openLinks=False)
        self.text.setAccessibleName("Manual")
        self.text.anchorClicked.connect(self._follow)
        titles = [Column("title", "", value=self.titles.get)]
        self.contents = Table("Chapters", titles, key=str)
        self.contents.horizontalHeader().hide()
        self.contents.setFixedWidth(160)
        self.contents.fill(list(self.titles))
        self.contents.chosen_changed.connect(self._turn)
        self.setLayout(parts.row(self.contents, (self.text, 1), margin=10))
        tool = navigation.current
        first = tool.chapters[0] if tool and tool.chapters else OPENING
        self.contents.choose(first.name)

    def _follow(self, link: QUrl) -> None:
        self.contents.choose(link.fileName().removesuffix(".md"))

    def _turn(self) -> None:
        if self.contents.chosen is None:
            return
        lines = (MANUAL / f"{self.contents.chosen}.md").read_text("utf-8").splitlines()
        document = self.text.document()
        document.setDefaultFont(theme.font(14))
        # The pictures are of the app itself, which is in view already.
        document.setMarkdown("\n".join(line for line in lines if not line.startswith("![")))
        _space_out(document)
        self.text.moveCursor(QTextCursor.MoveOperation.Start)


def _space_out(document: QTextDocument) -> None:
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            style = frame.format()
            style.setCellPadding(5)
            style.setBorderCollapse(True)
            style.setBorderBrush(theme.colour("line"))
            frame.setFormat(style)
    block = document.begin()
    while block.isValid():
        cursor, spacing = QTextCursor(block), QTextBlockFormat()
        if cursor.currentTable() is None:
            spacing.setTopMargin(20 if block.blockFormat().headingLevel() > 1 else 8)
            spacing.setBottomMargin(8)
            cursor.mergeBlockFormat(spacing)
        block = block.next()


class ShortcutSheet(QDialog):
    """Every command that has a key, in columns, under the titles of their menus."""

    def __init__(self, window: QWidget, commands: Commands) -> None:
        super().__init__(window)
        self.setWindowTitle("Shortcuts")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        keyed = [command for command in commands if not command.action.shortcut().isEmpty()]
        grid = QGridLayout()
        row = column = 0
        menu = ""
        grid.setHorizontalSpacing(14)
        grid.setVerticalSpacing(4)
        for command in keyed:
            if command.menu != menu:
                menu = command.menu
                if row + sum(each.menu == menu for each in keyed) > 21:
                    row, column = 0, column + 3
                    grid.setColumnMinimumWidth(column - 1, 16)
                grid.addWidget(parts.label(menu, "lead"), row, column, 1, 2)
                row += 1
            key = spelt_key(command.action)
            grid.addWidget(parts.label(key, "strong"), row, column)
            grid.addWidget(parts.label(command.action.text(), "muted"), row, column + 1)
            row += 1
        note = parts.label("Single letters do nothing while you are typing.", "muted")
        self.setLayout(parts.column(grid, note, margin=20, gap=16))
