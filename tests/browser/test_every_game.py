"""Each game is opened and played through its own forms. A new game joins by existing."""

import pytest

from domain import games
from tests.browser.devices import DESKTOP, PHONE
from tests.support.client import Party

MOVES_BY_FORM = 4
MOVES_IN_ALL = 40


def started(site, slug):
    party = Party(site, slug, seats=games.load(slug).about.min_seats)
    return party.start()


def moves_of(party):
    """The next move, again and again, with who makes it and what they see."""
    while (view := party.host.view())["status"] != "ended":
        player = party.players[party.random.choice(view["waiting_on"])]
        view = view if player is party.host else player.view()
        moves = [each for each in view["actions"] if each["kind"] == "game"]
        yield player, view, party.random.choices(moves, [each["weight"] for each in moves])[0]


@pytest.mark.parametrize("slug", games.slugs())
def test_a_game_is_played_through_its_forms(slug, site, new_device, thorough):
    """Each kind of move is made in the browser the first time, and over the API after that."""
    party = started(site, slug)
    device = new_device(PHONE if games.slugs().index(slug) % 2 else DESKTOP)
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
