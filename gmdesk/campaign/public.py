"""What the players may know. The player screen is given a `View` and nothing else.

Nothing here holds a GM's model, an id or a count from which a hidden thing could be guessed.
"""

from typing import NamedTuple  # quicker to define than dataclasses, which start-up feels

from gmdesk.rules.defcon import Level
from gmdesk.rules.dice import Roll
from gmdesk.rules.maps.scenery import Point, Scenery


class Rank(NamedTuple):
    name: str
    number: int
    dead: int


class JarView(NamedTuple):
    sides: int = 6
    faces: tuple[int, ...] = ()
    name: str = "in the jar"
    table: tuple[Roll, ...] = ()  # the dice lying beside it
    title: str = ""  # what those were rolled for, or what is on offer
    line: str = ""
    alarm: bool = False
    treasure: bool = False
    actions: tuple[tuple[str, bool], ...] = ()  # who has had their one action
    horde: tuple[Rank, ...] = ()  # mooks, tough enemies and terrors, once shown


class TrackView(NamedTuple):
    name: str
    boxes: int
    token: int
    clock_face: bool


class Area(NamedTuple):
    name: str
    outline: str
    centre: Point
    level: Level | None
    secret: bool = False  # only on the GM's own map


class MapView(NamedTuple):
    name: str
    scenery: Scenery
    areas: tuple[Area, ...]
    pins: tuple[tuple[str, Point], ...]
    party: Point | None
    night: bool
    fogged: bool  # nothing is drawn outside the areas


class Trip(NamedTuple):
    mission: str
    team: tuple[str, ...]
    when: str
    chance: str
    progress: float | None  # none until the team has left


class Offer(NamedTuple):
    mission: str
    terms: str
    brief: str
    value: float


class News(NamedTuple):
    mission: str
    result: str
    won: bool
    text: str


class BoardView(NamedTuple):
    date: str = ""
    trips: tuple[Trip, ...] = ()
    offers: tuple[Offer, ...] = ()
    unlisted: tuple[int, int] = (0, 0)  # how many more trips and offers there are
    news: tuple[News, ...] = ()
    idle: tuple[str, ...] = ()


class RunnerView(NamedTuple):
    name: str
    line: str
    attributes: tuple[tuple[str, str], ...]
    budgets: tuple[tuple[str, float, float], ...]  # name, left, total
    lists: tuple[tuple[str, tuple[tuple[str, str], ...]], ...]  # a title, and names with figures
    broken: tuple[str, ...]


class UnitCard(NamedTuple):
    name: str
    troops: str
    strength: int
    morale: int
    soldiers: int
    full: int
    leader: str
    left: int  # the soldiers that it would have after the round
    fate: str  # that it would break or be destroyed, or that it has
    out: bool
    key: int = 0  # only on the GM's own page


class LaneView(NamedTuple):
    party: tuple[UnitCard, ...]
    enemy: tuple[UnitCard, ...]
    party_power: int
    enemy_power: int


class BattleView(NamedTuple):
    party: str
    enemy: str
    line: str
    lanes: tuple[LaneView, ...]
    party_reserve: tuple[UnitCard, ...]
    enemy_reserve: tuple[UnitCard, ...]
    over: bool


class Fighter(NamedTuple):
    name: str
    line: str
    hit_points: int
    most: int
    facing: str
    items: tuple[str, ...]


class FightView(NamedTuple):
    title: str = ""
    line: str = ""
    checks: tuple[tuple[str, bool], ...] = ()  # and whether each is removed
    party: tuple[Fighter, ...] = ()
    result: str = ""  # of the last one


class BestiaryView(NamedTuple):
    monsters: tuple[tuple[str, tuple[tuple[str, str], ...]], ...] = ()  # a name, and what is known
    fallen: tuple[tuple[str, str], ...] = ()


class NodeView(NamedTuple):
    name: str
    shape: str
    tags: tuple[str, ...]
    at: Point
    crowded: bool
    maker: int | None  # the place in the map's nodes of the runner who brought it


class ShadowvilleView(NamedTuple):
    nodes: tuple[NodeView, ...] = ()
    arrows: tuple[tuple[int, int, str], ...] = ()  # from and to places in `nodes`, and a label
    prompt: str = ""


class View(NamedTuple):
    jar: JarView = JarView()
    tracks: tuple[TrackView, ...] = ()
    caption: str = ""
    picture: str = ""
    map: MapView | None = None
    encounter: str = ""
    board: BoardView = BoardView()
    runner: RunnerView | None = None
    battle: BattleView | None = None
    fight: FightView = FightView()
    bestiary: BestiaryView = BestiaryView()
    shadowville: ShadowvilleView = ShadowvilleView()
