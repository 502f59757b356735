"""The journal's commands."""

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

    def throw_away() -> None:
        drafts.throw_away(box_name(box))
        desk.document.said.emit("The unfinished note is thrown away.")

    def opened() -> None:
        desk.notices.withdraw(box)
        if draft := drafts.kept.get(box_name(box)):
            text = f"You were writing a note: “{draft.text[:200]}”"
            desk.notices.post(box, text, {"Go on writing": go_on, "Throw it away": throw_away})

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

    def save_markdown(name: str, text: str) -> None:
        desk.dialogs.export(name, {".md": "Markdown"}, lambda path: disk.write(path, text.encode()))

    def export_for_gm() -> None:
        from gmdesk.files.exporters import recap

        campaign = desk.document.campaign
        save_markdown(f"{campaign.name} recap for the GM", recap.markdown(campaign))

    def export_for_players() -> None:
        from gmdesk.campaign.reveal.journal import recap
        from gmdesk.files.exporters.for_players.recap import markdown

        known = recap(desk.document.campaign)
        save_markdown(f"{known.campaign} recap", markdown(known))

    _point_out_unfinished_note(desk, NOTE, "journal.note")
    _point_out_unfinished_note(desk, NEW_NOTE, "page.journal")
    add = menu.add
    add("journal.note", "Write a note…", note, key="Ctrl+Shift+N", icon="edit")
    add(
        "journal.recap",
        "Export the GM’s recap…",
        export_for_gm,
        icon="export",
        short="GM’s recap",
    )
    add(
        "journal.player_recap",
        "Export the players’ recap…",
        export_for_players,
        icon="export",
        short="Players’ recap",
    )
