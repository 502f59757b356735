"""A runner's derived figures, each with the sum that made it."""

import math
from collections import defaultdict
from dataclasses import dataclass
from decimal import Decimal

from gmdesk.rules.shadowrun.priorities import Attribute, natural_range
from gmdesk.rules.shadowrun.runner import Runner
from gmdesk.rules.shadowrun.skills import Knowledge, Skill

FULL_ESSENCE = Decimal(6)
MOST_AUGMENTATION, MOST_INITIATIVE_DICE = 4, 5
Term = tuple[str, int]
A = Attribute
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


class Stats:
    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self.essence = FULL_ESSENCE - sum(implant.essence for implant in runner.ware)
        families: dict[tuple[str, object], list[Term]] = defaultdict(list)
        for at, item in enumerate(sorted(runner.kit, key=lambda each: each.title)):
            for boost in item.figures.boosts:
                target = (
                    boost.target.replace(item.chooses, item.choice)
                    if item.chooses
                    else boost.target
                )
                families[target, boost.family or at].append((item.title, boost.amount))
        self._boosts: dict[str, list[Term]] = defaultdict(list)
        for (target, _), rivals in families.items():
            self._boosts[target].append(max(rivals, key=lambda term: term[1]))

    def boosted(self, target: str, *terms: Term) -> Sum:
        return Sum((*terms, *self._boosts.get(target, ())))

    def maximum(self, attribute: Attribute) -> int:
        most = natural_range(self.runner.metatype, attribute)[1]
        return self.boosted(f"{self.runner.title_of(attribute)} maximum", ("", most)).value

    def attribute(self, attribute: Attribute) -> Sum:
        natural = self.runner.natural(attribute)
        if attribute is A.MAGIC:
            return Sum(
                (
                    ("natural", natural),
                    ("for Essence lost", -math.ceil(FULL_ESSENCE - self.essence)),
                )
            )
        total = self.boosted(attribute.title(), ("natural", natural))
        return total.held_to(natural + MOST_AUGMENTATION, "over the most that can be added")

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

    def boxes(self, kind: str, name: str, rating: int) -> Sum:
        return self.boosted(
            f"{kind} boxes", ("", 8), (f"for half of {name} {rating}", math.ceil(rating / 2))
        )

    def initiative_dice(self) -> Sum:
        return self.boosted("Initiative dice", ("", 1)).held_to(
            MOST_INITIATIVE_DICE, "over the most"
        )

    def pool(self, skill: Skill, *, among_equals: bool = False) -> Sum:
        """An untrained skill rolls its attribute less one."""
        runner, rating = self.runner, self.runner.rating(skill)
        living = {"Influence": runner.lifestyle.influence, "Acting": runner.lifestyle.acting}.get(
            skill.group, 0
        )
        terms = [self.term(skill.attribute), (skill.name, rating) if rating else ("untrained", -1)]
        terms += [
            term
            for target in (skill.name, f"{skill.group} group")
            for term in self._boosts.get(target, ())
        ]
        return Sum(
            (*terms, (f"{runner.lifestyle} lifestyle", max(0, living) if among_equals else living))
        )

    def recall(self, knowledge: Knowledge) -> Sum:
        return self.boosted(
            "Knowledge",
            self.term(knowledge.attribute),
            (knowledge.name, knowledge.points + knowledge.karma),
        )
