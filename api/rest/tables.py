"""What surrounds play: invitations, fresh codes, a rematch, and a sign that someone is typing."""

import msgspec
from litestar import get, post

from api.rest import inputs, queries, replies
from api.rest.gate import NEW_SESSIONS_PER_ADDRESS, address_of, gate_of
from api.rest.inputs import AnyRequest, idempotency_key
from api.rest.sessions import SESSION
from domain.core.refusal import Forbidden
from services.access.credentials import Caller
from services.log.cache import LiveSession
from services.sessions.invitations import CodesRequest, InvitationRequest
from services.sessions.rematch import RematchRequest

_read_invitation = msgspec.json.Decoder(InvitationRequest)
_read_codes = msgspec.json.Decoder(CodesRequest)
_read_rematch = msgspec.json.Decoder(RematchRequest)


async def _at_table(request: AnyRequest) -> tuple[LiveSession, Caller]:
    gate, path = gate_of(request), request.path_params
    caller = await gate.caller(request)
    inputs.query(request, queries.NoQuery)
    caller.check_session(path["id"])
    live = await gate.node.cache.current(path["id"])
    caller.check_access(live, path["game"])
    return live, caller


async def _invitation(request: AnyRequest, caller: Caller | None, given: str) -> replies.Reply:
    gate = gate_of(request)
    inputs.query(request, queries.NoQuery)
    async with gate.guessing(request, caller):
        code = await gate.node.seating.look_up(given)
    return replies.json(await gate.node.invitations.describe(code, caller))


@get("/v1/invitations/{code:str}")
async def get_invitation(request: AnyRequest) -> replies.Reply:
    caller = await gate_of(request).caller_if_any(request)
    return await _invitation(request, caller, request.path_params["code"])


@post("/v1/invitations")
async def look_up_invitation(request: AnyRequest) -> replies.Reply:
    gate = gate_of(request)
    caller = await gate.caller_if_any(request)
    asked = inputs.decode(await gate.body(request, caller), _read_invitation)
    return await _invitation(request, caller, asked.code)


@post(f"{SESSION}/codes")
async def make_codes(request: AnyRequest) -> replies.Reply:
    gate, (live, caller) = gate_of(request), await _at_table(request)
    if caller.app is None:
        await gate.count(NEW_SESSIONS_PER_ADDRESS, address_of(request))
    asked = inputs.decode(await gate.body(request, caller) or b"{}", _read_codes)
    codes = await gate.node.invitations.fresh_codes(live, caller, asked, idempotency_key(request))
    return replies.json(codes, 201)


@post(f"{SESSION}/rematch")
async def ask_for_rematch(request: AnyRequest) -> replies.Reply:
    gate, (live, caller) = gate_of(request), await _at_table(request)
    if caller.app is None:
        await gate.count(NEW_SESSIONS_PER_ADDRESS, address_of(request))
    asked = inputs.decode(await gate.body(request, caller) or b"{}", _read_rematch)
    joined = await gate.node.rematches.ask(live, caller, asked, idempotency_key(request))
    return replies.json(joined, 201, {"Location": joined.url})


@get(f"{SESSION}/rematch")
async def get_rematch(request: AnyRequest) -> replies.Reply:
    node, (live, caller) = gate_of(request).node, await _at_table(request)
    code = await node.rematches.way_in(live, caller)
    return replies.json(await node.invitations.describe(code, caller))


@post(f"{SESSION}/typing")
async def note_typing(request: AnyRequest) -> replies.Reply:
    live, caller = await _at_table(request)
    if caller.seat_in(live) is None:
        raise Forbidden("watcher", "Bots wait only for a player in a seat.")
    await gate_of(request).node.scheduler.hold_bots(live)
    return replies.json(b"", 204)


ROUTES = [get_invitation, look_up_invitation, make_codes, ask_for_rematch, get_rematch, note_typing]
