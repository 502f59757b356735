"""The City page's commands, which work from any page."""

from collections.abc import Iterator
from functools import partial

from gmdesk.campaign.actions.maps import encounters, places, travel
from gmdesk.files import paths
from gmdesk.ui.shell.desk import Desk, Findable

TOOLS = {
    "arrow": "Choose, pan and travel",
    "draw": "Draw a district",
    "reshape": "Reshape a district",
    "split": "Split a district",
    "merge": "Merge two districts",
    "link": "Add or cut a link",
    "pin": "Place a pin",
}


def register(desk: Desk) -> None:
    add, do, roll = desk.commands.add, desk.document.do, desk.document.roll

    def mapped() -> object:
        return desk.campaign.current_map

    def met() -> object:
        return desk.campaign.encounter

    def shown() -> bool:
        encounter = desk.campaign.encounter
        return encounter is not None and encounter.shown

    def sheltered() -> bool:
        return desk.campaign.whereabouts.sheltered

    def bring(title: str, kinds: str, suffixes: tuple[str, ...]) -> None:
        desk.import_wanted.emit(desk.ask_open(title, kinds, suffixes))

    def export(what: str) -> None:
        from gmdesk.ui.pages.maps import exports

        exports.print_sheet(desk) if what == "sheet" else exports.save_map(
            desk, for_gm=what == "gm"
        )

    def find() -> Iterator[Findable]:
        if area := desk.campaign.current_map:
            for kind, things in (("district", area.districts), ("pin", area.pins)):
                for thing in things:
                    yield Findable(
                        thing.name, kind.title(), partial(desk.go_to, "city", kind, thing.id)
                    )
        for table in desk.campaign.encounter_tables:
            yield Findable(
                table.name, "Encounter table", partial(desk.go_to, "city", "table", table.id)
            )

    desk.commands.section("City")
    add(
        "city.encounter",
        "Roll an encounter here",
        partial(roll, encounters.meet),
        key="E",
        icon="die",
        short="Encounter",
        enabled=lambda: desk.campaign.here,
    )
    add(
        "city.show_encounter",
        "Show the encounter",
        lambda: do(encounters.show_encounter, not shown()),
        key="Shift+E",
        icon="eye",
        short="Reveal it",
        enabled=met,
        checked=shown,
    )
    add("city.morale", "Check morale", partial(roll, encounters.check_morale), enabled=met)
    add(
        "city.go_on",
        "Go on after the encounter",
        partial(roll, travel.go_on),
        key="G",
        short="Go on",
        enabled=lambda: desk.campaign.whereabouts.interrupted,
    )
    add(
        "city.dismiss",
        "Dismiss the encounter",
        partial(do, encounters.dismiss_encounter),
        icon="close",
        enabled=met,
    )
    desk.commands.section("City")
    add(
        "city.shelter",
        "The party is sheltered",
        lambda: do(places.shelter, not sheltered()),
        short="Sheltered",
        enabled=mapped,
        checked=sheltered,
    )
    add(
        "city.leave",
        "Take the party off the map",
        partial(do, places.place_party, None),
        enabled=lambda: desk.campaign.here,
    )
    add(
        "city.reveal_all",
        "Reveal every district",
        partial(do, places.reveal_all, True),
        short="Reveal all",
        enabled=mapped,
    )
    add(
        "city.hide_all",
        "Hide every district",
        partial(do, places.reveal_all, False),
        short="Hide all",
        enabled=mapped,
    )
    desk.commands.section("City")
    add("city.generate", "Generate a town…", partial(desk.go_to, "city", "generator"), icon="spark")
    add(
        "city.import",
        "Import a Watabou map…",
        partial(bring, "Import a map", "Watabou exports", (".json", ".geojson")),
        icon="import",
    )
    add(
        "city.picture",
        "Use a picture as a map…",
        partial(bring, "Use a picture", "Pictures", paths.PICTURE_SUFFIXES),
        icon="picture",
    )
    add("city.tables", "Edit the encounter tables", partial(desk.go_to, "city", "table"))
    desk.commands.section("City")
    for name, text in TOOLS.items():
        add(f"city.{name}", text, partial(desk.go_to, "city", name), icon=name, enabled=mapped)
    desk.commands.section("City")
    add("city.print", "Print the Defcon sheet as a PDF…", partial(export, "sheet"))
    add("city.export", "Save the GM’s map as a picture…", partial(export, "gm"), enabled=mapped)
    add(
        "city.export_players",
        "Save the players’ map as a picture…",
        partial(export, "players"),
        enabled=mapped,
    )
    desk.finders.append(find)
