"""A game gets analytics from its own events and measures."""

import msgspec

from projections.analytics.columns import can_group_by, columns_of
from projections.analytics.counting import row_of, tally_ended
from projections.analytics.report import GameAnalytics, Lag, report
from projections.analytics.spreadsheet import as_csv
from services.analytics.milestones import milestones
from services.analytics.simulation import play_with_purpose
from services.background.policy import has_aims
from services.conformance.check import Problems, each_game, some_games
from services.conformance.playthrough import Playthrough
from services.log.records import topic_of
from services.sandbox import Sandbox

_TYPES = {"boolean": (bool,), "integer": (int,), "number": (int, float)}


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


@each_game
def the_row_fits_the_games_columns(played: Playthrough) -> Problems:
    columns, row = columns_of(played.rules), row_of(played.session)
    for name, cell in row.items():
        if cell is not None and type(cell) not in _TYPES.get(columns[name].type, (str,)):
            yield f"The column {name} is of the type {columns[name].type}, and holds {cell!r}."
        if "⟦" in str(cell):
            yield f"The column {name} holds prose or a name."
    beginnings = tuple(column + mark for column in columns for mark in ".[")
    for each in report(played.rules, tally_ended(played.session, row), Lag()).measures:
        if not f"measure.{each.name}.".startswith(beginnings):
            yield f"The measure {each.name} has no column. List its key in `labelled`."


@some_games
def a_game_falls_in_one_group_of_each_column(played: Playthrough) -> Problems:
    tally = tally_ended(played.session)
    for column in filter(can_group_by, columns_of(played.rules).values()):
        if [each.sessions for each in report(played.rules, tally, Lag(), column).groups] != [1]:
            yield f"The groups by {column.name} do not hold the game exactly once."


@some_games
def purposeful_bots_finish_the_game(played: Playthrough) -> Problems:
    if has_aims(played.rules):
        try:
            play_with_purpose(Sandbox(played.rules, *played.setup, played.seed))
        except Exception as error:
            yield f"Bots that go by `merit`, which sees a masked state, fail: {error!r}"
