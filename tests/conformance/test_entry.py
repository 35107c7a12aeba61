"""What every game must bring with it."""

from pathlib import Path

from domain import games
from domain.core import Kind
from domain.table.vocabulary import vocabulary_of
from tests.conformance.setups import every_game, setups
from tests.support.table import Table

TRANSCRIPTS = Path(__file__).parent / "transcripts"


@every_game
def test_its_catalogue_entry_is_complete(slug):
    about = games.load(slug).about
    assert about.slug == slug
    assert all([about.authors, about.summary, about.tone, about.how_to_play, about.rulings])
    assert all(tone == tone.lower() for tone in about.tone)
    assert 1 <= about.min_seats <= about.max_seats
    assert 0 < about.min_minutes <= about.max_minutes


@every_game
def test_every_command_and_event_is_described(slug):
    vocabulary = vocabulary_of(games.load(slug))
    for message in [*vocabulary.commands.values(), *vocabulary.events.values()]:
        assert vars(message).get("__doc__"), message
    for command in vocabulary.seat_commands:
        assert command.refusal.endswith(".")


@every_game
def test_its_transcript_is_as_stored(slug, compare_stored):
    seats, _ = setups(slug)[0]
    table = Table(slug, seats, seed=1)
    table.sandbox.play_out(Kind.GAME, Kind.EXTRA)
    lines = [
        f"{event['version']:>4} {' ' if event['beat'] == 'bookkeeping' else '*'} {event['text']}\n"
        for event in table.events(0, open=True)
    ]
    compare_stored(TRANSCRIPTS / f"{slug}.txt", "".join(lines))
