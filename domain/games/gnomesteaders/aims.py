"""A gnome risks the season that costs least, and saves their trade for a roll that it turns."""

from typing import Any

from domain.core import Command
from domain.games.gnomesteaders import problems, stress
from domain.games.gnomesteaders.state import SUCCESS, Homestead


def merit(state: Homestead, seat: int, command: Command[Any]) -> float:
    match command:
        case problems.FaceProblem(season=season):
            gnome = state.gnomes[seat]
            return 20 if season is gnome.season and not gnome.has_stumbled else 1
        case problems.BoostRoll() if state.roll:
            return 20 if state.roll.total + 1 == SUCCESS else 0
        case stress.SkipRecovery():
            return 0
    return 1
