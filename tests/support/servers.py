"""Throwaway Postgres, Redis and Tabletale processes on loopback."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from glob import glob
from pathlib import Path
from uuid import uuid4

import psutil
import psycopg
import redis

ROOT = Path(__file__).parents[2]
PATIENCE_SECONDS = 60

# Hundreds of processes are started, and each would compile every module again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

_POSTGRES_FOLDERS = (
    "/usr/lib/postgresql/*/bin",
    "/usr/pgsql-*/bin",
    "/opt/homebrew/opt/postgresql*/bin",
)


def eventually(check, seconds=PATIENCE_SECONDS):
    """The first true result of `check`. The limit is only so that a failure is not a hang."""
    began = time.monotonic()
    while not (result := check()):
        waited = time.monotonic() - began
        assert waited < seconds, "it did not happen"
        # Asking ever less often leaves the processor to the work that is awaited.
        time.sleep(min(0.02 + waited / 10, 0.5))
    return result


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def postgres_programs():
    """The folder of `initdb` and `pg_ctl`, if they are installed."""
    on_path = shutil.which("initdb")
    folders = [Path(on_path).resolve().parent] if on_path else []
    folders += [Path(each) for pattern in _POSTGRES_FOLDERS for each in sorted(glob(pattern))[::-1]]  # noqa: PTH207
    return next((folder for folder in folders if (folder / "pg_ctl").exists()), None)


class Postgres:
    def __init__(self, standby_of=None):
        self.programs, self.port = postgres_programs(), free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="tabletale-postgres-"))
        # Postgres refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self.folder, self._user)
        if standby_of:
            self._run("pg_basebackup", "-D", "data", "-RN", "-c", "fast", "-d", standby_of.url())
        else:
            options = ["-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
            self._run("initdb", "-D", "data", *options)
        self.start()

    def start(self):
        options = f"-p {self.port} -k {self.folder} -c listen_addresses=127.0.0.1"
        self._run("pg_ctl", "start", "-D", "data", "-w", "-l", "log", "-o", options)

    def promote(self):
        self._run("pg_ctl", "promote", "-D", "data", "-w")

    def crash(self):
        """Stops with no checkpoint, so the next start recovers from the write-ahead log."""
        self._run("pg_ctl", "stop", "-D", "data", "-m", "immediate")

    @contextmanager
    def hung(self):
        """Its processes are stopped, so connections stay open and nothing answers."""
        pid = (self.folder / "data/postmaster.pid").read_text().split()[0]
        postmaster = psutil.Process(int(pid))
        postmaster.suspend()
        workers = postmaster.children()
        try:
            for worker in workers:
                worker.suspend()
            yield
        finally:
            for process in (*workers, postmaster):
                process.resume()

    def close(self):
        if (self.folder / "data/postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self.folder)

    def url(self, database="postgres"):
        return f"postgresql://postgres@127.0.0.1:{self.port}/{database}"

    def new_database(self, options=""):
        name = f"test_{uuid4().hex}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def _run(self, program, *arguments):
        command = [self.programs / program, *arguments]
        done = subprocess.run(
            command, cwd=self.folder, user=self._user, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr


def pgbouncer_program():
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


class PgBouncer:
    """In transaction mode, with so few server connections that clients keep trading them."""

    def __init__(self, postgres):
        self._postgres, self.port = postgres, free_port()
        settings = postgres.folder / f"pgbouncer-{self.port}.ini"
        settings.write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=postgres\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\ndefault_pool_size = 3\n"
            "server_round_robin = 1\nserver_idle_timeout = 5\n"
        )
        self._process = subprocess.Popen(
            [pgbouncer_program(), "--quiet", settings], user="nobody" if os.geteuid() == 0 else None
        )
        eventually(self._answers)

    def new_database(self):
        return self._postgres.new_database().replace(f":{self._postgres.port}/", f":{self.port}/")

    def close(self):
        self._process.kill()
        self._process.wait()

    def _answers(self):
        with socket.socket() as client:
            return client.connect_ex(("127.0.0.1", self.port)) == 0


class Redis:
    def __init__(self, *options):
        self.port, self._options = free_port(), options
        self.url = f"redis://127.0.0.1:{self.port}"
        self.start()

    def start(self):
        """It starts empty."""
        command = ["redis-server", "--port", str(self.port), "--bind", "127.0.0.1", "--save", ""]
        self._process = subprocess.Popen(
            [*command, *self._options], stdout=subprocess.DEVNULL, cwd=tempfile.gettempdir()
        )
        eventually(self._answers)

    @contextmanager
    def hung(self):
        self._process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._process.send_signal(signal.SIGCONT)

    def close(self):
        self._process.kill()
        self._process.wait()

    def _answers(self):
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.ping()
        except redis.ConnectionError:
            return False


def environment(**settings):
    """This process's environment, with these Tabletale settings in place of any of its own."""
    inherited = {
        name: value for name, value in os.environ.items() if not name.startswith("TABLETALE_")
    }
    return inherited | {
        f"TABLETALE_{k.upper()}": str(v) for k, v in settings.items() if v is not None
    }


def tabletale(*arguments, patience=300, **settings):
    """Runs the program to its end."""
    command = [sys.executable, "-m", "api.cli", *map(str, arguments)]
    return subprocess.run(
        command,
        env=environment(**settings),
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=patience,
    )


class Server:
    """`tabletale serve`. It keeps its port across a restart."""

    def __init__(self, program=None, **settings):
        self._program = program or [sys.executable, "-m", "api.cli"]
        self.settings = {"port": 0, "rate_limits": "off", "bot_pace_ms": 1, **settings}
        self._log = tempfile.NamedTemporaryFile(prefix="tabletale-log-")  # noqa: SIM115
        self.start()

    def start(self):
        self.process = subprocess.Popen(
            [*self._program, "serve"],
            env=environment(**self.settings),
            cwd=ROOT,
            stdout=subprocess.PIPE,
            stderr=self._log,
            text=True,
        )
        words = self.process.stdout.readline().split()
        assert words, self.log
        self.url = next(word for word in words if word.startswith("http://"))
        self.settings["port"] = int(self.url.rpartition(":")[2])

    @property
    def log(self):
        return Path(self._log.name).read_text()

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        self.process.wait(PATIENCE_SECONDS)
        self.process.stdout.close()

    def kill(self):
        self.stop(signal.SIGKILL)

    def close(self):
        if self.process.poll() is None:
            self.stop()
        self._log.close()

    def run(self, *arguments):
        """Runs another of the program's commands on the same store."""
        return tabletale(*arguments, **self.settings)

    def new_key(self, name="tests"):
        return self.run("keys", "create", name).stdout.strip()
