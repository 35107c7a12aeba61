"""Each game is opened and played through its own forms. A new game joins by existing.

The usual run makes a few moves in every fourth game. `--thorough` plays them all to the end.
"""

from contextlib import closing

import pytest

from domain import games
from tests.browser.devices import DESKTOP, PHONE, Device
from tests.browser.parties import moves_of, started

MOVES_BY_FORM = 4
MOVES_IN_ALL = 40


def pytest_generate_tests(metafunc):
    metafunc.parametrize(
        "slug", games.slugs()[:: 1 if metafunc.config.getoption("--thorough") else 4]
    )


@pytest.fixture(scope="module")
def screens(browser, site):
    """The games share these two, since loading the page costs more than a few moves do."""
    with (
        closing(Device(browser, site, **DESKTOP)) as desktop,
        closing(Device(browser, site, **PHONE)) as phone,
    ):
        yield desktop, phone


def test_a_game_is_played_through_its_forms(slug, site, screens, thorough):
    """Each kind of move is made in the browser the first time, and over the API after that."""
    party = started(site, slug)
    device = screens[games.slugs().index(slug) // 2 % 2]
    device.errors.clear()
    tried = set()
    for number, (player, view, move) in enumerate(moves_of(party)):
        if move["type"] in tried:
            player.send(**move["example"])
        else:
            tried.add(move["type"])
            device.sit(player).check_readable()
            device.make_move(view, move)
        if not thorough and (len(tried) == MOVES_BY_FORM or number == MOVES_IN_ALL):
            break
    device.sit(party.host).check_readable()
    assert tried
    assert not device.errors
