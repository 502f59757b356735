"""The journal's commands."""

from functools import partial

from gmdesk.campaign.actions import journal
from gmdesk.files import disk
from gmdesk.ui.shell.commands import Menu
from gmdesk.ui.shell.desk import Desk


def add_commands(desk: Desk, menu: Menu) -> None:
    def note() -> None:
        do = desk.document.do
        desk.dialogs.ask_line(
            "Note", "Only you can read it.", lambda text: do(journal.write_note, text, False)
        )

    def export(for_players: bool) -> None:
        from gmdesk.files.exporters import recap

        name = f"{desk.document.campaign.name} recap" + ("" if for_players else " for the GM")
        text = recap.markdown(desk.document.campaign, for_players=for_players)
        desk.dialogs.export(name, {".md": "Markdown"}, lambda path: disk.write(path, text.encode()))

    add = menu.add
    add("journal.note", "Write a note…", note, key="Ctrl+Shift+N", icon="edit")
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
