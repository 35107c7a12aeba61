"""An heir rolls once the odds are better than even, and does not hand that chance over."""

from typing import Any

from domain.core import Command
from domain.games.swords_by_starlight.dance import GainTrust
from domain.games.swords_by_starlight.duel import DecisiveStrike
from domain.games.swords_by_starlight.state import Rivalry

_BETTER_THAN_EVEN = 4


def merit(state: Rivalry, seat: int, command: Command[Any]) -> float:
    if isinstance(command, GainTrust | DecisiveStrike):
        return 10 if state.pool >= _BETTER_THAN_EVEN else 0.2
    return 1
