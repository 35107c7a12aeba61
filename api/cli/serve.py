import os
import socket
import sys
from contextlib import ExitStack, suppress
from tempfile import TemporaryDirectory

import click
import uvicorn
from uvicorn.supervisors import Multiprocess

from api import logs, wiring
from api.rest.observing import WORKERS_METRICS
from api.rest.protocol import HttpProtocol
from api.rest.replies import SLOW_LISTENER_SECONDS
from api.settings import PREFIX, Settings, from_environment
from services.errors import SetupError

_BACKLOG = 4096
_SHUTDOWN_SECONDS = 10


@click.command()
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", type=click.IntRange(0, 65_535), help="0 picks a free one.  [default: 8000]")
@click.option("--workers", type=click.IntRange(1, 256), help="More than one needs Postgres.")
@click.option("--database-url", metavar="URL", help="sqlite:////path or postgresql://…")
@click.option("--redis-url", metavar="URL", help="redis://HOST:PORT, for more than one node.")
def serve(**flags: object) -> None:
    """Serve the API, its docs and the web table.

    Each flag may also be a variable, such as TABLETALE_PORT.
    """
    # Workers are separate processes, and read their settings from the environment.
    os.environ.update({PREFIX + k.upper(): str(v) for k, v in flags.items() if v is not None})
    settings = from_environment()
    logs.configure(settings.log_level)
    wiring.check(settings)
    config = uvicorn.Config(
        "api.rest.app:from_settings",
        factory=True,
        workers=settings.workers,
        backlog=_BACKLOG,
        lifespan="on",
        http=HttpProtocol,
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=list(settings.trusted_proxies),
        timeout_keep_alive=75,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    with ExitStack() as stack:
        listener = stack.enter_context(_listen(settings))
        host = f"[{settings.host}]" if ":" in settings.host else settings.host
        url = f"http://{host}:{listener.getsockname()[1]}"
        click.echo(f"Tabletale is at {url} and its API reference at {url}/docs")
        stack.enter_context(suppress(KeyboardInterrupt))
        if settings.workers == 1:
            uvicorn.Server(config).run([listener])
        else:
            os.environ[WORKERS_METRICS] = stack.enter_context(TemporaryDirectory())
            Multiprocess(config, sockets=[listener]).run()


def _listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server(
            (settings.host, settings.port), family=family, backlog=_BACKLOG
        )
    except (OSError, UnicodeError, TypeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise SetupError(
            f"Cannot listen on {settings.host} port {settings.port}: {reason}"
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":
        # Closing waits for unsent bytes, which a stalled listener never takes.
        patience = SLOW_LISTENER_SECONDS * 1000
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, patience)
    return listener
