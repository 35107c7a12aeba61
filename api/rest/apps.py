"""For an app key: all the sessions that it created."""

from litestar import get

from api.rest import inputs, queries, replies
from api.rest.gate import gate_of
from api.rest.inputs import AnyRequest
from api.rest.reading import stream_terms
from domain.core import Value
from services.sessions.listing import SessionSummary


class SessionPage(Value, frozen=True):
    """Sessions in the order they last changed. `next` is the next `after`, or null at the end."""

    items: list[SessionSummary]
    next: int | None


@get("/v1/sessions")
async def list_sessions(request: AnyRequest) -> replies.Reply:
    gate = gate_of(request)
    (_, app), wanted = await gate.app(request), inputs.query(request, queries.SessionsQuery)
    heads = await gate.node.store.heads(
        app, wanted.after, wanted.limit + 1, wanted.game, wanted.status
    )
    items = await gate.node.listing.of_app(app, heads[: wanted.limit])
    return replies.json(SessionPage(items, items[-1].position if len(heads) > len(items) else None))


@get("/v1/stream")
async def stream_sessions(request: AnyRequest) -> replies.EventStream:
    gate = gate_of(request)
    caller, app = await gate.app(request)
    gate.node.following.check_room(caller)
    return replies.EventStream(gate.node.following.sessions(caller, app, *stream_terms(request)))


ROUTES = [list_sessions, stream_sessions]
