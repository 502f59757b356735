"""Typing that has not been entered yet, as it is kept in the campaign's file."""

from gmdesk.rules.model import Frozen


class Draft(Frozen):
    """What stands in a text box but is not yet part of the game. Only the GM ever sees it."""

    box: str  # which box, and for which thing
    text: str
    over: str = ""  # what it was typed over; once that has changed, it is not shown again
