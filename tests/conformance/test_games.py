"""Every built-in game passes the suite that `tabletale check-game` runs."""

from pathlib import Path

import pytest

from api.cli.check_game import every_check
from domain import games
from domain.core import Kind
from domain.table.erasure import EraseMe
from services.conformance import suite
from services.conformance.check import each_game
from services.conformance.checks.answers import a_seat_is_listed_only_its_own_standing_words
from services.conformance.playthrough import half_played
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


def test_a_repeated_name_is_not_taken_for_another_seats_words():
    played = trial_of("breaking-rank").play(1)
    sandbox = half_played(played)
    sandbox.send(0, EraseMe())
    assert any(shown.endswith(" (2)") for shown in sandbox.words.changes.values())
    assert not list(a_seat_is_listed_only_its_own_standing_words.function(played))


@every_game
def test_its_transcript_is_as_stored(slug, compare_stored):
    table = Table(slug, games.load(slug).about.min_seats, seed=1)
    table.sandbox.play_out(Kind.GAME, Kind.EXTRA)
    compare_stored(TRANSCRIPTS / f"{slug}.txt", transcript(table.events(0, open=True)))
