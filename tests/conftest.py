import gc
import os
import shutil
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from redis import Redis

pytest.register_assert_rewrite("tests.support")

from tests.support import servers  # noqa: E402

LONGEST_FILES = ("test_games.py", "test_schemathesis.py", "test_generated.py")


def pytest_addoption(parser):
    parser.addoption(
        "--update-stored",
        action="store_true",
        help="rewrite the stored transcripts and generated pages, and do not compare them",
    )
    parser.addoption(
        "--thorough", action="store_true", help="run the tests so marked, and many more cases"
    )


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--thorough"):
        items[:] = [each for each in items if not each.get_closest_marker("thorough")]
    # The longest files go first, or one worker is left to finish them alone.
    items.sort(key=lambda each: each.path.name not in LONGEST_FILES)


def pytest_collection_finish():
    """What is collected lives to the end, and Python would search it for cycles again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def thorough(request):
    return request.config.getoption("--thorough")


@pytest.fixture
def compare_stored(request):
    def compare(path, text):
        if request.config.getoption("--update-stored"):
            path.write_text(text, encoding="utf-8")
        assert path.exists(), f"{path.name} is missing: run pytest with --update-stored"
        assert path.read_text(encoding="utf-8") == text

    return compare


def need(is_installed, what, package):
    """Skips where a program is missing, except in CI."""
    if not is_installed:
        advice = f"{what} is not installed: `apt-get install {package}`, or its like on your system"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)


@pytest.fixture(scope="session")
def has_servers():
    need(servers.postgres_programs(), "Postgres", "postgresql")
    need(shutil.which("redis-server"), "Redis", "redis-server")


@pytest.fixture(scope="session")
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    need(path, "Chromium", "chromium")
    return path


@pytest.fixture(scope="session")
def epubcheck():
    """Debian's command is a jar, which runs by itself only where binfmt_misc is set up."""
    jar = Path("/usr/share/java/epubcheck.jar")
    need(jar.exists() and shutil.which("java"), "EPUBCheck", "epubcheck")
    return ["java", "-XX:TieredStopAtLevel=1", "-jar", jar]


@pytest.fixture(scope="session")
def npm():
    path = shutil.which("npm")
    need(path, "npm", "npm")
    return path


@pytest.fixture(scope="session")
def postgres(has_servers):
    with closing(servers.Postgres()) as running:
        yield running


@pytest.fixture(scope="session")
def redis(has_servers):
    with closing(servers.Redis()) as running:
        yield running


@pytest.fixture(scope="session")
def pgbouncer(postgres):
    need(servers.pgbouncer_program(), "PgBouncer", "pgbouncer")
    with closing(servers.PgBouncer(postgres)) as running:
        yield running


@pytest.fixture(
    scope="session",
    params=["sqlite", "postgres", pytest.param("pgbouncer", marks=pytest.mark.thorough)],
)
def new_store(request, tmp_path_factory):
    """Gives the settings of an empty store, on each stack in turn."""
    if request.param == "sqlite":
        return lambda: {"database_url": f"sqlite:///{tmp_path_factory.mktemp('store')}/log.db"}
    postgres, redis = request.getfixturevalue(request.param), request.getfixturevalue("redis")

    def new():
        # Or it would begin with the rate limits that an earlier test has used up.
        with Redis.from_url(redis.url) as client:
            client.flushdb()
        return {"database_url": postgres.new_database(), "redis_url": redis.url}

    return new


@pytest.fixture(scope="session")
def server(new_store):
    """A server that tests share, on each stack in turn."""
    with closing(servers.Server(**new_store())) as running:
        yield running


@pytest.fixture(scope="session")
def sqlite_server(tmp_path_factory):
    """For tests of clients, to which the store makes no difference."""
    url = f"sqlite:///{tmp_path_factory.mktemp('store')}/log.db"
    with closing(servers.Server(database_url=url)) as running:
        yield running


@pytest.fixture(scope="session")
def other_node(server):
    """A second process on the same store."""
    with closing(servers.Server(**{**server.settings, "port": 0})) as running:
        yield running


@pytest.fixture
def start_server():
    """Starts servers of a test's own, and stops them after it."""
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(closing(servers.Server(**settings)))
