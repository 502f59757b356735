"""The Allies tab: the roster edited in place, and the chosen ally's details beside it."""

from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QIcon, QPainter, QPixmap

from gmdesk.campaign.actions.allies import roster
from gmdesk.campaign.state import Campaign
from gmdesk.rules.pathfinder.allies.roster import SCORES, Absence, Ally
from gmdesk.rules.pathfinder.levels import TIERS
from gmdesk.ui.drawing import portrait
from gmdesk.ui.pages.allies.day_field import Days
from gmdesk.ui.shell.desk import Desk
from gmdesk.ui.shell.panel import Panel
from gmdesk.ui.widgets import painting, parts
from gmdesk.ui.widgets.fields import Choice, Flag, Notes, Number, Several, Text, Words
from gmdesk.ui.widgets.form import Field, Form
from gmdesk.ui.widgets.table import Column, Table

_RANKS = {0: "commoner", 4: "local leader", 10: "godlike"}
TIER = Choice(
    {None: "None: level as typed"}
    | {t: f"{t}: {_RANKS[t]}" if t in _RANKS else str(t) for t in TIERS}
)


class AlliesTab(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.document)
        self._desk = desk
        self._levels: dict[int, int] = {}
        self.table = Table(
            "Allies",
            [
                Column("name", "Ally"),
                Column("class_name", "Class", width=78),
                Column(
                    "level", "Level", Number(1, 40), 54, value=lambda ally: self._levels[ally.id]
                ),
                *(
                    Column(field, ability.title(), Number(1, 99), 46)
                    for ability, field in SCORES.items()
                ),
                Column("tags", "Tags", Words(), 120),
            ],
            lambda ally, **change: self.document.do(roster.edit_ally, ally.id, **change),
            empty="Add an ally, or import or paste a table with a name and a level for each.",
        )
        self.table.chosen_changed.connect(self._show_chosen)
        self.face = parts.button(
            "Choose a portrait", self._choose_portrait, icon="picture", role="flat"
        )
        self.face.setIconSize(QSize(56, 56))
        self._name = parts.ElidedLabel(role="lead")
        self._no_face = parts.button(
            "Remove the portrait", lambda: self._edit(portrait=""), icon="close", role="flat"
        )
        self.form = Form(
            [
                Field("tier", "Tier", TIER, "With a tier, the level follows the party’s."),
                Field(
                    "leader",
                    "Serves",
                    Choice(
                        lambda: (
                            {None: "Nobody"} | {m.id: m.name for m in desk.document.campaign.party}
                        )
                    ),
                    "A cohort’s level comes from the leader’s Leadership score.",
                ),
                Field("follower", "As a follower, not a cohort", Flag()),
                Field("office", "Office", Text("None"), "An office takes seven days a month."),
                Field("duty_from", "Duty from day", Number(1, 1000)),
                Field(
                    "deputy",
                    "Deputy",
                    Choice(lambda: {None: "None"} | self._others()),
                    "The deputy does the duty instead.",
                ),
                Field("apart", "Never with", Several(self._others)),
                Field("notes", "Secret notes", Notes()),
            ],
            self._edit,
        )

        days = Days(lambda: desk.document.campaign)
        self.away = Table(
            "Absences",
            [
                Column("first", "Away from", days, 88),
                Column("last", "To", days, 88),
                Column("why", "Why"),
            ],
            self._edit_absence,
            key=lambda row: row[0],
            sortable=False,
        )
        self.away.setFixedHeight(120)
        self.away.delete_pressed.connect(self._remove_absence)
        absences = parts.row(
            parts.button("Add an absence", self._add_absence, icon="plus"),
            None,
            parts.button("Remove the absence", self._remove_absence, icon="minus", role="flat"),
        )
        self.history = parts.label(role="muted", wrap=True)
        inside = parts.column(
            parts.row(self.face, (self._name, 1), self._no_face),
            self.form,
            self.away,
            absences,
            parts.label("History", "heading"),
            self.history,
            None,
        )
        inside.setContentsMargins(0, 0, 4, 0)
        self._detail = parts.scrolled(inside, width=292)
        bar = parts.row(
            (self.table.search_box("Filter the allies"), 1),
            *(
                parts.command_button(desk.commands[name])
                for name in ("allies.add", "file.import", "allies.paste", "allies.export")
            ),
            self.table.bin(
                "Delete the ally", lambda ally: self.document.do(roster.delete_ally, ally.id)
            ),
        )
        self.setLayout(parts.row((parts.column(bar, (self.table, 1)), 1), self._detail, gap=10))

    def _others(self) -> dict[int, str]:
        chosen = self.table.chosen
        return {
            a.id: a.name
            for a in self.document.campaign.board.allies
            if not chosen or a.id != chosen.id
        }

    def _edit(self, **change: Any) -> None:
        if "apart" in change:
            self.document.do(roster.keep_apart, self.table.chosen.id, change["apart"])
        else:
            self.document.editor(roster.edit_ally, self.table.chosen.id)(**change)

    def _choose_portrait(self) -> None:
        edit = partial(self.document.do, roster.edit_ally, self.table.chosen.id)
        self._desk.dialogs.ask_picture("Choose a portrait", lambda asset: edit(portrait=asset))

    def _add_absence(self) -> None:
        today = self.document.campaign.today
        self._edit(away=(*self.table.chosen.away, Absence(first=today, last=today + 6)))

    def _edit_absence(self, row: tuple[int, Absence], **change: Any) -> None:
        away: list[object] = list(self.table.chosen.away)
        if "first" in change:
            change["last"] = change["first"] + row[1].last - row[1].first
        away[row[0]] = dict(row[1]) | change
        self._edit(away=away)

    def _remove_absence(self) -> None:
        if self.away.chosen:
            self._edit(
                away=[
                    each
                    for at, each in enumerate(self.table.chosen.away)
                    if at != self.away.chosen[0]
                ]
            )

    def watched(self, campaign: Campaign) -> tuple[object, ...]:
        return campaign.scheduled

    def refresh(self) -> None:
        self._levels |= self.document.campaign.schedule().levels
        self.table.fill(self.document.campaign.board.allies, always_chosen=True)
        self._show_chosen()

    def _show_chosen(self) -> None:
        ally: Ally | None = self.table.chosen
        campaign = self.document.campaign
        self._detail.setVisible(ally is not None)
        if ally is None:
            return
        face = painting.blank_image(112, 112)
        with QPainter(face) as painter:
            painter.setRenderHints(painting.SMOOTH)
            portrait.paint(
                painter,
                QRectF(face.rect()),
                ally.name,
                self._desk.pictures.load(ally.portrait) if ally.portrait else None,
            )
        self.face.setProperty("tinted", None)
        self.face.setIcon(QIcon(QPixmap.fromImage(face)))
        self._no_face.setVisible(bool(ally.portrait))
        self._name.setText(ally.name)
        apart = tuple(
            other
            for pair in campaign.board.apart
            if ally.id in pair
            for other in pair
            if other != ally.id
        )
        self.form.fill(dict(ally) | {"apart": apart}, ally.id)
        self.form.offer(
            follower=ally.leader is not None,
            tier=ally.leader is None,
            duty_from=bool(ally.office),
            deputy=bool(ally.office),
        )
        self.away.fill(list(enumerate(ally.away)))
        past = [
            f"{campaign.calendar.short(r.home)}: {r.mission}, {r.result}"
            for r in campaign.board.reports
            if ally.id in r.team
        ]
        self.history.setText("\n".join(reversed(past)) or "No missions yet.")
