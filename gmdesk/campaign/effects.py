"""Setting effects off, and mending them when what they point at is deleted."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import TypeVar

from gmdesk.campaign.journal import Topic
from gmdesk.campaign.state import Campaign
from gmdesk.rules import doom, jar
from gmdesk.rules.effects import ON_MAPS, Effect, EffectKind
from gmdesk.rules.maps import defcon_levels, districts
from gmdesk.rules.model import Frozen, edit, look_up, put
from gmdesk.rules.pathfinder.allies.missions import ROLLED
from gmdesk.rules.wording import counted

Caused = tuple[Effect, str]
Holder = TypeVar("Holder", bound=Frozen)


def fire(campaign: Campaign, effects: Iterable[Effect], cause: str) -> Campaign:
    """Apply effects and all that they set off. It ends, because a box fires only once."""
    queue = deque((effect, cause) for effect in effects)
    while queue:
        effect, why = queue.popleft()
        if effect.kind is EffectKind.MOVE_TRACK:
            campaign, more = _move_track(campaign, effect, why)
            queue.extend(more)
        else:
            campaign = _APPLY[effect.kind](campaign, effect, why)
    return campaign


def move_track(campaign: Campaign, track_id: int | None, steps: int, cause: str = "") -> Campaign:
    return fire(
        campaign, [Effect(kind=EffectKind.MOVE_TRACK, target=track_id, amount=steps)], cause
    )


def _move_track(campaign: Campaign, effect: Effect, why: str) -> tuple[Campaign, list[Caused]]:
    before = look_up(campaign.tracks, effect.target)
    if before is None:
        return campaign, []
    track, reached = doom.move(before, effect.amount)
    if track.token == before.token:
        return campaign, []
    moved = f"moves to {track.token} of {len(track.boxes)}"
    told = {doom.Visibility.SHOWN: track.name, doom.Visibility.UNNAMED: "A doom track"}
    text = f"{track.name} {moved}" + (f" ({why})." if why else ".")
    campaign = campaign.but(tracks=put(campaign.tracks, track)).with_entry(
        Topic.DOOM,
        " ".join([text, *(box.note for box in reached if box.note)]),
        public=track.visibility in told and f"{told[track.visibility]} {moved}.",
    )
    return campaign, [(each, track.name) for box in reached for each in box.effects]


def _change_defcon(campaign: Campaign, effect: Effect, why: str) -> Campaign:
    area, now = look_up(campaign.city.maps, effect.target), campaign.minutes
    if area is None:
        return campaign

    def changed(district: districts.District) -> districts.District:
        if effect.district not in (None, district.id):
            return district
        if effect.kind is EffectKind.SET_DEFCON:
            return defcon_levels.set_to(district, effect.level, why, now)
        return defcon_levels.shift(district, effect.amount, why, now)

    maps = put(campaign.city.maps, area.but(districts=tuple(map(changed, area.districts))))
    campaign = campaign.but(city=campaign.city.but(maps=maps))
    return campaign.with_entry(Topic.CITY, f"{describe(campaign, effect)} ({why}).")


def _add_dice(campaign: Campaign, effect: Effect, why: str) -> Campaign:
    told = describe(campaign, effect)
    campaign = campaign.but(jar=jar.add(campaign.jar, effect.amount))
    return campaign.with_entry(Topic.JAR, f"{told} ({why}).", public=f"{told}.")


def _open_mission(campaign: Campaign, effect: Effect, why: str) -> Campaign:
    board = campaign.board
    mission = look_up(board.missions, effect.target)
    if mission is None or mission.offered:
        return campaign
    told = describe(campaign, effect)
    board = board.but(missions=edit(board.missions, mission.id, offered=True))
    return campaign.but(board=board).with_entry(Topic.ALLIES, f"{told} ({why}).", public=f"{told}.")


def _show_text(campaign: Campaign, effect: Effect, why: str) -> Campaign:
    return campaign.but(caption=effect.text).with_entry(
        Topic.NOTES, f"Shown ({why}): {effect.text}", public=effect.text
    )


_APPLY = {
    EffectKind.SHIFT_DEFCON: _change_defcon,
    EffectKind.SET_DEFCON: _change_defcon,
    EffectKind.ADD_DICE: _add_dice,
    EffectKind.OPEN_MISSION: _open_mission,
    EffectKind.SHOW_TEXT: _show_text,
}


def targets(campaign: Campaign, kind: EffectKind) -> dict[tuple[int | None, int | None], str]:
    """What an effect of this kind can point at, as `(target, district)`, with its name."""
    if kind is EffectKind.MOVE_TRACK:
        return {(track.id, None): track.name for track in campaign.tracks}
    if kind is EffectKind.OPEN_MISSION:
        return {(mission.id, None): mission.name for mission in campaign.board.missions}
    found: dict[tuple[int | None, int | None], str] = {}
    for area in campaign.city.maps if kind in ON_MAPS else ():
        found[area.id, None] = f"All of {area.name}"
        found |= {(area.id, district.id): district.name for district in area.districts}
    return found


def describe(campaign: Campaign, effect: Effect) -> str:
    name = targets(campaign, effect.kind).get((effect.target, effect.district), "Nothing")
    more, steps = effect.amount >= 0, counted(abs(effect.amount), "step")
    dice = counted(abs(effect.amount), "die", "dice")
    return {
        EffectKind.SHIFT_DEFCON: f"{name} goes {'up' if more else 'down'} {steps}",
        EffectKind.SET_DEFCON: f"{name} goes to {effect.level}",
        EffectKind.ADD_DICE: f"The jar {'gains' if more else 'loses'} {dice}",
        EffectKind.MOVE_TRACK: f"{name} moves {'on' if more else 'back'} {steps}",
        EffectKind.OPEN_MISSION: f"A mission is offered: {name}",
        EffectKind.SHOW_TEXT: f"Show “{effect.text}”",
    }[effect.kind]


def forget(campaign: Campaign, gone: Callable[[Effect], bool]) -> Campaign:
    """Drop every effect that points at something deleted, so none fires at its id's next owner."""

    def mended(holder: Holder) -> Holder:
        effects: tuple[Effect, ...] = holder.__dict__["effects"]
        kept = tuple(effect for effect in effects if not gone(effect))
        return holder if len(kept) == len(effects) else holder.but(effects=kept)

    town, board = campaign.city, campaign.board
    met = town.encounter
    return campaign.but(
        tracks=[track.but(boxes=tuple(map(mended, track.boxes))) for track in campaign.tracks],
        city=town.but(
            tables=[table.but(entries=tuple(map(mended, table.entries))) for table in town.tables],
            encounter=met and met.but(entry=mended(met.entry)),
        ),
        board=board.but(
            missions=[
                mission.but(**{result.value: mended(getattr(mission, result)) for result in ROLLED})
                for mission in board.missions
            ]
        ),
    )
