"""Choosing who leads a unit, as both tabs do."""

from gmdesk.campaign.actions import battle
from gmdesk.campaign.state import Campaign
from gmdesk.rules.pathfinder.battle.armies import LeaderKind, Unit
from gmdesk.ui.shell.document import Document
from gmdesk.ui.widgets.fields import Choice

Leader = tuple[LeaderKind, int]


def _candidates(campaign: Campaign) -> dict[Leader, str]:
    schedule = campaign.schedule()
    found = {(LeaderKind.CAPTAIN, 0): "Nobody"}
    found |= {(LeaderKind.MEMBER, m.id): f"{m.name}, level {m.level}" for m in campaign.party}
    for ally in campaign.board.allies:
        state = "away" if schedule.is_away(ally.id) else f"level {schedule.levels[ally.id]}"
        found[LeaderKind.ALLY, ally.id] = f"{ally.name}, {state}"
    return found | {(LeaderKind.CAPTAIN, n): f"A captain of level {n}" for n in range(4, 21, 4)}


def choice(document: Document) -> Choice:
    return Choice(lambda: _candidates(document.campaign))


def leader_of(unit: Unit) -> Leader:
    if unit.member is not None:
        return LeaderKind.MEMBER, unit.member
    return (LeaderKind.CAPTAIN, unit.captain) if unit.ally is None else (LeaderKind.ALLY, unit.ally)


def appoint(document: Document, unit_id: int, leader: Leader) -> None:
    document.do(battle.appoint_leader, unit_id, *leader)
