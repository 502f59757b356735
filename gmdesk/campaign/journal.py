"""The journal, kept in pages so that adding to a long one, or saving it, stays cheap."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import chain, count

from gmdesk.rules.dice import Roll
from gmdesk.rules.model import Frozen

PAGE = 500


class Topic(StrEnum):
    JAR = "jar"
    DICE = "dice"
    DOOM = "doom"
    TIME = "time"
    MAPS = "maps"
    ALLIES = "allies"
    BATTLE = "battle"
    FIGHTS = "fights"
    RUNNERS = "runners"
    NOTES = "notes"


class JournalEntry(Frozen):
    minutes: int
    topic: Topic
    text: str
    public: str = ""  # the same event as the players may read it; empty if it is secret
    rolls: tuple[Roll, ...] = ()


class JournalPage(Frozen):
    entries: tuple[JournalEntry, ...]


Journal = tuple[JournalPage, ...]


def length(journal: Journal) -> int:
    return sum(len(page.entries) for page in journal)


def entries(journal: Journal, start: int = 0) -> Iterator[JournalEntry]:
    for page in journal:
        yield from page.entries[max(0, start) :]
        start -= len(page.entries)


def newest_first(journal: Journal) -> Iterator[tuple[int, JournalEntry]]:
    """Each entry with its number."""
    backwards = chain.from_iterable(reversed(page.entries) for page in reversed(journal))
    return zip(count(length(journal) - 1, -1), backwards, strict=False)


def added(before: Journal, after: Journal) -> list[JournalEntry]:
    """The entries written since. None if this is another journal altogether, as after a restore."""
    last = length(before) - 1
    if next(entries(before, last), None) is not next(entries(after, last), None) and last >= 0:
        return []
    return list(entries(after, last + 1))


def append(journal: Journal, entry: JournalEntry) -> Journal:
    if journal and len(journal[-1].entries) < PAGE:
        return (*journal[:-1], JournalPage(entries=(*journal[-1].entries, entry)))
    return (*journal, JournalPage(entries=(entry,)))


def replace(journal: Journal, index: int, entry: JournalEntry | None) -> Journal:
    """Rewrite one entry, or with none, strike it out."""
    pages = []
    for page in journal:
        held = page.entries
        if 0 <= index < len(held):
            page = JournalPage(
                entries=(*held[:index], *([entry] if entry else []), *held[index + 1 :])
            )
        pages.append(page)
        index -= len(held)
    return tuple(pages)


def rolls_text(entry: JournalEntry) -> str:
    """`d6: 1`, or where the rolls were for different things, `Stir, d6: 1; Spill, 2d6: 4 2`."""
    labelled = len({roll.label for roll in entry.rolls}) > 1

    def spelt(roll: Roll) -> str:
        dice = len(roll.faces) if len(roll.faces) > 1 else ""
        return (
            f"{f'{roll.label}, ' * labelled}{dice}d{roll.sides}: {' '.join(map(str, roll.faces))}"
        )

    return "; ".join(map(spelt, entry.rolls))
