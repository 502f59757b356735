"""Actions on the settings and tables of deadly play."""

from collections.abc import Sequence

from gmdesk.campaign.state import Campaign
from gmdesk.rules.model import Refusal
from gmdesk.rules.pathfinder.deadly import characters
from gmdesk.rules.pathfinder.deadly.tables import DeadlyTables, TableKind, TableRow


def set_up_deadly_play(campaign: Campaign, /, **changes: object) -> Campaign:
    return campaign.but(deadly=campaign.deadly.but(**changes))


def tables_of(campaign: Campaign, usual: DeadlyTables) -> DeadlyTables:
    """The tables in use: the campaign's own where it has them, and else the usual ones."""
    return {**usual, **campaign.deadly.tables}


def store_rows(campaign: Campaign, kind: TableKind, rows: Sequence[TableRow] | None) -> Campaign:
    """Give the campaign its own rows for a table. With None, it goes back to the usual ones."""
    own = dict(campaign.deadly.tables)
    if rows is None:
        own.pop(kind, None)
    elif not rows:
        raise Refusal("A table needs at least one row.")
    else:
        if kind in (TableKind.CLASSES, TableKind.ADVANCES):
            for row in rows:
                characters.gains(row)  # refuses one that cannot be read
        own[kind] = tuple(rows)
    return set_up_deadly_play(campaign, tables=dict(sorted(own.items())))
