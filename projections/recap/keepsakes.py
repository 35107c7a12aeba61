"""What the table made: the game's own keepsakes, then its drawings."""

from collections.abc import Callable
from typing import Any

import msgspec

from domain.core import State, Text, widgets
from domain.mechanics import canvas
from projections.recap.model import Keepsake
from projections.recap.source import Source

_decode: Callable[[str], Keepsake] = msgspec.json.Decoder(Keepsake).decode


def keepsakes_of(source: Source) -> list[Keepsake]:
    """With `since`, only those that have changed."""
    made = _made(source, source.state)
    if source.since is not None:
        session = source.session
        version = min(source.since, session.version)
        # A game's rules know only the states between commands.
        if not session.ends_a_command(version):
            version = session.entries[version].cause - 1
        then = session.at(version).game
        before = _made(source, then and source.viewer.mask(then))
        made = [each for each in made if each not in before]
    return [reworded(each, source.naming) for each in made]


def reworded(keepsake: Keepsake, reword: Callable[[Text], Text]) -> Keepsake:
    """`reword` is given JSON, so it must add nothing that needs escaping."""
    document = reword(msgspec.json.encode(keepsake).decode())
    return _decode(document)


def _made(source: Source, state: State | None) -> list[Any]:
    if state is None:
        return []
    made = list(source.session.rules.keepsake(state))
    shown = {each.canvas for each in made if isinstance(each, widgets.CanvasWidget)}
    made += [each for each in canvas.widgets(state) if each.canvas not in shown]
    return [each for each in made if _holds_something(each)]


def _holds_something(widget: widgets.Widget) -> bool:
    match widget:
        case widgets.PromptWidget():
            return bool(widget.text)
        case widgets.CardsWidget():
            return bool(widget.cards or widget.count)
        case widgets.DiceWidget():
            return bool(widget.faces)
        case widgets.ClockWidget():
            return widget.value is not None
        case widgets.SheetWidget():
            return bool(widget.rows) or any(map(_holds_something, widget.clocks))
        case widgets.ListWidget():
            return bool(widget.items)
        case widgets.WebWidget():
            return bool(widget.links)
        case widgets.CanvasWidget():
            return bool(widget.strokes)
    return False
