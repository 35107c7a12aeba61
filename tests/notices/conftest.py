from contextlib import ExitStack, closing

import pytest

from tests.support.apps import App
from tests.support.receivers import LOOPBACK, Receiver
from tests.support.servers import Server


@pytest.fixture(scope="session")
def server(new_store):
    with closing(Server(**new_store(), webhook_allow=LOOPBACK)) as running:
        yield running


@pytest.fixture(scope="session")
def sqlite_server(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('store')}/log.db"
    with closing(Server(database_url=url, webhook_allow=LOOPBACK)) as running:
        yield running


@pytest.fixture
def new_receiver():
    with ExitStack() as stack:
        yield lambda *given, **named: stack.enter_context(closing(Receiver(*given, **named)))


@pytest.fixture
def receiver(new_receiver):
    return new_receiver()


@pytest.fixture
def new_app(receiver):
    """Its webhooks go before their receivers do, whose ports may then be anyone's."""
    apps = []
    yield lambda server: apps.append(App(server)) or apps[-1]
    for app in apps:
        if app.server.process.poll() is None:
            for hook in app.call("GET", "").json().get("items", ()):
                app.call("DELETE", f"/{hook['id']}")


@pytest.fixture
def app(server, new_app):
    return new_app(server)
