"""The web table's static files, under a policy that lets nothing else run."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from litestar import Response, get

from api.rest.inputs import AnyRequest
from services.errors import NotFound

_FOLDER = Path(__file__).parents[1] / "web"

# Spelled out because `mimetypes` reads the host's own tables, which may not know a module.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
_POLICY = "; ".join(
    (
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "img-src 'self'",
        "font-src 'self'",
        "connect-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
        "require-trusted-types-for 'script'",
        "trusted-types 'none'",
    )
)


@cache
def _files() -> dict[str, Path]:
    """A request only ever picks from this list, so no path can lead out of the folder."""
    served = (path for path in _FOLDER.rglob("*") if path.suffix in _MEDIA_TYPES)
    return {path.relative_to(_FOLDER).as_posix(): path for path in served}


def _serve(request: AnyRequest, name: str) -> Response[bytes]:
    path = _files().get(name)
    if path is None:
        raise NotFound("There is no such file.")
    content = path.read_bytes()
    tag = f'"{sha256(content).hexdigest()[:32]}"'
    headers = {"ETag": tag, "Cache-Control": "no-cache", "Content-Security-Policy": _POLICY}
    if request.headers.get("if-none-match") == tag:
        return Response(b"", status_code=304, headers=headers)
    return Response(content, media_type=_MEDIA_TYPES[path.suffix], headers=headers)


@get("/", include_in_schema=False, sync_to_thread=True)
def web_page(request: AnyRequest) -> Response[bytes]:
    return _serve(request, "index.html")


@get("/web/{name:path}", include_in_schema=False, sync_to_thread=True)
def web_file(request: AnyRequest) -> Response[bytes]:
    return _serve(request, request.path_params["name"].removeprefix("/"))


ROUTES = [web_page, web_file]
