"""A server of our own on the embedded store, for as long as the assistant is connected."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

import uvicorn
from msgspec.structs import replace

from api import wiring
from api.rest.app import create_app
from api.settings import Settings

_LOOPBACK = "127.0.0.1"


@contextmanager
def embedded_server(settings: Settings) -> Iterator[str]:
    """Gives its URL. As a thread, it cannot outlive a process that is killed."""
    settings = replace(
        settings,
        host=_LOOPBACK,
        workers=1,
        root_path="",
        open=None,
        trusted_proxies=(),
        rate_limits="off",
    )
    wiring.check(settings)
    config = uvicorn.Config(
        create_app(settings),
        lifespan="on",
        ws="none",
        log_config=None,
        access_log=False,
        timeout_graceful_shutdown=1,
    )
    server = uvicorn.Server(config)
    with socket.create_server((_LOOPBACK, 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        thread = Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield f"http://{_LOOPBACK}:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()
