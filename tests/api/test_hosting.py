"""Settings as platforms and people give them, workers that die, and a game night at home."""

import socket
import sys
from contextlib import closing
from types import SimpleNamespace

import click
import psutil
import pytest
import segno

from api.cli import home
from api.settings import from_environment
from services.errors import SetupError
from tests.support.client import Party, http, problem
from tests.support.servers import Server, eventually


@pytest.mark.parametrize(
    ("name", "given", "meant"),
    [
        ("root_path", "tales/", "/tales"),
        ("root_path", "/a//b.c/", "/a/b.c"),
        ("root_path", "/", ""),
        ("host", "[::]", "::"),
        ("port", "tcp://10.96.0.7:80", 8000),
        ("cors_origins", "*", ("*",)),
        ("cors_origins", "http://A.b:80/, http://c:8080", ("http://a.b", "http://c:8080")),
        ("cors_origins", "https://*.example.org/", ("https://*.example.org",)),
        ("cors_origins", "https://bücher.example", ("https://xn--bcher-kva.example",)),
        ("trusted_proxies", "::1, 10.0.0.0/8", ("::1", "10.0.0.0/8")),
    ],
)
def test_a_setting_is_taken_as_meant(name, given, meant):
    assert getattr(from_environment({f"TABLETALE_{name.upper()}": given}), name) == meant


@pytest.mark.parametrize(
    ("name", "given", "said"),
    [
        ("ROOT_PATH", "https://example.org/tales", "plain path"),
        ("ROOT_PATH", "/a/../b", "plain path"),
        ("ROOT_PATH", '/"><b>', "plain path"),
        ("CORS_ORIGINS", "example.org", "not an origin"),
        ("CORS_ORIGINS", "https://example.org/app", "no path"),
        ("TRUSTED_PROXIES", "nginx", "not an IP address"),
        ("TRUSTED_PROXIES", "10.0.0.5/8", "address 10.0.0.5 or the network 10.0.0.0/8"),
    ],
)
def test_a_setting_that_could_never_match_is_refused(name, given, said):
    with pytest.raises(SetupError, match=f"TABLETALE_{name} cannot be used: .*{said}"):
        from_environment({f"TABLETALE_{name}": given})


def test_it_starts_in_a_pod_whose_service_is_named_tabletale(tmp_path):
    link = "tcp://10.96.0.7:80"
    given = {"port": link, "port_80_tcp": link, "service_host": "10.96.0.7", "service_port": 80}
    # Port 0 is made the default, since 8000 may be taken.
    script = """
import msgspec
from api import settings
read = settings.from_environment
settings.from_environment = lambda: msgspec.structs.replace(read(), port=0)
from api.cli.main import main
main()
"""
    url = f"sqlite:///{tmp_path}/log.db"
    with closing(Server([sys.executable, "-c", script], database_url=url, **given)) as server:
        Party(server)


def test_a_dead_workers_streams_leave_the_metrics_and_its_counts_stay(postgres, start_server):
    server = start_server(database_url=postgres.new_database(), workers=2)

    def metrics():
        return http.get(f"{server.url}/metrics", headers={"Connection": "close"}).text

    with Party(server).start().host.stream():
        eventually(lambda: "tabletale_streams 1.0" in metrics())
        children = psutil.Process(server.process.pid).children()
        workers = [each for each in children if "spawn_main" in " ".join(each.cmdline())]
        for worker in workers:
            worker.kill()
        eventually(lambda: not any(each.is_running() for each in workers))
    assert "tabletale_streams 0.0" in metrics()
    assert 'tabletale_commands_total{game="fall"} 4.0' in metrics()


def test_at_home_it_shows_a_qr_code_and_a_table_needs_no_key(tmp_path, start_server):
    # On loopback, it is a trusted proxy that makes the server take itself to be exposed.
    exposed = {"host": "127.0.0.1", "trusted_proxies": "127.0.0.2"}
    exposed["database_url"] = f"sqlite:///{tmp_path}/log.db"
    program = [sys.executable, "-c", "from api.cli.main import main; main(['serve', '--home'])"]
    with closing(Server(program, **exposed)) as server:
        Party(server).start()
        assert problem(http.get(f"{server.url}/metrics"))[0] == 401
        server.process.terminate()
        shown = click.unstyle(server.process.stdout.read())
    assert f"scan this or open {server.url}\n" in shown
    rows = [line for line in shown.splitlines() if line.startswith(("█", "▀"))]
    dark = [[cell not in light for cell in row] for row in rows for light in ("█▀", "█▄")]
    wanted = [list(map(bool, row)) for row in segno.make_qr(server.url).matrix_iter()]
    assert dark[: len(wanted)] == wanted

    creating = f"{start_server(**exposed).url}/v1/games/fall/sessions"
    assert problem(http.post(creating, json={"name": "Ana"}))[0] == 401


def test_the_address_shown_is_the_wifis(monkeypatch):
    cards = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "vboxnet0": "192.168.56.1",
        "eth0": "192.168.0.9",
        "eth1": "169.254.3.4",
        "wlan0": "10.0.0.23",
    }
    addresses = {k: [SimpleNamespace(family=socket.AF_INET, address=v)] for k, v in cards.items()}
    states = {name: SimpleNamespace(isup=name != "eth0") for name in cards}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert home.network_addresses() == ["10.0.0.23", "192.168.56.1", "172.17.0.1"]
    assert "no network" in home.invitation([])
