"""A runner's choices. Every total is worked out from them, and none is stored."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from gmdesk.rules.model import Frozen, Name, Refusal, Thing, check_ids, next_id
from gmdesk.rules.shadowrun.kit import Bought, Contact, Gear, Implant, Safehouse, Trait, TraitKind
from gmdesk.rules.shadowrun.points import Access, Lifestyle, Option, with_needs
from gmdesk.rules.shadowrun.priorities import Attribute, Metatype, Priorities, natural_range
from gmdesk.rules.shadowrun.skills import Knowledge, Skill, Training
from gmdesk.rules.shadowrun.talents import GIFTS, Gift, Talent, Tradition

Steps = Annotated[int, Field(ge=0, le=20)]
Owned = Implant | Gear | Trait | Safehouse | Contact | Knowledge
SHELVES: dict[type[Owned], str] = {
    Implant: "ware",
    Gear: "gear",
    Trait: "traits",
    Safehouse: "safehouses",
    Contact: "contacts",
    Knowledge: "knowledge",
}
MATRIX = ("Attack", "Sleaze", "Data Processing", "Firewall")


class Raises(Frozen):
    """Steps added to each attribute. `magic` stands for Resonance too."""

    body: Steps = 0
    agility: Steps = 0
    reaction: Steps = 0
    strength: Steps = 0
    willpower: Steps = 0
    logic: Steps = 0
    intuition: Steps = 0
    charisma: Steps = 0
    edge: Steps = 0
    magic: Steps = 0

    def on(self, attribute: Attribute) -> int:
        steps: int = getattr(self, attribute)
        return steps


class Runner(Thing):
    name: Name
    player: str = ""
    concept: str = ""
    notes: str = ""  # the GM's
    sum_to_ten: bool = False
    priorities: Priorities = Priorities()
    metatype: Metatype = Metatype.HUMAN
    talent: Talent = Talent.MUNDANE
    tradition: Tradition = Tradition.HERMETIC
    spent: Raises = Raises()  # with points
    raised: Raises = Raises()  # with Karma, on top of those
    power_points: Steps = 0  # that a mystic adept has bought
    skills: tuple[Skill, ...] = ()
    groups: tuple[Training, ...] = ()
    knowledge: tuple[Knowledge, ...] = ()
    traits: tuple[Trait, ...] = ()
    contacts: tuple[Contact, ...] = ()
    access: tuple[Access, ...] = ()
    ware: tuple[Implant, ...] = ()
    lifestyle: Lifestyle = Lifestyle.STREETS
    options: tuple[Option, ...] = ()
    safehouses: tuple[Safehouse, ...] = ()
    gear: tuple[Gear, ...] = ()
    deck_order: tuple[str, ...] = MATRIX  # which gets the deck's best figure, and so on down
    waived: tuple[str, ...] = ()  # broken rules that the GM allows, by their wording

    def model_post_init(self, _context: object) -> None:
        for shelf in SHELVES.values():
            check_ids(f"entries under {shelf}", getattr(self, shelf))
        if lacking := with_needs(self.access) - set(self.access):
            raise Refusal(f"Those accesses also need {' and '.join(sorted(lacking))}.")
        if sorted(self.deck_order) != sorted(MATRIX):
            raise Refusal(f"A deck's array is {', '.join(MATRIX)}, in some order.")

    @property
    def gift(self) -> Gift:
        return GIFTS[self.talent].get(self.priorities.magic, Gift())

    @property
    def attributes(self) -> list[Attribute]:
        return [
            a for a in Attribute if a is not Attribute.MAGIC or self.talent is not Talent.MUNDANE
        ]

    @property
    def kit(self) -> list[Bought]:
        return [*self.ware, *self.gear, *self.traits]

    def title_of(self, attribute: Attribute) -> str:
        resonant = attribute is Attribute.MAGIC and self.talent is Talent.TECHNOMANCER
        return "Resonance" if resonant else attribute.title()

    def minimum(self, attribute: Attribute) -> int:
        return (
            self.gift.magic
            if attribute is Attribute.MAGIC
            else natural_range(self.metatype, attribute)[0]
        )

    def natural(self, attribute: Attribute) -> int:
        if attribute is Attribute.MAGIC and self.talent is Talent.MUNDANE:
            return 0
        return self.minimum(attribute) + self.spent.on(attribute) + self.raised.on(attribute)

    def of_kind(self, kind: TraitKind) -> list[Trait]:
        return [trait for trait in self.traits if trait.kind is kind]

    def group_rating(self, name: str) -> int:
        return sum(
            g.free * self.gift.rating + g.points + g.karma for g in self.groups if g.name == name
        )

    def rating(self, skill: Skill) -> int:
        return (
            self.group_rating(skill.group)
            + skill.free * self.gift.rating
            + skill.points
            + skill.karma
        )

    def owning(self, item: Owned) -> "Runner":
        shelf = SHELVES[type(item)]
        owned = getattr(self, shelf)
        return self.but(**{shelf: (*owned, item.but(id=next_id(owned)))})

    def training(self, name: str, covered: Sequence[Skill], /, **changes: object) -> "Runner":
        """Change a skill or a group. `covered` is the catalogue's skills under that name."""
        skills = {skill.name: skill for skill in (*covered, *self.skills)}
        groups = {group.name: group for group in self.groups}
        if name in skills:
            skills[name] = skills[name].but(**changes)
        else:
            groups[name] = groups.get(name, Training(name=name)).but(**changes)
        return self.but(
            skills=[skills[key] for key in sorted(skills)],
            groups=[groups[key] for key in sorted(groups)],
        )
