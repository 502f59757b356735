"""Editing encounter tables. A draft with a gap, an overlap or a loop is named, and not yet kept."""

from typing import Any

from PySide6.QtWidgets import QApplication, QWidget

from gmdesk.campaign import effects
from gmdesk.campaign.actions.maps import encounter_tables
from gmdesk.campaign.history import as_refusal
from gmdesk.campaign.state import Campaign
from gmdesk.files import bundled, spreadsheet
from gmdesk.files.importers.encounter_tables import read, rows_of, split
from gmdesk.rules.encounters.tables import EncounterTable, TableEntry, parse_range, range_text
from gmdesk.rules.model import Refusal
from gmdesk.ui.shell.desk import Desk
from gmdesk.ui.shell.panel import Panel
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.effects_editor import EffectsEditor
from gmdesk.ui.widgets.fields import Choice, Flag, Number, Text
from gmdesk.ui.widgets.form import Field, Form
from gmdesk.ui.widgets.table import Column, Table

NumberedEntry = tuple[int, TableEntry]  # an entry, after its index in the table


class TableEditor(Panel):
    """The encounter tables, beside a draft of the chosen one that is stored when it is valid."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.document)
        self._desk = desk
        self._stored: EncounterTable | None = None
        self._draft: dict[str, Any] = {}
        table_list = self._build_table_list()
        self._detail = self._build_detail()
        self.setLayout(parts.row(table_list, (self._detail, 1), gap=10))

    def _build_table_list(self) -> QWidget:
        self.tables = Table(
            "Encounter tables",
            [
                Column("name", "Table"),
                Column("sides", "Die", width=54, value=lambda table: f"d{table.sides}"),
            ],
            empty="No tables yet.",
        )
        self.tables.chosen_changed.connect(self.refresh)
        self.tables.delete_pressed.connect(self._delete)
        more = parts.menu_button("More", icon="more", role="flat")
        more.menu().addAction(
            "Import a CSV or xlsx file…", self._desk.commands["file.import"].trigger
        )
        more.menu().addAction("Export this table…", self._export)
        more.menu().addAction(
            "Add any missing starter tables",
            lambda: self.document.do(encounter_tables.add_starter_tables, bundled.starter_tables()),
        )
        more.menu().addAction("Delete this table", self._delete)
        buttons = parts.row(parts.button("New table", self._add, icon="plus"), None, more)
        return parts.framed(parts.column((self.tables, 1), buttons), width=200)

    def _build_entries(self) -> Table:
        next_table = Choice(
            lambda: (
                {None: ""}
                | {table.id: table.name for table in self.document.campaign.encounter_tables}
            )
        )

        return Table(
            "Entries",
            [
                Column(
                    "roll",
                    "Roll",
                    width=66,
                    value=lambda row: range_text(row[1].low, row[1].high),
                ),
                Column("text", "You meet…"),
                Column("morale", "Morale", Number(0, 20), 64),
                Column("guards", "Guards", Flag(), 62),
                Column("then", "Then roll on", next_table, 112),
            ],
            self._edit_entry,
            key=lambda row: row[0],
            sortable=False,
        )

    def _build_detail(self) -> QWidget:
        """The chosen table: its name and die, its entries, and the chosen entry's effects."""
        self.name_form = Form([Field("name", "Name", Text())], self._edit_draft)
        self.sides_form = Form([Field("sides", "Sides", Number(2, 1000))], self._edit_draft)
        self.entries = self._build_entries()
        self.entries.chosen_changed.connect(self._show_draft)
        self.entries.delete_pressed.connect(self._remove_entry)
        self.problem = parts.label(role="bad", wrap=True)
        self.effects = EffectsEditor(
            lambda kind: effects.targets(self.document.campaign, kind),
            lambda listed: self._edit_entry(self.entries.chosen, effects=listed),
        )
        self.paste = parts.button("Paste entries", self._paste, icon="copy")
        self.paste.setToolTip("Replace the entries with a list copied from a blog or a spreadsheet")
        tools = parts.row(
            (self.name_form, 1),
            self.sides_form,
            self.paste,
            parts.button("Add an entry", self._add_entry, icon="plus", role="flat"),
            parts.button("Remove the entry", self._remove_entry, icon="minus", role="flat"),
        )
        effects_column = parts.scrolled(
            parts.column(parts.label("When this entry is shown", "heading"), self.effects, None),
            width=220,
        )
        return parts.framed(
            parts.column(tools, self.problem, (parts.row((self.entries, 1), effects_column), 1))
        )

    def _add(self) -> None:
        if self.document.do(encounter_tables.add_table):
            self.tables.choose(self.document.campaign.encounter_tables[-1].id)
            self.name_form.begin_typing("name")

    def _delete(self) -> None:
        if self._stored:
            self.document.do(encounter_tables.delete_table, self._stored.id)

    def _export(self) -> None:
        if table := self._stored:
            rows = rows_of(table, self.document.campaign.encounter_tables)
            self._desk.dialogs.export(
                table.name, spreadsheet.KINDS, lambda path: spreadsheet.write(path, "Table", rows)
            )

    def _edit_draft(self, **change: Any) -> None:
        """Change the draft, and store it if it is now valid. If not, say what is wrong."""
        self._draft |= change
        try:
            with as_refusal():
                table = EncounterTable(**self._draft)
            if not self.document.do(encounter_tables.store_table, table):
                raise Refusal(self.document.refusal)
            self._show_problem("")
        except Refusal as refusal:
            self._show_problem(f"{refusal} Until that is mended, the table stays as it was.")
        self._show_draft()

    def _show_problem(self, text: str) -> None:
        self.problem.setText(text)
        self.problem.setVisible(bool(text))

    def _edit_entry(self, row: NumberedEntry, **change: Any) -> None:
        index, entry = row
        entries = list(self._draft["entries"])
        try:
            with as_refusal():
                if "roll" in change:
                    low, high = parse_range(change["roll"])
                    change = {"low": low, "high": high}
                entries[index] = entry.but(**change)
        except Refusal as refusal:
            self._show_problem(f"Row {index + 1}: {refusal}")
        else:
            self._edit_draft(entries=tuple(entries))

    def _add_entry(self) -> None:
        """Add an entry for the next face, and give the die more sides if it needs them."""
        entries = self._draft["entries"]
        face = min(1000, max((entry.high for entry in entries), default=0) + 1)
        self._edit_draft(
            entries=(*entries, TableEntry(low=face, high=face)),
            sides=max(face, self._draft["sides"]),
        )
        self.entries.choose(len(entries))

    def _remove_entry(self) -> None:
        if self.entries.chosen:
            index = self.entries.chosen[0]
            entries = self._draft["entries"]
            self._edit_draft(entries=entries[:index] + entries[index + 1 :])

    def _paste(self) -> None:
        try:
            with as_refusal():
                rows = split(QApplication.clipboard().text())
                pasted = read(rows, self._draft["name"])
                entries = pasted.entries(self.document.campaign.encounter_tables)
        except Refusal as refusal:
            self._show_problem(f"Nothing was pasted: {refusal}")
        else:
            self._edit_draft(entries=entries, sides=pasted.sides)

    def watched(self, campaign: Campaign) -> tuple[object, ...]:
        return campaign.encounter_tables, *effects.target_lists(campaign)

    def refresh(self) -> None:
        self.tables.fill(self.document.campaign.encounter_tables, always_chosen=True)
        if self.tables.chosen != self._stored:
            self._stored = self.tables.chosen
            self._draft = dict(self._stored or {})
            self._show_problem("")
        self._detail.setVisible(self._stored is not None)
        self._show_draft()

    def _show_draft(self) -> None:
        if self._draft:
            for form in (self.name_form, self.sides_form):
                form.fill(self._draft, self._draft["id"])
            self.entries.fill(list(enumerate(self._draft["entries"])), always_chosen=True)
            index, entry = self.entries.chosen or (0, None)
            self.effects.setVisible(entry is not None)
            self.effects.fill(entry.effects if entry else (), (self._draft["id"], index))
