"""What every game must bring with it."""

import re
from pathlib import Path

from msgspec import inspect

from domain import games
from domain.core import Kind
from domain.core.marks import children
from domain.table.vocabulary import vocabulary_of
from tests.conformance.setups import every_game, setups
from tests.support.table import Table

TRANSCRIPTS = Path(__file__).parent / "transcripts"
API_WORDING = re.compile(r"`|\w_\w|\b(from 0|null|boolean|integer|its index|is left out)\b")


def unasked_prose(node, path):
    """The paths of the prose under a type that no question covers."""
    if isinstance(node, inspect.Metadata):
        if "description" in (node.extra_json_schema or {}):
            return
        if "prose" in (node.extra or {}):
            yield path
    if isinstance(node, inspect.StructType):
        for field in node.fields:
            yield from unasked_prose(field.type, f"{path}.{field.name}")
    else:
        for child in children(node):
            yield from unasked_prose(child, path)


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
def test_its_commands_are_described_in_words_for_players(slug):
    commands = vocabulary_of(games.load(slug)).own_commands.values()
    assert not [each.__doc__ for each in commands if API_WORDING.search(each.__doc__)]


@every_game
def test_its_commands_ask_a_question_for_all_their_prose(slug):
    for name, command in vocabulary_of(games.load(slug)).own_commands.items():
        assert not list(unasked_prose(inspect.type_info(command), name))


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
