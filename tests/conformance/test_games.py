"""Every built-in game passes the suite that `tabletale check-game` runs."""

from pathlib import Path

import pytest

from api.cli.check_game import every_check
from domain import games
from domain.core import Kind
from services.conformance import suite
from services.conformance.check import each_game
from services.conformance.shown import transcript
from services.conformance.table import Table
from services.log.export import write_export
from tests.conformance.setups import every_game, trial_of
from tests.support import stranger

TRANSCRIPTS = Path(__file__).parent / "transcripts"


@each_game
def a_verifier_written_from_the_manual_accepts_the_export(played):
    if version := stranger.first_bad_version(write_export(played.sandbox.export())):
        yield f"It refuses event {version}."


@every_game
def test_it_conforms(slug, thorough):
    assert games.load(slug).about.slug == slug
    checks = [*every_check(), a_verifier_written_from_the_manual_accepts_the_export]
    if faults := [each for each in suite.run(trial_of(slug, thorough), checks) if each.is_fault]:
        pytest.fail("\n".join(map(str, faults)), pytrace=False)


@every_game
def test_its_transcript_is_as_stored(slug, compare_stored):
    table = Table(slug, games.load(slug).about.min_seats, seed=1)
    table.sandbox.play_out(Kind.GAME, Kind.EXTRA)
    compare_stored(TRANSCRIPTS / f"{slug}.txt", transcript(table.events(0, open=True)))
