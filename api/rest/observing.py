"""What every request gets: an id, a log line, a timing and the headers that keep it private."""

import os
from functools import cache
from pathlib import Path
from time import perf_counter
from typing import Any

from litestar.enums import ScopeType
from litestar.handlers import BaseRouteHandler
from litestar.types import ASGIApp, Receive, Scope, Send
from prometheus_client import REGISTRY, CollectorRegistry, generate_latest, multiprocess

from api.logs import log_request, request_id
from services import system
from services.metrics import REQUEST_SECONDS

WORKERS_METRICS = "PROMETHEUS_MULTIPROC_DIR"

_HEADERS = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"no-referrer")]
_UNCACHED = (b"cache-control", b"no-store")


def observed(app: ASGIApp) -> ASGIApp:
    async def observe(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != ScopeType.HTTP:
            return await app(scope, receive, send)
        # Always our own id: one chosen by the client could name an anonymous sender.
        id, started = system.random_hex()[:16], perf_counter()
        request_id.set(id)

        async def send_observed(message: Any) -> None:
            if message["type"] == "http.response.start":
                headers = [*message["headers"], *_HEADERS, (b"x-request-id", id.encode())]
                message["headers"] = (
                    [*headers, _UNCACHED] if scope["path"][:4] == "/v1/" else headers
                )
                _record(scope, int(message["status"]), perf_counter() - started)
            await send(message)

        return await app(scope, receive, send_observed)

    return observe


_timings = cache(REQUEST_SECONDS.labels)


@cache
def _name_of(handler: BaseRouteHandler | None) -> str:
    """The handler's name, never the path: a published link is a secret."""
    return handler.handler_name if handler else "none"


def _record(scope: Scope, status: int, seconds: float) -> None:
    operation = _name_of(scope.get("route_handler"))
    _timings(operation, status).observe(seconds)
    ms = round(seconds * 1000, 1)
    log_request(operation=operation, status=status, ms=ms, request_id=request_id.get())


def exposition() -> bytes:
    if WORKERS_METRICS not in os.environ:
        return generate_latest(REGISTRY)
    _forget_dead_workers(Path(os.environ[WORKERS_METRICS]))
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)


def _forget_dead_workers(folder: Path) -> None:
    """Their gauges, such as open streams, go. What they counted stays, so no counter falls."""
    import psutil

    for file in folder.glob("gauge_live*.db"):
        if not psutil.pid_exists(int(file.stem.rpartition("_")[2])):
            file.unlink(missing_ok=True)
