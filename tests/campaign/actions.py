"""Every action of the campaign, found by its signature, with arguments drawn by their types."""

import inspect
import pkgutil
from datetime import date
from enum import Enum
from importlib import import_module
from types import NoneType, UnionType
from typing import Annotated, Union, get_args, get_origin

from hypothesis import strategies as st

import gmdesk.campaign
from gmdesk.campaign import journal
from gmdesk.campaign.actions import battle
from gmdesk.campaign.actions.allies.importing import ImportedRow as TableRow
from gmdesk.campaign.state import Campaign, Hourglass
from gmdesk.files import bundled
from gmdesk.rules import calendar, doom, effects, jar, party
from gmdesk.rules.encounters import encounter
from gmdesk.rules.maps import districts
from gmdesk.rules.model import Refusal
from gmdesk.rules.pathfinder import challenge, quick_fight
from gmdesk.rules.pathfinder.allies import board, missions, roster
from gmdesk.rules.pathfinder.battle import armies
from gmdesk.rules.pathfinder.deadly import characters, monsters, play, tables
from gmdesk.rules.shadowrun import house_rules
from gmdesk.rules.shadowrun.character import ledger, priorities, runner, skills
from gmdesk.rules.shadowrun.gear import items as item_rules
from gmdesk.rules.shadowrun.play import pay, shadowville
from tests.builders import grid_map

NEVER = "XYZZY"  # typed into what only the GM ever reads
# Steps that other actions are made of, which the GUI never calls.
INNER = {"effects", "projects", "returns", "history", "state"}, {"with_party", "restore_backup"}
ACTIONS = {
    f"{found.name}.{name}": function
    for found in pkgutil.iter_modules(gmdesk.campaign.__path__)
    if found.name not in INNER[0]
    for name, function in vars(import_module(f"gmdesk.campaign.{found.name}")).items()
    if inspect.isfunction(function)
    and function.__module__.endswith(f"campaign.{found.name}")
    and function.__annotations__.get("return") is Campaign
    and not name.startswith("_")
    and name not in INNER[1]
}
EDITS = {  # the model whose fields each action's keywords are
    "edit_army": armies.Army,
    "edit_unit": armies.Unit,
    "edit_map": districts.Map,
    "edit_district": districts.District,
    "edit_pin": districts.Pin,
    "set_up_deadly_play": play.DeadlyPlay,
    "edit_monster": monsters.Monster,
    "edit_fallen": characters.Fallen,
    "edit_track": doom.Track,
    "edit_box": doom.Box,
    "set_hourglass": Hourglass,
    "set_initiative": encounter.Encounter,
    "edit_fight": quick_fight.QuickFight,
    "edit_foe": challenge.Foe,
    "take_part": quick_fight.Participation,
    "edit_pace": challenge.Pace,
    "edit_house_rules": house_rules.HouseRules,
    "set_up_jar": jar.Jar,
    "edit_preset": jar.Preset,
    "set_up_board": board.MissionBoard,
    "edit_ally": roster.Ally,
    "edit_mission": missions.Mission,
    "edit_run": pay.Run,
    "edit_terms": pay.Terms,
    "edit_runner": runner.Runner,
    "change_item": item_rules.Gear,
    "train": skills.Training,
    "edit_node": shadowville.Node,
    "set_calendar": calendar.Calendar,
    "edit_member": party.Member,
}
NUMBERS = st.integers(1, 3) | st.integers(0, 9)
WORDS = st.sampled_from(["Wick", " ", "<b>=1</b> 🎲", "1/2", "2d6"])
POINTS = st.tuples(st.integers(-300, 300), st.integers(-300, 300))
_PLAIN = {
    int: NUMBERS,
    float: NUMBERS,
    bool: st.booleans(),
    str: WORDS,
    NoneType: st.none(),
    date: st.dates(date(2020, 1, 1), date(2040, 1, 1)),
}


def of_type(kind):
    """A strategy, or None for a type that no form edits."""
    origin, inner = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return of_type(inner[0])
    if origin in (Union, UnionType):
        return st.one_of(*found) if None not in (found := list(map(of_type, inner))) else None
    if origin and inner[1:] in ((), (...,)) and (each := of_type(inner[0])) is not None:
        return st.lists(each, max_size=3).map(tuple)
    if inspect.isclass(kind) and issubclass(kind, Enum):
        return st.sampled_from(kind)
    return _PLAIN.get(kind)


def changes(model):
    editable = {name: of_type(field.annotation) for name, field in model.model_fields.items()}
    editable |= {name: st.just(NEVER) for name in ("note", "notes") if name in editable}
    if "effects" in editable:
        effect = st.fixed_dictionaries(
            {"kind": st.sampled_from(effects.EffectKind), "target": NUMBERS}
        )
        editable["effects"] = st.lists(effect, max_size=2)
    return st.one_of(
        st.fixed_dictionaries({name: values})
        for name, values in editable.items()
        if values is not None and name != "id"
    )


def _owned(campaign, shelves):
    found = [
        item for each in campaign.runners for shelf in shelves for item in getattr(each, shelf)
    ]
    return st.sampled_from(found or [bundled.catalogue().take("Knife")])


def _particular(campaign):
    """By parameter, or by action and parameter: what a type alone does not say."""
    catalogue, one_of = bundled.catalogue(), st.sampled_from
    items = one_of(catalogue.items)
    offers = items.map(lambda item: catalogue.offer(item, item.ratings[0]))
    teams = st.lists(st.integers(1, 7), min_size=1, max_size=2, unique=True)
    trips = st.builds(
        missions.Assignment, id=NUMBERS, depart=NUMBERS.map(campaign.today.__add__), team=teams
    )
    notes = [at for at, e in enumerate(journal.entries(campaign.journal)) if e.topic == "notes"]
    rows = NUMBERS.map(lambda n: [TableRow(2, {"name": f"Row {n}"})])
    return {
        "after": st.just(campaign.shadowville),
        "answer": st.just(campaign.war.battle),
        "area": st.just(0).map(lambda _: grid_map()),
        "arrow": one_of(campaign.shadowville.arrows or [None]),
        "asked": st.just(campaign.war.battle and battle.battlefield(campaign)),
        "assignment": trips,
        "before": st.just(campaign.shadowville),
        "booking": st.builds(ledger.LedgerEntry, text=WORDS, karma=NUMBERS, points=NUMBERS),
        "column": one_of(priorities.COLUMNS),
        "corners": st.lists(POINTS, min_size=3, max_size=4),
        "cost": st.just(NEVER),
        "covered": st.just(catalogue.trained("Firearms")),
        "die": one_of(list(encounter.DIE_NAMES)),
        "end": POINTS,
        "everything": st.just(catalogue),
        "facet": one_of(monsters.FACETS),
        "foes": one_of(["3", "4 x 1", "12"]).map(challenge.read_foes),
        "index": one_of(notes or [0]),
        "item": _owned(campaign, runner.SHELVES.values()),
        "minutes": one_of([10, 300, 5_000, 50_000]),
        "new": items,
        "old": st.none() | items,
        "outlines": st.dictionaries(NUMBERS, st.lists(POINTS, min_size=3, max_size=4), max_size=1),
        "proposed": st.lists(trips, max_size=2),
        "quirks": st.just(bundled.quirks()),
        "rank": one_of(jar.RANKS),
        "rows": rows,
        "runner": one_of([*campaign.runners, runner.Runner(id=0, name="Wick")]),
        "starter": one_of(bundled.starter_armies()),
        "starters": st.just(bundled.starter_tables()),
        "stored": st.lists(one_of(campaign.encounter_tables), max_size=1),
        "table": one_of(campaign.encounter_tables),
        "template": one_of(bundled.mission_templates()),
        "usual": st.just(bundled.deadly_tables()),
        "which": one_of(["expected", "happened"]),
        "add_pin.at": POINTS,
        "add_runner.start": st.none(),
        "appoint_leader.kind": one_of(["member", "ally", "captain"]),
        "buy.item": offers,
        "change_item.item": _owned(campaign, ["gear"]),
        "drop_item.item": items,
        "give_item.item": _owned(campaign, ["gear"]),
        "move_node.at": st.tuples(st.floats(0, 1), st.floats(0, 1)),
        "pick_up.item": WORDS,
        "split_district.start": POINTS,
        "start_project.item": offers.filter(lambda offer: not isinstance(offer, item_rules.Trait)),
        "store_rows.rows": st.none() | st.just([tables.TableRow(name="Odd")]),
        "train.name": one_of(["Firearms", "Pistols"]),
    }


def drawn(data, name, campaign):
    """That action with arguments, as `History.do` takes it."""
    function, known = ACTIONS[name], _particular(campaign)
    _, *parameters = inspect.signature(function).parameters.values()
    arguments = {}
    for each in parameters:
        if each.kind is each.VAR_KEYWORD:
            arguments = data.draw(changes(EDITS[function.__name__])) | arguments
        elif each.name != "dice":
            values = known.get(f"{function.__name__}.{each.name}", known.get(each.name))
            arguments[each.name] = data.draw(of_type(each.annotation) if values is None else values)
    rolls = "dice" in (each.name for each in parameters)

    def action(campaign, dice):
        if arguments.get("asked", True) is None:
            raise Refusal("No hint was asked for.")
        return function(campaign, **arguments, **({"dice": dice} if rolls else {}))

    return action
