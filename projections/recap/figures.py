"""Where things go in the page's SVG figures. A point is a complex number, with y downward."""

from cmath import rect
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from math import pi, tau
from typing import NamedTuple

from domain.core import Text, WebWidget
from domain.core.widgets import Stroke
from projections.recap.model import RecapTension

_CHART_LEFT, _CHART_WIDTH, _CHART_FOOT, _CHART_HEIGHT = 10, 460, 130, 115
_ROOM_FOR_A_LABEL = 58

_WEB_CENTRE, _WEB_RADIUS = 240 + 180j, 135
_NODE_CLEARANCE, _BEND = 13, 34
_MOST_NUMBERED_LINKS = 24


class Stretch(NamedTuple):
    """The part of the chart that one chapter takes."""

    chapter: int | None
    left: float
    width: float

    @property
    def fits_a_label(self) -> bool:
        return self.width >= _ROOM_FOR_A_LABEL


class Chart(NamedTuple):
    line: list[complex]
    area: list[complex]
    turning_points: list[complex]
    stretches: list[Stretch]


class Arrow(NamedTuple):
    """A link as a quadratic curve. `number` is None in a web too thick to be numbered."""

    number: int | None
    tone: str
    curve: tuple[complex, complex, complex]
    head: tuple[complex, complex, complex]
    middle: complex


class Knot(NamedTuple):
    label: Text
    at: complex
    label_at: complex


class Web(NamedTuple):
    knots: list[Knot]
    arrows: list[Arrow]
    has_heads: bool
    top: int
    height: int


def chart(tension: Sequence[RecapTension]) -> Chart:
    levels = [0, *(point.level for point in tension)]
    low, step = min(levels), _CHART_WIDTH / len(tension)
    rise = _CHART_HEIGHT / (max(levels) - low)
    line = [
        complex(_CHART_LEFT + index * step, _CHART_FOOT - (level - low) * rise)
        for index, level in enumerate(levels)
    ]
    stretches, left = [], float(_CHART_LEFT)
    for chapter, points in groupby(tension, key=lambda point: point.chapter):
        stretches.append(Stretch(chapter, left, step * len(list(points))))
        left += stretches[-1].width
    turns = [at for at, point in zip(line[1:], tension, strict=True) if point.turning_point]
    return Chart(line, [*line, complex(line[-1].real, line[0].imag)], turns, stretches)


def web(widget: WebWidget) -> Web:
    """Nodes stand in a ring. A link bows to its left, and wider for each one before it."""
    first = pi if len(widget.nodes) == 2 else -pi / 2
    knots = {
        node.id: _knot(node.label, first + tau * index / len(widget.nodes))
        for index, node in enumerate(widget.nodes)
    }
    is_numbered = len(widget.links) <= _MOST_NUMBERED_LINKS
    drawn: Counter[tuple[str, str]] = Counter()
    arrows = []
    for number, link in enumerate(widget.links, 1):
        if link.source != link.target and {link.source, link.target} <= knots.keys():
            drawn[link.source, link.target] += 1
            bend = _BEND * (2 * drawn[link.source, link.target] - 1)
            ends = knots[link.source].at, knots[link.target].at
            arrows.append(_arrow(number if is_numbered else None, link.tone, *ends, bend))
    marks = [*(knot.label_at for knot in knots.values()), *(arrow.middle for arrow in arrows)]
    heights = [round(mark.imag) for mark in marks or [_WEB_CENTRE]]
    top, height = min(heights) - 24, max(heights) - min(heights) + 48
    return Web(list(knots.values()), arrows, not widget.mutual, top, height)


def _knot(label: Text, angle: float) -> Knot:
    outward = rect(1, angle)
    at = _WEB_CENTRE + _WEB_RADIUS * outward
    return Knot(label, at, at + complex(30 * outward.real, 24 if outward.imag > -0.01 else -22))


def _arrow(number: int | None, tone: str, source: complex, target: complex, bend: int) -> Arrow:
    control = (source + target) / 2 - 1j * bend * _unit(target - source)
    arriving = _unit(target - control)
    start = source + _NODE_CLEARANCE * _unit(control - source)
    tip = target - _NODE_CLEARANCE * arriving
    head = (tip, tip - arriving * (10 + 4j), tip - arriving * (10 - 4j))
    # Short of halfway, since links that cross mostly do so at their middles.
    middle = 0.36 * start + 0.48 * control + 0.16 * tip
    return Arrow(number, tone, (start, control, tip), head, middle)


def _unit(vector: complex) -> complex:
    return vector / abs(vector)


def points(corners: Sequence[complex]) -> str:
    return " ".join(f"{corner.real:.1f},{corner.imag:.1f}" for corner in corners)


def stroke_points(stroke: Stroke) -> str:
    """The first point is doubled, so that a stroke of one point leaves a dot."""
    return " ".join(f"{x},{y}" for x, y in (stroke.points[0], *stroke.points))
