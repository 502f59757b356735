"""Made-up runners and items, so that a test states every figure that its sum depends on."""

from gmdesk.rules.shadowrun.character.ledger import Career, LedgerEntry
from gmdesk.rules.shadowrun.character.priorities import Priorities
from gmdesk.rules.shadowrun.character.rule_wording import wording_of
from gmdesk.rules.shadowrun.character.runner import Runner
from gmdesk.rules.shadowrun.gear.bonuses import Bonus
from gmdesk.rules.shadowrun.gear.items import Figures, Gear, Implant, Trait
from gmdesk.rules.shadowrun.sheet import totals
from gmdesk.rules.shadowrun.sheet.sections import Section


def broken(runner):
    """The wording of each rule that the runner breaks."""
    return [wording_of(each) for each in totals.work_out(runner).broken]


def runner_of(*owned, **fields):
    """A human with Metatype D, Attributes B, Magic E, Skills C and Resources A, on the streets.

    What it owns is numbered from 1 in each list, so `host=1` is the first of that kind.
    """
    runner = Runner(id=1, name="Rook", **fields)
    for each in owned:
        runner = runner.owning(each)
    return runner


def talented(talent, letter, *owned, **fields):
    """The column that had the Magic letter takes E."""
    priorities = Priorities().choose("magic", letter, swap=True)
    return runner_of(*owned, talent=talent, priorities=priorities, **fields)


def in_play(runner):
    savings = LedgerEntry(text="Savings", karma=100, points=100, nuyen=1_000_000)
    return runner.but(career=Career(ledger=[savings]))


def bonus(target, amount, family=""):
    """`target` is a code and any subject, such as "limit mental" or "skill chosen"."""
    code, _, subject = target.partition(" ")
    if subject == "chosen":
        return Bonus(code=code, chosen=True, amount=amount, family=family)
    return Bonus(code=code, subject=subject, amount=amount, family=family)


def _item(model, name, bonuses, fields):
    figures = {key: fields.pop(key) for key in list(fields) if key in Figures.model_fields}
    return model(id=0, name=name, figures=Figures(bonuses=bonuses, **figures), **fields)


def gear(name="Widget", *bonuses, **fields):
    return _item(Gear, name, bonuses, fields)


def implant(name="Chrome", *bonuses, kind="cyberware", **fields):
    return _item(Implant, name, bonuses, {"kind": kind, **fields})


def trait(kind, name, *bonuses, **fields):
    return _item(Trait, name, bonuses, {"kind": kind, **fields})


def quality(name="Knack", *bonuses, **fields):
    return trait("quality", name, *bonuses, **fields)


def several(kind, count):
    return [trait(kind, f"Formula {n}") for n in range(count)]


def focus(force, name="Focus", active=True, **fields):
    return gear(name, rating=force, switch="bonded", active=active, **fields)


def stats_of(runner):
    return totals.work_out(runner).stats


def budgets_of(runner):
    return {each.title: each for each in totals.work_out(runner).budgets}


def _lines(runner, title):
    [titled] = [each for each in Section if each.title == title]
    return titled.lines(stats_of(runner))


def section(runner, title):
    """The figures in one section of the sheet, by name."""
    return {line.name: line.figure for line in _lines(runner, title)}


def line_of(runner, title, name):
    return next(line for line in _lines(runner, title) if line.name == name)
