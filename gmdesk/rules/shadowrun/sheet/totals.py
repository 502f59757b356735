"""Everything that is worked out about a runner, in one value."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from gmdesk.rules.shadowrun.character import budgets, faults
from gmdesk.rules.shadowrun.character.ledger import Budget
from gmdesk.rules.shadowrun.character.runner import Runner
from gmdesk.rules.shadowrun.character.talents import Talent
from gmdesk.rules.shadowrun.gear import costs
from gmdesk.rules.shadowrun.points import STOCKPILE, Slot
from gmdesk.rules.shadowrun.sheet import sections, team
from gmdesk.rules.shadowrun.sheet.lines import Line
from gmdesk.rules.shadowrun.sheet.stats import Stats
from gmdesk.rules.wording import spoken


@dataclass(frozen=True)
class Sheet:
    stats: Stats
    essence: Budget
    budgets: tuple[Budget, ...]
    slots: dict[int, Slot]  # by gear id; an item above the purchasing power has none
    broken: tuple[str, ...]
    waived: tuple[str, ...]

    @cached_property
    def blocks(self) -> dict[str, list[Line]]:
        """Each block that has anything in it."""
        found = {title: self.block(title) for title in sections.SECTIONS}
        return {title: lines for title, lines in found.items() if lines}

    def block(self, title: str) -> list[Line]:
        return list(sections.SECTIONS[title](self.stats))

    def advice(self, stockpile: int) -> list[str]:
        """Where points could be saved, and whether the stockpile is over `stockpile` items."""
        runner = self.stats.runner
        if runner.in_nuyen:
            return []
        major = sum(each.left for each in self.budgets if each.name == "Major points")
        hints = list(team.savings(runner, int(major)))
        tiers = [tier for tier, _ in costs.bundles(self.stats.gear).values()]
        if (count := tiers.count(tier := runner.lifestyle.power - STOCKPILE)) > stockpile:
            hints.append(f"The stockpile is getting large: {count} items of {tier} digits.")
        return hints

    @property
    def summary(self) -> str:
        runner = self.stats.runner
        talent = "" if runner.talent is Talent.MUNDANE else spoken(runner.talent)
        facts = (
            f"{runner.people} {talent}".strip(),
            runner.concept,
            f"{runner.lifestyle.title()} lifestyle",
            f"Essence {self.essence.left}",
        )
        return " · ".join(filter(None, facts))


@lru_cache(maxsize=16)
def work_out(runner: Runner) -> Sheet:
    stats = Stats(runner)
    slots = costs.gear_slots(stats)
    purses = tuple(
        budgets.in_play(stats, runner.career)
        if runner.career
        else budgets.at_creation(stats, slots)
    )
    found = faults.faults(stats)
    found += [f"{each.name}: overspent by {-each.left:,}." for each in purses if each.left < 0]
    return Sheet(
        stats=stats,
        essence=budgets.essence(stats),
        budgets=purses,
        slots=slots,
        broken=tuple(fault for fault in found if fault not in runner.waived),
        waived=tuple(fault for fault in found if fault in runner.waived),
    )
