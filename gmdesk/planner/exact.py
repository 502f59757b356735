"""The CP-SAT model of a problem, which improves a plan or proves that nothing beats it."""

from ortools.sat.python import cp_model

from gmdesk.planner.problem import CERTAIN, Placement, Plan, Problem, bits, blocked_starts


def _runs(mask: int) -> list[tuple[int, int]]:
    """Each unbroken run of bits, as its first and last."""
    return list(zip(bits(mask & ~(mask << 1)), bits(mask & ~(mask >> 1)), strict=True))


class Model:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.model = model = cp_model.CpModel()
        self.taken = [model.new_bool_var("") for _ in problem.jobs]
        self.chances = [model.new_int_var(0, CERTAIN, "") for _ in problem.jobs]
        self.starts = [
            model.new_int_var_from_domain(cp_model.Domain.from_values(list(bits(job.starts))), "")
            for job in problem.jobs
        ]
        self.on: list[dict[int, cp_model.IntVar]] = [{} for _ in problem.jobs]
        self.leads: list[dict[int, cp_model.IntVar]] = [{} for _ in problem.jobs]
        diaries = [
            [model.new_fixed_size_interval_var(a, b - a + 1, "") for a, b in _runs(busy)]
            for busy in problem.busy
        ]
        for index in range(len(problem.jobs)):
            self._add_job(index, diaries)
        for diary in diaries:
            model.add_no_overlap(diary)
        bonus = problem.must_bonus
        model.maximize(
            sum(
                job.value * chance + bonus * job.must * taken
                for job, chance, taken in zip(problem.jobs, self.chances, self.taken, strict=True)
            )
        )

    def _add_job(self, index: int, diaries: list[list[cp_model.IntervalVar]]) -> None:
        model, problem, job = self.model, self.problem, self.problem.jobs[index]
        taken, start, chance = self.taken[index], self.starts[index], self.chances[index]
        on, leads = self.on[index], self.leads[index]
        for ally, busy in enumerate(problem.busy):
            if job.starts & ~blocked_starts(busy, job.length):
                on[ally], leads[ally] = model.new_bool_var(""), model.new_bool_var("")
                model.add_implication(leads[ally], on[ally])
                model.add_implication(on[ally], taken)
                diaries[ally].append(
                    model.new_optional_fixed_size_interval_var(start, job.length, on[ally], "")
                )
        model.add(sum(leads.values()) == taken)
        model.add(sum(on.values()) >= job.min_team * taken)
        model.add(sum(on.values()) <= job.max_team * taken)
        helped = sum(job.assist[a] * on[a] + (job.solo[a] - job.assist[a]) * leads[a] for a in on)
        model.add(chance <= helped)
        model.add(chance <= CERTAIN * taken)
        model.add(chance >= problem.least * taken)
        for one, other in problem.apart:
            if one in on and other in on:
                model.add_at_most_one(on[one], on[other])
        for earlier in job.after:
            model.add_implication(taken, self.taken[earlier])
            home = self.starts[earlier] + problem.jobs[earlier].length
            model.add(start >= home).only_enforce_if(taken)

    def hint(self, plan: Plan) -> None:
        placed = {placement.job: placement for placement in plan}
        for index, job in enumerate(self.problem.jobs):
            _, start, team = placed.get(index) or (index, next(bits(job.starts)), ())
            lead = max(team, key=job.solo.__getitem__, default=None)
            self.model.add_hint(self.taken[index], bool(team))
            self.model.add_hint(self.starts[index], start)
            self.model.add_hint(self.chances[index], job.chance(team) if team else 0)
            for ally, on in self.on[index].items():
                self.model.add_hint(on, ally in team)
                self.model.add_hint(self.leads[index][ally], ally == lead)

    def solve(self, seconds: float, seed: int, workers: int = 1) -> tuple[Plan | None, bool]:
        """The best plan found in the time, and whether it is proven the best there is."""
        solver = cp_model.CpSolver()
        solver.parameters.max_time_in_seconds = max(0.0, seconds)
        solver.parameters.num_workers = workers
        solver.parameters.random_seed = seed
        status = solver.solve(self.model)
        if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            return None, False
        plan = tuple(
            Placement(
                index,
                solver.value(self.starts[index]),
                tuple(ally for ally, on in self.on[index].items() if solver.value(on)),
            )
            for index, taken in enumerate(self.taken)
            if solver.value(taken)
        )
        return plan, status == cp_model.OPTIMAL
