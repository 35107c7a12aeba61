import shutil
from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.devices import DESKTOP, Device
from tests.support import servers
from tests.support.client import Party


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    with closing(
        servers.Server(database_url=f"sqlite:///{tmp_path_factory.mktemp('web')}/log.db")
    ) as running:
        yield running


# Playwright keeps an event loop running, which must be gone before other packages' tests.
@pytest.fixture(scope="package")
def playwright():
    expect.set_options(timeout=servers.PATIENCE_SECONDS * 1000)
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright, chromium, thorough):
    """Chromium's headless shell draws no window around each page, and so costs half as much."""
    shell = None if thorough else shutil.which("chromium-headless-shell")
    with closing(playwright.chromium.launch(executable_path=shell or chromium)) as running:
        yield running


@pytest.fixture
def new_device(browser, site):
    """Gives browsers that share nothing, and fails the test if any of them logs an error."""
    devices = []

    def new(screen=DESKTOP, server=site, **context):
        # A worker takes time to start, and routes do not reach it. A test that wants one asks.
        context.setdefault("service_workers", "block")
        devices.append(Device(browser, server, **screen, **context))
        return devices[-1]

    yield new
    errors = [error for device in devices for error in device.errors]
    for device in devices:
        device.close()
    assert not errors


@pytest.fixture(scope="package")
def finished(site):
    """A game of Fall, played to its end."""
    party = Party(site).start()
    party.play_out()
    return party
