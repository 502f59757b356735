"""The clock drives any participant, and stops only where one needs it to."""

from gmdesk.campaign import clock
from gmdesk.campaign.journal import Topic, entries
from gmdesk.campaign.state import Campaign
from tests.builders import quiet_dice


class Bell(clock.Participant):
    def __init__(self, name, every, *, last=None):
        self.name, self.every, self.last, self.spans = name, every, last, []

    def next_due(self, campaign):
        return campaign.minutes + self.every - campaign.minutes % self.every

    def fall_due(self, campaign, dice):
        return campaign.with_entry(Topic.TIME, self.name)

    def elapse(self, campaign, dice, since):
        self.spans.append((since, campaign.minutes))
        return campaign

    def interrupts(self, campaign):
        return campaign.minutes == self.last


def rung(end, *bells):
    after = clock.advance(Campaign(name="Test", minutes=0), quiet_dice(), end, bells)
    return after.minutes, [(entry.minutes, entry.text) for entry in entries(after.journal)]


def test_things_fall_due_in_order_of_time_and_then_of_the_list():
    slow, quick = Bell("slow", 60), Bell("quick", 30)
    assert rung(70, slow, quick) == (70, [(30, "quick"), (60, "slow"), (60, "quick")])
    assert slow.spans == [(0, 30), (30, 60), (60, 70)]


def test_an_interruption_stops_time_once_all_that_is_due_that_minute_has_happened():
    assert rung(500, Bell("a", 20, last=20), Bell("b", 20)) == (20, [(20, "a"), (20, "b")])
