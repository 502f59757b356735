"""Runners to test with, and ways to read their sheets."""

from gmdesk.files import bundled
from gmdesk.rules.shadowrun import sheet
from gmdesk.rules.shadowrun.house_rules import HouseRules
from gmdesk.rules.shadowrun.kit import Implant
from gmdesk.rules.shadowrun.runner import Runner
from gmdesk.rules.shadowrun.stats import Stats
from gmdesk.rules.shadowrun.till import Till


def runner_with(*items, **fields):
    """Each item is a name, with a rating and a grade if need be. Parts go where they fit."""
    runner = Runner(id=1, name="R", **fields)
    for item in items:
        runner = runner.owning(till(runner).placed(bundled.catalogue().take(*item)))
    return runner


def till(runner):
    return Till(Stats(runner), HouseRules())


def figure(runner, name):
    lines = (line for block in sheet.work_out(runner).blocks.values() for line in block)
    return next(line.figure for line in lines if line.name == name)


def left(runner, name):
    return next(each.left for each in sheet.work_out(runner).budgets if each.name == name)


def skill(name, **fields):
    return bundled.catalogue().trained(name)[0].but(**fields)


def losing(essence, **fields):
    implant = Implant(id=1, name="X", kind="cyberware", figures={"essence": essence})
    return runner_with(ware=[implant], **fields)
