"""A newcomer can play from the screen alone."""

import re
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import inspect

from domain.core import Guide, Kind
from domain.core.command import tag_of
from domain.core.marks import children
from domain.core.secret import mask
from projections.options import options_schema
from services.conformance.check import Problems, each_game, each_position, once, warning_if
from services.conformance.playthrough import Playthrough, Position
from services.conformance.setups import option_fields
from services.conformance.shown import Json
from services.conformance.trial import Trial

_API_WORDING = re.compile(
    r"`|[^\W_]_[^\W_]|\b(?:null|[Bb]oolean|[Ii]nteger|JSON|enum|its index|[Ss]eat \d+"
    r"|(?:counting|counted|numbered) from 0)\b"
)
_READ_BY_PLAYERS = frozenset(
    ("title", "text", "label", "value", "note", "description", "x-labels", "x-hints")
)
_BLANK_SCHEMA = {"type": "null"}

_teaching = warning_if(lambda trial: trial.rules.mechanics is None)
"""A game that declares no mechanics was written before games were asked to teach."""


def _api_wording(text: str, what: str) -> Problems:
    if match := _API_WORDING.search(text):
        start, end = text.rfind(" ", 0, match.start()) + 1, f"{text} ".find(" ", match.end())
        yield f"{what} shows a field's name or API wording: {text[start:end]!r}."


def _texts(value: Any, *, is_read: bool = False) -> Iterator[str]:
    """The strings that a client shows, in a widget, an action or a schema."""
    if isinstance(value, str):
        if is_read:
            yield value
    elif isinstance(value, dict):
        for key, part in value.items():
            if key not in ("example", "default", "enum"):
                yield from _texts(part, is_read=key in _READ_BY_PLAYERS)
    elif isinstance(value, list | tuple):
        for part in value:
            yield from _texts(part, is_read=is_read)


def _schemas(schema: Json, path: str) -> Iterator[tuple[str, Json]]:
    """A schema and all those within it, each with its field's path."""
    if _is_drawn(schema):
        return
    yield path, schema
    for name, field in schema.get("properties", {}).items():
        yield from _schemas(field, f"{path}.{name}")
    for inner in (*schema.get("anyOf", ()), schema.get("items")):
        if isinstance(inner, dict):
            yield from _schemas(inner, path)


def _is_drawn(schema: Json) -> bool:
    """A stroke, or a list of them, which a client asks for with a canvas."""
    return bool({"points", "ink"} <= schema.get("items", schema).get("properties", {}).keys())


def _game_actions(position: Position) -> list[Json]:
    return [action for action in position.view["actions"] if action["kind"] != Kind.TABLE]


@_teaching
@once
def the_game_has_a_guide(trial: Trial) -> Problems:
    guide = trial.rules.guide
    if guide is None:
        yield "The game has no `guide`."
    elif not guide.premise.strip() or not guide.principles:
        yield "The guide needs a premise and at least one principle."
    elif not all(each.term.strip() and each.meaning.strip() for each in guide.terms):
        yield "A term in the guide is blank, or has no meaning."


@_teaching
@once
def a_game_with_timers_says_how_it_plays_slowly(trial: Trial) -> Problems:
    if "timers" in trial.vocabulary.state.__struct_fields__ and not trial.rules.slow_play:
        yield "The game has timers and no `slow_play`."


@_teaching
@each_position
def every_seat_has_advice(position: Position) -> Problems:
    state = position.state
    for seat in () if state.result else state.everyone:
        if not (position.session.rules.advice(mask(state, seat), seat) or "").strip():
            yield f"A seat has no `advice` in {state.phase}."


@_teaching
@each_position
def every_field_has_a_question(position: Position) -> Problems:
    for action in _game_actions(position):
        for path, schema in _schemas(action["schema"], action["type"]):
            for name, field in schema.get("properties", {}).items():
                if not _needs_no_question(field):
                    yield f"{path}.{name} has no question: give it one with `ask`."


def _needs_no_question(field: Json) -> bool:
    """It has one, or it leaves no choice, or it is made of fields that have their own."""
    return bool(
        field.get("description")
        or field.get("title")
        or _is_drawn(field)
        or "const" in field
        or "properties" in field
        or field == _BLANK_SCHEMA
        or len(field.get("enum", ())) == 1
        or ("anyOf" in field and all(map(_needs_no_question, field["anyOf"])))
    )


@_teaching
@once
def every_option_has_a_title(trial: Trial) -> Problems:
    for field in option_fields(trial.rules):
        if not _has_title(field.type):
            yield f"The option {field.name} shows its field's name: give it `Meta(title=…)`."


def _has_title(node: inspect.Type) -> bool:
    if isinstance(node, inspect.Metadata) and (node.extra_json_schema or {}).get("title"):
        return True
    return isinstance(node, inspect.UnionType) and any(map(_has_title, children(node)))


@_teaching
@each_position
def labels_and_hints_match_their_values(position: Position) -> Problems:
    for action in _game_actions(position):
        for path, schema in _schemas(action["schema"], action["type"]):
            values, labels, hints = (schema.get(key, ()) for key in ("enum", "x-labels", "x-hints"))
            if len(labels) != len(values) or not all(map(_is_text, labels)):
                yield f"{path} needs a label, in words, for each of its values."
            if hints and len(hints) != len(values):
                yield f"{path} has not as many hints as values."
            if not all(hint is None or _is_text(hint) for hint in hints):
                yield f"{path} has a hint that is neither words nor None."
            if any(hint == label for hint, label in zip(hints, labels, strict=False)):
                yield f"{path} has a hint that only repeats its label."


def _is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())


@_teaching
@once
def what_is_read_before_play_is_in_a_players_words(trial: Trial) -> Problems:
    rules, about = trial.rules, trial.rules.about
    guide = rules.guide or Guide("", (), ())
    terms = (f"{each.term} {each.meaning}" for each in guide.terms)
    parts = {
        "The catalogue entry": [about.summary, *about.how_to_play, *about.rulings],
        "The guide": [guide.premise, *guide.principles, *terms],
        "`slow_play`": [rules.slow_play or ""],
        "An option": [*_texts(msgspec.to_builtins(options_schema(rules)["properties"]))],
        "A result": [each.label for each in rules.results],
    }
    for command in trial.vocabulary.own_commands.values():
        parts[f"The refusal of {tag_of(command)}"] = [getattr(command, "refusal", "")]
    for what, texts in parts.items():
        for text in texts:
            yield from _api_wording(text, what)


@_teaching
@each_position
def the_view_is_in_a_players_words(position: Position) -> Problems:
    view = position.view
    yield from _api_wording(view["guide"], f"The advice in {view['phase']}")
    yield from _api_wording(" ".join(_texts(view["board"])), f"The board of {view['phase']}")
    for action in _game_actions(position):
        yield from _api_wording(" ".join(_texts(action)), f"The action {action['type']}")


@_teaching
@each_position
def refusals_are_in_a_players_words(position: Position) -> Problems:
    for command, detail in position.wrong_choices:
        yield from _api_wording(detail, f"A refusal of {tag_of(type(command))}")


@_teaching
@each_game
def events_are_told_in_a_players_words(played: Playthrough) -> Problems:
    for events in played.events.values():
        for event in events:
            yield from _api_wording(event["text"], f"The sentence of {event['data']['type']}")
