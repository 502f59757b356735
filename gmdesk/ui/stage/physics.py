"""Dice in motion. The jar is seen from the side, with gravity; the table from above, without."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from random import Random

import pymunk

from gmdesk.ui.stage import layout
from gmdesk.ui.stage.layout import JAR_HOME, JAR_MOUTH, JAR_SIDE, TABLE, Die
from gmdesk.ui.stage.solids import outline
from gmdesk.ui.stage.sprites import STEPS

# Lengths are in the units of the stage, and times in seconds.
TICK = 1 / 120
GRAVITY = 2600
WALL_THICKNESS = 45  # far more than a die travels in one tick
RAIL_RADIUS = 200  # of the rails round the table
RESTING_SPEED = 9  # slower than this is at rest
TUMBLE_SPEED = 70  # steps a second, in flight
# A knock is a sudden change of velocity.
QUIETEST_KNOCK = 150
LOUDEST_KNOCK = 1500
LANDING_KNOCK = 260  # ends the flight of a die that is dropped into the jar


@dataclass
class Moving:
    """A die, its body in the simulation, and how far its tumble has got."""

    die: Die
    body: pymunk.Body
    shape: pymunk.Poly
    flying: bool = False  # it has not yet hit anything, and tumbles freely
    righting_time: float = 0  # seconds until its face is up
    lands_at: float = 0  # the height at which it meets the table
    last_velocity: tuple[float, float] = (0, 0)  # a frame ago


class World:
    """The simulation of the jar, the table and the dice.

    It is made from the dice as they lie whenever something is thrown, and dropped once all rest.
    """

    def __init__(self, dice: Iterable[Die], random: Random) -> None:
        self._random = random
        self._air, self._table = pymunk.Space(), pymunk.Space()
        self._air.gravity = (0, GRAVITY)
        self._air.damping = 0.7
        self._air.iterations = 12
        self._air.collision_slop = 0.4
        self._table.damping = 0.02
        self._table.iterations = 4
        self.jar = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self.jar.position = JAR_HOME
        self._glass = [
            self._wall(start, end) for side in (1, -1) for start, end in _glass_edges(side)
        ]
        self._air.add(self.jar, *self._glass)
        self._add_rails()
        self.moving: dict[Die, Moving] = {}
        self.table_size = 0  # of a die that lands on the table; 0 while none is meant to
        self.loudest = 0.0  # the hardest knock of the last frame, from 0 to 1
        self.quiet_for = 0.0  # seconds since anything moved
        self._unsimulated = 0.0  # seconds that have yet to make up a tick
        for die in dice:
            self.add(die)

    def _add_rails(self) -> None:
        left, top, right, bottom = TABLE
        left, top = left - RAIL_RADIUS, top - RAIL_RADIUS
        right, bottom = right + RAIL_RADIUS, bottom + RAIL_RADIUS
        corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
        for index, corner in enumerate(corners):
            rail = pymunk.Segment(self._table.static_body, corner, corners[index - 1], RAIL_RADIUS)
            rail.elasticity = 0.9
            self._table.add(rail)

    def _wall(self, start: tuple[float, float], end: tuple[float, float]) -> pymunk.Shape:
        """A thick slab outside one stretch of the glass, so that no die can tunnel through."""
        out = (pymunk.Vec2d(*end) - start).perpendicular_normal() * WALL_THICKNESS
        if out.dot(start) <= 0:
            out = -out
        wall = pymunk.Poly(self.jar, [start, end, out + end, out + start], radius=1)
        wall.friction = 0.4
        wall.elasticity = 0.8
        return wall

    def add(self, die: Die) -> Moving:
        """Give a die a body, at rest where it is."""
        corners = outline(die.sides, die.size - 3)
        body = pymunk.Body(1, die.size**2 / 6)
        body.position = (die.x, die.y)
        body.angle = die.angle
        shape = pymunk.Poly(body, corners, radius=1.5)
        shape.friction = 0.3
        shape.elasticity = 0.5
        space = self._table if die.on_table else self._air
        space.add(body, shape)
        _, top, _, bottom = TABLE
        lands_at = self._random.uniform(top + 45, bottom - 45)
        self.moving[die] = Moving(die, body, shape, lands_at=lands_at)
        self.quiet_for = 0
        return self.moving[die]

    def throw(self, die: Die, velocity: tuple[float, float]) -> None:
        thrown = self.add(die)
        thrown.body.velocity = thrown.last_velocity = velocity
        thrown.body.angular_velocity = self._random.uniform(-9, 9)
        self._start_flight(thrown)

    def _start_flight(self, moving: Moving) -> None:
        moving.flying = True
        moving.die.tumble = STEPS * self._random.uniform(1, 2)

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
        """Simulate one frame, and move the dice to match."""
        self._unsimulated += seconds
        while self._unsimulated > TICK / 2:
            self._unsimulated -= TICK
            self._air.step(TICK)
            self._table.step(TICK)
        self.loudest = 0.0
        busy = False
        for moving in self.moving.values():
            busy |= self._update_die(moving, seconds)
        self.quiet_for = 0 if busy else self.quiet_for + seconds

    def _update_die(self, moving: Moving, seconds: float) -> bool:
        """Copy a body to its die and carry on the tumble. True while it is still moving."""
        die = moving.die
        body = moving.body
        angle = body.angle
        die.turning = abs(angle - die.angle) > 0.01
        die.angle = angle
        die.x, die.y = body.position
        vx, vy = body.velocity
        last_vx, last_vy = moving.last_velocity
        moving.last_velocity = (vx, vy)
        from_gravity = 0 if die.on_table else min(GRAVITY * seconds, max(0, vy - last_vy))
        knock = math.hypot(vx - last_vx, vy - last_vy - from_gravity)
        if knock > QUIETEST_KNOCK:
            self.loudest = max(self.loudest, min(1, knock / LOUDEST_KNOCK))
        bound_for_table = self.table_size and not die.on_table
        if bound_for_table and not moving.flying and self._has_left_jar(moving):
            self._start_flight(moving)
        if moving.flying and not die.on_table:
            die.tumble = STEPS + (die.tumble - TUMBLE_SPEED * seconds) % STEPS
            if bound_for_table:
                if die.y > moving.lands_at and self._has_left_jar(moving):
                    self.land(moving)
            elif knock > LANDING_KNOCK:
                moving.flying = False
                moving.righting_time = 0.5
        elif moving.righting_time:
            time_left = max(0, moving.righting_time - seconds)
            die.tumble *= (time_left / moving.righting_time) ** 1.5
            moving.righting_time = time_left
            die.hop = abs(math.sin(time_left * 11)) * time_left**2 * 110 if die.on_table else 0
        return moving.flying or moving.righting_time > 0 or abs(vx) + abs(vy) > RESTING_SPEED

    def _has_left_jar(self, moving: Moving) -> bool:
        x, y = self.jar.world_to_local(moving.body.position)
        return bool(y < JAR_MOUTH or abs(x) > 260 or y > layout.JAR_FLOOR + 50)

    def land(self, moving: Moving) -> None:
        """Take a die out of the air and send it skittering across the table."""
        die = moving.die
        random = self._random
        self._air.remove(moving.body, moving.shape)
        die.on_table = True
        die.size = self.table_size
        left, top, right, bottom = TABLE
        die.x, die.y = min(max(die.x, left), right), min(max(die.y, top), bottom)
        landed = self.add(die)
        aim_x, aim_y = random.uniform(left + 80, right), random.uniform(top, bottom)
        # Against the table's damping, this carries it about as far as its aim.
        velocity = ((aim_x - die.x) * 3.9, (aim_y - die.y) * 3.9)
        landed.body.velocity = landed.last_velocity = velocity
        landed.body.angular_velocity = random.uniform(-14, 14)
        landed.righting_time = random.uniform(0.55, 0.8)
        self.loudest = max(self.loudest, 0.7)

    def stop(self) -> None:
        """Leave every die lying still, with its face up."""
        for die in self.moving:
            die.tumble = die.hop = 0
            die.turning = False


def _glass_edges(side: int) -> list[tuple[tuple[float, float], tuple[float, float]]]:
    """The straight stretches of one half of the jar: `side` is 1 for right and -1 for left."""
    corners = [(side * x, y) for x, y in JAR_SIDE]
    return list(pairwise(corners))
