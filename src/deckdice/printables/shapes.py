"""Suits and court emblems, as outlines in a square from -1 to 1, so that they need no font."""

from collections.abc import Sequence
from math import cos, pi, sin

from deckdice.printables.pad import BLACK, TINT, WHITE, Pad

Point = tuple[float, float]
Outline = list[Point]
SMOOTHNESS = 14  # straight pieces to a curve: finer than a printer shows at these sizes


def _curves(*points: Point) -> Outline:
    """Follow cubic Bézier curves, each starting where the last ended."""
    outline = [points[0]]
    for at in range(0, len(points) - 1, 3):
        xs, ys = zip(*points[at : at + 4], strict=True)
        for step in range(1, SMOOTHNESS + 1):
            outline.append((_between(xs, step / SMOOTHNESS), _between(ys, step / SMOOTHNESS)))
    return outline


def _between(values: Sequence[float], t: float) -> float:
    a, b, c, d = values
    return (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d


def _mirrored(right: Outline) -> Outline:
    return right + [(-x, y) for x, y in reversed(right[1:-1])]


def _star(points: int, inner: float) -> Outline:
    corners = [(inner if at % 2 else 1, at * pi / points) for at in range(2 * points)]
    return [(radius * sin(angle), -radius * cos(angle)) for radius, angle in corners]


# fmt: off
_STEM = ((0.1, 0.7), (0.2, 0.88), (0.38, 1))
SUITS = {
    "H": _mirrored(_curves(
        (0, -0.5), (0.14, -1.1), (0.92, -1.05), (0.92, -0.36), (0.92, 0.14), (0.28, 0.5), (0, 0.95),
    )),
    "D": _mirrored(_curves(
        (0, -1), (0.22, -0.62), (0.48, -0.28), (0.76, 0), (0.48, 0.28), (0.22, 0.62), (0, 1),
    )),
    "S": _mirrored([*_curves(
        (0, -1), (0.28, -0.55), (0.86, -0.25), (0.86, 0.22), (0.86, 0.7), (0.3, 0.78), (0.07, 0.38), *_STEM,
    ), (0, 1)]),
    "C": _mirrored([*_curves(
        (0, -1), (0.42, -1), (0.58, -0.52), (0.25, -0.18), (0.6, -0.38), (0.95, -0.15), (0.95, 0.2),
        (0.95, 0.68), (0.3, 0.8), (0.07, 0.34), *_STEM,
    ), (0, 1)]),
}
EMBLEMS = {
    "K": _mirrored([(0, -0.8), (0.42, 0.02), (1, -0.55), (0.8, 0.65), (0, 0.65)]),
    "Q": _mirrored([
        (0, -0.8), (0.2, 0.08), (0.52, -0.6), (0.56, 0.18), (1, -0.3), (0.72, 0.65), (0, 0.65),
    ]),
    "J": _mirrored([(0, -0.8), *_curves((0.66, -0.6), (0.7, 0.1), (0.5, 0.55), (0, 0.8))]),
    "joker": _star(5, 0.45),
}
# fmt: on


def suit(pad: Pad, letter: str, x: float, y: float, radius: float, upside_down: bool = False) -> None:
    """Hearts and diamonds are hollow, which tells red from black on a printer with neither."""
    hollow = letter in "HD"
    weight = min(0.6, radius / 6) if hollow else 0.1
    _draw(pad, SUITS[letter], x, y, -radius if upside_down else radius, weight, WHITE if hollow else BLACK)


def emblem(pad: Pad, rank: str, x: float, y: float, radius: float) -> None:
    _draw(pad, EMBLEMS[rank], x, y, radius, min(0.6, radius / 10), TINT)


def _draw(pad: Pad, outline: Outline, x: float, y: float, scale: float, weight: float, fill: int) -> None:
    points = [(x + across * scale, y + down * scale) for across, down in outline]
    pad.pdf.polygon(points, style=pad.pen(weight, fill=fill))
