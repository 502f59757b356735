"""A line of a sheet: a figure, and the sum behind it."""

from dataclasses import dataclass

from gmdesk.rules.shadowrun.sheet.stats import Sum


@dataclass(frozen=True)
class Line:
    name: str
    figure: str
    working: str = ""
    rating: int = 0  # a skill's

    @property
    def title(self) -> str:
        return f"{self.name} {self.rating}" if self.rating else self.name


def summed(name: str, total: Sum, suffix: str = "") -> Line:
    return Line(name, f"{total.value}{suffix}", str(total))
