"""The shape of each size of die, as a solid seen from the front."""

import math
from dataclasses import dataclass
from functools import cache
from itertools import product

from PySide6.QtGui import QQuaternion, QVector3D

_GOLDEN = (1 + math.sqrt(5)) / 2
Triple = tuple[float, float, float]


@dataclass(frozen=True)
class Face:
    """One face of a solid. x is to the right, y down, and z towards the viewer."""

    corners: tuple[QVector3D, ...]
    centre: QVector3D
    normal: QVector3D
    up: QVector3D  # towards the top of its number

    def turned(self, turn: QQuaternion, scale: float = 1) -> "Face":
        spin = turn.rotatedVector
        corners = tuple(spin(corner) * scale for corner in self.corners)
        return Face(corners, spin(self.centre) * scale, spin(self.normal), spin(self.up))


def _with_every_sign(x: float, y: float, z: float) -> list[Triple]:
    return sorted({(x * a, y * b, z * c) for a, b, c in product((1, -1), repeat=3)})


def _with_axes_cycled(x: float, y: float, z: float) -> list[Triple]:
    return _with_every_sign(x, y, z) + _with_every_sign(y, z, x) + _with_every_sign(z, x, y)


def _zigzag(radius: float, height: float) -> list[Triple]:
    """Ten points round the equator, above and below it in turn."""
    turns = ((index * math.tau / 10, (-1) ** index) for index in range(10))
    return [
        (radius * math.cos(angle), radius * math.sin(angle), height * side) for angle, side in turns
    ]


def _corners_and_normals(faces: int) -> tuple[list[Triple], list[Triple]]:
    cube, octahedron = _with_every_sign(1, 1, 1), _with_axes_cycled(1, 0, 0)
    icosahedron, dodecahedron = (
        _with_axes_cycled(0, 1, _GOLDEN),
        cube + _with_axes_cycled(0, _GOLDEN, 1 / _GOLDEN),
    )
    tetrahedron = [corner for corner in cube if math.prod(corner) > 0]
    lift = (1 - math.cos(math.tau / 10)) / (1 + math.cos(math.tau / 10))  # keeps each kite flat
    return {
        4: (tetrahedron, [(-x, -y, -z) for x, y, z in tetrahedron]),
        6: (cube, octahedron),
        8: (octahedron, cube),
        10: ([*_zigzag(1, lift), (0, 0, 1), (0, 0, -1)], _zigzag(1 + lift, -1)),
        12: (dodecahedron, icosahedron),
        20: (icosahedron, dodecahedron),
    }[faces]


def _face(corners: list[QVector3D], normal: QVector3D) -> Face:
    """The face of a solid that looks along `normal`, with its corners in order round it."""
    dot = QVector3D.dotProduct
    reach = max(dot(corner, normal) for corner in corners)
    on_face = [corner for corner in corners if dot(corner, normal) > reach - 1e-3]
    centre = sum(on_face, QVector3D()) / len(on_face)
    apex = max(on_face, key=lambda corner: round((corner - centre).length(), 3))
    up = (apex - centre).normalized()
    across = QVector3D.crossProduct(normal, up)
    on_face.sort(
        key=lambda corner: math.atan2(dot(corner - centre, across), dot(corner - centre, up))
    )
    if len(corners) == 8:  # a cube stands on an edge of its face, not on a corner
        up = (up + across).normalized()
    return Face(tuple(on_face), centre, normal, up)


def family(sides: int) -> int:
    """The number of faces of the solid that stands for a die: a d100 is a d10, and a d3 a cube."""
    if sides in (2, 3):
        return 6
    if sides == 100:
        return 10
    return next((faces for faces in (4, 6, 8, 10, 12) if sides <= faces), 20)


@cache
def solid(faces: int) -> tuple[Face, ...]:
    """A solid at rest: about one unit across, leaning a little, with its nearest faces first."""
    points, directions = _corners_and_normals(faces)
    corners = [QVector3D(*point) for point in points]
    unturned = [_face(corners, QVector3D(*direction).normalized()) for direction in directions]
    facing = QQuaternion.fromDirection(unturned[0].normal, -unturned[0].up).inverted()
    pitch, yaw = {4: (-20, -16), 6: (-13, -11)}.get(faces, (-5, -4))
    turn = QQuaternion.fromEulerAngles(pitch, yaw, 0) * facing
    radius = {4: 0.72, 6: 0.75, 12: 0.57, 20: 0.58}.get(faces, 0.63)
    scale = radius / max(corner.length() for corner in corners)
    turned = [face.turned(turn, scale) for face in unturned]
    return tuple(sorted(turned, key=lambda face: -face.normal.z()))


def outline(sides: int, size: float) -> list[tuple[float, float]]:
    """The points whose hull is the die's silhouette at rest."""
    corners = (corner for face in solid(family(sides)) for corner in face.corners)
    return sorted(
        {(round(corner.x() * size, 2), round(corner.y() * size, 2)) for corner in corners}
    )
