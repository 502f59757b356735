"""The journal's commands."""

from functools import partial

from gmdesk.campaign.actions import journal
from gmdesk.files import disk
from gmdesk.ui.shell.commands import Menu
from gmdesk.ui.shell.desk import Desk
from gmdesk.ui.widgets.drafts import box_name

NOTE, NEW_NOTE = "Note", "New note"  # the names of the prompt, and of the box on the page


def _point_out_unfinished_note(desk: Desk, box: str, command: str) -> None:
    """On opening a campaign with a draft in this box, say so until it is taken up again."""
    drafts = desk.document.drafts

    def go_on() -> None:
        desk.notices.withdraw(box)
        desk.commands[command].trigger()

    def opened() -> None:
        desk.notices.withdraw(box)
        if draft := drafts.kept.get(box_name(box)):
            text = f"You were writing a note: “{draft.text[:200]}”"
            desk.notices.post(box, text, {"Go on writing": go_on})

    def follow_drafts() -> None:
        if box in desk.notices.texts and box_name(box) not in drafts.kept:
            desk.notices.withdraw(box)

    desk.document.opened.connect(opened)
    drafts.changed.connect(follow_drafts)


def add_commands(desk: Desk, menu: Menu) -> None:
    def note() -> None:
        do = desk.document.do
        desk.dialogs.ask_line(
            NOTE, "Only you can read it.", lambda text: do(journal.write_note, text, False)
        )

    def export(for_players: bool) -> None:
        from gmdesk.files.exporters import recap

        name = f"{desk.document.campaign.name} recap" + ("" if for_players else " for the GM")
        text = recap.markdown(desk.document.campaign, for_players=for_players)
        desk.dialogs.export(name, {".md": "Markdown"}, lambda path: disk.write(path, text.encode()))

    _point_out_unfinished_note(desk, NOTE, "journal.note")
    _point_out_unfinished_note(desk, NEW_NOTE, "page.journal")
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
