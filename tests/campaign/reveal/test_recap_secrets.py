"""What the players' recap leaves out of the journal."""

from gmdesk.campaign.journal import JournalEntry, JournalPage
from gmdesk.campaign.state import Campaign
from gmdesk.files.exporters import recap
from gmdesk.rules.dice import Roll
from tests.campaign import twins

FEAST = JournalEntry(minutes=9 * 60 + 5, topic="notes", text="A feast", public="A feast")
PLOT = JournalEntry(minutes=24 * 60, topic="notes", text="The duke plots")


def told(*entries, for_players=True):
    campaign = Campaign(name="Test", journal=[JournalPage(entries=entries)])
    return twins.seen(campaign)["recap"] if for_players else recap.markdown(campaign)


def test_a_secret_entry_leaves_not_even_its_day_until_it_is_made_public():
    assert told(FEAST, PLOT) == told(FEAST)
    assert told(FEAST, PLOT.but(public=PLOT.text)).endswith("2 Abadius 4710\n\n- The duke plots\n")


def test_the_players_get_their_own_wording_of_an_entry():
    assert told(FEAST.but(text="A poisoned feast")) == told(FEAST)


def test_the_players_get_no_times_or_dice():
    rolled = FEAST.but(minutes=600, rolls=[Roll(label="Poison", sides=20, faces=[17])])
    assert told(rolled) == told(FEAST)
    assert told(rolled, for_players=False).endswith("- **10:00** A feast (d20: 17)\n")


def test_the_gm_gets_secret_entries_too():
    assert told(FEAST, PLOT, for_players=False).endswith("- **00:00** The duke plots\n")
