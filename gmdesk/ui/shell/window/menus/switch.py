"""A command that turns one of the settings on and off."""

from gmdesk.ui.shell.commands import Menu
from gmdesk.ui.shell.preferences import Preferences


def add_switch(
    menu: Menu,
    preferences: Preferences,
    name: str,
    text: str,
    setting: str,
    *,
    key: str = "",
    icon: str = "",
) -> None:
    def is_on() -> bool:
        return bool(getattr(preferences.settings, setting))

    def flip() -> None:
        preferences.change(**{setting: not is_on()})

    menu.add(name, text, flip, key=key, icon=icon, checked=is_on, always=True)
