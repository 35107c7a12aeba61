"""The ASGI application."""

import asyncio
import gc
import signal
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from types import FrameType

from litestar import Litestar
from litestar.config.cors import CORSConfig
from litestar.types import ASGIApp

from api import logs, wiring
from api.plug_ins import choose_games
from api.rest import (
    analytics,
    apps,
    catalogue,
    notices,
    operations,
    people,
    problems,
    proof,
    reading,
    recaps,
    reference,
    sessions,
    tables,
    web,
)
from api.rest.allowed_methods import options_for
from api.rest.compression import with_compression
from api.rest.gate import Gate
from api.rest.head import with_head
from api.rest.observing import observed
from api.rest.proxies import with_forwarded_caller, with_optional_prefix
from api.rest.shortcut import with_shortcut
from api.settings import Settings, from_environment
from services.urls import set_root_path

_ROUTES = (
    catalogue,
    people,
    tables,
    sessions,
    reading,
    recaps,
    proof,
    apps,
    notices,
    analytics,
    operations,
    reference,
    web,
)


def create_app(settings: Settings) -> Litestar:
    @asynccontextmanager
    async def lifespan(app: Litestar) -> AsyncIterator[None]:
        async with wiring.running_node(settings) as node:
            app.state.gate = Gate(node, settings)
            _on_shutdown_signal(node.following.close)
            yield

    choose_games(settings)
    set_root_path(settings.root_path)
    cors = CORSConfig(
        allow_origins=list(settings.cors_origins),
        allow_methods=["GET", "HEAD", "POST", "DELETE"],
        expose_headers=["Content-Disposition", "ETag", "Location", "Retry-After", "X-Request-Id"],
    )
    handlers = [route for module in _ROUTES for route in module.ROUTES]
    return Litestar(
        [*options_for(handlers), *handlers],
        lifespan=[lifespan],
        exception_handlers={Exception: problems.answer},
        cors_config=cors if settings.cors_origins else None,
        openapi_config=None,
        logging_config=None,
    )


def from_settings() -> ASGIApp:
    """What each of the server's workers runs."""
    settings = from_environment()
    logs.configure(settings.log_level)
    # Cached sessions are many small objects in no cycle, which the collector would keep rescanning.
    # Small young generations keep each pause short, and a full collection is rare.
    gc.set_threshold(4_000, 5, 400)
    routed = create_app(settings)
    app = with_compression(with_shortcut(routed))
    app = with_optional_prefix(app, settings.root_path, [route.path for route in routed.routes])
    app = with_forwarded_caller(app, settings.trusted_proxies)
    return with_head(observed(app))


def _on_shutdown_signal(close_streams: Callable[[], None]) -> None:
    """The server waits for open responses before it ends the lifespan, and streams never end."""
    if threading.current_thread() is not threading.main_thread():
        return
    loop = asyncio.get_running_loop()
    servers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}

    def handle(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(close_streams)
        if callable(servers_own := servers[signal.Signals(number)]):
            servers_own(number, frame)

    for number in servers:
        signal.signal(number, handle)
