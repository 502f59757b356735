"""Editing encounter tables. A draft with a gap, an overlap or a loop is named, and not yet kept."""

from typing import Any

from PySide6.QtWidgets import QApplication

from gmdesk.campaign import effects
from gmdesk.campaign.actions.maps import encounter_tables
from gmdesk.campaign.history import as_refusal
from gmdesk.campaign.state import Campaign
from gmdesk.files import bundled, spreadsheet
from gmdesk.files.importers import encounter_tables as encounter_table_files
from gmdesk.rules.encounters import tables as rules
from gmdesk.rules.encounters.tables import TableEntry
from gmdesk.rules.model import Refusal
from gmdesk.ui.shell.desk import Desk
from gmdesk.ui.shell.panel import Panel
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.effects_editor import EffectsEditor
from gmdesk.ui.widgets.fields import Choice, Flag, Number, Text
from gmdesk.ui.widgets.form import Field, Form
from gmdesk.ui.widgets.table import Column, Table

Numbered = tuple[int, TableEntry]


class TableEditor(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.document)
        self._desk = desk
        self._stored: rules.EncounterTable | None = None
        self._draft: dict[str, Any] = {}
        self.tables = Table(
            "Encounter tables",
            [
                Column("name", "Table"),
                Column("sides", "Die", width=54, value=lambda t: f"d{t.sides}"),
            ],
            empty="No tables yet.",
        )
        self.tables.chosen_changed.connect(self.refresh)
        self.tables.delete_pressed.connect(self._delete)
        self.heads = [
            Form([field], self._change)
            for field in (Field("name", "Name", Text()), Field("sides", "Sides", Number(2, 1000)))
        ]
        onward = Choice(
            lambda: (
                {None: ""}
                | {table.id: table.name for table in desk.document.campaign.encounter_tables}
            )
        )

        self.entries = Table(
            "Entries",
            [
                Column(
                    "roll",
                    "Roll",
                    width=66,
                    value=lambda row: rules.range_text(row[1].low, row[1].high),
                ),
                Column("text", "You meet…"),
                Column("morale", "Morale", Number(0, 20), 64),
                Column("guards", "Guards", Flag(), 62),
                Column("then", "Then roll on", onward, 112),
            ],
            self._edit_entry,
            key=lambda row: row[0],
            sortable=False,
        )
        self.entries.chosen_changed.connect(self._show_draft)
        self.entries.delete_pressed.connect(self._remove_entry)
        self.problem = parts.label(role="bad", wrap=True)
        self.effects = EffectsEditor(
            lambda kind: effects.targets(desk.document.campaign, kind),
            lambda listed: self._edit_entry(self.entries.chosen, effects=listed),
        )
        more = parts.menu_button("More", icon="more", role="flat")
        more.menu().addAction("Import a CSV or xlsx file…", desk.commands["file.import"].trigger)
        more.menu().addAction("Export this table…", self._export)
        more.menu().addAction(
            "Add any missing starter tables",
            lambda: self.document.do(encounter_tables.add_starter_tables, bundled.starter_tables()),
        )
        more.menu().addAction("Delete this table", self._delete)
        left = parts.column(
            (self.tables, 1),
            parts.row(parts.button("New table", self._add, icon="plus"), None, more),
        )
        self.paste = parts.button("Paste entries", self._paste, icon="copy")
        self.paste.setToolTip("Replace the entries with a list copied from a blog or a spreadsheet")
        tools = parts.row(
            (self.heads[0], 1),
            self.heads[1],
            self.paste,
            parts.button("Add an entry", self._add_entry, icon="plus", role="flat"),
            parts.button("Remove the entry", self._remove_entry, icon="minus", role="flat"),
        )
        beside = parts.scrolled(
            parts.column(parts.label("When this entry is shown", "heading"), self.effects, None),
            width=220,
        )
        self._detail = parts.framed(
            parts.column(tools, self.problem, (parts.row((self.entries, 1), beside), 1))
        )
        self.setLayout(parts.row(parts.framed(left, width=200), (self._detail, 1), gap=10))

    def _add(self) -> None:
        if self.document.do(encounter_tables.add_table):
            self.tables.choose(self.document.campaign.encounter_tables[-1].id)
            self.heads[0].begin_typing("name")

    def _delete(self) -> None:
        if self._stored:
            self.document.do(encounter_tables.delete_table, self._stored.id)

    def _export(self) -> None:
        if table := self._stored:
            rows = encounter_table_files.rows_of(table, self.document.campaign.encounter_tables)
            self._desk.dialogs.export(
                table.name, spreadsheet.KINDS, lambda path: spreadsheet.write(path, "Table", rows)
            )

    def _change(self, **change: Any) -> None:
        """Keep the draft as soon as it is sound."""
        self._draft |= change
        try:
            with as_refusal():
                table = rules.EncounterTable(**self._draft)
            if not self.document.do(encounter_tables.store_table, table):
                raise Refusal(self.document.refusal)
            self._complain("")
        except Refusal as refusal:
            self._complain(f"{refusal} Until that is mended, the table stays as it was.")
        self._show_draft()

    def _complain(self, text: str) -> None:
        self.problem.setText(text)
        self.problem.setVisible(bool(text))

    def _edit_entry(self, row: Numbered, **change: Any) -> None:
        entries = list(self._draft["entries"])
        try:
            with as_refusal():
                if "roll" in change:
                    change = dict(
                        zip(("low", "high"), rules.parse_range(change["roll"]), strict=True)
                    )
                entries[row[0]] = row[1].but(**change)
        except Refusal as refusal:
            self._complain(f"Row {row[0] + 1}: {refusal}")
        else:
            self._change(entries=tuple(entries))

    def _add_entry(self) -> None:
        entries = self._draft["entries"]
        face = min(1000, max((entry.high for entry in entries), default=0) + 1)
        self._change(
            entries=(*entries, TableEntry(low=face, high=face)),
            sides=max(face, self._draft["sides"]),
        )
        self.entries.choose(len(entries))

    def _remove_entry(self) -> None:
        if self.entries.chosen:
            at, entries = self.entries.chosen[0], self._draft["entries"]
            self._change(entries=entries[:at] + entries[at + 1 :])

    def _paste(self) -> None:
        try:
            with as_refusal():
                pasted = encounter_table_files.read(
                    encounter_table_files.split(QApplication.clipboard().text()),
                    self._draft["name"],
                )
                entries = pasted.entries(self.document.campaign.encounter_tables)
        except Refusal as refusal:
            self._complain(f"Nothing was pasted: {refusal}")
        else:
            self._change(entries=entries, sides=pasted.sides)

    def watched(self, campaign: Campaign) -> tuple[object, ...]:
        return campaign.encounter_tables, *effects.target_lists(campaign)

    def refresh(self) -> None:
        self.tables.fill(self.document.campaign.encounter_tables, always_chosen=True)
        if self.tables.chosen != self._stored:
            self._stored = self.tables.chosen
            self._draft = dict(self._stored or {})
            self._complain("")
        self._detail.setVisible(self._stored is not None)
        self._show_draft()

    def _show_draft(self) -> None:
        if self._draft:
            for head in self.heads:
                head.fill(self._draft, self._draft["id"])
            self.entries.fill(list(enumerate(self._draft["entries"])), always_chosen=True)
            at, entry = self.entries.chosen or (0, None)
            self.effects.setVisible(entry is not None)
            self.effects.fill(entry.effects if entry else (), (self._draft["id"], at))
