"""Creating, joining and playing a session."""

import asyncio
from functools import cache
from typing import Any

import msgspec
from litestar import post

from api.rest import inputs, queries, replies
from api.rest.catalogue import rules_of
from api.rest.etags import expected_versions
from api.rest.gate import (
    NEW_SESSIONS_PER_ADDRESS,
    address_of,
    gate_of,
)
from api.rest.inputs import AnyRequest, idempotency_key
from domain.core import Game, Name, Options, Value
from domain.core.prose import Entropy
from domain.core.refusal import Refusal
from domain.table.entropy import Commitment, RevealSeconds
from domain.table.state import Pace
from domain.table.vocabulary import vocabulary_of
from projections.viewer import Viewer
from services.access.credentials import Caller
from services.errors import Unseated
from services.log.cache import LiveSession
from services.sessions.reading import Reader
from services.sessions.seating import IsAgent, JoinRequest

SESSION = "/v1/games/{game:str}/sessions/{id:str}"

_read_join = msgspec.json.Decoder(JoinRequest)


class NewSession(Value, frozen=True):
    """`name` is the host's. `entropy` is any text, and is mixed into all the session's chance."""

    name: Name
    title: Name | None = None
    entropy: Entropy | None = None
    options: Options = Options()
    entropy_commitment: Commitment | msgspec.UnsetType = msgspec.UNSET
    reveal_seconds: RevealSeconds | msgspec.UnsetType = msgspec.UNSET
    pace: Pace | msgspec.UnsetType | None = msgspec.UNSET
    agent: IsAgent | msgspec.UnsetType = msgspec.UNSET


@cache
def new_session_type(rules: Game[Any]) -> type[NewSession]:
    options = vocabulary_of(rules).options
    namespace = {"__doc__": NewSession.__doc__}
    module = type(rules).__module__
    narrowed: Any = msgspec.defstruct(
        "NewSession",
        [("options", options, options())],
        bases=(NewSession,),
        module=module,
        namespace=namespace,
    )
    return narrowed  # type: ignore[no-any-return]


@post("/v1/games/{game:str}/sessions")
async def create_session(request: AnyRequest) -> replies.Reply:
    gate = gate_of(request)
    caller, rules = await gate.admit(request, "create"), rules_of(request)
    if caller is None or caller.app is None:
        await gate.count(NEW_SESSIONS_PER_ADDRESS, address_of(request))
    new = inputs.decode(
        await gate.body(request, caller), msgspec.json.Decoder(new_session_type(rules))
    )
    command = vocabulary_of(rules).open(**msgspec.structs.asdict(new))
    created = await gate.node.seating.create(rules, command, caller, idempotency_key(request))
    return replies.json(created, 201, {"Location": created.url})


@post("/v1/join")
async def join_session(request: AnyRequest) -> replies.Reply:
    gate = gate_of(request)
    caller = await gate.caller_if_any(request)
    joining = inputs.decode(await gate.body(request, caller), _read_join)
    key = idempotency_key(request)
    async with gate.guessing(request, caller):
        code = await gate.node.seating.code_in(joining, caller, key)
    return replies.json(await gate.node.seating.join(code, joining, caller, key), 201)


@post(f"{SESSION}/commands")
async def send_command(request: AnyRequest) -> replies.Reply:
    gate, path = gate_of(request), request.path_params
    # A retry of the command that cost a person their seat still gets its reply.
    caller = await gate.caller(request, may_have_left=idempotency_key(request) is not None)
    caller.check_session(path["id"])
    live = await gate.node.cache.get(path["id"])
    caller.check_access(live, path["game"])
    command = inputs.decode(await gate.body(request, caller), live.session.vocabulary.from_a_seat)
    await _keep_in_step()
    wanted = inputs.query(request, queries.CommandQuery) if request.scope["query_string"] else None
    terms = (command, idempotency_key(request), expected_versions(request))
    try:
        reply = await gate.node.commands.send(live, caller, *terms)
    except Unseated:
        # This node has only now learnt that the seat was claimed, perhaps by the same person.
        caller = await gate.caller(request)
        reply = await gate.node.commands.send(live, caller, *terms)
    if wanted and wanted.view:
        reply = b'%b,"view":%b}' % (reply[:-1], _view_after(live, caller, wanted))
    await _keep_in_step()
    return replies.json(reply)


def _view_after(live: LiveSession, caller: Caller, wanted: queries.CommandQuery) -> bytes:
    try:
        seat = caller.seat_in(live)
    except Refusal:
        # The command has cost the caller their seat.
        return b"null"
    return Reader(live, Viewer(seat)).view(None, queries.kinds_in(wanted.actions))


async def _keep_in_step() -> None:
    """Requests that came together then pass each layer together, while its code is in CPU cache."""
    await asyncio.sleep(0)


ROUTES = [create_session, join_session, send_command]
