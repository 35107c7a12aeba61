"""Stopping by consent, for a game that has an outcome of its own for that."""

from typing import Any

from domain.core import ENDING, Command, Cue, Event, Kind, Play
from domain.mechanics import ballot


class ProposeEnding(Command[Any], frozen=True):
    """Ask to end the game here. It goes on unless everyone agrees."""

    button = "Propose to end the game"
    refusal = "An ending cannot be proposed now, or is already being voted on."
    action_kind = Kind.EXTRA
    bot_weight = 0.05
    bot_cue = Cue.SCENE_PLAYED

    def decide(self, play: Play[Any]) -> None:
        ballot.propose(play, ENDING, "Shall the game end here?")


def may_propose(state: ballot.HasBallots) -> bool:
    return ballot.find(state, ENDING) is None


def is_agreed(event: Event[Any]) -> bool:
    return (
        isinstance(event, ballot.BallotClosed) and event.purpose == ENDING and bool(event.carried)
    )
