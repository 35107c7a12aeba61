"""The four routes that are spelled out for each game, in that game's own types."""

from collections.abc import Iterable
from functools import cache
from typing import Annotated, Any, Literal, get_args, get_type_hints

import msgspec

from api.openapi.operation import IF_MATCH, IF_NONE_MATCH, Operation
from api.openapi.schemas import ON_REQUEST, Union, pascal_case
from api.rest import queries
from api.rest.sessions import new_session_type
from domain.core import Game, Listed, Value
from domain.table.vocabulary import union, vocabulary_of
from projections.events import Hidden, ToldEvent
from projections.outcome import Outcome
from projections.view import View
from services.sessions.seating import Created


class EventPage(Value, frozen=True):
    """Events in order. `next` is the next `after`, or null at the end of the log."""

    items: list[ToldEvent]
    next: int | None


class Accepted(Value, frozen=True):
    """The events that a command caused, once durable. A reissue also gives its `join_code`.

    `view` is there only if it was asked for, and is null if the command cost the caller their seat.
    """

    version: int
    events: list[ToldEvent]
    join_code: str | None


_SHARED_ROUTES = (
    "getView",
    "streamEvents",
    "getRecap",
    "exportSession",
    "auditSession",
    "getReceipt",
)


def _by_name(members: Iterable[type]) -> Any:
    """So that the document does not change when a class moves to another file."""
    return union(sorted(members, key=lambda member: member.__name__))


@cache
def game_operations(rules: Game[Any]) -> list[Operation]:
    slug, title, vocabulary = rules.about.slug, rules.about.title, vocabulary_of(rules)
    name, sessions = pascal_case(slug), f"/v1/games/{slug}/sessions"

    def narrowed(base: type[Value], **fields: Any) -> Any:
        return msgspec.defstruct(
            base.__name__,
            list(fields.items()),
            bases=(base,),
            module=f"{type(rules).__module__}.openapi",
            namespace={"__doc__": base.__doc__},
            kw_only=True,
        )

    literal: Any = Literal
    fate = get_args(get_type_hints(type(rules).fates)["return"])[1]
    outcome = narrowed(
        Outcome,
        result=literal[(*map(str, rules.results), "abandoned")],
        fates=dict[int, str if fate is Listed else fate],  # type: ignore[misc]
        measures=vocabulary.measures | None,
    )
    view = narrowed(View, state=vocabulary.state | None, outcome=outcome | None)
    event = narrowed(ToldEvent, data=_by_name([*vocabulary.events.values(), Hidden]))
    events: Any = list[event]  # type: ignore[valid-type]
    command = Union(
        f"{name}Command", f"Any command in {title}.", _by_name(vocabulary.seat_commands)
    )

    session = {"id": "$response.body#/id"}
    typed = (f"get{name}View", f"send{name}Command", f"list{name}Events")
    links = {each: {"operationId": each, "parameters": session} for each in typed}
    links |= {
        each: {"operationId": each, "parameters": {**session, "game": slug}}
        for each in _SHARED_ROUTES
    }
    return [
        Operation(
            id=f"create{name}Session",
            method="post",
            path=sessions,
            tag=slug,
            description=f"Open a table for {title}. The creator is its host, in seat 0.",
            access="key_optional",
            body=new_session_type(rules),
            status=201,
            reply=Created,
            links=links,
        ),
        Operation(
            id=typed[0],
            path=f"{sessions}/{{id}}",
            tag=slug,
            description=f"View a game of {title}. It holds what the caller may know and do.",
            access="session",
            query=queries.JsonViewQuery,
            headers=(IF_NONE_MATCH,),
            reply=view,
            problems=(409,),
        ),
        Operation(
            id=typed[1],
            method="post",
            path=f"{sessions}/{{id}}/commands",
            tag=slug,
            description=f"Send a command in {title}. It is accepted if it fits one of `actions`.",
            access="session",
            query=queries.CommandQuery,
            headers=(IF_MATCH,),
            body=command,
            reply=narrowed(Accepted, events=events, view=Annotated[view | None, ON_REQUEST]),
            problems=(409, 412),
        ),
        Operation(
            id=typed[2],
            path=f"{sessions}/{{id}}/events",
            tag=slug,
            description=f"List the events of a game of {title}. Versions have no gaps.",
            access="session",
            query=queries.EventsQuery,
            reply=narrowed(EventPage, items=events),
            problems=(409,),
        ),
    ]
