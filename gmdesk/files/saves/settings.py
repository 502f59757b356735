"""What the app remembers about this computer and its user, apart from any campaign."""

from typing import Literal

from pydantic import ConfigDict

from gmdesk.files import disk, paths
from gmdesk.files.saves import json_text
from gmdesk.rules.model import Frozen

RECENT_KEPT = 8


class Settings(Frozen):
    model_config = ConfigDict(extra="allow")  # a newer gmdesk's settings are kept as they are

    recent: tuple[str, ...] = ()
    theme: Literal["dark", "light"] = "dark"
    motion: bool = True
    sound: bool = True
    real_dice: bool = False
    side_column: bool = True
    display: str = ""  # the players'
    window: str = ""  # the GM window's place, as Qt saves it


def load() -> Settings:
    path = paths.settings_file()
    if not path.exists():
        return Settings()
    data = disk.read(path)
    with disk.about(path):
        try:
            return Settings.model_validate_json(data)
        except ValueError:
            return Settings.model_validate(json_text.parse_json(data))


def save(settings: Settings) -> None:
    path = paths.settings_file()
    disk.write_in_folder(path, settings.model_dump_json(indent=2).encode())


def set_aside() -> None:
    """Move a damaged settings file out of the way, keeping it."""
    path = paths.settings_file()
    with disk.about(path):
        path.replace(path.with_suffix(".damaged.json"))
