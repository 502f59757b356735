"""The Trick monsters tab: what each does, and how much of that the players know."""

from typing import Any

from gmdesk.campaign.actions.fights import monsters as monster_actions
from gmdesk.campaign.state import Campaign
from gmdesk.rules.encounters.tables import range_text
from gmdesk.rules.model import look_up
from gmdesk.rules.pathfinder.deadly.monsters import Facet
from gmdesk.ui.shell.commands import Commands
from gmdesk.ui.shell.document import Document
from gmdesk.ui.shell.panel import Panel
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.fields import Choice, Flag, Notes, Text
from gmdesk.ui.widgets.form import Field, Form, UnsavedForm
from gmdesk.ui.widgets.table import Column, Table

_PURPOSE = (
    "A monster with a trick that ignores AC and saves, and a counter for the players to work out. "
    "Their bestiary shows only what they have seen."
)


class MonstersTab(Panel):
    def __init__(self, document: Document, commands: Commands) -> None:
        super().__init__(document)
        do, new = self.document.do, commands["fights.monster"]
        seen = Column("seen", "Seen", width=60, value=lambda m: f"{len(m.seen)} of {len(Facet)}")
        self.table = Table("Monsters", [Column("name", "Monster"), seen])
        self.table.chosen_changed.connect(self.refresh)
        drop = self.table.bin(
            "Delete the monster", lambda each: do(monster_actions.delete_monster, each.id)
        )
        fields = [Field("name", "Name", Text())]
        for facet in Facet:
            fields.append(Field(facet.value, facet.title(), Notes(lines=2)))
            fields.append(Field(f"seen_{facet}", f"The players know its {facet}", Flag()))
        self.form = Form(fields, self._edit)
        self._place: dict[str, Any] = {"table": None, "face": 1}
        self.place = UnsavedForm(
            [
                Field("table", "Encounter table", Choice(self._tables)),
                Field("face", "In place of", Choice(self._entries)),
            ],
            self._place,
            self.refresh,
            across=True,
        )
        put = parts.column(None, parts.button("Put it on the table", self._put))
        self._placing = parts.framed(parts.row((self.place, 1), put))
        left = parts.column(parts.row(parts.command_button(new), None, drop), self.table)
        right = parts.scrolled(parts.column(self.form, self._placing, None, gap=16))
        self._listed = parts.framed(parts.row(parts.framed(left, width=280), (right, 1), gap=14))
        start = parts.command_button(new, "primary")
        self._empty = parts.empty_page("skull", "Trick monsters", _PURPOSE, start)
        self.setLayout(parts.column(self._listed, self._empty))

    def _tables(self) -> dict[int, str]:
        return {each.id: each.name for each in self.document.campaign.encounter_tables}

    def _entries(self) -> dict[int, str]:
        table = look_up(self.document.campaign.encounter_tables, self._place["table"])
        entries = table.entries if table else ()
        return {each.low: f"{range_text(each.low, each.high)}: {each.text}" for each in entries}

    def _put(self) -> None:
        self.document.do(monster_actions.put_on_table, self.table.chosen.id, *self._place.values())

    def _edit(self, **change: Any) -> None:
        [(key, value)], monster = change.items(), self.table.chosen
        if key.startswith("seen_"):
            self.document.do(
                monster_actions.learn_of_monster,
                monster.id,
                Facet(key.removeprefix("seen_")),
                value,
            )
        else:
            self.document.editor(monster_actions.edit_monster, monster.id)(**change)

    def watched(self, campaign: Campaign) -> tuple[object, ...]:
        return campaign.deadly.monsters, campaign.encounter_tables

    def refresh(self) -> None:
        monsters, place = self.document.campaign.deadly.monsters, self._place
        self.table.fill(sorted(monsters, key=lambda each: each.id), always_chosen=True)
        self._listed.setVisible(bool(monsters))
        self._empty.setVisible(not monsters)
        if monster := self.table.chosen:
            known = {f"seen_{facet}": facet in monster.seen for facet in Facet}
            self.form.fill(dict(monster) | known, monster.id)
        for key, options in (("table", self._tables), ("face", self._entries)):
            place[key] = place[key] if place[key] in options() else next(iter(options()), None)
        self.place.fill(place)
        self._placing.setVisible(place["table"] is not None)
