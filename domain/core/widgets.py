"""What lies on the table, in a few shapes that one client can draw for every game."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta

from domain.core.command import snake_case
from domain.core.prose import Text
from domain.core.value import Value


def _widget_tag(name: str) -> str:
    return snake_case(name).removesuffix("_widget")


class _Widget(Value, frozen=True, tag_field="type", tag=_widget_tag):
    title: Text


class PromptWidget(_Widget, frozen=True):
    """What is going on, or what is being asked."""

    text: Text


class Face(Value, frozen=True):
    """One card. `card` is null when it is face down. `note` says what it is good for."""

    card: str | None
    label: Text
    note: Text | None = None


class CardsWidget(_Widget, frozen=True):
    """A hand or a pile. `count` may be more than the cards shown."""

    cards: tuple[Face, ...]
    count: int
    seat: int | None = None


class DiceWidget(_Widget, frozen=True):
    """Dice as they fell."""

    sides: int
    faces: tuple[int, ...]
    seat: int | None = None


class ClockWidget(_Widget, frozen=True):
    """A clock, track or count. `size` is null with no upper end, and `value` when it is secret."""

    value: int | None
    size: int | None = None
    seat: int | None = None


class Row(Value, frozen=True):
    """One line of a sheet."""

    label: Text
    value: Text


class SheetWidget(_Widget, frozen=True):
    """A character, or anything else with named parts."""

    rows: tuple[Row, ...]
    seat: int | None = None
    clocks: tuple[ClockWidget, ...] = ()


class Item(Value, frozen=True):
    """One entry of a list: plain, the current one, or crossed off."""

    text: Text
    mark: Literal["none", "current", "done"] = "none"


class ListWidget(_Widget, frozen=True):
    """Entries in order."""

    items: tuple[Item, ...]
    seat: int | None = None


class Voter(Value, frozen=True):
    """One seat's part in a ballot. `choice` is null until it is cast and may be known."""

    seat: int
    name: Text
    voted: bool
    choice: Text | None


class BallotWidget(_Widget, frozen=True):
    """An open vote."""

    ballot: int
    voters: tuple[Voter, ...]
    proposer: int | None = None


class TimerWidget(_Widget, frozen=True):
    """A running time limit. Compare `deadline` with the view's `now`."""

    deadline: str
    milliseconds: int


class Node(Value, frozen=True):
    """A person or thing in a web."""

    id: str
    label: Text


class Link(Value, frozen=True):
    """A tie between two nodes."""

    source: str
    target: str
    label: Text
    tone: Literal["neutral", "positive", "negative"] = "neutral"


class WebWidget(_Widget, frozen=True):
    """Who is tied to whom. Unless it is `mutual`, a link runs from its source to its target."""

    nodes: tuple[Node, ...]
    links: tuple[Link, ...]
    mutual: bool = False


CANVAS_SIDE = 1_000
MOST_POINTS = 500
Coordinate = Annotated[int, Meta(ge=0, le=CANVAS_SIDE)]
Ink = Literal["black", "red", "orange", "yellow", "green", "blue", "purple", "brown"]


class Stroke(Value, frozen=True):
    """A line through `[x, y]` points on a square canvas, from the top left."""

    points: Annotated[
        tuple[tuple[Coordinate, Coordinate], ...], Meta(min_length=1, max_length=MOST_POINTS)
    ]
    ink: Ink = "black"
    width: Annotated[int, Meta(ge=1, le=50)] = 6


class CanvasWidget(_Widget, frozen=True):
    """A drawing."""

    canvas: str
    strokes: tuple[Stroke, ...]


Widget = (
    PromptWidget
    | CardsWidget
    | DiceWidget
    | ClockWidget
    | SheetWidget
    | ListWidget
    | BallotWidget
    | TimerWidget
    | WebWidget
    | CanvasWidget
)


def sheet(
    title: Text,
    rows: dict[Text, object],
    *,
    seat: int | None = None,
    clocks: tuple[ClockWidget, ...] = (),
) -> SheetWidget:
    """A sheet of the rows that have a value, so that a masked or unanswered one is left out."""
    shown = tuple(
        Row(label, str(getattr(value, "label", value)))
        for label, value in rows.items()
        if value is not None
    )
    return SheetWidget(title, shown, seat, clocks)


def plain_list(title: Text, texts: Iterable[Text], seat: int | None = None) -> ListWidget:
    return ListWidget(title, tuple(Item(text) for text in texts), seat)
