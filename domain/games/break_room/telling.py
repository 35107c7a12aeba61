"""The story of the shift, in which the speeches matter and the votes do not."""

from typing import Any

from domain.core import Event, everyone, who
from domain.core.telling import LEFT_OUT, Telling
from domain.games.break_room.going_home import VotesCounted
from domain.games.break_room.rounds import RoundStarted, ThrowdownLost, ThrowdownTied
from domain.games.break_room.state import BreakRoom


def telling(event: Event[Any], state: BreakRoom) -> Telling | None:
    match event:
        case RoundStarted():
            return LEFT_OUT
        case ThrowdownLost():
            return f"The room sides with {who(event.winner)}, against {who(event.seat)}."
        case ThrowdownTied():
            return f"The room cannot choose between {everyone(event.rivals)}."
        case VotesCounted():
            return "The hat is tipped out."
    return None
