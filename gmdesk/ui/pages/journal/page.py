"""The whole journal: searched, filtered by tool, and written in."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

from PySide6.QtWidgets import QCheckBox, QLineEdit

from gmdesk.campaign import journal
from gmdesk.campaign.actions import journal as journal_actions
from gmdesk.campaign.journal import JournalEntry, Topic
from gmdesk.campaign.state import Campaign
from gmdesk.rules.calendar import DAY, time_of_day
from gmdesk.ui.shell.desk import Desk
from gmdesk.ui.shell.panel import Panel
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.fields import Combo, Flag, Notes, titled
from gmdesk.ui.widgets.form import Field, Form
from gmdesk.ui.widgets.table import Column, Table

Numbered = tuple[int, JournalEntry]
AT_FIRST = 250  # entries that are listed
TOOLS = {None: "Every tool"} | titled(Topic) | {Topic.MAPS: "City"}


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
        self.entries = Table(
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
                Column("public", "Players", width=70, value=self._known, tint=lambda _: "muted"),
            ],
            key=lambda row: row[0],
            empty="Every roll and event is written here as you play.",
            sortable=False,
        )
        self.entries.chosen_changed.connect(self._show_chosen)
        self.entries.delete_pressed.connect(lambda _: self._rewrite(text=""))
        self._detail = parts.label(role="muted", wrap=True)
        self._detail.setMaximumHeight(110)
        self.note = Form(
            [
                Field("text", "This note (empty it to strike it out)", Notes(lines=2)),
                Field("public", "The players’ recap includes it", Flag()),
            ],
            self._rewrite,
        )
        self.writing = QLineEdit(placeholderText="Write a note, then press Enter")
        self.writing.setAccessibleName("New note")
        self.writing.returnPressed.connect(self._write)
        self.public = QCheckBox("For the players too")
        self._most, self.older = AT_FIRST, parts.button("Older entries", self._show_older)
        recaps = (
            parts.command_button(desk.commands[f"journal.{n}"]) for n in ("recap", "player_recap")
        )
        self.setLayout(
            parts.column(
                parts.row((self.search, 1), self.tool, self.older, *recaps),
                (self.entries, 1),
                self._detail,
                self.note,
                parts.row((self.writing, 1), self.public, parts.button("Add", self._write)),
                margin=10,
            )
        )

    def _show_older(self) -> None:
        self._most *= 4
        self.refresh()

    def _when(self, row: Numbered) -> str:
        minutes = row[1].minutes
        return f"{self.document.campaign.calendar.short(minutes // DAY)}, {time_of_day(minutes)}"

    @staticmethod
    def _known(row: Numbered) -> str:
        return (
            "Secret" if not row[1].public else "Know" if row[1].public == row[1].text else "In part"
        )

    def _write(self) -> None:
        if self.document.do(
            journal_actions.write_note, self.writing.text(), self.public.isChecked()
        ):
            self.writing.clear()

    def _rewrite(self, **change: Any) -> None:
        if self.entries.chosen and self.entries.chosen[1].topic is Topic.NOTES:
            at, entry = self.entries.chosen
            wanted = {"text": entry.text, "public": bool(entry.public)} | change
            with self.document.merging((at, *change)):
                self.document.do(journal_actions.rewrite_note, at, **wanted)

    def watched(self, campaign: Campaign) -> tuple[object, ...]:
        return campaign.journal, campaign.calendar

    def refresh(self) -> None:
        rows: Iterable[Numbered] = journal.newest_first(self.document.campaign.journal)
        if tool := self.tool.chosen:
            rows = (row for row in rows if row[1].topic is tool)
        if words := self.search.text().casefold().split():
            rows = (row for row in rows if all(map(row[1].text.casefold().__contains__, words)))
        found = list(islice(rows, self._most + 1))
        self.entries.fill(found[: self._most])
        self.older.setVisible(len(found) > self._most)
        self._show_chosen()

    def _show_chosen(self) -> None:
        at, entry = self.entries.chosen or (0, None)
        is_note = entry is not None and entry.topic is Topic.NOTES
        self.note.setVisible(is_note)
        self._detail.setVisible(entry is not None and not is_note)
        if entry:
            self.note.fill({"text": entry.text, "public": bool(entry.public)}, at)
            self._detail.setText(f"{entry.text}\n{journal.rolls_text(entry)}".strip()[:1500])
