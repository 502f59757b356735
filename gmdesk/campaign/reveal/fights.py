"""The party's health, a quick fight once it is revealed, and what is known of each monster."""

from gmdesk.campaign import public
from gmdesk.campaign.actions.fights.quick_fight import TITLE
from gmdesk.campaign.caching import cached_on
from gmdesk.campaign.state import Campaign
from gmdesk.rules.model import look_up
from gmdesk.rules.party import Member
from gmdesk.rules.pathfinder.deadly.characters import level_and_class
from gmdesk.rules.pathfinder.deadly.monsters import Facet
from gmdesk.rules.pathfinder.quick_fight import Forecast
from gmdesk.rules.wording import counted, percent


def _fighter(campaign: Campaign, member: Member, plan: Forecast | None) -> public.Fighter:
    character, facing = look_up(campaign.deadly.characters, member.id), ""
    if plan and member in plan.members:
        facing = (
            f"{counted(plan.attacks[member.id], 'attack')} · about "
            f"{float(plan.expected(member)):.0f} damage · "
            f"{percent(plan.drop_chance(member))} to drop"
        )
    line = f"{level_and_class(member, character)} · AC {member.ac} · {member.xp:,} XP"
    items = character.items if character else ()
    return public.Fighter(
        member.name, line, member.hit_points_left, member.hit_points, facing, items
    )


@cached_on(lambda c: (c.fight, c.party, c.deadly.characters, c.public_roll))
def fight_view(campaign: Campaign) -> public.FightView:
    fight = campaign.fight
    plan = Forecast(fight, campaign.party) if fight and fight.shown else None
    party = tuple(
        _fighter(campaign, m, None if plan and plan.why_not_roll else plan) for m in campaign.party
    )
    if plan is None or plan.why_not_roll:
        cast = campaign.public_roll
        return public.FightView(
            party=party, result=cast.result if cast and cast.of_quick_fight else ""
        )
    named = (f"{f.name} × {f.count}" if f.count > 1 else f.name for f in plan.fight.foes if f.name)
    kinds = enumerate(plan.fight.kinds[: plan.count])
    return public.FightView(
        title=", ".join(named) or TITLE,
        line=(
            f"EL {plan.el}. A scarce ability, or {plan.bonus} pooled points, "
            "removes a check from everyone."
        ),
        checks=tuple((kind.title(), at in plan.removed) for at, kind in kinds),
        party=party,
    )


def bestiary_view(campaign: Campaign) -> public.BestiaryView:
    monsters = tuple(
        (each.known_as, tuple((f.title(), each.text_of(f)) for f in Facet if f in each.seen))
        for each in reversed(campaign.deadly.monsters)
        if each.seen
    )
    fallen = tuple((one.name, one.epitaph) for one in reversed(campaign.deadly.fallen))
    return public.BestiaryView(monsters, fallen)
