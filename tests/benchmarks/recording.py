"""Real games to send. Each session is opened on the server, then played ahead from its own seed."""

from itertools import cycle
from random import Random
from typing import NamedTuple
from uuid import uuid4

import msgspec
import psycopg

from domain import games
from domain.core.prose import seal
from domain.table.examples import example_of
from services import system
from services.log import records
from services.ports import StoredRow
from tests.benchmarks.wire import request
from tests.support.client import Party

SESSIONS = 64


class Move(NamedTuple):
    party: Party
    request: bytes
    body: bytes
    first: int
    last: int


def stored_session(database, id):
    sql = """SELECT originator_version, topic, state FROM tabletale_events
             WHERE originator_id = %s ORDER BY 1"""
    return records.load_session([StoredRow(*row) for row in database.execute(sql, [id])])


def whole_game(server, database, slug, random, seats=3, headers=None):
    about = games.load(slug).about
    seats = min(max(seats, about.min_seats), about.max_seats)
    party = Party(server, slug, seats, headers, options={"time_scale": 10_000}).start()
    session, moves = stored_session(database, party.created["id"]), []
    while session.now.status != "ended":
        offers = [
            (seat, offer)
            for seat in range(seats)
            for offer in session.game_offers(session.now, seat)
            if not offer.is_empty
        ]
        seat, offer = random.choices(offers, [offer.weight for _, offer in offers])[0]
        command, first = example_of(offer, session, random), session.version + 1
        sealed = records.as_stored(session, seal(command, system.random_hex)[0])
        decision = session.decide(seat, sealed, system.now())
        records.fold_rows(session, records.chain(session, decision, system.random_hex))
        body, path = msgspec.json.encode(command), f"{party.created['url']}/commands"
        raw = request("POST", path, party.players[seat].token, body, str(uuid4()))
        moves.append(Move(party, raw, body, first, session.version))
    return moves


def lanes(server, length, slugs=None, seats=3, headers=None):
    """`SESSIONS` lists of `length` moves. Between them they go through these games, or all."""
    slugs, random, every = cycle(slugs or games.slugs()), Random(0), []
    with psycopg.connect(server.settings["database_url"], autocommit=True) as database:
        for _ in range(SESSIONS):
            moves = []
            while len(moves) < length:
                moves += whole_game(server, database, next(slugs), random, seats, headers)
            every.append(moves[:length])
    return every
