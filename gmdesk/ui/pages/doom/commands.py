"""The doom tracks' commands."""

from collections.abc import Iterator
from functools import partial

from gmdesk.campaign.actions import doom
from gmdesk.ui.shell.desk import Desk, Findable


def register(desk: Desk) -> None:
    def add_track() -> None:
        if desk.document.do(doom.add_track):
            desk.go_to("doom", "track", desk.campaign.tracks[-1].id)

    def find() -> Iterator[Findable]:
        for track in desk.campaign.tracks:
            yield Findable(track.name, "Doom track", partial(desk.go_to, "doom", "track", track.id))

    desk.commands.section("Time")
    desk.commands.add("doom.add", "Add a doom track", add_track, icon="plus")
    desk.finders.append(find)
