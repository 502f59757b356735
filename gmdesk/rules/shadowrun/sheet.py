"""Everything that is worked out about a runner, in one value."""

from dataclasses import dataclass

from gmdesk.rules.shadowrun import blocks, budgets, faults, team
from gmdesk.rules.shadowrun.blocks import Line
from gmdesk.rules.shadowrun.budgets import Budget
from gmdesk.rules.shadowrun.points import Slot
from gmdesk.rules.shadowrun.runner import Runner
from gmdesk.rules.shadowrun.stats import Stats
from gmdesk.rules.shadowrun.talents import Talent


@dataclass(frozen=True)
class Sheet:
    stats: Stats
    essence: Budget
    budgets: tuple[Budget, ...]
    slots: dict[int, Slot]  # by gear id; an item above the purchasing power has none
    blocks: dict[str, list[Line]]
    broken: tuple[str, ...]
    waived: tuple[str, ...]

    def savings(self) -> list[str]:
        major = next(each for each in self.budgets if each.name == "Major points")
        return list(team.savings(self.stats.runner, int(major.left)))

    @property
    def summary(self) -> str:
        runner = self.stats.runner
        talent = "" if runner.talent is Talent.MUNDANE else runner.talent.replace("_", " ")
        facts = (
            f"{runner.metatype.title()} {talent}".strip(),
            runner.concept,
            f"{runner.lifestyle.title()} lifestyle",
            f"Essence {self.essence.left}",
        )
        return " · ".join(filter(None, facts))


def work_out(runner: Runner) -> Sheet:
    stats, slots = Stats(runner), budgets.gear_slots(runner)
    purses = tuple(budgets.budgets(stats, slots))
    found = faults.faults(stats)
    found += [f"{each.name}: overspent by {-each.left}." for each in purses if each.left < 0]
    return Sheet(
        stats=stats,
        essence=budgets.essence(runner),
        budgets=purses,
        slots=slots,
        blocks=blocks.blocks(stats),
        broken=tuple(fault for fault in found if fault not in runner.waived),
        waived=tuple(fault for fault in found if fault in runner.waived),
    )
