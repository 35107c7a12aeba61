"""A purposeful seat wants everyone to break their fall, in a story of a few scenes."""

from typing import Any

from domain.core import Command
from domain.games.fall import calls, desperation
from domain.games.fall.state import Fall
from domain.mechanics import ballot
from domain.mechanics.ending import ProposeEnding

_A_WHOLE_STORY = 5


def merit(state: Fall, seat: int, command: Command[Any]) -> float:
    is_told = state.scenes >= _A_WHOLE_STORY
    match command:
        case calls.KeepCard(card=card):
            return 10 if state.characters[seat].favours(card) else 1
        case calls.DiscardCard(card=card):
            return 0.02 if state.characters[seat].favours(card) else 0.1
        case desperation.ShareVulnerability():
            return 20 if state.characters[seat].desperation > state.sharings.count(seat) else 1
        case desperation.GrantRecovery():
            return 20
        case ProposeEnding():
            return 30 if is_told else 0
        case ballot.Vote(choice=ballot.NO):
            return 0.01 if is_told else 1
    return 1
