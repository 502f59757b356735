"""Finding better and better plans for a problem until time is up, or one is proven best."""

import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from random import Random

from gmdesk.planner.problem import CERTAIN, Plan, Problem
from gmdesk.planner.search import Search

HEAT = 0.1  # the first temperature, as a share of a typical job's worth
AUCTION_SHARE = 0.15  # of the time, at most
# CP-SAT works beside the search where it has a hope, by the number of jobs × allies.
QUICK_PROOF, SLOW_PROOF, SLOW_PROOF_SECONDS = 200, 1500, 8


def _exactly(problem: Problem, hint: Plan, deadline: float, seed: int) -> tuple[Plan | None, bool]:
    from gmdesk.planner.exact import Model

    model = Model(problem)
    model.hint(hint)
    return model.solve(deadline - time.monotonic(), seed)


def improving(
    problem: Problem, start: Plan, seconds: float, seed: int
) -> Iterator[tuple[Plan, bool]]:
    """Each better plan as it is found, with whether it is proven best. The first comes at once."""
    if not problem.jobs or not problem.busy:
        yield (), True
        return
    began, search = time.monotonic(), Search(problem, Random(seed))
    search.adopt(start)
    search.fill()
    yield search.best, False

    from gmdesk.planner.prices import auction

    search.prices = auction(problem, seconds * AUCTION_SHARE)
    size, told = len(problem.jobs) * len(problem.busy), search.best_worth
    slow_proof = size <= SLOW_PROOF and seconds >= SLOW_PROOF_SECONDS
    prove_from = began + (0.3 if size <= QUICK_PROOF else seconds * (0.6 if slow_proof else 2))
    typical = CERTAIN * sum(job.value for job in problem.jobs) / len(problem.jobs)
    exact: Future[tuple[Plan | None, bool]] | None = None
    with ThreadPoolExecutor(1) as beside:
        while (now := time.monotonic()) < began + seconds:
            if exact is None and now >= prove_from:
                exact = beside.submit(_exactly, problem, search.best, began + seconds - 0.05, seed)
                # Searching would slow its start, as both need the interpreter.
                wait([exact], timeout=min(1.0, began + seconds - now))
            if exact and exact.done() and exact.result()[1]:
                break
            for _ in range(10):
                search.step(typical * HEAT * (1 - (now - began) / seconds))
            if search.best_worth > told:
                told = search.best_worth
                yield search.best, False
        plan, proven = exact.result() if exact else (None, False)
        if plan is not None and (proven or problem.worth(plan) > told):
            yield plan, proven
