"""Each route's query parameters, which both the handlers and the OpenAPI document read."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from domain.core import Kind
from domain.core.about import Format, Genre
from domain.table.state import Status
from projections.actions import EVERY_KIND
from projections.recap import RecapFormat, RecapStyle

LARGEST = 10**15

After = Annotated[int, Meta(ge=0, le=LARGEST, description="Only what comes after this.")]
PageSize = Annotated[int, Meta(ge=1, le=1_000, description="The most items in one page.")]
OpenLog = Annotated[bool, Meta(description="For a seat, after the end: show every game secret.")]
Version = Annotated[int, Meta(ge=1, le=LARGEST, description="As it was at this version.")]
_KIND = "(game|extra|table)"
Kinds = Annotated[
    str,
    Meta(
        pattern=rf"^{_KIND}(,{_KIND}){{0,2}}$",
        description="Only actions of these kinds, such as `game,extra`.",
    ),
]
Slug = Annotated[str, Meta(max_length=64)]

_STYLES = "`story` is for reading. `log` has the working, and is the default but for an EPUB"


class NoQuery(Struct, forbid_unknown_fields=True):
    pass


class GameFilter(Struct):
    seats: Annotated[int, Meta(ge=1, le=100, description="Playable by this many.")] | None = None
    genre: Genre | None = None
    tone: Slug | None = None
    format: Format | None = None
    complexity: Annotated[int, Meta(ge=1, le=4)] | None = None
    max_minutes: (
        Annotated[int, Meta(ge=1, le=LARGEST, description="Takes no longer than this.")] | None
    ) = None


class PublishedViewQuery(Struct):
    at: Version | None = None


class JsonViewQuery(PublishedViewQuery):
    actions: Kinds | None = None
    open: OpenLog = False


class ViewQuery(JsonViewQuery):
    format: Annotated[
        Literal["json", "text"], Meta(description="`text` is for a language model to read.")
    ] = "json"
    after: (
        Annotated[
            int, Meta(ge=0, le=LARGEST, description="In text: also the events since this version.")
        ]
        | None
    ) = None
    full: Annotated[bool, Meta(description="In text: shorten nothing.")] = False


class PublishedEventsQuery(Struct):
    after: After = 0
    limit: PageSize = 100


class EventsQuery(PublishedEventsQuery):
    open: OpenLog = False


class AnswersQuery(Struct):
    version: Annotated[int, Meta(ge=1, le=LARGEST, description="The event's version.")]


class PublishedRecapQuery(Struct):
    format: RecapFormat = "html"
    style: Annotated[RecapStyle, Meta(description=f"{_STYLES}, or a browser's page.")] | None = None
    since: After | None = None


class RecapQuery(Struct):
    format: RecapFormat = "json"
    style: Annotated[RecapStyle, Meta(description=f"{_STYLES}.")] | None = None
    since: After | None = None
    open: OpenLog = False


class StreamQuery(Struct):
    after: After = 0
    follow: Annotated[bool, Meta(description="If false, end once the backlog is sent.")] = True


class EventStreamQuery(StreamQuery):
    views: Annotated[
        bool,
        Meta(
            description=(
                "Also send `event: view` once, and then `event: patch` (RFC 6902) for each change."
            )
        ),
    ] = False
    actions: Kinds | None = None


class CommandQuery(Struct):
    view: Annotated[bool, Meta(description="Also give the caller's new `view`.")] = False
    actions: Kinds | None = None


def kinds_in(actions: str | None) -> frozenset[Kind]:
    return EVERY_KIND if actions is None else frozenset(map(Kind, actions.strip().split(",")))


class SessionsQuery(Struct):
    after: After = 0
    limit: PageSize = 100
    game: Slug | None = None
    status: Status | None = None


class MyStreamQuery(Struct, forbid_unknown_fields=True):
    after: After = 0
    follow: Annotated[bool, Meta(description="If false, end once the backlog is sent.")] = True


class MyTablesQuery(Struct, forbid_unknown_fields=True):
    after: After = 0
    limit: PageSize = 20
    status: Status | None = None
    your_move: Annotated[bool, Meta(description="Whether the table needs you.")] | None = None
