"""The Characters tab: a new character in one click, their advances, and their slots."""

from functools import partial

from PySide6.QtWidgets import QLineEdit

from gmdesk.campaign.actions import party
from gmdesk.campaign.actions.fights import characters, deadly_tables
from gmdesk.campaign.state import Campaign
from gmdesk.files import bundled
from gmdesk.rules.model import look_up
from gmdesk.rules.party import Member
from gmdesk.rules.pathfinder.deadly import characters as character_rules
from gmdesk.rules.pathfinder.deadly.characters import QuickCharacter
from gmdesk.rules.pathfinder.deadly.tables import TableRow
from gmdesk.ui.shell.desk import Desk
from gmdesk.ui.shell.panel import Panel
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.fields import Number
from gmdesk.ui.widgets.form import Field, Form
from gmdesk.ui.widgets.table import Column, Table


def _told(advance: TableRow) -> str:
    return f"{advance.text} {', '.join(advance.more)}".strip()


class CharactersTab(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.document)
        self._desk = desk
        do = self.document.do
        self._known: set[int] = set()
        self.party = Table(
            "The party",
            [Column("name", "Character"), Column("level", "Level", Number(1, 20), 56)],
            lambda member, **change: do(party.edit_member, member.id, **change),
            empty="3d6 in order, a class that suits the rolls, and whatever gear turns up.",
        )
        self.party.chosen_changed.connect(self.refresh)
        self.slots_setting = Form(
            [Field("carried", "Slots besides the hand", Number(0, 12))],
            self.document.editor(deadly_tables.set_up_deadly_play),
        )
        new = parts.wide(parts.command_button(desk.commands["fights.character"], "primary"))
        self.title, self.figures = parts.ElidedLabel(role="lead"), parts.hint()
        self._level_up = parts.button("Gains a level", lambda: do(characters.gain_level, self._id))
        head = parts.row(
            (self.title, 1), self._level_up, parts.button("Falls…", self._fall, icon="skull")
        )
        self._offers, self.learnt = parts.column(gap=6), parts.hint()
        self.slots = Table(
            "Slots",
            [
                Column(
                    "slot", "Slot", width=90, value=lambda row: "Carried" if row[0] else "In hand"
                ),
                Column("item", "Item", value=lambda row: row[1]),
            ],
            key=lambda row: row[0],
            sortable=False,
        )
        self.slots.activated.connect(lambda: self._take_in_hand())
        self.item = QLineEdit(placeholderText="Something found. Enter picks it up")
        self.item.setAccessibleName("Something found")
        self.item.returnPressed.connect(self._pick_up)
        self.waiting = parts.label(role="bad", wrap=True)
        self._leave = parts.button("Leave it", lambda: do(characters.pick_up, self._id, ""))
        carrying = parts.row(
            (self.item, 1),
            self.slots.needs_a_row(parts.button("Take in hand", self._take_in_hand)),
            self.slots.bin("Drop the item", lambda row: do(characters.drop_item, self._id, row[0])),
        )
        self._delving = parts.framed(
            parts.column(
                self._offers,
                self.learnt,
                carrying,
                parts.row((self.waiting, 1), self._leave),
                (self.slots, 1),
            )
        )
        self.slots.setMinimumHeight(150)
        self._sheet = parts.scrolled(
            parts.column(head, self.figures, (self._delving, 99), None, gap=10)
        )
        left = parts.framed(parts.column(new, self.party, self.slots_setting), width=280)
        self.setLayout(parts.row(left, (self._sheet, 99), None, gap=14))

    @property
    def _id(self) -> int:
        chosen: Member = self.party.chosen
        return chosen.id

    def _fall(self) -> None:
        member = self.party.chosen
        self._desk.dialogs.ask_line(
            f"{member.name} falls to",
            "The players will read this.",
            lambda cause: self.document.do(characters.fall, member.id, cause),
        )

    def _pick_up(self) -> None:
        if self.document.do(characters.pick_up, self._id, self.item.text()):
            self.item.clear()

    def _take_in_hand(self) -> None:
        if self.slots.chosen:
            self.document.do(characters.take_in_hand, self._id, self.slots.chosen[0])

    def watched(self, campaign: Campaign) -> tuple[object, ...]:
        return campaign.party, campaign.deadly

    def refresh(self) -> None:
        campaign = self.document.campaign
        self.party.fill(campaign.party, always_chosen=True)
        rolled, self._known = self._known, {each.id for each in campaign.deadly.characters}
        for newcomer in sorted(self._known - rolled)[-1:]:
            self.party.choose(newcomer)
        self.slots_setting.fill(dict(campaign.deadly))
        member = self.party.chosen
        self._sheet.setVisible(member is not None)
        if member:
            character = look_up(campaign.deadly.characters, member.id)
            self.title.setText(
                f"{member.name}, {character_rules.level_and_class(member, character).lower()}"
            )
            saves = (
                f"Fortitude {member.fortitude:+}, Reflex {member.reflex:+}, Will {member.will:+}"
            )
            figures = (
                f"AC {member.ac} · {member.hit_points_left} of {member.hit_points} HP · {saves}"
            )
            usual = "Only a character who was rolled here has slots and advances."
            self.figures.setText(
                f"{figures}\n{character_rules.scores_text(character) if character else usual}"
            )
            self._delving.setVisible(character is not None)
            self._level_up.setVisible(character is not None)
            if character:
                self._show(member, character)

    def _show(self, member: Member, character: QuickCharacter) -> None:
        usual = bundled.deadly_tables()
        offered = character_rules.advances_on_offer(
            deadly_tables.tables_of(self.document.campaign, usual), member, character
        )
        parts.clear(self._offers)
        if offered:
            self._offers.addWidget(parts.label("Choose an advance", "heading"))
        for at, advance in enumerate(offered):
            choose = partial(self.document.do, characters.choose_advance, usual, member.id, at)
            button = parts.button(advance.name, choose)
            button.setFixedWidth(150)
            self._offers.addLayout(parts.row(button, (parts.label(_told(advance), wrap=True), 1)))
        self.learnt.setText("\n".join(f"{each.name}: {_told(each)}" for each in character.advances))
        self.slots.fill(list(enumerate(character.items)))
        self.waiting.setText(f"Every slot is full. Drop something to take: {character.found}")
        for widget in (self.waiting, self._leave):
            widget.setVisible(bool(character.found))
