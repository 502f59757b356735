"""What the shop shows: where an item would go, and what buying it would then be charged."""

from decimal import Decimal

from gmdesk.rules.shadowrun import points
from gmdesk.rules.shadowrun.character import karma
from gmdesk.rules.shadowrun.gear import costs
from gmdesk.rules.shadowrun.gear.catalogue import Ware
from gmdesk.rules.shadowrun.gear.items import Gear, Implant, Trait, TraitKind
from gmdesk.rules.shadowrun.house_rules import HouseRules
from gmdesk.rules.shadowrun.play import career
from gmdesk.rules.shadowrun.sheet.stats import Stats


class ShopPrices:
    def __init__(self, stats: Stats, rules: HouseRules, wanted_host: int | None = None) -> None:
        self._stats, self._runner, self._rules = stats, stats.runner, rules
        self._wanted = wanted_host
        self._bundles = costs.bundles(stats.gear)
        self._added: dict[tuple[int | None, tuple[int, int]], int] = {}

    def placed(self, item: Ware) -> Ware:
        """A part goes into a host if there is one, and takes its grade."""
        if isinstance(item, Implant):
            limb = self._stats.ware.best_host(item, self._wanted)
            return item.but(host=limb.id, grade=limb.grade) if limb else item
        if isinstance(item, Gear) and (host := self._stats.gear.best_host(item, self._wanted)):
            return item.but(host=host.id)
        return item

    def essence(self, implant: Implant) -> Decimal:
        """The Essence that it would take, beyond any hole that it fills."""
        return max(Decimal("0.00"), self._stats.essence_cost(implant) - self._stats.hole)

    def karma(self, trait: Trait) -> int:
        runner, cost = self._runner, int(trait.figures.cost)
        if trait.kind is TraitKind.QUALITY:
            return 2 * max(0, cost) if runner.career else cost
        if not runner.career and len(runner.of_kind(trait.kind)) < runner.gift.formulas:
            return 0
        return karma.FORMULAS.get(trait.kind, 0)

    def cost(self, item: Implant | Gear) -> int | None:
        """In the runner's currency. None if it is beyond their purchasing power."""
        runner, stats = self._runner, self._stats
        if isinstance(item, Gear):
            return stats.gear.price(item) if runner.in_nuyen else self._gear_points(item)
        if runner.in_nuyen:
            return stats.ware.price(item)
        if runner.career:
            return career.implant_points(runner, item, self._rules)
        return costs.implant_points(runner, item)

    def _gear_points(self, item: Gear) -> int | None:
        tree, power = self._stats.gear, self._runner.lifestyle.power
        main = tree.outermost(item)
        before = self._bundles.get(main.id) if item.host is not None else None
        if before:
            after = costs.tier_and_climb(tree, main, tree.price(item))
        else:
            after = costs.tier_and_climb(tree, item)
        if after[0] > power:
            return None
        if self._runner.career:
            return career.gear_points(power, before, after)
        if before:
            return self._adding(main.id, after) - self._adding(main.id, before)
        return self._adding(None, after)

    def _adding(self, instead_of: int | None, kind: tuple[int, int]) -> int:
        if (instead_of, kind) not in self._added:
            power = self._runner.lifestyle.power
            others = (k for at, k in self._bundles.items() if at != instead_of and k[0] <= power)
            self._added[instead_of, kind] = points.added_cost(power, tuple(others), kind)
        return self._added[instead_of, kind]
