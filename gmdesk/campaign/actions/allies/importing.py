"""Actions that bring allies and missions in from a table, updating by name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import ValidationError

from gmdesk.campaign.journal import Topic
from gmdesk.campaign.state import Campaign
from gmdesk.rules.model import Refusal, loop_in
from gmdesk.rules.pathfinder.allies.missions import Mission
from gmdesk.rules.pathfinder.allies.roster import Absence, Ally
from gmdesk.rules.wording import counted, explain

Named = TypeVar("Named", Ally, Mission)


@dataclass(frozen=True)
class ImportedRow:
    """A row as understood: fields by their model's names, with days counted from today."""

    number: int
    fields: Mapping[str, Any]


def _ids_by_name(
    campaign: Campaign, known: Sequence[Named], rows: Sequence[ImportedRow]
) -> dict[str, int]:
    """An id for each name, known or new, by the name in lower case."""
    ids = {thing.name.casefold(): thing.id for thing in known}
    new = [name for row in rows if (name := row.fields["name"].casefold()) not in ids]
    return ids | {name: new_id for new_id, name in enumerate(new, campaign.new_id(known))}


def _merged(
    model: type[Named], known: Sequence[Named], rows: Sequence[ImportedRow], ids: Mapping[str, int]
) -> list[Named]:
    """The known things with the rows applied: a known name is updated, and a new one added."""
    things = {thing.id: thing for thing in known}
    for row in rows:
        thing_id = ids[row.fields["name"].casefold()]
        try:
            old = things.get(thing_id)
            things[thing_id] = old.but(**row.fields) if old else model(id=thing_id, **row.fields)
        except ValidationError as error:
            raise Refusal(f"row {row.number}: {explain(error)}") from error
    return list(things.values())


def import_allies(campaign: Campaign, rows: Sequence[ImportedRow]) -> Campaign:
    board = campaign.board
    today = campaign.today
    levels = campaign.schedule().levels
    ids = _ids_by_name(campaign, board.allies, rows)
    before = {ally.id: ally for ally in board.allies}

    def dated(row: ImportedRow) -> ImportedRow:
        fields = dict(row.fields)
        ally_id = ids[row.fields["name"].casefold()]
        if "away" in fields:
            # A table holds days but not their reasons, so a span that is known keeps its own.
            absences = before[ally_id].away if ally_id in before else ()
            why = {(absence.first, absence.last): absence.why for absence in absences}
            spans = [(today + first, today + last) for first, last in fields["away"]]
            fields["away"] = [
                Absence(first=first, last=last, why=why.get((first, last), "away"))
                for first, last in spans
            ]
        # A level that is as we exported it leaves the tier alone. Any other replaces the tier.
        if ally_id in before and fields["level"] == levels[ally_id]:
            del fields["level"]
        elif ally_id in before:
            fields["tier"] = None
        return ImportedRow(row.number, fields)

    allies = _merged(Ally, board.allies, [dated(row) for row in rows], ids)
    text = f"Imported {counted(len(rows), 'ally', 'allies')}."
    return campaign.but(board=board.but(allies=allies)).with_entry(Topic.ALLIES, text)


def import_missions(campaign: Campaign, rows: Sequence[ImportedRow]) -> Campaign:
    board = campaign.board
    today = campaign.today
    ids = _ids_by_name(campaign, board.missions, rows)
    known = {mission.id for mission in board.missions}

    def dated(row: ImportedRow) -> ImportedRow:
        fields = dict(row.fields)
        if ids[fields["name"].casefold()] not in known:
            fields.setdefault("opens", 0)
            fields.setdefault("max_team", max(4, fields.get("min_team", 1)))
        for day in ("opens", "due"):
            if fields.get(day) is not None:
                fields[day] += today
        for name in fields.get("after", ()):
            if name.casefold() not in ids:
                raise Refusal(f"row {row.number}, column after: no mission is called “{name}”")
        if "after" in fields:
            fields["after"] = list(dict.fromkeys(ids[name.casefold()] for name in fields["after"]))
        return ImportedRow(row.number, fields)

    missions = _merged(Mission, board.missions, [dated(row) for row in rows], ids)
    if loop := loop_in({mission.id: mission.after for mission in missions}):
        number = next(row.number for row in rows if ids[row.fields["name"].casefold()] in loop)
        names = {mission.id: mission.name for mission in missions}
        chain = " → ".join(names[mission_id] for mission_id in loop)
        raise Refusal(f"row {number}, column after: these missions wait for each other: {chain}")
    text = f"Imported {counted(len(rows), 'mission')}. New ones are secret until offered."
    return campaign.but(board=board.but(missions=missions)).with_entry(Topic.ALLIES, text)
