import pytest

from api import wiring


@pytest.fixture
def url(new_store):
    return new_store()["database_url"]


@pytest.fixture
def store(url):
    with wiring.open_store(url) as opened:
        yield opened
