"""Recaps: for a seat or a watcher, and at a published link."""

from urllib.parse import quote

from litestar import get
from litestar.response.base import ASGIResponse

from api.rest import downloads, inputs, queries
from api.rest.gate import gate_of
from api.rest.inputs import AnyRequest
from api.rest.reading import published_reader, reader_of
from api.rest.replies import Reply
from api.rest.sessions import SESSION
from projections.recap import Edition, file_name, revoked_page
from services.errors import GameMissing, NotFound
from services.sessions.reading import Reader

_MEDIA_TYPES = {
    "json": "application/json",
    "markdown": "text/markdown; charset=utf-8",
    "html": "text/html; charset=utf-8",
    "epub": "application/epub+zip",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'"
    ),
    "Vary": "Accept",
}


@get(f"{SESSION}/recap")
async def get_recap(request: AnyRequest) -> ASGIResponse:
    wanted = inputs.query(request, queries.RecapQuery)
    reader = await reader_of(request, open=wanted.open)
    style = wanted.style or ("story" if wanted.format == "epub" else "log")
    return await _recap(request, reader, Edition(style, wanted.format, wanted.since))


@get("/v1/published/{link:str}")
async def get_published_recap(request: AnyRequest) -> ASGIResponse:
    """A browser gets the story, or a page that says it is gone. A program gets what it did."""
    wanted = inputs.query(request, queries.PublishedRecapQuery)
    is_browsing = wanted.format == "html" and "text/html" in request.headers.get("accept", "")
    try:
        reader = await published_reader(request)
    except NotFound as missing:
        if not is_browsing or isinstance(missing, GameMissing):
            raise
        return Reply(revoked_page().encode(), _MEDIA_TYPES["html"], 404, _HEADERS)
    style = wanted.style or ("story" if is_browsing or wanted.format == "epub" else "log")
    return await _recap(request, reader, Edition(style, wanted.format, wanted.since))


async def _recap(request: AnyRequest, reader: Reader, edition: Edition) -> ASGIResponse:
    node, name = gate_of(request).node, file_name(reader.session, reader.words, edition)
    headers = _HEADERS | {"Content-Disposition": _disposition(name, edition)}
    output = await node.reading.recap(reader, edition)
    return downloads.of_output(output, node.pacer, _MEDIA_TYPES[edition.format], headers)


def _disposition(name: str, edition: Edition) -> str:
    """RFC 6266. A header is ASCII, so a name that is not is also given in percent-encoding."""
    plain = name.encode("ascii", "ignore").decode().lstrip("-")
    manner = "attachment" if edition.format == "epub" else "inline"
    in_full = "" if plain == name else f"; filename*=UTF-8''{quote(name)}"
    return f'{manner}; filename="{plain}"{in_full}'


ROUTES = [get_recap, get_published_recap]
