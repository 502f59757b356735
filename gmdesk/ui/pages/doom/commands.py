"""The doom tracks' commands."""

from gmdesk.campaign.actions import doom
from gmdesk.ui.pages.doom.destinations import ShowTrack
from gmdesk.ui.shell.commands import Menu
from gmdesk.ui.shell.desk import Desk


def add_commands(desk: Desk, menu: Menu) -> None:
    def add_track() -> None:
        if desk.document.do(doom.add_track):
            desk.navigation.go(ShowTrack(desk.document.campaign.tracks[-1].id))

    menu.add("doom.add", "Add a doom track", add_track, icon="plus")
