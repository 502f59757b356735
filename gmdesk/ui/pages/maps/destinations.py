"""Where one can go on the City page, and what the palette finds there."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from gmdesk.campaign.state import Campaign
from gmdesk.ui.shell.desk import Desk
from gmdesk.ui.shell.navigation import Destination, Findable, Navigation

if TYPE_CHECKING:
    from gmdesk.ui.pages.maps.page import MapsPage


def build_page(desk: Desk) -> "MapsPage":
    from gmdesk.ui.pages.maps.page import MapsPage

    return MapsPage(desk)


class ShowDistrict(Destination):
    """A district of the current map, chosen and in view."""

    district_id: int

    def reach(self, navigation: Navigation) -> None:
        navigation.show_page(build_page).show_district(self.district_id)


class ShowPin(Destination):
    """A pin on the current map, chosen and in view."""

    pin_id: int

    def reach(self, navigation: Navigation) -> None:
        navigation.show_page(build_page).show_pin(self.pin_id)


class ShowEncounterTable(Destination):
    """The editor of encounter tables, at one table or as it was left."""

    table_id: int | None = None

    def reach(self, navigation: Navigation) -> None:
        navigation.show_page(build_page).show_table(self.table_id)


def find(campaign: Campaign) -> Iterator[Findable]:
    if area := campaign.current_map:
        for district in area.districts:
            yield Findable(district.name, "District", ShowDistrict(district.id))
        for pin in area.pins:
            yield Findable(pin.name, "Pin", ShowPin(pin.id))
    for table in campaign.encounter_tables:
        yield Findable(table.name, "Encounter table", ShowEncounterTable(table.id))
