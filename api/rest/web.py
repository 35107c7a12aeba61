"""The web table's static files, under a policy that lets nothing else run."""

from functools import cache, lru_cache
from pathlib import Path

from litestar import get

from api.rest.inputs import AnyRequest
from api.rest.replies import Reply
from api.rest.static import Static
from services.errors import NotFound

_FOLDER = Path(__file__).parents[1] / "web"

# Spelled out because `mimetypes` reads the host's own tables, which may not know a module.
_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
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
        "manifest-src 'self'",
        "worker-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
        "require-trusted-types-for 'script'",
        # Registering a service worker takes a trusted URL, which only a named policy can make.
        "trusted-types service-worker",
    )
)


@cache
def _files() -> dict[str, Path]:
    """A request only ever picks from this list, so no path can lead out of the folder."""
    served = (path for path in _FOLDER.rglob("*") if path.suffix in _MEDIA_TYPES)
    return {path.relative_to(_FOLDER).as_posix(): path for path in served}


@lru_cache(1024)
def _load(path: Path, _changed_at: int) -> Static:
    """Read again when it changes, so that an edit shows without a restart."""
    return Static(path.read_bytes(), _MEDIA_TYPES[path.suffix], _POLICY)


def _serve(request: AnyRequest, name: str) -> Reply:
    path = _files().get(name)
    if path is None:
        raise NotFound("There is no such file.")
    return _load(path, path.stat().st_mtime_ns).reply(request)


@get("/", include_in_schema=False, sync_to_thread=True)
def web_page(request: AnyRequest) -> Reply:
    return _serve(request, "index.html")


@get("/service-worker.js", include_in_schema=False, sync_to_thread=True)
def web_worker(request: AnyRequest) -> Reply:
    """At the root, since a service worker controls only the pages at or below its own folder."""
    return _serve(request, "service-worker.js")


@get("/manifest.webmanifest", include_in_schema=False, sync_to_thread=True)
def web_manifest(request: AnyRequest) -> Reply:
    return _serve(request, "manifest.webmanifest")


@get("/web/{name:path}", include_in_schema=False, sync_to_thread=True)
def web_file(request: AnyRequest) -> Reply:
    return _serve(request, request.path_params["name"].removeprefix("/"))


ROUTES = [web_page, web_worker, web_manifest, web_file]
