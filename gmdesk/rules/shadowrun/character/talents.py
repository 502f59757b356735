"""The Magic column of the priority table."""

from dataclasses import dataclass
from enum import StrEnum

from gmdesk.rules.shadowrun.character.priorities import Attribute, Letter


class Talent(StrEnum):
    MUNDANE = "mundane"
    MAGICIAN = "magician"
    MYSTIC_ADEPT = "mystic_adept"
    ASPECTED = "aspected_magician"
    ADEPT = "adept"
    TECHNOMANCER = "technomancer"


class Tradition(StrEnum):
    HERMETIC = "hermetic"
    SHAMANIC = "shamanic"

    @property
    def attribute(self) -> Attribute:
        return Attribute.LOGIC if self is Tradition.HERMETIC else Attribute.CHARISMA


@dataclass(frozen=True)
class MagicGrant:
    magic: int = 0  # or Resonance
    formulas: int = 0  # free spells or complex forms
    skills: int = 0  # free skills, or for an aspected magician, groups
    rating: int = 0  # of those


CASTERS = (Talent.MAGICIAN, Talent.MYSTIC_ADEPT, Talent.ASPECTED)
_MAGICIAN = {
    Letter.A: MagicGrant(6, 10, 2, 5),
    Letter.B: MagicGrant(4, 7, 2, 4),
    Letter.C: MagicGrant(3, 5),
}
MAGIC_GRANTS = {
    Talent.MUNDANE: dict.fromkeys(Letter, MagicGrant()),
    Talent.MAGICIAN: _MAGICIAN,
    Talent.MYSTIC_ADEPT: _MAGICIAN,
    Talent.ASPECTED: {
        Letter.B: MagicGrant(5, 0, 1, 4),
        Letter.C: MagicGrant(3, 0, 1, 2),
        Letter.D: MagicGrant(2),
    },
    Talent.ADEPT: {
        Letter.B: MagicGrant(6, 0, 1, 4),
        Letter.C: MagicGrant(4, 0, 1, 2),
        Letter.D: MagicGrant(2),
    },
    Talent.TECHNOMANCER: {
        Letter.A: MagicGrant(6, 7, 3, 5),
        Letter.B: MagicGrant(4, 4, 3, 4),
        Letter.C: MagicGrant(3, 3, 3, 2),
    },
}
