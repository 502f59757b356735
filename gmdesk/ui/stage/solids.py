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
    """x is to the right, y down, and z towards the viewer."""

    corners: tuple[QVector3D, ...]
    centre: QVector3D
    normal: QVector3D
    up: QVector3D  # towards the top of its number

    def turned(self, turn: QQuaternion, scale: float = 1) -> "Face":
        spin = turn.rotatedVector
        corners = tuple(spin(corner) * scale for corner in self.corners)
        return Face(corners, spin(self.centre) * scale, spin(self.normal), spin(self.up))


def _signs(x: float, y: float, z: float) -> list[Triple]:
    return sorted({(x * a, y * b, z * c) for a, b, c in product((1, -1), repeat=3)})


def _cycled(x: float, y: float, z: float) -> list[Triple]:
    return _signs(x, y, z) + _signs(y, z, x) + _signs(z, x, y)


def _rings(radius: float, height: float) -> list[Triple]:
    """Ten points round the equator, above and below it in turn."""
    turns = ((at * math.tau / 10, (-1) ** at) for at in range(10))
    return [(radius * math.cos(a), radius * math.sin(a), height * side) for a, side in turns]


def _corners_and_normals(faces: int) -> tuple[list[Triple], list[Triple]]:
    cube, octahedron = _signs(1, 1, 1), _cycled(1, 0, 0)
    icosahedron, dodecahedron = _cycled(0, 1, _GOLDEN), cube + _cycled(0, _GOLDEN, 1 / _GOLDEN)
    tetrahedron = [corner for corner in cube if math.prod(corner) > 0]
    lift = (1 - math.cos(math.tau / 10)) / (1 + math.cos(math.tau / 10))  # keeps each kite flat
    return {
        4: (tetrahedron, [(-x, -y, -z) for x, y, z in tetrahedron]),
        6: (cube, octahedron),
        8: (octahedron, cube),
        10: ([*_rings(1, lift), (0, 0, 1), (0, 0, -1)], _rings(1 + lift, -1)),
        12: (dodecahedron, icosahedron),
        20: (icosahedron, dodecahedron),
    }[faces]


def _face(corners: list[QVector3D], normal: QVector3D) -> Face:
    dot = QVector3D.dotProduct
    reach = max(dot(corner, normal) for corner in corners)
    own = [corner for corner in corners if dot(corner, normal) > reach - 1e-3]
    centre = sum(own, QVector3D()) / len(own)
    apex = max(own, key=lambda corner: round((corner - centre).length(), 3))
    up = (apex - centre).normalized()
    across = QVector3D.crossProduct(normal, up)
    own.sort(key=lambda corner: math.atan2(dot(corner - centre, across), dot(corner - centre, up)))
    if len(corners) == 8:  # a cube stands on an edge of its face, not on a corner
        up = (up + across).normalized()
    return Face(tuple(own), centre, normal, up)


def family(sides: int) -> int:
    """The solid that stands for a die: a d100 is a d10, and a d3 a cube."""
    return {2: 6, 3: 6, 100: 10}.get(sides) or next(
        (n for n in (4, 6, 8, 10, 12) if sides <= n), 20
    )


@cache
def solid(faces: int) -> tuple[Face, ...]:
    """At rest: about one unit across, leaning a little, with the faces nearest the viewer first."""
    corners, normals = ([QVector3D(*at) for at in each] for each in _corners_and_normals(faces))
    built = [_face(corners, normal.normalized()) for normal in normals]
    facing = QQuaternion.fromDirection(built[0].normal, -built[0].up).inverted()
    lean = {4: (-20, -16), 6: (-13, -11)}.get(faces, (-5, -4))
    turn = QQuaternion.fromEulerAngles(lean[0], lean[1], 0) * facing
    scale = {4: 0.72, 6: 0.75, 12: 0.57, 20: 0.58}.get(faces, 0.63) / max(
        c.length() for c in corners
    )
    return tuple(sorted((face.turned(turn, scale) for face in built), key=lambda f: -f.normal.z()))


def outline(sides: int, size: float) -> list[tuple[float, float]]:
    """The points whose hull is the die's silhouette at rest."""
    corners = (corner for face in solid(family(sides)) for corner in face.corners)
    return sorted({(round(c.x() * size, 2), round(c.y() * size, 2)) for c in corners})
