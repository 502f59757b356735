"""A day of the campaign as a field: shown as its date, and chosen from a list of dates."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from gmdesk.campaign.state import Campaign
from gmdesk.rules.calendar import Calendar, CalendarKind
from gmdesk.ui.widgets.fields import Choice

DAYS_LISTED = 730


@lru_cache(maxsize=2)
def _dates(calendar: Calendar, today: int) -> dict[int, str]:
    return {day: _date_text(calendar, today, day) for day in range(today, today + DAYS_LISTED)}


def _date_text(calendar: Calendar, today: int, day: int) -> str:
    """A day's short date, with its year if it is half a year or more from today."""
    if abs(day - today) < 180 or calendar.kind is CalendarKind.DAY_COUNT:
        return calendar.short(day)
    return f"{calendar.short(day)} {calendar.date(day).year}"


class Days(Choice):
    """A choice among the coming days. Typing `12 Des` in the list jumps to that date.

    With a `none_label`, the list begins with an entry that stands for no day.
    """

    def __init__(self, campaign: Callable[[], Campaign], none_label: str = "") -> None:
        super().__init__({})
        self._campaign = campaign
        self._none_label = none_label

    def listed(self) -> Mapping[Any, str]:
        campaign = self._campaign()
        dates = _dates(campaign.calendar, campaign.today)
        no_day = {None: self._none_label} if self._none_label else {}
        return no_day | dates

    def put(self, widget: Any, value: Any) -> None:
        listed = self.listed()
        widget.offer(listed if value in listed else {value: self.text(value), **listed}, value)

    def text(self, value: Any) -> str:
        campaign = self._campaign()
        return (
            self._none_label
            if value is None
            else _date_text(campaign.calendar, campaign.today, value)
        )
