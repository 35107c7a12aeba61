"""A view's actions as text: each with its example on a line of its own, and its fields below."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto

from domain.core import Kind, Text
from projections.actions import Action
from projections.text.fields import FieldNotes, as_json
from projections.text.quoting import under

MOVES = "## Your moves"
EXTRAS = "## You may also"

_HOW = "Each JSON line is only an example: make your own choices, in your own words."
_AWAITED = ("vote", "reveal_entropy")
_ALWAYS_NAMED = {
    "add_bot": "add_bot",
    "resume": "resume",
    "return_to_seat": "return_to_seat",
    "pause": "pause",
    "x_card": "x_card (stops play over something that upsets you)",
    "wave_on": "wave_on",
    "leave": "leave",
}


class Detail(Enum):
    NAME = auto()
    EXAMPLE = auto()
    ALL = auto()


def action_sections(
    actions: Sequence[Action], of_extras: Detail, of_the_table: Detail
) -> Iterator[tuple[str, list[Text]]]:
    """Headings and their lines. A move is always given whole, and so is what the table awaits."""
    notes = FieldNotes()
    moves = [each for each in actions if each.kind is Kind.GAME or each.type in _AWAITED]
    extras = [each for each in actions if each.kind is Kind.EXTRA and each.type not in _AWAITED]
    rest = [each for each in actions if each.kind is Kind.TABLE and each.type not in _AWAITED]
    yield MOVES, [_HOW, *_forms(moves, notes)] if moves else []
    if of_extras is Detail.ALL:
        yield EXTRAS, _forms(extras, notes)
    elif of_extras is Detail.EXAMPLE:
        yield EXTRAS, [line for each in extras for line in (f"* {each.label}", _example(each))]
    else:
        yield EXTRAS, _named(each.type for each in extras)
    if of_the_table is Detail.ALL:
        yield "## Table commands", _forms(rest, notes)
    else:
        yield (
            "## Some table commands",
            _named(_ALWAYS_NAMED[e.type] for e in rest if e.type in _ALWAYS_NAMED),
        )


def _named(types: Iterable[str]) -> list[Text]:
    return [", ".join(dict.fromkeys(types))]


def _example(action: Action) -> str:
    return as_json(action.example)


def _forms(actions: Iterable[Action], notes: FieldNotes) -> list[Text]:
    lines, described = [], set()
    for action in actions:
        is_new = action.description not in described
        described.add(action.description)
        lines.append(f"* {under(action.label, action.description) if is_new else action.label}")
        lines.append(_example(action))
        lines += (f"  {note}" for note in notes.of(action.schema, action.description))
    return lines
