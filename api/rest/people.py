"""A person: signing in, their devices, their tables, and their deletion."""

from contextlib import suppress

import msgspec
from litestar import delete, get, post

from api.rest import cookie, inputs, queries, replies
from api.rest.gate import NEW_PEOPLE_PER_ADDRESS, address_of, gate_of
from api.rest.inputs import AnyRequest, idempotency_key
from domain.core import Value
from domain.core.refusal import Forbidden
from services.access.credentials import Caller
from services.access.people import DeviceSummary, Me, NewName, NewPerson
from services.access.ports import TablesFilter
from services.access.ties import SeatToAdopt
from services.errors import Unauthorized
from services.sessions.listing import MyTable

_read_new_person = msgspec.json.Decoder(NewPerson)
_read_name = msgspec.json.Decoder(NewName)
_read_seat = msgspec.json.Decoder(SeatToAdopt)


class MyTablePage(Value, frozen=True):
    """Latest first. `next` is the next `after`, or null at the end."""

    items: list[MyTable]
    next: int | None


class DevicePage(Value, frozen=True):
    """Oldest first. There are few enough for one page, so `next` is null."""

    items: list[DeviceSummary]
    next: int | None


class CookieHolder(Value, frozen=True):
    """`person` is null if there is no cookie, or its device has been signed out."""

    person: Me | None


async def _person(request: AnyRequest) -> tuple[Caller, str]:
    inputs.query(request, queries.NoQuery)
    return await gate_of(request).person(request)


async def _on_a_device(request: AnyRequest) -> tuple[Caller, str]:
    caller, person = await _person(request)
    if caller.device is None:
        raise Forbidden("person_needed", "An app keeps its own users’ names and devices.")
    return caller, person


@post("/v1/people")
async def create_person(request: AnyRequest) -> replies.Reply:
    gate = gate_of(request)
    await gate.anyone(request)
    inputs.query(request, queries.NoQuery)
    asked = inputs.decode(await gate.body(request, None), _read_new_person)
    if asked.code is None:
        await gate.count(NEW_PEOPLE_PER_ADDRESS, address_of(request))
        return replies.json(await gate.node.people.sign_in(asked, idempotency_key(request)), 201)
    async with gate.guessing(request, None):
        return replies.json(await gate.node.people.sign_in(asked, idempotency_key(request)), 201)


@get("/v1/me")
async def get_me(request: AnyRequest) -> replies.Reply:
    caller, person = await _person(request)
    me = await gate_of(request).node.people.describe(caller, person)
    return replies.json(me, headers=cookie.renewing(request, caller.secret))


@post("/v1/me")
async def rename_me(request: AnyRequest) -> replies.Reply:
    gate, (caller, person) = gate_of(request), await _on_a_device(request)
    asked = inputs.decode(await gate.body(request, caller), _read_name)
    await gate.node.people.rename(caller, person, asked, idempotency_key(request))
    return replies.json(await gate.node.people.describe(caller, person))


@delete("/v1/me", status_code=200)
async def delete_me(request: AnyRequest) -> replies.Reply:
    node, (caller, person) = gate_of(request).node, await _person(request)
    await node.ties.forget(caller)
    await node.people.delete(person)
    return replies.json(b"", 204, cookie.dropping(request))


@get("/v1/me/cookie")
async def read_cookie(request: AnyRequest) -> replies.Reply:
    """A page cannot see the cookie, so it asks on every visit. A newcomer is no error."""
    gate, me, headers = gate_of(request), None, {"Cache-Control": "no-store"}
    await gate.anyone(request)
    inputs.query(request, queries.NoQuery)
    if token := cookie.token_in(request):
        with suppress(Unauthorized):
            caller = await gate.node.authenticator.identify(token)
            assert caller.person
            me = await gate.node.people.describe(caller, caller.person)
            headers |= cookie.keeping(request, token)
    return replies.json(CookieHolder(me), headers=headers)


@post("/v1/me/cookie")
async def set_cookie(request: AnyRequest) -> replies.Reply:
    caller, _ = await _on_a_device(request)
    return replies.json(b"", 204, cookie.keeping(request, caller.secret))


@post("/v1/me/seats")
async def adopt_seat(request: AnyRequest) -> replies.Reply:
    gate, (caller, person) = gate_of(request), await _person(request)
    asked = inputs.decode(await gate.body(request, caller), _read_seat)
    id = await gate.node.ties.adopt(person, asked.token)
    [table] = await gate.node.listing.changed_tables(person, 0, queries.LARGEST, [id])
    return replies.json(table)


@get("/v1/me/sessions")
async def list_my_sessions(request: AnyRequest) -> replies.Reply:
    gate, wanted = gate_of(request), inputs.query(request, queries.MyTablesQuery)
    _, person = await gate.person(request)
    before, only = wanted.after or queries.LARGEST, TablesFilter(wanted.status, wanted.your_move)
    tables = await gate.node.listing.my_tables(person, before, wanted.limit + 1, only)
    items = tables[: wanted.limit]
    return replies.json(MyTablePage(items, items[-1].position if tables != items else None))


@get("/v1/me/stream")
async def stream_my_sessions(request: AnyRequest) -> replies.EventStream:
    gate, wanted = gate_of(request), inputs.query(request, queries.MyStreamQuery)
    caller, person = await gate.person(request)
    gate.node.following.check_room(caller)
    last_seen = inputs.number_in_header(request, "Last-Event-ID")
    after = wanted.after if last_seen is None else last_seen
    return replies.EventStream(gate.node.my_feed.tables(caller, person, after, wanted.follow))


@post("/v1/me/devices")
async def add_device(request: AnyRequest) -> replies.Reply:
    gate, (caller, person) = gate_of(request), await _on_a_device(request)
    await gate.count(NEW_PEOPLE_PER_ADDRESS, address_of(request))
    code = await gate.node.people.code_for_device(caller, person, idempotency_key(request))
    return replies.json(code, 201)


@get("/v1/me/devices")
async def list_devices(request: AnyRequest) -> replies.Reply:
    caller, person = await _on_a_device(request)
    return replies.json(
        DevicePage(await gate_of(request).node.people.devices(caller, person), None)
    )


@delete("/v1/me/devices/{device:str}", status_code=200)
async def sign_out_device(request: AnyRequest) -> replies.Reply:
    (caller, person), id = await _on_a_device(request), request.path_params["device"]
    await gate_of(request).node.people.sign_out(person, id)
    return replies.json(b"", 204, cookie.dropping(request) if id == caller.device else None)


ROUTES = [
    create_person,
    get_me,
    rename_me,
    delete_me,
    read_cookie,
    set_cookie,
    adopt_seat,
    list_my_sessions,
    stream_my_sessions,
    add_device,
    list_devices,
    sign_out_device,
]
