"""Active skills, their groups, and knowledge."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from gmdesk.rules.model import Frozen, LocalThing, Name
from gmdesk.rules.shadowrun.character.priorities import Attribute

Ranks = Annotated[int, Field(ge=0, le=13)]


class Training(Frozen):
    """Ratings come first from the Magic priority, then from points, then from Karma."""

    name: Name
    free: bool = False
    points: Ranks = 0
    karma: Ranks = 0


class Skill(Training):
    attribute: Attribute
    category: str
    group: str = ""
    speciality: str = ""
    speciality_by_karma: bool = False

    @property
    def exotic(self) -> bool:
        """Its speciality only names the weapon, and so costs and adds nothing."""
        return self.name.startswith("Exotic")


class Subject(StrEnum):
    ACADEMIC = "academic"
    PROFESSIONAL = "professional"
    STREET = "street"
    INTEREST = "interest"
    LANGUAGE = "language"
    NATIVE = "native_language"


class Knowledge(LocalThing):
    name: Name = "Something"
    kind: Subject = Subject.STREET
    points: Ranks = 0
    karma: Ranks = 0
    speciality: str = ""

    @property
    def category(self) -> str:
        return "Language" if self.kind is Subject.NATIVE else self.kind.title()

    @property
    def attribute(self) -> Attribute:
        studied = self.kind in (Subject.ACADEMIC, Subject.PROFESSIONAL)
        return Attribute.LOGIC if studied else Attribute.INTUITION


def karma_to_raise(rating: int, steps: int, each: int) -> int:
    """Every new rating costs itself times `each`: a group from 2 to 3 is 3 × 5."""
    return sum(range(rating + 1, rating + steps + 1)) * each
