"""The drafts of the open campaign: saved in its file, but outside undo and the players' view."""

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject

from gmdesk.campaign.drafts import Draft
from gmdesk.campaign.state import Campaign
from gmdesk.ui.widgets.drafts import Drafts, Edit, Typed
from gmdesk.ui.widgets.undo_keys import UndoKeys

if TYPE_CHECKING:
    from gmdesk.ui.shell.document import Document

_MOST_CHARACTERS = 1_000_000  # in any text of a campaign


class _Rehearsal(NamedTuple):
    """What a campaign would become, if the typing in one box were finished now."""

    box: str
    before: Campaign
    after: Campaign


def _storable(text: str) -> str:
    """Text that the file can hold, whatever was pasted. A draft must never stop a save."""
    return text[:_MOST_CHARACTERS].encode(errors="replace").decode()


class CampaignDrafts(Drafts):
    """Puts drafts into the campaign that is saved, and takes them out of one that is opened."""

    def __init__(self, window: QObject, document: "Document") -> None:
        super().__init__(window)
        self._document = document
        self._rehearsal: _Rehearsal | None = None
        self._last_added: tuple[Campaign, dict[str, Typed], Campaign] | None = None
        UndoKeys(self)

    def take_from(self, campaign: Campaign) -> Campaign:
        """Start afresh with a campaign's drafts, and return it without them."""
        self.kept = {draft.box: Typed(draft.text, draft.over) for draft in campaign.drafts}
        self._rehearsal = None
        return campaign.but(drafts=())

    def added_to(self, campaign: Campaign) -> Campaign:
        """The campaign to save. It is the same object for as long as nothing changes.

        Words that are being typed, and would be accepted, are saved where they belong.
        """
        kept = dict(self.kept)
        if self._rehearsal and self._rehearsal.before is campaign:
            campaign = self._rehearsal.after
            del kept[self._rehearsal.box]
        last = self._last_added
        if last is None or last[0] is not campaign or last[1] != kept:
            drafts = tuple(
                Draft(box=_storable(box), text=_storable(typed.text), over=_storable(typed.over))
                for box, typed in sorted(kept.items())
            )
            last = self._last_added = (campaign, kept, campaign.but(drafts=drafts))
        return last[2]

    def keep(self, box: str, draft: Typed, edit: Edit | None = None) -> None:
        store = self._document.store
        if store is None or store.read_only:
            return
        after = self._document.rehearse(edit) if edit else None
        self._rehearsal = _Rehearsal(box, self._document.campaign, after) if after else None
        super().keep(box, draft)

    def drop(self, box: str) -> None:
        self._rehearsal = None
        super().drop(box)

    def enter(self, edit: Edit) -> str:
        refusals = [""]

        def note(refusal: str) -> None:
            refusals.append(refusal)

        connection = self._document.refused.connect(note)
        try:
            edit()
        finally:
            QObject.disconnect(connection)
        return refusals[-1]
