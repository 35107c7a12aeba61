import asyncio
import os
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

import click
from platformdirs import user_data_path

from api import logs
from api.mcp.seats import HeldSeats, digest_of
from api.settings import PREFIX, from_environment
from services.errors import SetupError


def _servers_url(_context: click.Context, _option: click.Parameter, url: str | None) -> str | None:
    """As it is copied from a browser, it may end in a page of the web table."""
    if url is None:
        return None
    with suppress(ValueError):
        parts = urlsplit(url.strip())
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return f"{parts.scheme}://{parts.netloc.lower()}{parts.path.rstrip('/')}"
    raise click.BadParameter("Give a server's address, such as https://tales.example.org")


@click.command()
@click.option(
    "--url", callback=_servers_url, help="Play on this server, not on the embedded store."
)
@click.option(
    "--profile", default="", help="Keeps one assistant's seats from another's on this machine."
)
def mcp(url: str | None, profile: str) -> None:
    """Let an AI assistant play, as a Model Context Protocol server.

    The assistant starts this itself, and talks to it on standard input and output. Set
    TABLETALE_APP_KEY if the server at --url needs a key to open a table.
    """
    from api.mcp.server import serve

    settings = from_environment()
    logs.configure("warning")
    place = digest_of(url or settings.database_url, profile)[:16]
    folder = user_data_path("tabletale", appauthor=False) / "agent-seats" / place
    try:
        seats = HeldSeats(folder)
    except OSError as error:
        raise SetupError(f"Cannot keep seats in {folder}: {error.strerror}") from None
    app_key = os.environ.get(f"{PREFIX}APP_KEY", "").strip() if url else None
    with ExitStack() as stack:
        if url is None:
            from api.mcp.embedded import embedded_server

            url = stack.enter_context(embedded_server(settings))
        asyncio.run(serve(url, seats, app_key))
