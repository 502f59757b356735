"""Quick fights: a fight too dull to play out, as a few checks for each member of the party."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from gmdesk.rules.dice import Dice, Throw
from gmdesk.rules.ids import (
    MemberId,
)
from gmdesk.rules.model import Frozen, Refusal, Thing, check_ids, clamp, look_up
from gmdesk.rules.party import Evasion, Member
from gmdesk.rules.pathfinder import challenge
from gmdesk.rules.pathfinder.challenge import Foe

MOST_CHECKS = 8
_CHECKS = {-3: 1, -2: 2, -1: 3, 0: 4, 1: 6, 2: 8}
Count = Annotated[int, Field(ge=0, le=999)]
Spread = dict[int, Fraction]  # the chance of each amount of damage


class Check(StrEnum):
    ATTACK = "attack"
    FORTITUDE = "fortitude"
    REFLEX = "reflex"
    WILL = "will"


class Participation(Thing):
    """What one member of the party, whose id it has, does about a fight."""

    id: MemberId
    present: bool = True
    scarce: Count = 0  # uses of scarce abilities
    points: Count = 0  # uses, rounds and spell levels
    attacks: Count | None = None  # if not their own share


class QuickFight(Frozen):
    foes: tuple[Foe, ...] = ()
    kinds: Annotated[tuple[Check, ...], Field(min_length=MOST_CHECKS)] = (
        Check.ATTACK,
    ) * MOST_CHECKS
    removed: tuple[int, ...] = ()  # which checks, in the order that they were chosen
    parts: tuple[Participation, ...] = ()
    shown: bool = False
    spill: int | None = None  # which of the jar's spills it settles, by their count

    def model_post_init(self, _context: object) -> None:
        check_ids("foes", self.foes)

    def part(self, member_id: int) -> Participation:
        return look_up(self.parts, member_id) or Participation(id=member_id)


def _gap(el: Fraction | float, apl: int) -> int:
    if el < 0 or apl < 0:
        raise Refusal("An EL and an APL cannot be negative.")
    return math.floor(el) - apl


def checks(el: Fraction | float, apl: int) -> int | None:
    """For each member: EL 8 against APL 9 is three. None is "play it out"."""
    gap = _gap(el, apl)
    return None if gap > max(_CHECKS) else _CHECKS.get(gap, 0)


def hits(face: int, el: int, ac: int) -> bool:
    return face == 20 or (face > 1 and face + el >= ac)


def save_damage(face: int, el: int, member: Member, save: Check) -> int:
    saved = face + getattr(member, save) >= 10 + el
    evasion = member.evasion if save is Check.REFLEX else Evasion.NONE
    if saved:
        return el if evasion is Evasion.NONE else 0
    return el if evasion is Evasion.IMPROVED else 2 * el


def _spread(el: int, member: Member, check: Check) -> Spread:
    faces = range(1, 21)
    if check is not Check.ATTACK:
        counts = Counter(save_damage(face, el, member, check) for face in faces)
        return {damage: Fraction(count, 20) for damage, count in counts.items()}
    hit = Fraction(sum(hits(face, el, member.ac) for face in faces), 20)
    return {0: 1 - hit, 2 * el: hit - hit / 20, 4 * el: hit / 20}


class Forecast:
    """A fight as it stands before the rolls."""

    def __init__(self, fight: QuickFight, party: Sequence[Member]) -> None:
        self.fight = fight
        self.members = [m for m in party if m.hit_points_left > 0 and fight.part(m.id).present]
        self.el = challenge.encounter_level(fight.foes)
        self.bonus = max(1, math.floor(self.el))  # the EL, for attacks, damage and costs
        levels = [member.level for member in self.members]
        self.apl = challenge.average_party_level(levels) if levels else 0
        self.count = checks(self.el, self.apl)
        parts = [fight.part(member.id) for member in self.members]
        self.pooled = sum(part.points for part in parts)
        self.paid_for = sum(part.scarce for part in parts) + self.pooled // self.bonus
        self.removed = [at for at in fight.removed if at < (self.count or 0)][: self.paid_for]
        left = [k for at, k in enumerate(fight.kinds[: self.count or 0]) if at not in self.removed]
        self.saves = [kind for kind in left if kind is not Check.ATTACK]
        self.share = len(left) - len(self.saves)
        self.attacks = {p.id: self.share if p.attacks is None else p.attacks for p in parts}
        if sum(self.attacks.values()) != self.share * len(parts):  # the fight has since changed
            self.attacks = dict.fromkeys(self.attacks, self.share)

    @property
    def why_not_roll(self) -> str:
        """Why it cannot be rolled, if it cannot."""
        if not self.members:
            return "Nobody in the party is fit to fight."
        if not self.fight.foes or not all(foe.cr for foe in self.fight.foes):
            return "Give each foe a CR."
        too_hard = f"EL {self.el} against APL {self.apl} is too dangerous to skip. Play it out."
        return too_hard if self.count is None else ""

    @property
    def xp_each(self) -> int:
        gap = _gap(self.el, self.apl)
        share = Fraction(clamp(gap - min(_CHECKS) + 1, 0, 2), 2)
        return math.floor(challenge.total_xp(self.fight.foes) * share / max(1, len(self.members)))

    def spread(self, member: Member) -> Spread:
        """Exact. All the damage that would drop them is counted as just enough to."""
        total: Spread = {0: Fraction(1)}
        for each in self._spreads(member):
            before, total = total, {}
            for so_far, chance in before.items():
                for damage, odds in each.items():
                    capped = min(member.hit_points_left, so_far + damage)
                    total[capped] = total.get(capped, Fraction(0)) + chance * odds
        return total

    def _spreads(self, member: Member) -> list[Spread]:
        attacks = [_spread(self.bonus, member, Check.ATTACK)] * self.attacks[member.id]
        return attacks + [_spread(self.bonus, member, save) for save in self.saves]

    def expected(self, member: Member) -> Fraction:
        each = (n * chance for spread in self._spreads(member) for n, chance in spread.items())
        return sum(each, Fraction(0))

    def drop_chance(self, member: Member) -> Fraction:
        return self.spread(member).get(member.hit_points_left, Fraction(0))

    def anyone_drops(self) -> Fraction:
        return Fraction(1 - math.prod(1 - self.drop_chance(member) for member in self.members))

    def shared_out(self, member_id: int, wanted: int) -> dict[int, int]:
        """With one member facing that many. They come off the frailest, or go to the toughest."""
        attacks = dict(self.attacks)
        others = [member for member in self.members if member.id != member_id]
        if member_id not in attacks or wanted > sum(attacks.values()) or not others:
            raise Refusal(f"There are {sum(attacks.values())} attacks for the party to share.")
        while attacks[member_id] < wanted:
            facing = (member for member in others if attacks[member.id])
            spared = min(facing, key=lambda m: (attacks[m.id] > self.share, m.hit_points_left))
            attacks[spared.id] -= 1
            attacks[member_id] += 1
        while attacks[member_id] > wanted:
            taker = max(others, key=lambda m: (m.ac, m.hit_points_left))
            attacks[taker.id] += 1
            attacks[member_id] -= 1
        return attacks

    def rolled(self, dice: Dice) -> Iterator[tuple[Member, int]]:
        """Each member and the damage that they take."""
        el = self.bonus
        for member in self.members:
            label = f"Attacks on {member.name}"
            faces = dice.roll(self.attacks[member.id], 20, label, Throw.TABLE)
            label = f"Confirm the 20 against {member.name}"
            faces += dice.roll(faces.count(20), 20, label, Throw.TABLE)
            damage = 2 * el * sum(hits(face, el, member.ac) for face in faces)
            for save in self.saves:
                face = dice.one(20, f"{member.name}’s {save.title()} save", Throw.TABLE)
                damage += save_damage(face, el, member, save)
            yield member, damage
