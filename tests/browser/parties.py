"""Sessions that are set up and moved on over the API, for a browser to look at."""

from domain import games
from tests.support.client import Party


def started(site, slug):
    """Its timers are stretched, so that none runs out while a slow machine fills in a form."""
    seats = games.load(slug).about.min_seats
    return Party(site, slug, seats, options={"time_scale": 100}).start()


def moves_of(party):
    """The next move, again and again, with who makes it and what they see."""
    while (view := party.host.view())["status"] != "ended":
        player = party.players[party.random.choice(view["waiting_on"])]
        view = view if player is party.host else player.view()
        if moves := [each for each in view["actions"] if each["kind"] == "game"]:
            yield player, view, party.random.choices(moves, [each["weight"] for each in moves])[0]


def played_to(party, type):
    """Plays on until a move of this type is on offer, and gives it as `moves_of` would."""
    for player, view, move in moves_of(party):
        if wanted := next((each for each in view["actions"] if each["type"] == type), None):
            return player, view, wanted
        player.send(**move["example"])
    raise AssertionError(f"the game ended before anyone could {type}")
