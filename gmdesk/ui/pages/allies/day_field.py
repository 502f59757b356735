"""A day of the campaign as a field: shown as its date, and chosen from a list of dates."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from gmdesk.campaign.state import Campaign
from gmdesk.rules.calendar import Calendar, CalendarKind
from gmdesk.ui.widgets.fields import Choice

AHEAD = 730


@lru_cache(maxsize=2)
def _dates(calendar: Calendar, today: int) -> dict[int, str]:
    return {day: _spelt(calendar, today, day) for day in range(today, today + AHEAD)}


def _spelt(calendar: Calendar, today: int, day: int) -> str:
    """A day that is far off has its year too."""
    if abs(day - today) < 180 or calendar.kind is CalendarKind.DAY_COUNT:
        return calendar.short(day)
    return f"{calendar.short(day)} {calendar.date(day).year}"


class Days(Choice):
    """Typing `12 Des` in the list jumps to that date."""

    def __init__(self, campaign: Callable[[], Campaign], none: str = "") -> None:
        super().__init__({})
        self._campaign, self._none = campaign, none

    def listed(self) -> Mapping[Any, str]:
        campaign = self._campaign()
        return ({None: self._none} if self._none else {}) | _dates(
            campaign.calendar, campaign.today
        )

    def put(self, widget: Any, value: Any) -> None:
        listed = self.listed()
        widget.offer(listed if value in listed else {value: self.text(value), **listed}, value)

    def text(self, value: Any) -> str:
        campaign = self._campaign()
        return self._none if value is None else _spelt(campaign.calendar, campaign.today, value)
