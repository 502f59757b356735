"""What is on the stage, and each motion as a generator that is sent the seconds of one frame."""

import math
from collections.abc import Generator, Sequence
from random import Random
from typing import TYPE_CHECKING

from gmdesk.campaign.public import JarView
from gmdesk.rules.dice import Roll
from gmdesk.ui.stage.layout import (
    JAR_FLOOR,
    JAR_HOME,
    JAR_MOUTH,
    JAR_POURING,
    TABLE,
    Die,
    size_in_jar,
    size_on_table,
)
from gmdesk.ui.widgets.painting import eased

if TYPE_CHECKING:
    from gmdesk.ui.stage.physics import World

Motion = Generator[None, float, None]
POURING_ANGLE = math.radians(128)
MARCH_SECONDS = 1.6
SETTLING_WORK = 4000  # dice × frames that may be simulated unseen, in one go


def _shown(dice: Sequence[Die]) -> list[tuple[int, int]]:
    return [(die.sides, die.face) for die in dice]


def _rolled(rolls: Sequence[Roll]) -> list[tuple[int, int]]:
    return [(roll.sides, face) for roll in rolls for face in roll.faces]


class Stage:
    """A motion that is closed early leaves things anywhere; `arrange` puts them right."""

    def __init__(self) -> None:
        self.jar: list[Die] = []
        self.loose: list[Die] = []  # on the table, or on the way to it
        self.pose = (*JAR_HOME, 0.0)
        self.march = 1.0  # how far the horde has come
        self.knock = 0.0  # the loudest collision of the last frame
        self.pouring: tuple[int, tuple[int, ...]] | None = None  # the die, and its sizes to come
        self.hurry = False  # another roll is waiting
        self._random = Random(0)  # drawn on by public motion alone, so it tells no secret
        self._world: World | None = None

    def _wake(self) -> "World":
        from gmdesk.ui.stage.physics import World

        if self._world is None:
            self._world = World(self.jar, self._random)
        return self._world

    def _frame(self, seconds: float) -> None:
        world = self._wake()
        world.advance(seconds)
        self.knock = world.loudest

    def _rest(self, longest: float = 3) -> Motion:
        """Run until nothing moves, then stop the simulation, so that nothing can jitter."""
        world, spent = self._wake(), 0.0
        while world.quiet_for < 0.15 and spent < longest:
            seconds = yield
            self._frame(seconds)
            spent += seconds
        self._halt()

    def _halt(self) -> None:
        if self._world:
            self._world.stop()
        self._world, self.knock = None, 0.0

    def _fit(self, count: int) -> int:
        size = size_in_jar(count)
        if any(die.size != size for die in self.jar):
            self._halt()
            for die in self.jar:
                die.size = size
        return size

    def drop(self, sides: int, faces: Sequence[int], *, keep_table: bool = False) -> Motion:
        """Dice fall into the jar."""
        self.loose = self.loose if keep_table else []
        size, random = self._fit(len(self.jar) + len(faces)), self._random
        world, abreast = self._wake(), max(1, int(260 / (size * 1.5)))
        for at, face in enumerate(faces):
            lane = (at % abreast - (min(abreast, len(faces)) - 1) / 2) * size * 1.4
            spread = 55 if len(faces) == 1 else 4
            x, y = JAR_HOME[0] + lane + random.uniform(-spread, spread), JAR_HOME[1] + JAR_MOUTH
            self.jar.append(Die(sides, face, size, x, y - 260 - at // abreast * size * 1.6))
            world.throw(self.jar[-1], (random.uniform(-spread, spread), 350))
        spent = 0.0
        while world.quiet_for < 0.15 and spent < 4:
            seconds = yield
            self._frame(seconds)
            spent += seconds
            if self.hurry and not any(die.tumble for die in self.jar):
                return  # the pile goes on settling under the next die
        self._halt()

    def pour(self, rolls: Sequence[Roll]) -> Motion:
        """The jar tips, and its dice scatter and settle on the faces rolled."""
        wanted = _rolled(rolls)
        if len(self.jar) < len(wanted):  # the die that fills a complication pool
            yield from self.drop(wanted[0][0], [wanted[0][0]] * (len(wanted) - len(self.jar)))
        self.pouring = (wanted[0][0], (size_in_jar(len(wanted)), size_on_table(len(wanted))))
        yield from self._pause(0.55)
        self.loose, self.jar = self.jar[: len(wanted)], []
        self._world = None
        world = self._wake()
        world.table_size = size_on_table(len(wanted))
        for die in self.loose:
            world.add(die)
        world.loosen()
        waiting = dict(zip(self.loose, wanted, strict=True))
        spent, lift, lifting = 0.0, 0.0, True
        while lifting or lift > 0:
            seconds = yield
            spent += seconds
            lift = min(1, lift + seconds / 1.0) if lifting else max(0, lift - seconds / 0.7)
            share, shake = eased(lift), math.sin(spent * 17) * 0.035 * lift**4
            x, y = (
                a + (b - a) * eased(lift * 1.3) for a, b in zip(JAR_HOME, JAR_POURING, strict=True)
            )
            world.steer_jar(x, y, POURING_ANGLE * share + shake, seconds)
            self._frame(seconds)
            self.pose = (world.jar.position.x, world.jar.position.y, world.jar.angle)
            for die in [die for die in waiting if die.tumble]:
                die.sides, die.face = waiting.pop(die)
            if spent > 5:  # wedged in the neck
                for die in [die for die in self.loose if not die.on_table]:
                    die.sides, die.face = waiting.pop(die, (die.sides, die.face))
                    world.land(world.moving[die])
            lifting = lifting and not all(die.on_table for die in self.loose)
        world.steer_jar(*world.jar.position, world.jar.angle, 1)
        self.pose = (*JAR_HOME, 0.0)
        yield from self._rest()

    def toss(self, rolls: Sequence[Roll]) -> Motion:
        """Dice are thrown onto the table, and the jar is left alone."""
        from gmdesk.ui.stage.physics import World

        yield from self._pause(0)
        wanted, random = _rolled(rolls), self._random
        self._halt()
        self._world = world = World((), random)
        size = world.table_size = size_on_table(len(wanted))
        abreast = int(640 / (size * 1.5))
        self.loose = []
        for at, (sides, face) in enumerate(wanted):
            x, y = 1380 - at % abreast * size * 1.5, -60 - at // abreast * size * 1.5
            self.loose.append(Die(sides, face, size, x, y - random.uniform(0, size * 0.2)))
            world.throw(self.loose[-1], (random.uniform(-190, -120), 600))
        yield from self._rest(5)

    def _pause(self, length: float) -> Motion:
        """Let the pile finish settling, and hold still for a moment."""
        if self._world:
            yield from self._rest(1)
        while length > 0:
            length -= yield

    def follow(self, before: JarView, view: JarView) -> Motion:
        """The changes that no roll explains: dice put in or taken out, and the horde's arrival."""
        held, wanted = _shown(self.jar), [(view.sides, face) for face in view.faces]
        if _shown(self.loose) != _rolled(view.table):
            self._lay_table(view.table)
        arriving = bool(view.horde and not before.horde)
        self.march = 0 if arriving else 1
        if held != wanted and held == wanted[: len(held)] and len(wanted) - len(held) <= 60:
            yield from self.drop(view.sides, view.faces[len(held) :], keep_table=True)
        elif held != wanted:
            self._pile(view)
        if self._world and not self.hurry:
            yield from self._rest()
        while self.march < 1:
            self.march = min(1, self.march + (yield) / MARCH_SECONDS)

    def arrange(self, view: JarView) -> None:
        """Make the picture true at once."""
        disturbed = self._world is not None
        self._halt()
        self.pose, self.march = (*JAR_HOME, 0.0), 1.0
        if _shown(self.loose) != _rolled(view.table) or (disturbed and self.loose):
            self._lay_table(view.table)
        if disturbed:
            self.jar = []
        if _shown(self.jar) != [(view.sides, face) for face in view.faces]:
            self._pile(view)
        self._halt()

    def _pile(self, view: JarView) -> None:
        """Keep the dice that are already right, stack the rest, and let them settle unseen."""
        self._halt()
        wanted, size = [(view.sides, face) for face in view.faces], size_in_jar(len(view.faces))
        if _shown(self.jar)[: len(wanted)] == wanted and all(d.size == size for d in self.jar):
            del self.jar[len(wanted) :]
        else:
            random, step = Random(len(wanted)), size * 1.1
            abreast = int(392 / step)
            self.jar = []
            for at, (sides, face) in enumerate(wanted):
                level, place = divmod(at, abreast)
                x = (place - (abreast - 1) / 2) * 392 / abreast + random.uniform(-0.1, 0.1) * size
                y = JAR_FLOOR - (level + 0.55) * step
                angle = random.randrange(4) * math.pi / 2 + random.uniform(-0.3, 0.3)
                self.jar.append(Die(sides, face, size, JAR_HOME[0] + x, JAR_HOME[1] + y, angle))
        for _ in range(min(90, SETTLING_WORK // len(wanted)) if wanted else 0):
            if self._wake().quiet_for < 0.15:
                self._wake().advance(1 / 60)

    def _lay_table(self, rolls: Sequence[Roll]) -> None:
        wanted = _rolled(rolls)
        random, size = Random(len(wanted)), size_on_table(len(wanted))
        left, top, right, bottom = TABLE
        rows = max(1, round(math.sqrt(len(wanted) * (bottom - top) / (right - left))))
        abreast = math.ceil(len(wanted) / rows)
        self.loose = []
        for at, (sides, face) in enumerate(wanted):
            wide, tall = min((right - left) / abreast, size * 1.8), (bottom - top) / rows
            x = (left + right) / 2 + (at % abreast - (abreast - 1) / 2) * wide
            y = (
                top
                + (at // abreast + 0.5) * tall
                + random.uniform(-0.3, 0.3) * max(0, tall - size * 1.2)
            )
            self.loose.append(
                Die(sides, face, size, x, y, random.uniform(-0.4, 0.4), on_table=True)
            )
