"""What every game must bring with it."""

import re
from collections.abc import Iterator

from msgspec import inspect

from domain.core.marks import children
from services.conformance.check import Problems, once
from services.conformance.trial import Trial

_API_WORDING = re.compile(r"`|\w_\w|\b(from 0|null|boolean|integer|its index|is left out)\b")


@once
def the_catalogue_entry_is_complete(trial: Trial) -> Problems:
    about = trial.rules.about
    for name in ("authors", "summary", "tone", "how_to_play", "rulings"):
        if not getattr(about, name):
            yield f"`about.{name}` is empty."
    if any(tone != tone.lower() for tone in about.tone):
        yield "`about.tone` must be in lower case."
    if not 1 <= about.min_seats <= about.max_seats:
        yield "`about.min_seats` must be from 1 to `max_seats`."
    if not 0 < about.min_minutes <= about.max_minutes:
        yield "`about.min_minutes` must be from 1 to `max_minutes`."


@once
def every_command_and_event_is_described(trial: Trial) -> Problems:
    vocabulary = trial.vocabulary
    for message in (*vocabulary.commands.values(), *vocabulary.events.values()):
        if not vars(message).get("__doc__"):
            yield f"{message.__name__} has no docstring."
    for command in vocabulary.seat_commands:
        if not getattr(command, "refusal", "").endswith("."):
            yield f"{command.__name__} needs a `refusal` that is a whole sentence."


@once
def commands_are_described_in_words_for_players(trial: Trial) -> Problems:
    for command in trial.vocabulary.own_commands.values():
        if match := _API_WORDING.search(command.__doc__ or ""):
            yield f"Players read the docstring of {command.__name__}, and it has {match[0]!r}."


@once
def all_prose_is_asked_for(trial: Trial) -> Problems:
    for name, command in trial.vocabulary.own_commands.items():
        for path in _unasked_prose(inspect.type_info(command), name):
            yield f"{path} has no question: give it one with `ask`."


def _unasked_prose(node: inspect.Type, path: str) -> Iterator[str]:
    if isinstance(node, inspect.Metadata):
        if "description" in (node.extra_json_schema or {}):
            return
        if "prose" in (node.extra or {}):
            yield path
    if isinstance(node, inspect.StructType):
        for field in node.fields:
            yield from _unasked_prose(field.type, f"{path}.{field.name}")
    else:
        for child in children(node):
            yield from _unasked_prose(child, path)
