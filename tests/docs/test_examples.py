import os
import subprocess
import sys
import threading
from contextlib import closing

import pytest

from tests.support.apps import App
from tests.support.client import http, ok
from tests.support.receivers import LOOPBACK
from tests.support.servers import PATIENCE_SECONDS, ROOT, Server, eventually

EXAMPLES = ROOT / "docs" / "examples"


def test_the_terminal_client_plays_a_game_to_its_end(sqlite_server):
    command = [sys.executable, "-u", EXAMPLES / "terminal.py", sqlite_server.url, "Ana"]
    name = "Ysolde\x1b[2J"
    keys = f"1\n\n1\n{name}\n" + "\n\n\n\n\n1\n" * 20
    done = subprocess.run(
        [*command, "--new", "with-sword-heavy-in-hand"],
        input=keys,
        capture_output=True,
        text=True,
        timeout=PATIENCE_SECONDS,
    )
    assert done.returncode == 0, done.stderr
    assert "Ana plays Ysolde" in done.stdout
    assert "\x1b" not in done.stdout
    assert "The journey ends" in done.stdout


class ChatBot:
    def __init__(self, app):
        self.app, self.said = app, []
        self._process = subprocess.Popen(
            [sys.executable, EXAMPLES / "chat_bot.py", app.server.url],
            env=os.environ | {"TABLETALE_KEY": app.key},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            bufsize=1,
        )
        threading.Thread(target=self.said.extend, args=[self._process.stdout], daemon=True).start()

    def type(self, *lines, until):
        """Gives the first line that it then says which holds `until`."""
        before = len(self.said)
        print(*lines, sep="\n", file=self._process.stdin)
        return eventually(lambda: next((e for e in self.said[before:] if until in e), None))

    def view(self, user):
        server, headers = self.app.server, self.app.headers(user)
        (table,) = ok(http.get(f"{server.url}/v1/me/sessions", headers=headers))["items"]
        return ok(http.get(server.url + table["url"], headers=headers))

    def close(self):
        self._process.stdin.close()
        assert self._process.wait(PATIENCE_SECONDS) == 0
        assert ok(self.app.call("GET", ""))["items"] == []


@pytest.fixture(scope="module")
def bots_server(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('store')}/log.db"
    with closing(Server(database_url=url, webhook_allow=LOOPBACK, root_path="/tales")) as running:
        yield running


@pytest.fixture
def bot(bots_server):
    with closing(ChatBot(App(bots_server))) as running:
        yield running


def test_the_chat_bot_runs_two_tables_on_one_webhook(bot):
    bot.type("den ana !new fall", "den bén !join", "den cleo !join", until="[den] @ana It is your")
    bot.type("attic dev !new with-sword-heavy-in-hand", until="[attic] @dev It is your move")
    bot.type("den ana !do 1", until="[den] @bén It is your move")
    bot.type("den bén The gulls have gone.", until="[den] bén: The gulls have gone.")
    bot.type("attic dev !do 1", "attic dev !do 1", until="[attic] dev plays")

    # The bot sent no part of this, so only a notice can have told it.
    url = f"{bot.app.server.url}/v1/games/fall/sessions/{bot.view('ana')['id']}/commands"
    pace = {"type": "set_pace", "turn_seconds": 1}
    ok(http.post(url, json=pace, headers=bot.app.headers("ana")))
    eventually(lambda: "[den] @bén Your time is up.\n" in bot.said)


def test_no_slip_erases_or_abandons_without_asking(bot):
    bot.type("den ana !new with-sword-heavy-in-hand", "den ana !do 1", until="The game begins")
    before = bot.view("ana")
    numbers = {each["type"]: n for n, each in enumerate(before["actions"], 1)}
    for slip in ("!do 0", "!do -1", "!do", "!do 999", "!do one", "!do 1.0", "!od 1", "!yes"):
        bot.type(f"den ana {slip}", until="That did not work")
    for slip in (f"!do {numbers['erase_me']}", f"!do {numbers['abandon']}", "!new fall"):
        bot.type(f"den ana {slip}", until="Say !yes")
        bot.type("den ben !yes", until="That did not work")
        bot.type("den ana !no", until="That did not work")
        bot.type("den ana !yes", until="That did not work")
    assert bot.view("ana")["version"] == before["version"]

    bot.type(f"den ana !do {numbers['abandon']}", "den ana !yes", until="The table stops")
    assert bot.view("ana")["status"] == "ended"
