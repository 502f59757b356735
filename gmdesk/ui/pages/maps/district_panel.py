"""Beside the map: the chosen district's level and why, the ways there, and its settings."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout, QLabel, QToolButton, QWidget

from gmdesk.campaign.actions.maps import places as actions
from gmdesk.campaign.actions.maps import travel
from gmdesk.files import bundled
from gmdesk.rules.defcon import CONDITIONS, Level
from gmdesk.rules.maps import defcon_levels
from gmdesk.rules.maps.districts import District, Map
from gmdesk.rules.maps.routes import Route
from gmdesk.ui.mapview.marks import LEVEL_COLOURS
from gmdesk.ui.pages.maps.destinations import ShowEncounterTable
from gmdesk.ui.pages.maps.play_tools import route_text
from gmdesk.ui.shell.document import Document
from gmdesk.ui.shell.navigation import Navigation
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.fields import Choice, Flag, Notes, Number, Text, titled
from gmdesk.ui.widgets.form import Field, Form

SHIFT = Choice(
    {steps: f"{steps:+}".replace("-", "−") if steps else "No change" for steps in range(-3, 4)}
)


class DistrictPanel(QWidget):
    district: District

    def __init__(self, document: Document, navigation: Navigation) -> None:
        super().__init__()
        self.document = document
        self.why, self._odds = (
            parts.label(role="strong", wrap=True),
            parts.label(role="muted", wrap=True),
        )
        self.levels: dict[Level, QToolButton] = {}
        for level in Level:
            self.levels[level] = chip = parts.wide(
                parts.button(level.title(), partial(self._set_level, level))
            )
            chip.setCheckable(True)
            chip.setToolTip(f"Make {level} its base level")
            chip.setStyleSheet(
                "QToolButton "
                f"{{ padding: 5px 0; border-bottom: 3px solid {LEVEL_COLOURS[level]}; }}"
            )
        self.raid = parts.button(
            "Raid it", lambda: self.document.do(actions.raid, self.district.id)
        )
        self.go = {
            safest: parts.wide(parts.button("", partial(self._travel, safest)))
            for safest in (False, True)
        }
        self.put = parts.button(
            "Put the party here", lambda: self.document.do(actions.place_party, self.district.id)
        )
        self.seen = Form(
            [
                Field("revealed", "The players see it", Flag()),
                Field("level_revealed", "They see its level too", Flag()),
                Field("broken", "Its people are broken (white)", Flag()),
                Field("local", "The party are locals here", Flag()),
            ],
            self._edit,
        )
        self._moods: list[QLabel] = []
        moods = QGridLayout()
        moods.setVerticalSpacing(3)
        moods.setColumnStretch(1, 1)
        for row, heading in enumerate(bundled.moods()[Level.BLUE]):
            self._moods.append(parts.label(wrap=True))
            moods.addWidget(parts.label(heading, "muted"), row, 0, parts.TOP)
            moods.addWidget(self._moods[-1], row, 1)
        tables = Choice(
            lambda: {table.id: table.name for table in document.campaign.encounter_tables}
        )
        self.form = Form(
            [
                Field("name", "Name", Text()),
                Field("table_id", "Table", tables),
                Field("guards", "Its guards", Choice({None: "As the district"} | titled(Level))),
                Field("night_shift", "At night", SHIFT),
                Field("local_shift", "For locals", SHIFT),
                Field("crossing", "Crossing", Number(1, 10_000, " min")),
                Field("notes", "Secret notes", Notes()),
            ],
            self._edit,
        )
        self._beside = parts.label(role="muted", wrap=True)
        table = parts.button(
            "Open its table", lambda: navigation.go(ShowEncounterTable(self.district.table_id))
        )
        self.setLayout(
            parts.column(
                self.why,
                self._odds,
                parts.row(*self.levels.values(), gap=3),
                *self.go.values(),
                parts.row(self.raid, self.put, None),
                self.seen,
                parts.card(moods),
                self.form,
                self._beside,
                parts.row(
                    table,
                    None,
                    parts.delete_button("Delete the district", self._delete),
                ),
            )
        )

    def _edit(self, **change: Any) -> None:
        if change.get("level_revealed"):
            change["revealed"] = True
        self.document.editor(actions.edit_district, self.district.id)(**change)

    def _set_level(self, level: Level) -> None:
        self.document.do(actions.set_level, self.district.id, level)
        self._check_base()

    def _check_base(self) -> None:
        for level, chip in self.levels.items():
            chip.setChecked(level is self.district.base)

    def _travel(self, safest: bool) -> None:
        self.document.roll(travel.travel, self.district.id, safest)

    def _delete(self) -> None:
        from gmdesk.campaign.actions.maps import shapes  # which needs the geometry library

        self.document.do(shapes.delete_district, self.district.id)

    def fill(self, area: Map, district: District) -> Route | None:
        """Returns the quickest way there, for the map to draw."""
        self.district, campaign = district, self.document.campaign
        force = defcon_levels.in_force(area, district, campaign.minutes)
        condition = CONDITIONS[force.level]
        self.why.setText(force.why[0].upper() + force.why[1:])
        self._odds.setText(
            f"Encounters: {condition.odds}."
            + (f" Morale {condition.morale:+}." if condition.morale else "")
        )
        self._check_base()
        for label, text in zip(self._moods, bundled.moods()[force.level].values(), strict=True):
            label.setText(text)
        for form in (self.seen, self.form):
            form.fill(dict(district), (area.id, district.id))
        names = ", ".join(each.name for each in area.neighbours(district.id))
        self._beside.setText(f"Next to {names}." if names else "No way leads here.")
        here = district.id == campaign.whereabouts.district_id
        self.put.setVisible(not here)
        quickest, safest = (
            None if here else travel.route_to(campaign, district.id, safest=s)
            for s in (False, True)
        )
        one_way = (
            quickest is not None and safest is not None and quickest.districts == safest.districts
        )
        for route, button, name in (
            (quickest, self.go[False], "Go there" if one_way else "Quickest"),
            (None if one_way else safest, self.go[True], "Safest"),
        ):
            button.setVisible(route is not None)
            if route:
                button.setText(f"{name}: {route_text(route)}")
                button.setAccessibleName(button.text())
                button.setToolTip(parts.tip(" → ".join(each.name for each in route.districts)))
        return quickest
