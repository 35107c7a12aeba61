import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from subprocess import PIPE, Popen
from tempfile import TemporaryDirectory
from typing import Any

import click
import httpx
import msgspec
from rich.console import Console
from rich.markdown import Markdown
from rich.text import Text

from api.cli.parameters import GameSlug, seats_for
from api.cli.verdict import describe
from api.settings import PREFIX
from domain.core import Game
from services.audit import AuditReport
from services.errors import SetupError

_STYLES = {
    "bookkeeping": "dim",
    "chapter": "bold",
    "turning_point": "bold yellow",
    "ending": "bold",
}
_SECONDS_A_BEAT = 0.12
_LIKELY_SEATS = 3


@click.command()
@click.argument("game", type=GameSlug(), default="fall")
@click.option("--seats", type=int, help="How many bots play.")
@click.option("--url", help="Play on this running server, not on one started for the demo.")
def demo(game: Game[Any], seats: int | None, url: str | None) -> None:
    """Watch bots play a whole game through the real API.

    GAME is fall unless given. The game is kept only if TABLETALE_DATABASE_URL is set.
    """
    about, console = game.about, Console(highlight=False)
    seats = seats_for(game, seats or min(max(_LIKELY_SEATS, about.min_seats), about.max_seats))
    try:
        with _server(url) as base, httpx.Client(base_url=base, timeout=30, trust_env=False) as http:
            table = _Bots(http, about.slug, seats)
            console.rule(Text(about.title))
            for event in table.play():
                console.print(Text(event["text"], _STYLES.get(event["beat"], "")))
                if console.is_terminal and event["beat"] != "bookkeeping":
                    time.sleep(_SECONDS_A_BEAT)
            console.rule("Recap")
            console.print(Markdown(table.get(0, "/recap?format=markdown&open=true").text))
            report = msgspec.json.decode(table.get(0, "/audit").content, type=AuditReport)
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise SetupError(f"The server cannot be used: {error}") from None
    console.rule()
    click.echo(describe(report))
    sys.exit(0 if report.ok else 1)


class _Bots:
    """Clients that know nothing of the game but each view's `actions`."""

    def __init__(self, http: httpx.Client, slug: str, seats: int) -> None:
        self._http, self._random = http, Random()
        host = self._post(f"/v1/games/{slug}/sessions", {"name": "Bot 1"})
        self._url, self._tokens = host["url"], [host["token"]]
        for number in range(2, seats + 1):
            guest = self._post("/v1/join", {"code": host["join_code"], "name": f"Bot {number}"})
            self._tokens.append(guest["token"])

    def play(self) -> Iterator[dict[str, Any]]:
        """Yields each event as the first seat sees it."""
        told = 0
        while True:
            views = [self.get(seat).json() for seat in range(len(self._tokens))]
            for event in self.get(0, f"/events?after={told}&limit=1000").json()["items"]:
                told = event["version"]
                yield event
            if views[0]["status"] == "ended":
                return
            moves = [
                (seat, action)
                for seat, view in enumerate(views)
                for action in view["actions"]
                if action["kind"] != "table"
            ]
            seat, action = self._random.choices(moves, [each["weight"] for _, each in moves])[0]
            self._post(f"{self._url}/commands", action["example"], self._as(seat))

    def get(self, seat: int, path: str = "") -> httpx.Response:
        return self._http.get(self._url + path, headers=self._as(seat)).raise_for_status()

    def _post(self, path: str, body: object, headers: dict[str, str] | None = None) -> Any:
        return self._http.post(path, json=body, headers=headers).raise_for_status().json()

    def _as(self, seat: int) -> dict[str, str]:
        return {"Authorization": f"Bearer {self._tokens[seat]}"}


@contextmanager
def _server(url: str | None) -> Iterator[str]:
    if url:
        yield url
        return
    with TemporaryDirectory() as folder:
        own = {"HOST": "127.0.0.1", "PORT": "0", "WORKERS": "1", "OPEN": "create"}
        own |= {"RATE_LIMITS": "off", "LOG_LEVEL": "error"}
        environment = {**os.environ, **{PREFIX + name: value for name, value in own.items()}}
        if not environment.get(f"{PREFIX}DATABASE_URL"):
            environment[f"{PREFIX}DATABASE_URL"] = f"sqlite:///{folder}/demo.db"
        # -P keeps a folder called `api` in the working directory from being taken for ours.
        command = [sys.executable, "-P", "-m", "api.cli", "serve"]
        with Popen(command, env=environment, stdout=PIPE, text=True) as server:
            try:
                assert server.stdout
                words = server.stdout.readline().split()
                if not words:
                    sys.exit(server.wait())
                yield next(word for word in words if word.startswith("http://"))
            finally:
                server.terminate()
