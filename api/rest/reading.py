"""Reading a session: its view, events, stream, recap, export and audit."""

import asyncio

from litestar import get

from api.rest import etags, inputs, queries, replies
from api.rest.gate import gate_of
from api.rest.inputs import AnyRequest
from api.rest.sessions import SESSION
from services.audit import audit
from services.log.export import Export, write_export
from services.sessions.reading import Reader


async def _reader(request: AnyRequest, *, open: bool) -> Reader:
    gate, path = gate_of(request), request.path_params
    return await gate.node.reading.reader(
        await gate.caller(request), path["game"], path["id"], open=open
    )


async def _export(request: AnyRequest) -> Export:
    gate, path = gate_of(request), request.path_params
    return await gate.node.reading.export(await gate.caller(request), path["game"], path["id"])


async def _published(request: AnyRequest) -> Reader:
    gate = gate_of(request)
    await gate.anyone(request)
    return await gate.node.reading.published(request.path_params["link"])


@get(SESSION)
async def get_view(request: AnyRequest) -> replies.Reply:
    wanted = inputs.query(request, queries.ViewQuery)
    reader = await _reader(request, open=wanted.open)
    # An old view changes too, when words are deleted, so its tag follows the head as well.
    version = reader.session.version
    tag = f'"{version}"' if wanted.at in (None, version) else f'"{wanted.at}-of-{version}"'
    if etags.is_unchanged(request, tag):
        return replies.json(b"", 304, {"ETag": tag})
    return replies.json(reader.view(wanted.at), headers={"ETag": tag})


@get(f"{SESSION}/events")
async def list_events(request: AnyRequest) -> replies.Reply:
    wanted = inputs.query(request, queries.EventsQuery)
    return replies.json(
        (await _reader(request, open=wanted.open)).events(wanted.after, wanted.limit)
    )


@get(f"{SESSION}/stream")
async def stream_events(request: AnyRequest) -> replies.EventStream:
    gate, path = gate_of(request), request.path_params
    caller = await gate.caller(request)
    reader = await gate.node.reading.reader(caller, path["game"], path["id"])
    gate.node.following.check_room(caller)
    return replies.EventStream(
        gate.node.following.events(reader.live, caller, *stream_terms(request))
    )


@get(f"{SESSION}/recap")
async def get_recap(request: AnyRequest) -> replies.Reply:
    wanted = inputs.query(request, queries.RecapQuery)
    reader = await _reader(request, open=wanted.open)
    return replies.recap(await reader.recap(wanted.format), wanted.format)


@get(f"{SESSION}/export")
async def export_session(request: AnyRequest) -> replies.Reply:
    export = await _export(request)
    saving = {"Content-Disposition": f'attachment; filename="{export.game}-{export.id}.json"'}
    return replies.json(write_export(export), headers=saving)


@get(f"{SESSION}/audit")
async def audit_session(request: AnyRequest) -> replies.Reply:
    return replies.json(await asyncio.to_thread(audit, await _export(request)))


@get("/v1/published/{link:str}")
async def get_published_recap(request: AnyRequest) -> replies.Reply:
    wanted = inputs.query(request, queries.PublishedRecapQuery)
    reader = await _published(request)
    return replies.recap(await reader.recap(wanted.format), wanted.format)


@get("/v1/published/{link:str}/view")
async def get_published_view(request: AnyRequest) -> replies.Reply:
    wanted = inputs.query(request, queries.PublishedViewQuery)
    return replies.json((await _published(request)).view(wanted.at))


@get("/v1/published/{link:str}/events")
async def list_published_events(request: AnyRequest) -> replies.Reply:
    wanted = inputs.query(request, queries.PublishedEventsQuery)
    return replies.json((await _published(request)).events(wanted.after, wanted.limit))


def stream_terms(request: AnyRequest) -> tuple[int, bool]:
    """Where to start, and whether to follow. A client that reconnects keeps its first URL."""
    wanted = inputs.query(request, queries.StreamQuery)
    last_seen = inputs.number_in_header(request, "Last-Event-ID")
    return wanted.after if last_seen is None else last_seen, wanted.follow


ROUTES = [
    get_view,
    list_events,
    stream_events,
    get_recap,
    export_session,
    audit_session,
    get_published_recap,
    get_published_view,
    list_published_events,
]
