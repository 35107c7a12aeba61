"""The story of the duel, as blows and the memories that they shake loose."""

from typing import Any

from domain.core import Event, saying, who
from domain.core.telling import LEFT_OUT, Telling
from domain.games.pyrewaltz.encounters import EncounterEnded
from domain.games.pyrewaltz.rounds import TensionRecounted
from domain.games.pyrewaltz.state import Duel
from domain.games.pyrewaltz.zones import Form
from domain.mechanics.scenes import SceneFramed

_MEMORIES = {
    Form.MECH: "remembers coming this close to breaking once before",
    Form.ARMOR: "thinks of a secret still kept",
    Form.HUMAN: "remembers what cannot be forgiven",
}


def telling(event: Event[Any], state: Duel) -> Telling | None:
    match event:
        case SceneFramed() if event.scene.text is None:
            return LEFT_OUT
        case TensionRecounted():
            return saying(f"{who(event.seat)} {_MEMORIES[event.form]}", event.text)
        case EncounterEnded():
            # The wreck that comes just before says who lost.
            return LEFT_OUT
    return None
