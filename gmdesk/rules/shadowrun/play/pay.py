"""Run pay: quoted from what the GM expects, and topped up for what really happened."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from gmdesk.rules.ids import (
    RunnerId,
)
from gmdesk.rules.model import Frozen, Name

BASE, PER_HIT = 3_000, 100


class Condition(StrEnum):
    OUTNUMBERED = "outnumbered"
    PROFESSIONALS = "professionals"
    CRITTERS = "critters"
    SPIRITS = "spirits"
    SUBTLETY = "subtlety"
    EXPOSURE = "exposure"
    NOTORIETY = "notoriety"


CONDITIONS = {
    Condition.OUTNUMBERED: "Outnumbered three to one",
    Condition.PROFESSIONALS: "Two to one by professionals",
    Condition.CRITTERS: "A pack of six critters",
    Condition.SPIRITS: "Three kinds of spirit",
    Condition.SUBTLETY: "Notable speed or subtlety",
    Condition.EXPOSURE: "Public exposure",
    Condition.NOTORIETY: "A brush with a notorious power",
}


class Objectives(StrEnum):
    NONE = "none"
    SOME = "some"
    ALL = "all"


class Terms(Frozen):
    pool: Annotated[int, Field(ge=0, le=99)] = 8  # the highest that opposes the team
    net_hits: Annotated[int, Field(ge=0, le=30)] = 0  # on Negotiation
    conditions: tuple[Condition, ...] = ()
    feeling: Annotated[int, Field(ge=-20, le=20)] = 0  # per cent: above 0 is cold-hearted
    objectives: Objectives = Objectives.ALL


class Run(Frozen):
    name: Name = "The next run"
    expected: Terms = Terms()
    happened: Terms | None = None  # once the run has been quoted
    absent: tuple[RunnerId, ...] = ()  # the runners who are not on it


@dataclass(frozen=True)
class Pay:
    """For each runner."""

    nuyen: int
    points: int
    karma: int


def multiplier(terms: Terms) -> int:
    return max(1, terms.pool // 4) + len(set(terms.conditions))


def _earned(terms: Terms, cold_hearted: int) -> dict[str, int]:
    coldness = (terms.feeling > 0) - (terms.feeling < 0)
    return {
        "for surviving": 2,
        "for objectives": list(Objectives).index(terms.objectives),
        "for the opposition": terms.pool // 6,
        "for the kind of job": cold_hearted * coldness,
    }


def karma_terms(terms: Terms) -> dict[str, int]:
    return _earned(terms, -2)


def point_terms(terms: Terms) -> dict[str, int]:
    more = {"for haggling": terms.net_hits // 2, "for conditions": len(set(terms.conditions))}
    return _earned(terms, 2) | more


def worth(terms: Terms) -> Pay:
    nuyen = (BASE + PER_HIT * terms.net_hits) * multiplier(terms) * (100 + terms.feeling) // 100
    return Pay(nuyen, sum(point_terms(terms).values()), sum(karma_terms(terms).values()))


def bonus(run: Run) -> Pay:
    """What the team can demand on top of the quote. Karma is not quoted, so it has none."""
    quote, actual = worth(run.expected), worth(run.happened or run.expected)
    return Pay(max(0, actual.nuyen - quote.nuyen), max(0, actual.points - quote.points), 0)


def due(run: Run) -> Pay:
    quote, more = worth(run.expected), bonus(run)
    karma = worth(run.happened or run.expected).karma
    return Pay(quote.nuyen + more.nuyen, quote.points + more.points, karma)
