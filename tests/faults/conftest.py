"""These tests crash their servers, so they share none with any other module."""

from contextlib import closing

import pytest

from tests.support import servers


@pytest.fixture(scope="module")
def own_postgres(has_servers):
    with closing(servers.Postgres()) as running:
        yield running


@pytest.fixture(scope="module")
def own_redis(has_servers):
    with closing(servers.Redis()) as running:
        yield running
