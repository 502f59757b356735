"""The journal's commands."""

from functools import partial

from gmdesk.campaign.actions import journal
from gmdesk.files import disk
from gmdesk.files.exporters import recap
from gmdesk.ui.shell.desk import Desk


def register(desk: Desk) -> None:
    def note() -> None:
        do = desk.document.do
        desk.line_prompt.ask(
            "Note", "Only you can read it.", lambda text: do(journal.write_note, text, False)
        )

    def export(for_players: bool) -> None:
        name = f"{desk.campaign.name} recap" + ("" if for_players else " for the GM")
        text = recap.markdown(desk.campaign, for_players=for_players)
        desk.export(name, {".md": "Markdown"}, lambda path: disk.write(path, text.encode()))

    add = desk.commands.add
    desk.commands.section("Edit")
    add("journal.note", "Write a note…", note, key="N", icon="edit")
    add(
        "journal.recap",
        "Export the GM’s recap…",
        partial(export, False),
        icon="export",
        short="GM’s recap",
    )
    add(
        "journal.player_recap",
        "Export the players’ recap…",
        partial(export, True),
        icon="export",
        short="Players’ recap",
    )
