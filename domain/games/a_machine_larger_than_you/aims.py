"""An officer visits a Bond when Hope is low, or when one of their Gears is about to run out."""

from typing import Any

from domain.core import Command
from domain.games.a_machine_larger_than_you.lists import Gear
from domain.games.a_machine_larger_than_you.service import StateWant
from domain.games.a_machine_larger_than_you.state import Machine, gear_of, hope_of

_LOW = 3


def merit(state: Machine, seat: int, command: Command[Any]) -> float:
    if not isinstance(command, StateWant) or command.visit is None:
        return 1
    gauges = (hope_of(seat), *(gear_of(seat, command.visit, gear) for gear in Gear))
    return 30 if min(state.clocks[each].value for each in gauges) <= _LOW else 1
