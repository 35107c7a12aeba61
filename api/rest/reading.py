"""Reading a session: its view, events, stream, export and audit."""

from litestar import get
from litestar.response.base import ASGIResponse

from api.rest import downloads, etags, inputs, queries, replies
from api.rest.gate import gate_of
from api.rest.inputs import AnyRequest
from api.rest.sessions import SESSION
from domain.core import Value
from projections.own_answers import OwnAnswer, own_answers
from services.sessions.reading import Reader

_JSON = "application/json"


class AnswerPage(Value, frozen=True):
    """In the order of asking. There are few enough for one page, so `next` is null."""

    items: list[OwnAnswer]
    next: int | None


async def reader_of(request: AnyRequest, *, open: bool = False) -> Reader:
    gate, path = gate_of(request), request.path_params
    return await gate.node.reading.reader(
        await gate.caller(request), path["game"], path["id"], open=open
    )


async def published_reader(request: AnyRequest) -> Reader:
    gate = gate_of(request)
    await gate.anyone(request)
    return await gate.node.reading.published(request.path_params["link"])


async def _events(
    request: AnyRequest, reader: Reader, wanted: queries.PublishedEventsQuery
) -> ASGIResponse:
    pacer = gate_of(request).node.pacer
    return await downloads.of_json(reader.events(wanted.after, wanted.limit, pacer))


@get(SESSION)
async def get_view(request: AnyRequest) -> replies.Reply:
    wanted = inputs.query(request, queries.ViewQuery)
    reader = await reader_of(request, open=wanted.open)
    # An old view changes too, when words are deleted, so its tag follows the head as well.
    version = reader.session.version
    tag = f'"{version}"' if wanted.at in (None, version) else f'"{wanted.at}-of-{version}"'
    if etags.is_unchanged(request, tag):
        return replies.json(b"", 304, {"ETag": tag})
    if wanted.format == "text":
        kinds = queries.kinds_in(wanted.actions) if wanted.actions else None
        text = reader.text(wanted.at, kinds, wanted.after, full=wanted.full)
        return replies.Reply(text.encode(), "text/plain; charset=utf-8", headers={"ETag": tag})
    return replies.json(
        reader.view(wanted.at, queries.kinds_in(wanted.actions)), headers={"ETag": tag}
    )


@get(f"{SESSION}/events")
async def list_events(request: AnyRequest) -> ASGIResponse:
    wanted = inputs.query(request, queries.EventsQuery)
    return await _events(request, await reader_of(request, open=wanted.open), wanted)


@get(f"{SESSION}/answers")
async def list_own_answers(request: AnyRequest) -> replies.Reply:
    wanted, reader = inputs.query(request, queries.AnswersQuery), await reader_of(request)
    answers = own_answers(reader.session, wanted.version, reader.viewer.seat, reader.words)
    return replies.json(AnswerPage(answers, None))


@get(f"{SESSION}/stream")
async def stream_events(request: AnyRequest) -> replies.EventStream:
    gate, path = gate_of(request), request.path_params
    caller = await gate.caller(request)
    reader = await gate.node.reading.reader(caller, path["game"], path["id"])
    gate.node.following.check_room(caller)
    wanted = inputs.query(request, queries.EventStreamQuery)
    views = queries.kinds_in(wanted.actions) if wanted.views else None
    return replies.EventStream(
        gate.node.following.events(reader.live, caller, *stream_terms(request), views)
    )


@get(f"{SESSION}/export")
async def export_session(request: AnyRequest) -> ASGIResponse:
    node, reader = gate_of(request).node, await reader_of(request, open=True)
    name = f"{reader.session.rules.about.slug}-{reader.session.id}.json"
    saving = {"Content-Disposition": f'attachment; filename="{name}"'}
    return downloads.of_output(await node.reading.export(reader), node.pacer, _JSON, saving)


@get(f"{SESSION}/audit")
async def audit_session(request: AnyRequest) -> ASGIResponse:
    node, reader = gate_of(request).node, await reader_of(request, open=True)
    return downloads.of_output(await node.reading.audit(reader), node.pacer, _JSON)


@get("/v1/published/{link:str}/view")
async def get_published_view(request: AnyRequest) -> replies.Reply:
    wanted = inputs.query(request, queries.PublishedViewQuery)
    return replies.json((await published_reader(request)).view(wanted.at))


@get("/v1/published/{link:str}/events")
async def list_published_events(request: AnyRequest) -> ASGIResponse:
    wanted = inputs.query(request, queries.PublishedEventsQuery)
    return await _events(request, await published_reader(request), wanted)


def stream_terms(request: AnyRequest) -> tuple[int, bool]:
    """Where to start, and whether to follow. A client that reconnects keeps its first URL."""
    wanted = inputs.query(request, queries.StreamQuery)
    last_seen = inputs.number_in_header(request, "Last-Event-ID")
    return wanted.after if last_seen is None else last_seen, wanted.follow


ROUTES = [
    get_view,
    list_events,
    list_own_answers,
    stream_events,
    export_session,
    audit_session,
    get_published_view,
    list_published_events,
]
