"""The baselines' processes."""

import os
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.recording import SESSIONS
from tests.support.servers import eventually, free_port

HERE = Path(__file__).parent


@contextmanager
def running(*command, **options):
    with subprocess.Popen(list(map(str, command)), text=True, bufsize=1, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def bare_handler(database_url, row_bytes):
    port = free_port()
    with running(sys.executable, HERE / "bare.py", database_url, port, row_bytes):
        eventually(lambda: is_listening(port))
        yield f"http://127.0.0.1:{port}"


@contextmanager
def boardgame_installed():
    with TemporaryDirectory() as folder:
        shutil.copytree(HERE / "boardgame", folder, dirs_exist_ok=True)
        subprocess.run(["npm", "ci", "--silent", "--no-audit"], cwd=folder, check=True)
        yield folder


@contextmanager
def boardgame(folder, database_url="", clients=1):
    """Gives a function that plays so many more moves in each match, and returns their rate."""
    port = free_port()
    pipes = {"cwd": folder, "stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    production = os.environ | {"NODE_ENV": "production"}
    with running("node", "server.js", port, database_url, env=production, **pipes) as server:
        assert any("ready" in line for line in server.stdout)
        with running(
            "node", "drive.js", f"http://127.0.0.1:{port}", SESSIONS, clients, **pipes
        ) as driver:
            assert "ready" in driver.stdout.readline()

            def play(moves):
                print(moves, file=driver.stdin)
                return float(driver.stdout.readline())

            yield play
