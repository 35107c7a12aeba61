"""A raven uses its better stat and its Power, learns from a rant, and stays until two grow up."""

from typing import Any

from domain.core import Command
from domain.games.unkindness import attempts, emotion
from domain.games.unkindness.lists import RantEnding, Stat
from domain.games.unkindness.state import Gang
from domain.mechanics.ending import ProposeEnding


def merit(state: Gang, seat: int, command: Command[Any]) -> float:
    match command:
        case attempts.Attempt(stat=stat, power=power):
            raven = state.ravens[seat]
            is_best = raven.rating(stat) == max(map(raven.rating, Stat))
            return (1 if is_best else 0.05) * (3 if power else 0.1)
        case emotion.EndRant(outcome=RantEnding.LESSON):
            return 10
        case ProposeEnding():
            return 0
    return 1
