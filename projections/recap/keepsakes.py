"""What the table made: the game's own keepsakes, then its drawings."""

import msgspec

from domain.core import widgets
from domain.mechanics import canvas
from domain.table.session import Session
from projections.naming import Naming
from projections.recap.model import Keepsake
from projections.viewer import Viewer


def keepsakes_of(session: Session, viewer: Viewer, naming: Naming) -> tuple[Keepsake, ...]:
    if session.now.game is None:
        return ()
    state = viewer.mask(session.now.game)
    made = list(session.rules.keepsake(state))
    shown = {each.canvas for each in made if isinstance(each, widgets.CanvasWidget)}
    made += [each for each in canvas.widgets(state) if each.canvas not in shown]
    document = msgspec.json.encode([each for each in made if _holds_something(each)]).decode()
    return msgspec.json.decode(naming(document), type=tuple[Keepsake, ...])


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
