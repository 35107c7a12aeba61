"""A game gets analytics from its own events and measures."""

import msgspec

from projections.analytics.counting import tally_ended
from projections.analytics.report import GameAnalytics, Lag, report
from projections.analytics.spreadsheet import as_csv
from services.analytics.read_model import milestones
from services.conformance.check import Problems, each_game, some_games
from services.conformance.playthrough import Playthrough
from services.log.records import topic_of


@each_game
def measures_are_plain_figures(played: Playthrough) -> Problems:
    measures = msgspec.json.encode(played.rules.measures(played.state))
    msgspec.json.decode(measures, type=played.session.vocabulary.measures)
    if "⟦" in measures.decode():
        yield "The measures hold prose or a name."


@some_games
def a_finished_game_is_noticed(played: Playthrough) -> Problems:
    topics = [topic_of(played.session, entry.step) for entry in played.session.entries]
    if [topic for topic in topics if topic in milestones()][2:] != topics[-1:]:
        yield "Analytics would not see this game end exactly once."


@some_games
def the_report_tallies_with_the_game(played: Playthrough) -> Problems:
    document = report(played.rules, tally_ended(played.session), Lag())
    if not document.outcomes[played.state.result] == document.finished == 1:
        yield f"The report does not count the result {played.state.result}."
    means = {each.name: each.mean for each in document.measures}
    for name, value in msgspec.to_builtins(played.rules.measures(played.state)).items():
        if type(value) is int and means.get(name) != value:
            yield f"The report has another figure for the measure {name}."
        if value not in ({}, None, (), []) and not any(each.startswith(name) for each in means):
            yield f"The report leaves out the measure {name}."
    draws = sum(draw.of > 1 for entry in played.session.entries for draw in entry.step.draws)
    if sum(test.draws for test in [*document.dice, document.cards] if test) != draws:
        yield "The report's fairness tests do not count every draw."
    if msgspec.json.decode(msgspec.json.encode(document), type=GameAnalytics) != document:
        yield "The report changes when it is written as JSON and read back."
    if "⟦" in as_csv(document):
        yield "The report's CSV holds prose or a name."
