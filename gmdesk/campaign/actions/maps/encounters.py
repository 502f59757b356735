"""Actions on the encounter on show."""

from gmdesk.campaign import effects
from gmdesk.campaign.journal import Topic
from gmdesk.campaign.state import Campaign
from gmdesk.rules.defcon import Level
from gmdesk.rules.dice import Dice
from gmdesk.rules.encounters import encounter as encounter_rules
from gmdesk.rules.encounters.encounter import Encounter, EncounterDie
from gmdesk.rules.maps import defcon_levels
from gmdesk.rules.model import Refusal


def _current(campaign: Campaign) -> Encounter:
    """The encounter on show to the GM. Refuses if there is none."""
    if campaign.encounter is None:
        raise Refusal("There is no encounter on show.")
    return campaign.encounter


def meet(campaign: Campaign, dice: Dice, level: Level | None = None) -> Campaign:
    """Roll a secret 4d12 encounter where the party is."""
    game_map = campaign.current_map
    here = campaign.here
    if game_map is None or here is None:
        raise Refusal("Put the party in a district first.")
    if here.table_id is None:
        raise Refusal(f"{here.name} has no encounter table. Choose one for it.")
    level = level or defcon_levels.in_force(game_map, here, campaign.minutes).level
    encounter = encounter_rules.roll(
        campaign.encounter_tables,
        here.table_id,
        dice,
        place=here.name,
        level=level,
        guards=here.guards,
    )
    return campaign.but(encounter=encounter).with_entry(
        Topic.MAPS, f"{here.name}: {encounter.sentence}", dice=dice
    )


def turn_die(
    campaign: Campaign, dice: Dice, die: EncounterDie, face: int | None = None
) -> Campaign:
    """Roll one die again, or set it. The new encounter is secret until it is shown in turn."""
    before = _current(campaign)
    encounter = encounter_rules.turn_die(before, campaign.encounter_tables, dice, die, face)
    encounter = encounter.but(shown=before.shown and encounter.sentence == before.sentence)
    text = f"{encounter_rules.DIE_NAMES[die]} is now {encounter.face(die)}. {encounter.sentence}"
    return campaign.but(encounter=encounter).with_entry(Topic.MAPS, text, dice=dice)


def check_morale(campaign: Campaign, dice: Dice) -> Campaign:
    """Roll the red die alone, against taunts, loot or drink. The encounter stays as it is."""
    tested = _current(campaign).but(red=dice.one(12, "Morale check"))
    verdict = "holds" if tested.holds else "fails"
    text = f"Morale {verdict}: {tested.red} against {tested.morale}."
    return campaign.with_entry(Topic.MAPS, text, dice=dice)


def set_initiative(campaign: Campaign, /, **changes: object) -> Campaign:
    """Change what decides who acts first: an ambush, who noticed, arms or modifiers."""
    return campaign.but(encounter=_current(campaign).but(**changes))


def show_encounter(campaign: Campaign, shown: bool = True) -> Campaign:
    """Show the players the encounter, or hide it. Its effects fire the first time only."""
    encounter = _current(campaign)
    if not shown or encounter.shown:
        return campaign.but(encounter=encounter.but(shown=shown))
    campaign = campaign.but(encounter=encounter.but(shown=True, fired=True))
    campaign = campaign.with_entry(Topic.MAPS, encounter.sentence, public=True)
    return (
        campaign
        if encounter.fired
        else effects.fire(campaign, encounter.entry.effects, "an encounter")
    )


def dismiss_encounter(campaign: Campaign) -> Campaign:
    """Put the encounter away, and give up any wait or journey that it interrupted."""
    return campaign.but(encounter=None).with_whereabouts(interrupted=None)
