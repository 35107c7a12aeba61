"""Every game gets analytics from its own events and measures."""

import msgspec

from domain import games
from domain.core import Kind
from projections.analytics.counting import tally_ended
from projections.analytics.report import GameAnalytics, Lag, report
from projections.analytics.spreadsheet import as_csv
from services.analytics.read_model import milestones
from services.log.records import topic_of
from services.sandbox import Sandbox
from tests.conformance.setups import every_game


@every_game
def test_a_finished_game_is_noticed_and_its_measures_tally(slug):
    rules = games.load(slug)
    session = Sandbox(rules, rules.about.min_seats).play_out(Kind.GAME, Kind.EXTRA)
    topics = [topic_of(session, entry.step) for entry in session.entries]
    assert [topic for topic in topics if topic in milestones()][2:] == topics[-1:]

    document = report(rules, tally_ended(session), Lag())
    assert document.outcomes[session.now.game.result] == document.finished == 1
    measured = {each.name: each for each in document.measures}
    for name, value in msgspec.to_builtins(rules.measures(session.now.game)).items():
        if type(value) is int:
            assert measured[name].mean == value
        elif value != {}:
            assert any(series.startswith(name) for series in measured), name

    draws = [draw for entry in session.entries for draw in entry.step.draws if draw.of > 1]
    assert sum(test.draws for test in [*document.dice, document.cards] if test) == len(draws)
    assert msgspec.json.decode(msgspec.json.encode(document), type=GameAnalytics) == document
    assert "⟦" not in as_csv(document)
