"""Actions on the encounter on show."""

from gmdesk.campaign import effects
from gmdesk.campaign.journal import Topic
from gmdesk.campaign.state import Campaign
from gmdesk.rules.defcon import Level
from gmdesk.rules.dice import Dice
from gmdesk.rules.encounters import encounter
from gmdesk.rules.encounters.encounter import Encounter, EncounterDie
from gmdesk.rules.maps import defcon_levels
from gmdesk.rules.model import Refusal


def _current(campaign: Campaign) -> Encounter:
    if campaign.encounter is None:
        raise Refusal("There is no encounter on show.")
    return campaign.encounter


def _with(campaign: Campaign, met: Encounter | None) -> Campaign:
    return campaign.but(encounter=met)


def meet(campaign: Campaign, dice: Dice, level: Level | None = None) -> Campaign:
    """Roll a secret 4d12 encounter where the party is."""
    area, here = campaign.current_map, campaign.here
    if area is None or here is None:
        raise Refusal("Put the party in a district first.")
    if here.table_id is None:
        raise Refusal(f"{here.name} has no encounter table. Choose one for it.")
    level = level or defcon_levels.in_force(area, here, campaign.minutes).level
    met = encounter.roll(
        campaign.encounter_tables,
        here.table_id,
        dice,
        place=here.name,
        level=level,
        guards=here.guards,
    )
    return _with(campaign, met).with_entry(Topic.MAPS, f"{here.name}: {met.sentence}", dice=dice)


def turn_die(
    campaign: Campaign, dice: Dice, die: EncounterDie, face: int | None = None
) -> Campaign:
    """Roll one die again, or set it. The new encounter is secret until it is shown in turn."""
    before = _current(campaign)
    met = encounter.turn_die(before, campaign.encounter_tables, dice, die, face)
    met = met.but(shown=before.shown and met.sentence == before.sentence)
    text = f"{encounter.DIE_NAMES[die]} is now {met.face(die)}. {met.sentence}"
    return _with(campaign, met).with_entry(Topic.MAPS, text, dice=dice)


def check_morale(campaign: Campaign, dice: Dice) -> Campaign:
    """The red die alone, against taunts, loot or drink. The card stays as it is."""
    tested = _current(campaign).but(red=dice.one(12, "Morale check"))
    verdict = "holds" if tested.holds else "fails"
    text = f"Morale {verdict}: {tested.red} against {tested.morale}."
    return campaign.with_entry(Topic.MAPS, text, dice=dice)


def set_initiative(campaign: Campaign, /, **changes: object) -> Campaign:
    return _with(campaign, _current(campaign).but(**changes))


def show_encounter(campaign: Campaign, shown: bool = True) -> Campaign:
    met = _current(campaign)
    if not shown or met.shown:
        return _with(campaign, met.but(shown=shown))
    campaign = _with(campaign, met.but(shown=True, fired=True))
    campaign = campaign.with_entry(Topic.MAPS, met.sentence, public=True)
    return campaign if met.fired else effects.fire(campaign, met.entry.effects, "an encounter")


def dismiss_encounter(campaign: Campaign) -> Campaign:
    return campaign.but(encounter=None).with_whereabouts(interrupted=None)
