"""Actions on quick fights, and on the hit points and experience that carry over from them."""

from collections.abc import Sequence
from datetime import date, timedelta

from gmdesk.campaign.actions import jar
from gmdesk.campaign.actions.maps import encounters
from gmdesk.campaign.journal import Topic
from gmdesk.campaign.state import Campaign
from gmdesk.rules.dice import Dice
from gmdesk.rules.jar import HordeRank
from gmdesk.rules.model import Refusal, edit, find, next_id, put, without
from gmdesk.rules.pathfinder import challenge
from gmdesk.rules.pathfinder.challenge import Foe, Pace
from gmdesk.rules.pathfinder.quick_fight import Check, Forecast, QuickFight

TITLE = "A quick fight"


def forecast(campaign: Campaign) -> Forecast:
    if campaign.fight is None:
        raise Refusal("There is no fight yet. Type its EL or its CRs.")
    return Forecast(campaign.fight, campaign.party)


def edit_fight(campaign: Campaign, /, **changes: object) -> Campaign:
    return campaign.but(fight=forecast(campaign).fight.but(**changes))


def begin_fight(campaign: Campaign, foes: Sequence[Foe]) -> Campaign:
    return campaign.but(fight=QuickFight(foes=tuple(foes)))


def fight_the_horde(campaign: Campaign) -> Campaign:
    spill, preset = campaign.jar.spill, campaign.jar.preset
    foes = [
        Foe(
            id=at,
            name=preset.name_of(rank),
            count=left,
            cr=challenge.read_cr(preset.cr_of(rank)),
        )
        for at, rank in enumerate(HordeRank, 1)
        if spill and (left := spill.horde.number_of(rank) - spill.dead.number_of(rank)) > 0
    ]
    if not foes:
        raise Refusal("There is no horde left to fight.")
    return campaign.but(fight=QuickFight(foes=tuple(foes), spill=campaign.jar.spills))


def fight_the_encounter(campaign: Campaign) -> Campaign:
    if campaign.encounter is None:
        raise Refusal("There is no encounter on show.")
    foe = challenge.foe_in(campaign.encounter.entry.text)
    return begin_fight(encounters.show_encounter(campaign, False), [foe])


def add_foe(campaign: Campaign) -> Campaign:
    foes = forecast(campaign).fight.foes
    return edit_fight(campaign, foes=(*foes, Foe(id=next_id(foes), cr="1")))


def edit_foe(campaign: Campaign, /, foe_id: int, **changes: object) -> Campaign:
    if isinstance(typed := changes.get("cr"), str):
        changes["cr"] = challenge.read_cr(typed) or typed.strip()
    return edit_fight(campaign, foes=edit(forecast(campaign).fight.foes, foe_id, **changes))


def delete_foe(campaign: Campaign, foe_id: int) -> Campaign:
    return edit_fight(campaign, foes=without(forecast(campaign).fight.foes, foe_id))


def set_check(campaign: Campaign, at: int, kind: Check) -> Campaign:
    kinds = forecast(campaign).fight.kinds
    return edit_fight(campaign, kinds=(*kinds[:at], kind, *kinds[at + 1 :]))


def remove_check(campaign: Campaign, at: int, removed: bool) -> Campaign:
    now = forecast(campaign)
    others = [each for each in now.removed if each != at]
    if removed and len(others) >= now.paid_for:
        raise Refusal(f"Removing a check takes a scarce ability, or {now.bonus} pooled points.")
    return edit_fight(campaign, removed=[*others, at] if removed else others)


def take_part(campaign: Campaign, /, member_id: int, **changes: object) -> Campaign:
    fight = forecast(campaign).fight
    find(campaign.party, member_id)
    return edit_fight(campaign, parts=put(fight.parts, fight.part(member_id).but(**changes)))


def take_attacks(campaign: Campaign, member_id: int, count: int) -> Campaign:
    for key, attacks in forecast(campaign).shared_out(member_id, count).items():
        campaign = take_part(campaign, key, attacks=attacks)
    return campaign


def _horde_settled(campaign: Campaign, fight: QuickFight) -> Campaign:
    """In the treasure room the loot is still to be rolled, so the horde only dies."""
    held, spill = campaign.jar, campaign.jar.spill
    if spill is None or fight.spill != held.spills:
        return campaign
    if held.room:
        return campaign.but(jar=held.but(spill=spill.but(shown=True, dead=spill.horde)))
    return jar.end_fight(campaign)


def roll_fight(campaign: Campaign, dice: Dice) -> Campaign:
    now, party = forecast(campaign), campaign.party
    if now.why_not_roll:
        raise Refusal(now.why_not_roll)
    foes = ", ".join(f"{foe.count} × {foe.name or 'a foe'} (CR {foe.cr})" for foe in now.fight.foes)
    campaign = campaign.but(fight=None).with_entry(Topic.FIGHTS, f"A fight of EL {now.el}: {foes}.")
    taken = list(now.rolled(dice))
    won = any(damage < member.hit_points_left for member, damage in taken)
    told = [f"{now.xp_each:,} XP each" if won else "The whole party falls"]
    for member, damage in taken:
        party = put(
            party, member.but(damage=member.damage + damage, xp=member.xp + now.xp_each * won)
        )
        drops = " and drops" if damage >= member.hit_points_left else ""
        told += [f"{member.name} takes {damage}{drops}"] if damage else []
    campaign = _horde_settled(campaign, now.fight) if won else campaign
    return campaign.but(party=party).with_public_roll(
        Topic.FIGHTS, TITLE, " · ".join(told), dice, of_quick_fight=True
    )


def call_off_fight(campaign: Campaign) -> Campaign:
    return campaign.but(fight=None)


def set_hit_points(campaign: Campaign, member_id: int, left: int) -> Campaign:
    damage = max(0, find(campaign.party, member_id).hit_points - left)
    return campaign.but(party=edit(campaign.party, member_id, damage=damage))


def rest(campaign: Campaign) -> Campaign:
    if not any(member.damage for member in campaign.party):
        raise Refusal("Nobody is hurt.")
    healed = campaign.but(party=[member.but(damage=0) for member in campaign.party])
    return healed.with_entry(Topic.FIGHTS, "The party rests, and is whole again.", public=True)


def keep_pace(campaign: Campaign, today: date | None) -> Campaign:
    """Start a level pace of a year from today, or with none, stop keeping one."""
    if today is None:
        return campaign.but(pace=None)
    level = min([19, *(member.level for member in campaign.party)] if campaign.party else [1])
    last = {"last_level": min(20, level + 10), "last_date": today + timedelta(365)}
    return campaign.but(
        pace=Pace.model_validate({"first_level": level, "first_date": today} | last)
    )


def edit_pace(campaign: Campaign, /, **changes: object) -> Campaign:
    return campaign.but(pace=campaign.pace and campaign.pace.but(**changes))
