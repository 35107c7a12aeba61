"""Drawings, kept by name in a state's `canvases`. Strokes are only ever added."""

from collections.abc import Iterable
from math import cos, pi, sin
from typing import Annotated, Any, Protocol, TypeVar, get_args

from msgspec import Meta

from domain.core import (
    Beat,
    Command,
    Event,
    Hole,
    Kind,
    Offer,
    OneOf,
    Play,
    Text,
    Value,
    ask,
    count,
    put,
    replace,
    who,
)
from domain.core.examples import ExampleSource
from domain.core.holes import Schema
from domain.core.widgets import CANVAS_SIDE, MOST_POINTS, CanvasWidget, Ink, Stroke
from domain.mechanics._field import changed

MOST_STROKES_AT_ONCE = 100
MOST_STROKES_A_SEAT = 1_000
"""On one canvas. It is each seat's own limit, so that nobody can fill a canvas for the others."""


class _StrokesHole(Hole):
    def objection(self, value: Any, field: str) -> Text | None:
        return None if isinstance(value, tuple) else f"{field} is needed now."

    def schema(self) -> Schema:
        coordinate = {"type": "integer", "minimum": 0, "maximum": CANVAS_SIDE}
        point = {"type": "array", "items": coordinate, "minItems": 2, "maxItems": 2}
        stroke = {
            "type": "object",
            "properties": {
                "points": {"type": "array", "items": point, "minItems": 1, "maxItems": MOST_POINTS},
                "ink": OneOf(get_args(Ink)).schema(),
                "width": {"type": "integer", "minimum": 1, "maximum": 50},
            },
            "required": ["points"],
            "additionalProperties": False,
        }
        limits = {"minItems": 1, "maxItems": MOST_STROKES_AT_ONCE}
        return {"type": "array", "items": stroke, **limits, "x-widget": "strokes"}

    def example(self, source: ExampleSource, field: str) -> tuple[Stroke, ...]:
        """A star, somewhere on the page."""
        random = source.random
        x, y, radius = random.randint(300, 700), random.randint(300, 700), random.randint(80, 280)
        corners = random.randint(5, 9) * 2
        spokes = [(2 * pi * n / corners, radius / (1 + n % 2)) for n in range(corners + 1)]
        points = tuple((round(x + r * sin(turn)), round(y - r * cos(turn))) for turn, r in spokes)
        return (Stroke(points, random.choice(get_args(Ink))),)


Strokes = Annotated[
    tuple[Stroke, ...],
    Meta(min_length=1, max_length=MOST_STROKES_AT_ONCE, extra={"hole": _StrokesHole()}),
]


class Canvas(Value, frozen=True):
    """A drawing, and how many of its strokes each seat made."""

    title: Text
    strokes: tuple[Stroke, ...] = ()
    strokes_by: dict[int, int] = {}


Canvases = dict[str, Canvas]


class HasCanvases(Protocol):
    @property
    def canvases(self) -> Canvases: ...


S = TypeVar("S", bound=HasCanvases)


class CanvasLaid(Event[Any], frozen=True):
    """A blank canvas was laid out, or one already there was given a new title."""

    canvas: str
    title: Text

    beat = Beat.BOOKKEEPING

    def apply(self, state: S) -> S:
        canvas = replace(state.canvases.get(self.canvas, Canvas(self.title)), title=self.title)
        return changed(state, canvases=put(state.canvases, self.canvas, canvas))

    def tell(self) -> Text:
        return f"A page is laid out: {self.title}."


class StrokesDrawn(Event[Any], frozen=True):
    """A seat drew on a canvas."""

    seat: int
    canvas: str
    strokes: tuple[Stroke, ...]

    beat = Beat.BOOKKEEPING

    def apply(self, state: S) -> S:
        old = state.canvases[self.canvas]
        tally = put(old.strokes_by, self.seat, old.strokes_by.get(self.seat, 0) + len(self.strokes))
        canvas = Canvas(old.title, old.strokes + self.strokes, tally)
        return changed(state, canvases=put(state.canvases, self.canvas, canvas))

    def tell(self) -> Text:
        return f"{who(self.seat)} adds {count(len(self.strokes), 'stroke')} to the drawing."


class Draw(Command[Any], frozen=True):
    """Add strokes to the drawing. They cannot be rubbed out."""

    canvas: str
    strokes: Annotated[Strokes, ask("What do you draw?")]

    refusal = "No canvas is open to you now."
    action_kind = Kind.EXTRA

    def decide(self, play: Play[HasCanvases]) -> None:
        play.emit(StrokesDrawn(play.seat, self.canvas, self.strokes))


def lay(play: Play[HasCanvases], name: str, title: Text) -> None:
    play.emit(CanvasLaid(name, title))


def offer(state: HasCanvases, seat: int, name: str, *, owed: bool = False) -> Offer:
    """An offer to draw, which is a `game` action while the seat `owed` a first stroke."""
    canvas = state.canvases[name]
    drawn = canvas.strokes_by.get(seat, 0)
    open_canvas = {name: canvas.title} if drawn < MOST_STROKES_A_SEAT else {}
    drawing = Offer(Draw, canvas=OneOf(open_canvas, "That canvas is not open to you now."))
    return drawing.of_kind(Kind.GAME) if owed and not drawn else drawing


def widgets(state: object) -> Iterable[CanvasWidget]:
    """Every canvas of a state that may have no such field."""
    canvases: Canvases = getattr(state, "canvases", {})
    return (CanvasWidget(each.title, name, each.strokes) for name, each in canvases.items())
