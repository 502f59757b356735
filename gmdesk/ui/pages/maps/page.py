"""The City page: the map with its tools, the chosen district, the encounter, and the tables."""

from functools import partial

from PySide6.QtWidgets import QStackedWidget, QToolButton

from gmdesk.campaign.actions.maps import places
from gmdesk.campaign.reveal.maps import map_view
from gmdesk.campaign.state import Campaign
from gmdesk.files import bundled
from gmdesk.rules.maps.districts import Map
from gmdesk.rules.model import look_up
from gmdesk.ui.pages.maps.canvas import MapCanvas
from gmdesk.ui.pages.maps.encounter_card import EncounterCard
from gmdesk.ui.pages.maps.play_tools import Arrow, Editing, Linking, Pinning
from gmdesk.ui.pages.maps.side_panel import SidePanel
from gmdesk.ui.pages.maps.table_editor import TableEditor
from gmdesk.ui.pages.maps.toolbox import MapToolKind
from gmdesk.ui.shell.desk import Desk
from gmdesk.ui.shell.panel import Panel
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.fields import Choice, Combo, Number
from gmdesk.ui.widgets.form import Field, UnsavedForm
from gmdesk.ui.widgets.tabs import LazyWidget

SIZES = {3: "Hamlet", 6: "Small town", 9: "Town", 13: "City", 18: "Great city"}  # in districts


def _class_of(kind: MapToolKind) -> type[Editing]:
    match kind:
        case MapToolKind.ARROW:
            return Arrow
        case MapToolKind.LINK:
            return Linking
        case MapToolKind.PIN:
            return Pinning
    # These need the geometry library, which play alone never loads.
    from gmdesk.ui.pages.maps import shape_tools

    match kind:
        case MapToolKind.DRAW:
            return shape_tools.Drawing
        case MapToolKind.RESHAPE:
            return shape_tools.Reshaping
        case MapToolKind.SPLIT:
            return shape_tools.Splitting
        case MapToolKind.MERGE:
            return shape_tools.Merging


def _generate_town(seed: int, size: int) -> Map:
    from gmdesk.rules.maps import towns  # here, so that the background thread does the import

    return towns.generate(seed, size)


class MapsPage(Panel):
    """The map with its toolbar, side panel and encounter card, or else the encounter tables."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.document)
        self._background = desk.background
        commands = desk.commands
        self.canvas = MapCanvas(desk.pictures)
        self.side, self.card = (
            SidePanel(desk, self.canvas),
            EncounterCard(desk.document, desk.commands),
        )
        self.canvas.chosen.connect(self._chosen)
        self.canvas.escaped.connect(partial(self.take_tool, MapToolKind.ARROW))
        self.editor = LazyWidget(lambda: TableEditor(desk))
        self.maps = Combo()
        self.maps.setAccessibleName("Map")
        self.maps.setMinimumWidth(140)
        self.maps.activated.connect(lambda: self.document.do(places.switch_map, self.maps.chosen))
        self.tools: dict[MapToolKind, QToolButton] = {}
        for kind in MapToolKind:
            self.tools[kind] = parts.button(
                kind.text, partial(self.take_tool, kind), icon=kind.icon, role="flat"
            )
            self.tools[kind].setCheckable(True)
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
        self.take_tool(MapToolKind.ARROW)

    def take_tool(self, kind: MapToolKind) -> None:
        self.canvas.tool = _class_of(kind)(self.canvas, self.document)
        for each, button in self.tools.items():
            button.setChecked(each is kind)
        self._hint.setText(self.canvas.tool.hint)
        self.canvas.setFocus()
        self.canvas.update()

    def show_map(self) -> None:
        self.tables.setChecked(False)
        self.refresh()

    def show_table(self, table_id: int | None) -> None:
        self.tables.setChecked(True)
        self.refresh()
        self.editor.built.tables.choose(table_id)

    def show_district(self, district_id: int) -> None:
        self.show_map()
        self.canvas.choose(district_id)
        if district := self.canvas.district:
            self.canvas.bring_into_view(district.centre)

    def show_pin(self, pin_id: int) -> None:
        self.show_map()
        self.canvas.choose(None, pin_id)
        if pin := look_up(self.canvas.area.pins, pin_id):
            self.canvas.bring_into_view(pin.at)

    def offer_a_town(self) -> None:
        """Open the generator, and build a first town with it."""
        self.show_map()
        self._generator.show()
        self._try_another()

    def _try_another(self) -> None:
        self.wanted["seed"] = self.document.seed()
        self.recipe[1].fill(self.wanted)
        self._generate()

    def _generate(self) -> None:
        seed, size = self.wanted["seed"], self.wanted["size"]
        self.document.said.emit("Building the town…")
        self._background.run(partial(_generate_town, seed, size), self._settle)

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
