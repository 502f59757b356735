"""A runner's derived figures, each with the sum that made it."""

import math
from collections import defaultdict
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from gmdesk.rules.shadowrun.character.priorities import Attribute
from gmdesk.rules.shadowrun.character.runner import Runner
from gmdesk.rules.shadowrun.character.skills import Knowledge, Skill
from gmdesk.rules.shadowrun.gear.item_tree import ItemTree, grade_of
from gmdesk.rules.shadowrun.gear.items import Implant, OwnedItem
from gmdesk.rules.shadowrun.points import Grade

FULL_ESSENCE = Decimal(6)
MOST_AUGMENTATION, MOST_INITIATIVE_DICE = 4, 5
LIMBS, PLAIN_LIMB = 5, 3  # arms, legs and torso; the Agility and Strength of a cyberlimb as sold
Term = tuple[str, int]
A = Attribute
_ESSENCE_PERCENT = dict(zip(Grade, (125, 100, 80, 70, 50), strict=True))
_LIMITS = {
    "Physical": (A.STRENGTH, A.BODY, A.REACTION),
    "Mental": (A.LOGIC, A.INTUITION, A.WILLPOWER),
    "Social": (A.CHARISMA, A.WILLPOWER),
}
LIMITS = tuple(_LIMITS)


@dataclass(frozen=True)
class Sum:
    terms: tuple[Term, ...]

    @property
    def value(self) -> int:
        return max(0, sum(amount for _, amount in self.terms))

    def __str__(self) -> str:
        parts = (f"{'−' if n < 0 else '+'} {abs(n)} {why}".strip() for why, n in self.terms if n)
        return " ".join(parts).removeprefix("+ ")

    def held_to(self, most: int, why: str) -> "Sum":
        return Sum((*self.terms, (why, min(0, most - self.value))))


def own_bonuses(items: list[OwnedItem], target: str) -> list[Term]:
    """What parts add to a figure of their host's. Of one family, only the best counts."""
    best: dict[object, Term] = {}
    for item in items:
        for boost in item.figures.boosts:
            family = boost.family or item.id
            if boost.target == target and (family not in best or boost.amount > best[family][1]):
                best[family] = (item.title, boost.amount)
    return list(best.values())


class Stats:
    def __init__(self, runner: Runner) -> None:
        self.runner, self.ware, self.gear = runner, ItemTree(runner.ware), ItemTree(runner.gear)
        families: dict[tuple[str, object], list[Term]] = defaultdict(list)
        boosting = (item for item in runner.kit if item.figures.boosts and item.counts)
        for at, item in enumerate(sorted(boosting, key=lambda each: each.title)):
            blank = item.chooses
            for boost in item.figures.boosts:
                target = boost.target.replace(blank, item.choice) if blank else boost.target
                families[target, boost.family or at].append((item.title, boost.amount))
        self._boosts: dict[str, list[Term]] = defaultdict(list)
        for (target, _), rivals in families.items():
            self._boosts[target].append(max(rivals, key=lambda term: term[1]))
        self.implanted = sum(map(self.essence_cost, runner.ware), Decimal(0))
        deepest = runner.career.deepest_loss if runner.career else self.implanted
        self.hole = max(Decimal(0), deepest - self.implanted)
        self.essence = FULL_ESSENCE - self.implanted - self.hole
        self._attributes = {each: self._attribute(each) for each in Attribute}

    def boosted(self, target: str, *terms: Term) -> Sum:
        return Sum((*terms, *self._boosts.get(target, ())))

    def scaled(self, target: str, amount: int) -> int:
        """A cost after the percentages that qualities add to it, rounded up."""
        if f"{target} %" not in self._boosts:
            return amount
        return math.ceil(Decimal(amount * self.boosted(f"{target} %", ("", 100)).value) / 100)

    def essence_cost(self, implant: Implant) -> Decimal:
        """A part takes its host's capacity instead. A discount comes off the grade's multiplier."""
        exact = implant.figures.essence * (100 - implant.essence_off) / 100
        if implant.host is not None and not implant.always_costs_essence:
            exact = Decimal(0)
        elif not implant.ungraded:
            kind, percent = implant.kind.title(), _ESSENCE_PERCENT[grade_of(implant)]
            graded = self.boosted(f"{kind} grade %", ("", percent)).value
            exact *= Decimal(graded * self.boosted(f"{kind} Essence %", ("", 100)).value) / 10_000
        return exact.quantize(Decimal("0.01"), ROUND_HALF_UP)

    def maximum(self, attribute: Attribute) -> int:
        runner = self.runner
        most = runner.range_of(attribute)[1] + (runner.initiate if attribute is A.MAGIC else 0)
        return self.boosted(f"{runner.title_of(attribute)} maximum", ("", most)).value

    def limb(self, limb: Implant, attribute: Attribute) -> Sum:
        parts = own_bonuses([*self.ware.within(limb)], f"Limb {attribute.title()}")
        return Sum((("as sold", PLAIN_LIMB), *parts))

    def _attribute(self, attribute: Attribute) -> Sum:
        natural = self.runner.natural(attribute)
        if attribute is A.MAGIC:
            lost = max(0, math.ceil(FULL_ESSENCE - self.essence))
            return Sum((("natural", natural), ("for Essence lost", -lost)))
        total = self.boosted(attribute.title(), ("natural", natural))
        total = total.held_to(natural + MOST_AUGMENTATION, "over the most that can be added")
        limbs = [each for each in self.runner.ware if each.limb]
        if not limbs or attribute not in (A.AGILITY, A.STRENGTH):
            return total
        count = max(len(limbs), self.boosted("Limbs", ("", LIMBS)).value)
        values = sorted(self.limb(each, attribute).value for each in limbs)
        mean = math.ceil(Decimal(sum(values) + total.value * (count - len(limbs))) / count)
        why = f"averaging {count} limbs, with cyberlimbs of {', '.join(map(str, values))}"
        return Sum((*total.terms, (why, mean - total.value)))

    def attribute(self, attribute: Attribute) -> Sum:
        return self._attributes[attribute]

    def term(self, attribute: Attribute) -> Term:
        return self.runner.title_of(attribute), self.attribute(attribute).value

    def test(self, target: str, *attributes: Attribute) -> Sum:
        return self.boosted(target, *map(self.term, attributes))

    def limit(self, kind: str) -> Sum:
        terms: list[tuple[str, int | Decimal]] = [self.term(each) for each in _LIMITS[kind]]
        terms += [("Essence", self.essence)] if kind == "Social" else []
        working = " + ".join(f"{name} {amount}" for name, amount in terms)
        thirds = math.ceil(Decimal(terms[0][1] + sum(amount for _, amount in terms)) / 3)
        return self.boosted(f"{kind} limit", (f"from (2 × {working}) / 3", thirds))

    def boxes(self, kind: str, name: str, rating: int, base: int = 8) -> Sum:
        half = (f"for half of {name} {rating}", math.ceil(rating / 2))
        return self.boosted(f"{kind} boxes", ("", base), half)

    def initiative_dice(self) -> Sum:
        dice = self.boosted("Initiative dice", ("", 1))
        return dice.held_to(MOST_INITIATIVE_DICE, "over the most")

    def skill(self, name: str, attribute: Attribute) -> Skill:
        """The runner's skill of that name, or an untrained one."""
        known = (skill for skill in self.runner.skills if skill.name == name)
        return next(known, None) or Skill(name=name, attribute=attribute, category="")

    def pool(self, skill: Skill, *, among_equals: bool = False) -> Sum:
        """An untrained skill rolls its attribute less one."""
        rating, home = self.runner.rating(skill), self.runner.lifestyle
        living = {"Influence": home.influence, "Acting": home.acting}.get(skill.group, 0)
        terms = [self.term(skill.attribute), (skill.name, rating) if rating else ("untrained", -1)]
        kinds = (f"{skill.group} group", f"{skill.category} skills", f"{terms[0][0]} skills")
        terms += [term for each in (skill.name, *kinds) for term in self._boosts.get(each, ())]
        return Sum((*terms, (f"{home} lifestyle", max(0, living) if among_equals else living)))

    def recall(self, knowledge: Knowledge) -> Sum:
        learnt = (knowledge.name, knowledge.points + knowledge.karma)
        return self.boosted(f"{knowledge.category} skills", self.term(knowledge.attribute), learnt)
