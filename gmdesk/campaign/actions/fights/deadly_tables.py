"""Actions on the settings and tables of deadly play."""

from collections.abc import Sequence

from gmdesk.campaign.state import Campaign
from gmdesk.rules.model import Refusal
from gmdesk.rules.pathfinder.deadly import characters
from gmdesk.rules.pathfinder.deadly.tables import DeadlyTables, TableKind, TableRow


def set_up_deadly_play(campaign: Campaign, /, **changes: object) -> Campaign:
    return campaign.but(deadly=campaign.deadly.but(**changes))


def tables_of(campaign: Campaign, usual: DeadlyTables) -> DeadlyTables:
    return {**usual, **campaign.deadly.tables}


def store_rows(campaign: Campaign, topic: TableKind, rows: Sequence[TableRow] | None) -> Campaign:
    """With none, the table is as it came."""
    own = {key: kept for key, kept in campaign.deadly.tables.items() if key is not topic}
    if rows is not None:
        for row in rows if topic in (TableKind.CLASSES, TableKind.ADVANCES) else ():
            characters.gains(row)
        if not rows:
            raise Refusal("A table needs at least one row.")
        own[topic] = tuple(rows)
    return set_up_deadly_play(campaign, tables=dict(sorted(own.items())))
