"""The campaign: everything that is saved, as one immutable value."""

from collections.abc import Callable
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from gmdesk.campaign import journal
from gmdesk.campaign.caching import cached_on
from gmdesk.campaign.journal import Journal, JournalEntry, Topic
from gmdesk.rules.calendar import DAY, HOUR, Calendar
from gmdesk.rules.dice import Dice, Roll, Throw
from gmdesk.rules.doom import Track
from gmdesk.rules.jar import Jar
from gmdesk.rules.maps.whereabouts import City
from gmdesk.rules.model import Frozen, Name, check_ids
from gmdesk.rules.party import Member
from gmdesk.rules.pathfinder.allies.board import MissionBoard
from gmdesk.rules.pathfinder.allies.schedule import Schedule
from gmdesk.rules.pathfinder.battle.armies import War
from gmdesk.rules.pathfinder.challenge import Pace
from gmdesk.rules.pathfinder.deadly.play import DeadlyPlay
from gmdesk.rules.pathfinder.quick_fight import QuickFight
from gmdesk.rules.shadowrun.character.runner import Runner
from gmdesk.rules.shadowrun.crafting import Project
from gmdesk.rules.shadowrun.house_rules import HouseRules
from gmdesk.rules.shadowrun.play.pay import Run
from gmdesk.rules.shadowrun.play.shadowville import Shadowville

FORMAT = 1


class RunOut(StrEnum):
    NOTHING = "nothing"
    STIR = "stir"
    MOVE_TRACK = "move_track"


class Hourglass(Frozen):
    seconds: Annotated[int, Field(ge=1, le=24 * 3600)] = 60
    then: RunOut = RunOut.NOTHING
    track_id: int | None = None


class PublicRoll(Frozen):
    """Dice lying on the table for all to see, and what they came to."""

    title: str
    rolls: tuple[Roll, ...]
    result: str


class Campaign(Frozen):
    format: Annotated[int, Field(ge=FORMAT, le=FORMAT)] = FORMAT
    name: Name
    minutes: Annotated[int, Field(ge=0, le=10**6 * DAY)] = 8 * HOUR
    calendar: Calendar = Calendar()
    hidden_pages: tuple[str, ...] = ()
    party: tuple[Member, ...] = ()
    jar: Jar = Jar()
    cast: PublicRoll | None = None
    tracks: tuple[Track, ...] = ()
    hourglass: Hourglass = Hourglass()
    caption: str = ""  # a line of text on show to the players
    picture: str = ""  # the asset that the picture scene shows
    city: City = City()
    board: MissionBoard = MissionBoard()
    war: War = War()
    fight: QuickFight | None = None
    pace: Pace | None = None
    deadly: DeadlyPlay = DeadlyPlay()
    runners: tuple[Runner, ...] = ()
    house_rules: HouseRules = HouseRules()
    run: Run = Run()
    projects: tuple[Project, ...] = ()
    ville: Shadowville = Shadowville()
    journal: Journal = ()  # last, so that it can be written page by page

    def model_post_init(self, _context: object) -> None:
        acted, units = self.jar.spill.acted if self.jar.spill else (), self.war.units
        leaders = (*(ally.leader for ally in self.board.allies), *(unit.member for unit in units))
        parts = (*self.deadly.delvers, *(self.fight.parts if self.fight else ()))
        check_ids("party members", self.party, [*acted, *leaders, *(each.id for each in parts)])
        check_ids("allies", self.board.allies, [unit.ally for unit in units])
        check_ids("doom tracks", self.tracks, [self.hourglass.track_id])
        check_ids("projects", self.projects)
        busy = [*(each.runner for each in self.projects), *(t.runner for t in self.ville.turns)]
        makers = (node.maker for node in self.ville.nodes)
        check_ids("runners", self.runners, [*busy, *makers, *self.run.absent])

    @property
    def today(self) -> int:
        return self.minutes // DAY

    @property
    def scheduled(self) -> tuple[MissionBoard, tuple[Member, ...], Calendar, int]:
        """All that a schedule, and so a plan, depends on."""
        return self.board, self.party, self.calendar, self.today

    @cached_on(lambda campaign: campaign.scheduled)
    def schedule(self) -> Schedule:
        return Schedule(*self.scheduled)

    def with_entry(
        self, tool: Topic, text: str, *, public: bool | str = False, dice: Dice | None = None
    ) -> "Campaign":
        """With a journal entry that holds the dice just rolled. `public` may reword it."""
        entry = JournalEntry(
            minutes=self.minutes,
            tool=tool,
            text=text,
            public=text if public is True else public or "",
            rolls=dice.drain() if dice else (),
        )
        return self.but(journal=journal.append(self.journal, entry))

    def with_public_roll(self, tool: Topic, title: str, result: str, dice: Dice) -> "Campaign":
        """With a public roll in the journal, and its dice left on the table."""
        thrown = tuple(roll for roll in dice.peek() if roll.throw is not Throw.SECRET)
        noted = self.with_entry(tool, f"{title}: {result}", public=True, dice=dice)
        return noted.but(cast=PublicRoll(title=title, rolls=thrown, result=result))


Action = Callable[[Campaign, Dice], Campaign]
