"""The whole journal: searched, filtered by tool, and written in."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

from PySide6.QtWidgets import QCheckBox, QLineEdit

from gmdesk.campaign import journal
from gmdesk.campaign.actions.journal import rewrite_note, write_note
from gmdesk.campaign.journal import JournalEntry, Topic
from gmdesk.campaign.state import Campaign
from gmdesk.rules.calendar import DAY, time_of_day
from gmdesk.ui.shell.desk import Desk
from gmdesk.ui.shell.panel import Panel
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.fields import Combo, Flag, Notes, titled
from gmdesk.ui.widgets.form import Field, Form
from gmdesk.ui.widgets.table import Column, Table

NumberedEntry = tuple[int, JournalEntry]  # with its index in the journal
LISTED_AT_FIRST = 250  # entries
TOOLS = {None: "Every tool"} | titled(Topic) | {Topic.MAPS: "City"}


def _what_players_know(row: NumberedEntry) -> str:
    _, entry = row
    if not entry.public:
        return "Secret"
    return "Know" if entry.public == entry.text else "In part"


def _has_every_word(entry: JournalEntry, words: list[str]) -> bool:
    text = entry.text.casefold()
    return all(word in text for word in words)


class JournalPage(Panel):
    """The journal's entries, newest first, over a line for writing a note."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.document)
        self.search = QLineEdit(placeholderText="Search the journal", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the journal")
        self.search.textChanged.connect(self.refresh)
        self.tool = Combo()
        self.tool.setAccessibleName("Tool")
        self.tool.setMinimumWidth(120)
        self.tool.offer(TOOLS, None)
        self.tool.activated.connect(self.refresh)
        self.entries = self._build_table()
        self.entries.chosen_changed.connect(self._show_chosen)
        self.entries.delete_pressed.connect(lambda _: self._edit_note(text=""))
        self._detail = parts.label(role="muted", wrap=True)
        self._detail.setMaximumHeight(110)
        self.note = Form(
            [
                Field("text", "This note (empty it to strike it out)", Notes(lines=2)),
                Field("public", "The players’ recap includes it", Flag()),
            ],
            self._edit_note,
        )
        self.writing = QLineEdit(placeholderText="Write a note, then press Enter")
        self.writing.setAccessibleName("New note")
        self.writing.returnPressed.connect(self._add_note)
        self.public = QCheckBox("For the players too")
        self._limit = LISTED_AT_FIRST
        self.older = parts.button("Older entries", self._show_older)
        recaps = (
            parts.command_button(desk.commands[f"journal.{name}"])
            for name in ("recap", "player_recap")
        )
        self.setLayout(
            parts.column(
                parts.row((self.search, 1), self.tool, self.older, *recaps),
                (self.entries, 1),
                self._detail,
                self.note,
                parts.row((self.writing, 1), self.public, parts.button("Add", self._add_note)),
                margin=10,
            )
        )

    def _build_table(self) -> Table:
        return Table(
            "Journal",
            [
                Column("when", "When", width=150, value=self._when, tint=lambda _: "muted"),
                Column(
                    "tool",
                    "Tool",
                    width=76,
                    value=lambda row: TOOLS[row[1].topic],
                    tint=lambda _: "muted",
                ),
                Column("text", "What happened", value=lambda row: " ".join(row[1].text.split())),
                Column(
                    "public", "Players", width=70, value=_what_players_know, tint=lambda _: "muted"
                ),
            ],
            key=lambda row: row[0],
            empty="Every roll and event is written here as you play.",
            sortable=False,
        )

    def show_entry(self, index: int) -> None:
        """Choose an entry, however old it is and whatever was being searched for."""
        self._limit = max(self._limit, journal.length(self.document.campaign.journal) - index)
        self.tool.offer(TOOLS, None)
        self.search.clear()
        self.refresh()
        self.entries.choose(index)

    def _show_older(self) -> None:
        self._limit *= 4
        self.refresh()

    def _when(self, row: NumberedEntry) -> str:
        minutes = row[1].minutes
        return f"{self.document.campaign.calendar.short(minutes // DAY)}, {time_of_day(minutes)}"

    def _add_note(self) -> None:
        if self.document.do(write_note, self.writing.text(), self.public.isChecked()):
            self.writing.clear()

    def _edit_note(self, **change: Any) -> None:
        """Change the chosen entry, if it is a note. Edits to one field undo as one step."""
        if self.entries.chosen and self.entries.chosen[1].topic is Topic.NOTES:
            index, entry = self.entries.chosen
            fields = {"text": entry.text, "public": bool(entry.public)} | change
            with self.document.merging((index, *change)):
                self.document.do(rewrite_note, index, **fields)

    def watched(self, campaign: Campaign) -> tuple[object, ...]:
        return campaign.journal, campaign.calendar

    def refresh(self) -> None:
        rows: Iterable[NumberedEntry] = journal.newest_first(self.document.campaign.journal)
        if tool := self.tool.chosen:
            rows = (row for row in rows if row[1].topic is tool)
        if words := self.search.text().casefold().split():
            rows = (row for row in rows if _has_every_word(row[1], words))
        found = list(islice(rows, self._limit + 1))
        self.entries.fill(found[: self._limit])
        self.older.setVisible(len(found) > self._limit)
        self._show_chosen()

    def _show_chosen(self) -> None:
        """Under the table, show a note in its form, or any other entry in full with its rolls."""
        index, entry = self.entries.chosen or (0, None)
        is_note = entry is not None and entry.topic is Topic.NOTES
        self.note.setVisible(is_note)
        self._detail.setVisible(entry is not None and not is_note)
        if entry:
            self.note.fill({"text": entry.text, "public": bool(entry.public)}, index)
            self._detail.setText(f"{entry.text}\n{journal.rolls_text(entry)}".strip()[:1500])
