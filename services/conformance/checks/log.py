"""A game's log loads, replays, rewinds and passes its audit."""

import json

import msgspec

from domain.core import Kind
from domain.table.consent import Rewind
from services.audit import audit
from services.conformance.chained import ChainedSandbox
from services.conformance.check import Problems, each_game, one_game, some_games
from services.conformance.playthrough import Playthrough
from services.log import records
from services.log.export import write_export
from services.log.export_file import read_export


def _flaws_in_log(sandbox: ChainedSandbox) -> Problems:
    if records.load_session(sandbox.rows).now != sandbox.session.now:
        yield "The stored log folds to another state than the live one."
    report = audit(read_export(write_export(sandbox.export())))
    if not report.ok or report.rules != "ok":
        yield f"The audit fails at event {report.version}: {report.problem or report.note}"


@each_game
def the_stored_log_loads_and_passes_its_audit(played: Playthrough) -> Problems:
    yield from _flaws_in_log(played.sandbox)


@each_game
def a_replay_gives_the_states_that_were_played(played: Playthrough) -> Problems:
    if any(played.session.at(moment.version) != moment for moment in played.moments[::7]):
        yield "A replay gives another state than was played. `apply` must change nothing in place."


@one_game
def a_rewound_game_goes_on_to_its_end(played: Playthrough) -> Problems:
    sandbox = ChainedSandbox(played.rules, *played.setup, played.seed)
    moves = (len(played.moments) - 1) * 2 // 3
    if not moves:
        return
    for _ in range(moves):
        sandbox.move(Kind.GAME, Kind.EXTRA)
    target = played.moments[moves // 2]
    if sandbox.session.at(target.version) != target:
        yield "One seed gave two different games. Take all chance and time from `play`."
        return
    sandbox.agree(Rewind(target.version))
    restored = sandbox.session.now.game
    if not getattr(restored, "timers", None) and restored != target.game:
        yield f"A rewind to event {target.version} does not restore the state."
    sandbox.play_out()
    yield from _flaws_in_log(sandbox)


@some_games
def states_and_events_survive_json(played: Playthrough) -> Problems:
    vocabulary, encode = played.session.vocabulary, msgspec.json.encode
    for moment in played.moments[::10]:
        if msgspec.json.decode(encode(moment.game), type=vocabulary.state) != moment.game:
            yield "The state changes when it is written as JSON and read back."
    # `time_scale`, in the first event, is the one fraction in a log.
    for entry in played.session.entries[1:]:
        fractions: list[str] = []
        json.loads(encode(entry.event), parse_float=fractions.append)
        if fractions:
            yield f"{type(entry.event).__name__} holds a float, which has no canonical form."
