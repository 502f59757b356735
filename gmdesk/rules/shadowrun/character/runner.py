"""A runner's choices. Every total is worked out from them, and none is stored."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from gmdesk.rules.model import Frozen, Name, Refusal, Thing, check_ids, loop_in, next_id
from gmdesk.rules.shadowrun.character.ledger import Career
from gmdesk.rules.shadowrun.character.priorities import (
    Attribute,
    Metatype,
    Priorities,
    natural_range,
)
from gmdesk.rules.shadowrun.character.skills import Knowledge, Skill, Training
from gmdesk.rules.shadowrun.character.talents import MAGIC_GRANTS, MagicGrant, Talent, Tradition
from gmdesk.rules.shadowrun.gear.items import (
    Contact,
    Gear,
    Implant,
    OwnedItem,
    Safehouse,
    Trait,
    TraitKind,
)
from gmdesk.rules.shadowrun.points import Access, Lifestyle, Option, with_needs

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
SPECIALITY_KARMA = 7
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


class Variant(Frozen):
    """A people from outside the core book, as an imported runner may be."""

    metatype: str = ""  # if it is none of the five
    name: str = ""
    ranges: tuple[tuple[Attribute, Steps, Steps], ...] = ()  # those that differ: least, most


class Runner(Thing):
    name: Name
    player: str = ""
    concept: str = ""
    notes: str = ""  # the GM's
    sum_to_ten: bool = False
    priorities: Priorities = Priorities()
    metatype: Metatype = Metatype.HUMAN
    variant: Variant | None = None
    talent: Talent = Talent.MUNDANE
    tradition: Tradition = Tradition.HERMETIC
    spent: Raises = Raises()  # with points
    raised: Raises = Raises()  # with Karma, on top of those
    power_points: Steps = 0  # that a mystic adept has bought
    initiate: Steps = 0  # the grade of initiation or submersion
    in_nuyen: bool = False
    karma_for_nuyen: Annotated[int, Field(ge=0, le=1000)] = 0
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
    unmodelled: tuple[str, ...] = ()  # what an import could not carry over
    career: Career | None = None  # once creation is finished

    def model_post_init(self, _context: object) -> None:
        for shelf in SHELVES.values():
            owned = getattr(self, shelf)
            hosts = {
                each.id: [each.host] for each in owned if getattr(each, "host", None) is not None
            }
            check_ids(f"entries under {shelf}", owned, (host for [host] in hosts.values()))
            if loop_in(hosts):
                raise Refusal("An item cannot be a part of itself.")
        if lacking := with_needs(self.access) - set(self.access):
            raise Refusal(f"Those accesses also need {' and '.join(sorted(lacking))}.")
        if sorted(self.deck_order) != sorted(MATRIX):
            raise Refusal(f"A deck's array is {', '.join(MATRIX)}, in some order.")

    @property
    def gift(self) -> MagicGrant:
        return MAGIC_GRANTS[self.talent].get(self.priorities.magic, MagicGrant())

    @property
    def attributes(self) -> list[Attribute]:
        return [
            a for a in Attribute if a is not Attribute.MAGIC or self.talent is not Talent.MUNDANE
        ]

    @property
    def kit(self) -> list[OwnedItem]:
        return [*self.ware, *self.gear, *self.traits]

    def title_of(self, attribute: Attribute) -> str:
        resonant = attribute is Attribute.MAGIC and self.talent is Talent.TECHNOMANCER
        return "Resonance" if resonant else attribute.title()

    @property
    def learnt(self) -> list[Training | Knowledge]:
        return [*self.groups, *self.skills, *self.knowledge]

    @property
    def people(self) -> str:
        variant = self.variant or Variant()
        return variant.metatype or variant.name or self.metatype.title()

    @property
    def initiation(self) -> str:
        return "Submersion grade" if self.talent is Talent.TECHNOMANCER else "Initiate grade"

    @property
    def formula(self) -> TraitKind:
        """What the Magic priority gives some of for nothing."""
        return TraitKind.FORM if self.talent is Talent.TECHNOMANCER else TraitKind.SPELL

    @property
    def bought_power_points(self) -> int:
        return self.power_points if self.talent is Talent.MYSTIC_ADEPT else 0

    def range_of(self, attribute: Attribute) -> tuple[int, int]:
        for each, least, most in self.variant.ranges if self.variant else ():
            if each is attribute:
                return least, most
        least, most = natural_range(self.metatype, attribute)
        return self.gift.magic if attribute is Attribute.MAGIC else least, most

    def minimum(self, attribute: Attribute) -> int:
        return self.range_of(attribute)[0]

    def natural(self, attribute: Attribute) -> int:
        if attribute is Attribute.MAGIC and self.talent is Talent.MUNDANE:
            return 0
        return self.minimum(attribute) + self.spent.on(attribute) + self.raised.on(attribute)

    def of_kind(self, kind: TraitKind) -> list[Trait]:
        return [trait for trait in self.traits if trait.kind is kind]

    def group_rating(self, name: str) -> int:
        return sum(self.rating(group) for group in self.groups if group.name == name)

    def rating(self, learnt: Training | Knowledge) -> int:
        rating = learnt.points + learnt.karma
        if isinstance(learnt, Training) and learnt.free:
            rating += self.gift.rating
        return rating + self.group_rating(learnt.group) if isinstance(learnt, Skill) else rating

    def speciality_cost(self, skill: Skill) -> tuple[int, int]:
        """In skill points and in Karma. A group's skill can only be specialised with Karma."""
        if not skill.speciality or skill.exotic:
            return 0, 0
        by_karma = skill.speciality_by_karma or self.group_rating(skill.group)
        return (0, SPECIALITY_KARMA) if by_karma else (1, 0)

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
