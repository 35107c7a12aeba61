import os
import subprocess
import sys
import threading
from contextlib import contextmanager

from tests.support.servers import PATIENCE_SECONDS, ROOT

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


@contextmanager
def chat_bot(server):
    command = [sys.executable, EXAMPLES / "chat_bot.py", server.url]
    environment = os.environ | {"TABLETALE_KEY": server.new_key()}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=environment, text=True, bufsize=1, **pipes) as bot:
        watchdog = threading.Timer(PATIENCE_SECONDS, bot.kill)
        watchdog.start()
        yield bot
        watchdog.cancel()


def test_the_chat_bot_runs_two_tables_on_one_stream(sqlite_server):
    typed = """\
den ana !new fall
attic dev !new with-sword-heavy-in-hand
den ben !join
den cleo !join
den ana !do 1
attic dev !do 1
den ben The gulls have gone.
attic dev !do 1
"""
    awaited = {
        "[den] ben: The gulls have gone.",
        "[den] Waiting on ana, ben, cleo",
        "[attic] dev plays",
    }
    with chat_bot(sqlite_server) as bot:
        bot.stdin.write(typed)
        for line in bot.stdout:
            awaited = {start for start in awaited if not line.startswith(start)}
            if not awaited:
                break
    assert not awaited
