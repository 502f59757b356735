"""Where one can go on the Doom page, and what the palette finds there."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from gmdesk.campaign.state import Campaign
from gmdesk.ui.shell.desk import Desk
from gmdesk.ui.shell.navigation import Destination, Findable, Navigation

if TYPE_CHECKING:
    from gmdesk.ui.pages.doom.page import DoomPage


def build_page(desk: Desk) -> "DoomPage":
    from gmdesk.ui.pages.doom.page import DoomPage

    return DoomPage(desk)


class ShowTrack(Destination):
    """A doom track, with its name ready to be typed over."""

    track_id: int

    def reach(self, navigation: Navigation) -> None:
        navigation.show_page(build_page).show_track(self.track_id)


def find(campaign: Campaign) -> Iterator[Findable]:
    for track in campaign.tracks:
        yield Findable(track.name, "Doom track", ShowTrack(track.id), track)
