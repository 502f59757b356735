"""Finding better and better plans for a problem until time is up, or one is proven best."""

import math
import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from random import Random

from gmdesk.planner.problem import CERTAIN, Plan, Problem
from gmdesk.planner.search import Search

HEAT = 0.1  # the first temperature, as a share of a typical job's score
AUCTION_SHARE = 0.15  # of the time, at most
# CP-SAT works beside the search where it has a hope, by the number of jobs × allies.
QUICK_PROOF_SIZE = 200
SLOW_PROOF_SIZE = 1500
SLOW_PROOF_SECONDS = 8  # with less time than this, a slow proof is not tried


def _cp_sat_delay(problem: Problem, seconds: float) -> float:
    """How many of the seconds the search has to itself before CP-SAT joins it."""
    size = len(problem.jobs) * len(problem.busy)
    if size <= QUICK_PROOF_SIZE:
        return 0.3
    if size <= SLOW_PROOF_SIZE and seconds >= SLOW_PROOF_SECONDS:
        return seconds * 0.6
    return math.inf


def _solve_with_cp_sat(
    problem: Problem, hint: Plan, deadline: float, seed: int
) -> tuple[Plan | None, bool]:
    try:
        from gmdesk.planner.cp_sat import Model
    except ImportError:  # OR-Tools is not made for every system: the search goes on, unproven
        return None, False

    model = Model(problem)
    model.hint(hint)
    return model.solve(deadline - time.monotonic(), seed)


def better_plans(
    problem: Problem, start: Plan, seconds: float, seed: int
) -> Iterator[tuple[Plan, bool]]:
    """Each better plan as it is found, with whether it is proven best. The first comes at once."""
    if not problem.jobs or not problem.busy:
        yield (), True
        return
    began = time.monotonic()
    deadline = began + seconds
    search = Search(problem, Random(seed))
    search.adopt(start)
    search.fill()
    yield search.best, False

    from gmdesk.planner.prices import auction

    search.prices = auction(problem, seconds * AUCTION_SHARE)
    reported_score = search.best_score
    prove_from = began + _cp_sat_delay(problem, seconds)
    typical_score = CERTAIN * sum(job.value for job in problem.jobs) / len(problem.jobs)
    cp_sat: Future[tuple[Plan | None, bool]] | None = None
    with ThreadPoolExecutor(1) as executor:
        while (now := time.monotonic()) < deadline:
            if cp_sat is None and now >= prove_from:
                cp_sat = executor.submit(
                    _solve_with_cp_sat, problem, search.best, deadline - 0.05, seed
                )
                # Searching would slow its start, as both need the interpreter.
                wait([cp_sat], timeout=min(1.0, deadline - now))
            if cp_sat and cp_sat.done():
                _, proven = cp_sat.result()
                if proven:
                    break
            temperature = typical_score * HEAT * (1 - (now - began) / seconds)
            for _ in range(10):
                search.step(temperature)
            if search.best_score > reported_score:
                reported_score = search.best_score
                yield search.best, False
        plan, proven = cp_sat.result() if cp_sat else (None, False)
        if plan is not None and (proven or problem.score(plan) > reported_score):
            yield plan, proven
