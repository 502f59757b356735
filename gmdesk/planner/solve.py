"""Finding better and better plans for a problem until time is up."""

import time
from collections.abc import Iterator
from random import Random

from gmdesk.planner.problem import CERTAIN, Plan, Problem
from gmdesk.planner.search import Search


def improving(
    problem: Problem, start: Plan, seconds: float, seed: int
) -> Iterator[tuple[Plan, bool]]:
    """Each better plan as it is found, with whether it is proven best. The first comes at once."""
    if not problem.jobs or not problem.busy:
        yield (), True
        return
    began = time.monotonic()
    search = Search(problem, Random(seed))
    search.adopt(start)
    search.fill()
    yield search.best, False
    told = search.best_worth
    typical = CERTAIN * sum(job.value for job in problem.jobs) / len(problem.jobs)
    while (spent := (time.monotonic() - began) / seconds) < 1:
        for _ in range(50):
            search.step(typical * 0.08 * (1 - spent))
        if search.best_worth > told:
            told = search.best_worth
            yield search.best, False
