"""The tension chart and drawings, in characters."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from domain.core.widgets import CANVAS_SIDE, Stroke

_BARS = "▁▂▃▄▅▆▇█"
_MOST_BARS = 40

_DOTS_A_SIDE = 72
_MOST_POINTS_SKETCHED = 20_000
_BLANK_BRAILLE = 0x2800
_BRAILLE_BITS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))
"""The bit for each dot of a Braille cell, by row and column."""


def sparkline(levels: Sequence[int]) -> str:
    """A bar that stands for several levels shows the highest, so that no peak is lost."""
    bars = min(len(levels), _MOST_BARS)
    edges = [bar * len(levels) // bars for bar in range(bars + 1)]
    low, span = min(levels), max(levels) - min(levels) or 1
    heights = (max(levels[start:end]) - low for start, end in pairwise(edges))
    return "".join(_BARS[round(height * (len(_BARS) - 1) / span)] for height in heights)


def sketch(strokes: Sequence[Stroke]) -> list[str]:
    """Rows of Braille dots, or none for a drawing so dense that it would be a blot."""
    if sum(len(stroke.points) for stroke in strokes) > _MOST_POINTS_SKETCHED:
        return []
    cells = [[_BLANK_BRAILLE] * (_DOTS_A_SIDE // 2) for _ in range(_DOTS_A_SIDE // 4)]
    for x, y in {dot for stroke in strokes for dot in _dots(stroke)}:
        cells[y // 4][x // 2] |= _BRAILLE_BITS[y % 4][x % 2]
    rows = ("".join(map(chr, row)).rstrip(chr(_BLANK_BRAILLE)) for row in cells)
    return "\n".join(rows).strip("\n").split("\n")


def _dots(stroke: Stroke) -> Iterator[tuple[int, int]]:
    scale = (_DOTS_A_SIDE - 1) / CANVAS_SIDE
    corners = [(round(x * scale), round(y * scale)) for x, y in stroke.points]
    yield corners[0]
    for (x, y), (to_x, to_y) in pairwise(corners):
        steps = max(abs(to_x - x), abs(to_y - y))
        for step in range(1, steps + 1):
            yield round(x + (to_x - x) * step / steps), round(y + (to_y - y) * step / steps)
