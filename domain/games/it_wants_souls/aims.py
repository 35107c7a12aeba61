"""The Family wants dice for the last roll. The Outsider hears everyone out before it strikes."""

from typing import Any

from domain.core import Command
from domain.games.it_wants_souls.haunting import FrameScene, MakeTerror, ResistTerror
from domain.games.it_wants_souls.state import Discover, Household


def merit(state: Household, seat: int, command: Command[Any]) -> float:
    match command:
        case MakeTerror() if state.outsider is None:
            return 0 if state.yet_to_show else 1
        case FrameScene(plan=Discover()):
            # A search that is won moves two dice, and one that is lost moves none.
            return 30
        case ResistTerror(strength=None) if state.episode:
            return 0.01
    return 1
