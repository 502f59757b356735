"""The City page: the map with its tools, the chosen district, the encounter, and the tables."""

from functools import partial
from importlib import import_module

from PySide6.QtWidgets import QStackedWidget, QToolButton

from gmdesk.campaign.actions.maps import places
from gmdesk.campaign.reveal.maps import map_view
from gmdesk.campaign.state import Campaign
from gmdesk.files import bundled
from gmdesk.rules.maps.districts import Map
from gmdesk.rules.model import look_up
from gmdesk.ui.pages.maps.canvas import MapCanvas
from gmdesk.ui.pages.maps.commands import TOOLS
from gmdesk.ui.pages.maps.encounter_card import EncounterCard
from gmdesk.ui.pages.maps.play_tools import Arrow, Linking, Pinning
from gmdesk.ui.pages.maps.side_panel import SidePanel
from gmdesk.ui.pages.maps.table_editor import TableEditor
from gmdesk.ui.shell.desk import Desk, Panel
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.fields import Choice, Combo, Number
from gmdesk.ui.widgets.form import Field, UnsavedForm
from gmdesk.ui.widgets.tabs import LazyWidget

SIZES = {3: "Hamlet", 6: "Small town", 9: "Town", 13: "City", 18: "Great city"}  # in districts
_PLAY_TOOLS = {"arrow": Arrow, "link": Linking, "pin": Pinning}
_SHAPE_TOOLS = {"draw": "Drawing", "reshape": "Reshaping", "split": "Splitting", "merge": "Merging"}


class Page(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        commands = desk.commands
        self.canvas = MapCanvas(desk.picture)
        self.side, self.card = SidePanel(desk, self.canvas), EncounterCard(desk)
        self.canvas.chosen.connect(self._chosen)
        self.canvas.escaped.connect(partial(self.take_tool, "arrow"))
        self.editor = LazyWidget(lambda: TableEditor(desk))
        self.maps = Combo()
        self.maps.setAccessibleName("Map")
        self.maps.setMinimumWidth(140)
        self.maps.activated.connect(lambda: self.document.do(places.switch_map, self.maps.chosen))
        self.tools: dict[str, QToolButton] = {}
        for name, text in TOOLS.items():
            self.tools[name] = parts.button(
                text, partial(self.take_tool, name), icon=name, role="flat"
            )
            self.tools[name].setCheckable(True)
        self.tables = parts.button("Tables", self.refresh)
        self.tables.setCheckable(True)
        self._hint = parts.ElidedLabel(role="muted")

        sources = [commands[f"city.{name}"] for name in ("generate", "import", "picture")]
        printing = [commands[f"city.{name}"] for name in ("print", "export", "export_players")]
        self._for_map = parts.framed(
            parts.row(
                parts.row(
                    *self.tools.values(),
                    parts.button(
                        "Fit the whole map (Home)", self.canvas.fit, icon="fit", role="flat"
                    ),
                    gap=1,
                ),
                None,
                *(
                    parts.command_button(commands[name])
                    for name in ("city.encounter", "city.shelter", "scene.city")
                ),
                gap=6,
            )
        )
        bar = parts.row(
            self.maps,
            parts.menu_button("Add a map", sources, icon="plus", role="flat"),
            self.tables,
            (self._for_map, 1),
            parts.menu_button("Print and export", printing, icon="print", role="flat"),
            gap=6,
        )
        bar.addStretch(0)
        self.wanted = {"size": 9, "seed": 1}
        self.recipe = [
            UnsavedForm([field], self.wanted)
            for field in (
                Field("size", "Size", Choice(SIZES)),
                Field(
                    "seed", "Seed", Number(0, 999_999), "The same seed and size give the same town."
                ),
            )
        ]
        self.recipe[0].setMinimumWidth(170)
        self.generate = parts.button("Generate", self._generate, role="primary")
        self._tried: object = None  # the campaign just after the last try, which the next replaces
        self._generator = parts.card(
            parts.row(
                parts.label("A new town", "strong"),
                *self.recipe,
                self.generate,
                parts.button("Try another", self._try_another),
                None,
                parts.button("Close", lambda: self._generator.hide(), icon="close", role="flat"),
            )
        )
        self._generator.hide()
        purpose = (
            "A map of districts, each with a danger level that decides how "
            "often the party meets someone, and how they react."
        )
        self._empty = parts.empty_page(
            "city",
            "The city",
            purpose,
            *(parts.command_button(s, "" if at else "primary") for at, s in enumerate(sources)),
        )
        self._mapping = parts.framed(
            parts.row(
                (parts.column((self.canvas, 1), self._hint, self.card, gap=4), 1), self.side, gap=10
            )
        )
        self._stack = QStackedWidget()
        for each in (self._empty, self._mapping, self.editor):
            self._stack.addWidget(each)
        self.setLayout(parts.column(bar, self._generator, (self._stack, 1), margin=10))
        self.take_tool("arrow")

    def take_tool(self, name: str) -> None:
        if name in _PLAY_TOOLS:
            self.canvas.tool = _PLAY_TOOLS[name](self.canvas, self.document)
        else:  # these need the geometry library, which play alone never loads
            tool = getattr(import_module("gmdesk.ui.pages.maps.shape_tools"), _SHAPE_TOOLS[name])
            self.canvas.tool = tool(self.canvas, self.document)
        for each, button in self.tools.items():
            button.setChecked(each == name)
        self._hint.setText(self.canvas.tool.hint)
        self.canvas.setFocus()
        self.canvas.update()

    def go_to(self, kind: str, thing_id: int) -> None:
        self.tables.setChecked(kind == "table")
        self.refresh()
        if kind == "table":
            self.editor.built.tables.choose(thing_id)
        elif kind == "generator":
            self._generator.show()
            self._try_another()
        elif kind in TOOLS:
            self.take_tool(kind)
        else:
            self.canvas.choose(*((thing_id, None) if kind == "district" else (None, thing_id)))
            pin, district = look_up(self.canvas.area.pins, self.canvas.pin_id), self.canvas.district
            self.canvas.bring_into_view(pin.at if pin else district.centre if district else (0, 0))

    def _try_another(self) -> None:
        self.wanted["seed"] = self.document.seed()
        self.recipe[1].fill(self.wanted)
        self._generate()

    def _generate(self) -> None:
        seed, size = self.wanted["seed"], self.wanted["size"]
        self.document.said.emit("Building the town…")
        self.desk.work(
            lambda: import_module("gmdesk.rules.maps.towns").generate(seed, size), self._settle
        )

    def _settle(self, town: Map) -> None:
        if self._tried is self.document.campaign:
            self.document.undo()
        if self.document.do(places.add_map, town, bundled.starter_tables()):
            self._tried = self.document.campaign

    def _chosen(self) -> None:
        self.side.setCurrentIndex(0)
        self.side.fill()

    def watched(self, campaign: Campaign) -> tuple[object, ...]:
        return campaign.maps, campaign.whereabouts, campaign.encounter_tables, campaign.minutes

    def refresh(self) -> None:
        campaign = self.document.campaign
        view = map_view(campaign, for_gm=True)
        self.maps.offer({area.id: area.name for area in campaign.maps}, campaign.whereabouts.map_id)
        self.maps.setVisible(bool(campaign.maps))
        shown = self.editor if self.tables.isChecked() else self._mapping if view else self._empty
        self._for_map.setVisible(shown is self._mapping)
        if campaign.current_map and view:
            self.canvas.fill(campaign.current_map, view)
            self.side.fill()
        self._stack.setCurrentWidget(shown)
