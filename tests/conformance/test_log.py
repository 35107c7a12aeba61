"""Every game's log loads, replays and audits, and what it serves fits its OpenAPI schemas."""

import json

import jsonschema_rs
import msgspec

from api.openapi import document
from api.openapi.schemas import pascal_case
from domain.core import Kind
from domain.table.consent import Rewind
from services.audit import audit
from services.log import records
from services.log.export import read_export, write_export
from tests.conformance.setups import every_game, setups
from tests.support import stranger
from tests.support.chained import ChainedSandbox
from tests.support.table import Table


def check_log(sandbox):
    assert records.load_session(sandbox.rows).now == sandbox.session.now
    saved = write_export(sandbox.export())
    report = audit(read_export(saved))
    assert (report.ok, report.rules) == (True, "ok"), report
    assert stranger.first_bad_version(saved) is None


@every_game
def test_the_stored_log_folds_to_the_live_state_and_passes_its_audit(slug):
    for seed, (seats, options) in enumerate(setups(slug)):
        sandbox = ChainedSandbox(slug, seats, options, seed)
        moments = [sandbox.session.now]
        while not sandbox.session.now.game.result:
            sandbox.move(Kind.GAME, Kind.EXTRA)
            moments.append(sandbox.session.now)
        for moment in moments[::7]:
            assert sandbox.session.at(moment.version) == moment
        check_log(sandbox)


@every_game
def test_a_rewound_game_goes_on_to_its_end_and_passes_its_audit(slug):
    seats, options = setups(slug)[0]
    whole = ChainedSandbox(slug, seats, options).play_out()
    moves = sum(entry.command is not None for entry in whole.entries[whole.started :])
    sandbox, moments = ChainedSandbox(slug, seats, options), []
    for _ in range(moves * 2 // 3):
        moments.append(sandbox.session.now)
        sandbox.move(Kind.GAME)
    target = moments[len(moments) // 2]
    sandbox.agree(Rewind(target.version))
    restored = sandbox.session.now.game
    if not getattr(restored, "timers", None):
        assert restored == target.game
    sandbox.play_out()
    check_log(sandbox)


@every_game
def test_commands_views_and_events_fit_the_openapi_schemas(slug):
    components = json.loads(msgspec.json.encode(document([slug])["components"]))
    command, view, event = (
        jsonschema_rs.validator_for(
            {"$ref": f"#/components/schemas/{pascal_case(slug)}{name}", "components": components}
        )
        for name in ("Command", "View", "ToldEvent")
    )
    seats, options = setups(slug)[-1]
    table = Table(slug, seats, **options)
    for step, state in enumerate(table.states()):
        if step % 4 == 0 or state.result:
            seen = table.view([*range(seats), None][step // 4 % (seats + 1)])
            view.validate(seen)
            for action in seen["actions"]:
                command.validate(action["example"])
    for version in range(1, table.session.version + 1):
        view.validate(table.view(version % seats, at=version))
    for told in table.events(None) + table.events(0, open=True):
        event.validate(told)
