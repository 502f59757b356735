"""Dice in motion. The jar is seen from the side, with gravity; the table from above, without."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

import pymunk

from gmdesk.ui.stage import layout
from gmdesk.ui.stage.layout import JAR_HOME, JAR_MOUTH, JAR_SIDE, TABLE, Die
from gmdesk.ui.stage.solids import outline
from gmdesk.ui.stage.sprites import STEPS

TICK = 1 / 120
GRAVITY = 2600
GLASS = 45  # the walls' radius: far more than a die travels in one tick
STILL = 9  # slower than this is at rest


@dataclass
class Moving:
    die: Die
    body: pymunk.Body
    shape: pymunk.Poly
    flying: bool = False  # it has not yet hit anything, and tumbles freely
    righting: float = 0  # seconds until its face is up
    lands_at: float = 0  # the height at which it meets the table
    was: tuple[float, float] = (0, 0)  # its velocity a frame ago


class World:
    """Made from the dice as they lie whenever something is thrown, and dropped once all rest."""

    def __init__(self, dice: Iterable[Die], random: Random) -> None:
        self._random = random
        self._air, self._table = pymunk.Space(), pymunk.Space()
        self._air.gravity, self._air.damping = (0, GRAVITY), 0.7
        self._air.iterations, self._air.collision_slop = 12, 0.4
        self._table.damping, self._table.iterations = 0.02, 4
        self.jar = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self.jar.position = JAR_HOME
        self._glass = [self._wall(a, b) for side in (1, -1) for a, b in _edges(side)]
        self._air.add(self.jar, *self._glass)
        left, top, right, bottom = TABLE
        corners = [(left - 200, top - 200), (right + 200, top - 200)]
        corners += [(right + 200, bottom + 200), (left - 200, bottom + 200)]
        for at, corner in enumerate(corners):
            rail = pymunk.Segment(self._table.static_body, corner, corners[at - 1], 200)
            rail.elasticity = 0.9
            self._table.add(rail)
        self.moving: dict[Die, Moving] = {}
        self.table_size = 0
        self.loudest = 0.0  # the hardest knock of the last frame, from 0 to 1
        self.quiet_for = 0.0
        self._owed = 0.0
        for die in dice:
            self.add(die)

    def _wall(self, a: tuple[float, float], b: tuple[float, float]) -> pymunk.Shape:
        """A thick slab outside one stretch of the glass, so that no die can tunnel through."""
        out = (pymunk.Vec2d(*b) - a).perpendicular_normal() * GLASS
        out = out if out.dot(a) > 0 else -out
        wall = pymunk.Poly(self.jar, [a, b, out + b, out + a], radius=1)
        wall.friction, wall.elasticity = 0.4, 0.8
        return wall

    def add(self, die: Die) -> Moving:
        corners = outline(die.sides, die.size - 3)
        body = pymunk.Body(1, die.size**2 / 6)
        body.position, body.angle = (die.x, die.y), die.angle
        shape = pymunk.Poly(body, corners, radius=1.5)
        shape.friction, shape.elasticity = 0.3, 0.5
        (self._table if die.on_table else self._air).add(body, shape)
        lands_at = self._random.uniform(TABLE[1] + 45, TABLE[3] - 45)
        self.moving[die] = Moving(die, body, shape, lands_at=lands_at)
        self.quiet_for = 0
        return self.moving[die]

    def throw(self, die: Die, velocity: tuple[float, float]) -> None:
        thrown = self.add(die)
        thrown.body.velocity = thrown.was = velocity
        thrown.body.angular_velocity = self._random.uniform(-9, 9)
        thrown.flying, die.tumble = True, STEPS * self._random.uniform(1, 2)

    def loosen(self) -> None:
        """Make everything slippery, for pouring."""
        for shape in (*self._glass, *(moving.shape for moving in self.moving.values())):
            shape.friction = 0.12

    def steer_jar(self, x: float, y: float, angle: float, seconds: float) -> None:
        """Move the jar by its velocity, so that it pushes the dice rather than passing them."""
        seconds = max(seconds, TICK)
        self.jar.velocity = (pymunk.Vec2d(x, y) - self.jar.position) / seconds
        self.jar.angular_velocity = (angle - self.jar.angle) / seconds

    def advance(self, seconds: float) -> None:
        self._owed += seconds
        while self._owed > TICK / 2:
            self._owed -= TICK
            self._air.step(TICK)
            self._table.step(TICK)
        self.loudest, busy = 0.0, False
        for moving in self.moving.values():
            busy |= self._follow(moving, seconds)
        self.quiet_for = 0 if busy else self.quiet_for + seconds

    def _follow(self, moving: Moving, seconds: float) -> bool:
        """Copy a body to its die and carry on the tumble. True while it is still moving."""
        die, body = moving.die, moving.body
        angle = body.angle
        die.turning = abs(angle - die.angle) > 0.01
        (die.x, die.y), die.angle, (vx, vy) = body.position, angle, body.velocity
        fall = 0 if die.on_table else min(GRAVITY * seconds, max(0, vy - moving.was[1]))
        knock = math.hypot(vx - moving.was[0], vy - moving.was[1] - fall)
        moving.was = vx, vy
        if knock > 150:
            self.loudest = max(self.loudest, min(1, knock / 1500))
        if not die.on_table and not moving.flying and self.table_size and self._out(moving):
            moving.flying, die.tumble = True, STEPS * self._random.uniform(1, 2)
        if moving.flying and not die.on_table:
            die.tumble = STEPS + (die.tumble - 70 * seconds) % STEPS
            if self.table_size and die.y > moving.lands_at and self._out(moving):
                self.land(moving)
            elif not self.table_size and knock > 260:
                moving.flying, moving.righting = False, 0.5
        elif moving.righting:
            left = max(0, moving.righting - seconds)
            die.tumble *= (left / moving.righting) ** 1.5
            moving.righting = left
            die.hop = abs(math.sin(left * 11)) * left**2 * 110 if die.on_table else 0
        return moving.flying or bool(moving.righting) or abs(vx) + abs(vy) > STILL

    def _out(self, moving: Moving) -> bool:
        x, y = self.jar.world_to_local(moving.body.position)
        return bool(y < JAR_MOUTH or abs(x) > 260 or y > layout.JAR_FLOOR + 50)

    def land(self, moving: Moving) -> None:
        """Take a die out of the air and send it skittering across the table."""
        die, random = moving.die, self._random
        self._air.remove(moving.body, moving.shape)
        die.on_table, die.size = True, self.table_size
        left, top, right, bottom = TABLE
        die.x, die.y = min(max(die.x, left), right), min(max(die.y, top), bottom)
        landed = self.add(die)
        aim = random.uniform(left + 80, right), random.uniform(top, bottom)
        landed.body.velocity = landed.was = ((aim[0] - die.x) * 3.9, (aim[1] - die.y) * 3.9)
        landed.body.angular_velocity = random.uniform(-14, 14)
        landed.righting = random.uniform(0.55, 0.8)
        self.loudest = max(self.loudest, 0.7)

    def stop(self) -> None:
        for die in self.moving:
            die.tumble, die.hop, die.turning = 0, 0, False


def _edges(side: int) -> list[tuple[tuple[float, float], tuple[float, float]]]:
    corners = [(side * x, y) for x, y in JAR_SIDE]
    return [(corners[at - 1], corners[at]) for at in range(1, len(corners))]
