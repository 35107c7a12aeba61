import os
import socket
import sys
from contextlib import ExitStack, suppress
from tempfile import TemporaryDirectory

import click
import uvicorn
from uvicorn.supervisors import Multiprocess

from api import logs, wiring
from api.rest.connection import LimitedConnection
from api.rest.observing import WORKERS_METRICS
from api.rest.replies import SLOW_LISTENER_SECONDS
from api.settings import PREFIX, Settings, from_environment
from services.errors import SetupError

_BACKLOG = 4096
_SHUTDOWN_SECONDS = 10
_MOST_FILES = 2**16
# A line for each request would scroll the QR code away.
_AT_HOME = {"HOST": "0.0.0.0", "OPEN": "create", "LOG_LEVEL": "warning"}
_EVERY_ADDRESS = ("0.0.0.0", "::")


@click.command()
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", type=click.IntRange(0, 65_535), help="0 picks a free one.  [default: 8000]")
@click.option("--workers", type=click.IntRange(1, 256), help="More than one needs Postgres.")
@click.option("--database-url", metavar="URL", help="sqlite:////path or postgresql://…")
@click.option("--redis-url", metavar="URL", help="redis://HOST:PORT, for more than one node.")
@click.option(
    "--home",
    is_flag=True,
    help="For a game night: anyone on your network can open a table, by the QR code shown.",
)
def serve(home: bool, **flags: object) -> None:
    """Serve the API, its docs and the web table.

    Each flag but --home may also be a variable, such as TABLETALE_PORT.
    """
    # Workers are separate processes, and read their settings from the environment.
    os.environ.update({PREFIX + k.upper(): str(v) for k, v in flags.items() if v is not None})
    if home:
        for name, value in _AT_HOME.items():
            os.environ[PREFIX + name] = os.environ.get(PREFIX + name, "").strip() or value
    settings = from_environment()
    logs.configure(settings.log_level)
    wiring.check(settings)
    config = uvicorn.Config(
        "api.rest.app:from_settings",
        factory=True,
        workers=settings.workers,
        backlog=_BACKLOG,
        lifespan="on",
        http=LimitedConnection,
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    _allow_more_connections()
    with ExitStack() as stack:
        listener = stack.enter_context(_listen(settings))
        _announce(settings, listener.getsockname()[1], home)
        stack.enter_context(suppress(KeyboardInterrupt))
        if settings.workers == 1:
            uvicorn.Server(config).run([listener])
        else:
            os.environ[WORKERS_METRICS] = stack.enter_context(TemporaryDirectory())
            Multiprocess(config, sockets=[listener]).run()


def _announce(settings: Settings, port: int, is_at_home: bool) -> None:
    def url_at(host: str) -> str:
        return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"

    hosts = [settings.host]
    if is_at_home:
        from api.cli import home

        hosts = home.network_addresses() if settings.host in _EVERY_ADDRESS else hosts
    url = url_at(hosts[0] if hosts else "127.0.0.1")
    lines = [f"Tabletale is at {url} and its API reference at {url}/docs"]
    if is_at_home:
        lines.append(home.invitation([url_at(host) for host in hosts]))
    elif settings.host in _EVERY_ADDRESS and settings.needs_key("create") and sys.stdout.isatty():
        lines.append("Opening a table needs an app key. For a game night at home, use --home.")
    click.echo("\n".join(lines))


def _allow_more_connections() -> None:
    """Each takes a file, and a shell or systemd allows 1,024 until a program asks for more."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _MOST_FILES if most == resource.RLIM_INFINITY else min(most, _MOST_FILES)
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server(
            (settings.host, settings.port),
            family=family,
            backlog=_BACKLOG,
            dualstack_ipv6=family == socket.AF_INET6 and socket.has_dualstack_ipv6(),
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
