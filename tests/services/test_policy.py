"""Bots that try: they do better than random ones, and know no more than their seats."""

from collections import Counter
from random import Random

import pytest

from domain import games
from domain.core import Kind
from domain.core.secret import mask
from projections.analytics.statistics import Count, fisher_exact
from services.analytics.simulation import Trial
from services.background import policy
from services.sandbox import Sandbox

LOSSES = {
    "fall": (12, {"all_fell"}),
    "going-dark": (40, {"failure"}),
    "agony-of-elves": (40, {"all_lost", "heart_lost"}),
    "hammer-of-the-earth": (40, {"out_of_time", "outriders_lost"}),
}


@pytest.mark.parametrize("slug", LOSSES)
def test_purposeful_bots_lose_clearly_less_often(slug):
    sessions, losses = LOSSES[slug]

    def lost(policy):
        trial = Trial(slug, games.load(slug).about.min_seats, {}, "0", policy)
        results = Counter(trial.played(n).session.now.game.result for n in range(sessions))
        return Count(sum(results[each] for each in losses), sessions)

    at_random, on_purpose = lost("random"), lost("purposeful")
    assert 2 * on_purpose.hits <= at_random.hits
    assert fisher_exact(at_random, on_purpose) < 0.05


@pytest.mark.parametrize("slug", ["fall", "it-wants-souls", "wild-rovers"])
def test_a_bot_weighs_only_what_its_seat_sees_and_never_reads_chance(slug, monkeypatch):
    rules = games.load(slug)
    sandbox, merit, hidden = Sandbox(rules, rules.about.min_seats), rules.merit, []
    session = sandbox.session

    def watched(state, seat, command):
        assert state == mask(session.now.game, seat)
        hidden.append(state != session.now.game)
        return merit(state, seat, command)

    monkeypatch.setattr(type(rules), "merit", staticmethod(watched))
    while session.now.status != "ended" and session.version < 120:
        moves = sandbox.moves(Kind.GAME, Kind.EXTRA)
        with monkeypatch.context() as without_chance:
            without_chance.delattr(session, "seed")
            move = policy.choose(session, moves, Random(session.version))
        sandbox.send(*move)
    assert any(hidden)
