"""Actions on the GM's own notes in the journal."""

from gmdesk.campaign import journal
from gmdesk.campaign.journal import Topic
from gmdesk.campaign.state import Campaign
from gmdesk.rules.model import Refusal


def write_note(campaign: Campaign, text: str, public: bool) -> Campaign:
    if not text.strip():
        raise Refusal("Type the note first.")
    return campaign.with_entry(Topic.NOTES, text.strip(), public=public)


def rewrite_note(campaign: Campaign, index: int, text: str, public: bool) -> Campaign:
    """Change one of the GM's notes. An empty one is struck out."""
    entry = next(journal.entries(campaign.journal, index))
    rewritten = None
    if text.strip():
        rewritten = entry.but(text=text, public=text if public else "")
    return campaign.but(journal=journal.replace(campaign.journal, index, rewritten))
