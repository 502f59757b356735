"""The parts of the app that pages stand on, gathered so that they can be handed over at once."""

from typing import NamedTuple

from gmdesk.ui.shell.autosave import Autosave
from gmdesk.ui.shell.background import Background
from gmdesk.ui.shell.commands import Commands
from gmdesk.ui.shell.dialogs import Dialogs
from gmdesk.ui.shell.document import Document
from gmdesk.ui.shell.navigation import Navigation
from gmdesk.ui.shell.notices import Notices
from gmdesk.ui.shell.pictures import Pictures
from gmdesk.ui.shell.players import Players
from gmdesk.ui.shell.preferences import Preferences
from gmdesk.ui.shell.timers import Timers


class Desk(NamedTuple):
    """What a page is given. A widget that needs only one or two of these takes just those."""

    document: Document
    autosave: Autosave
    commands: Commands
    navigation: Navigation
    dialogs: Dialogs
    pictures: Pictures
    background: Background
    preferences: Preferences
    notices: Notices
    players: Players
    timers: Timers
