"""A purposeful elf plays to its strengths and bears its losses. Its Facilitator is fair."""

from typing import Any

from domain.core import GAME_MASTER, Command
from domain.games.agony_of_elves import trials
from domain.games.agony_of_elves.journey import NextScene
from domain.games.agony_of_elves.lists import Place
from domain.games.agony_of_elves.state import BREAKING_POINT, Death, Quest


def merit(state: Quest, seat: int, command: Command[Any]) -> float:
    match command:
        case trials.RollTest(stat=stat) if seat != GAME_MASTER:
            stats = state.elves[seat].stats
            return 1 if stats[stat] == max(stats.values()) else 0.1
        case trials.CancelChange():
            return 20 if state.miss and state.miss.change == Death() else 0.05
        case trials.TestGrief(seat=elf):
            return 0.1 if state.grief(elf).value == BREAKING_POINT - 1 else 0.6
        case NextScene() if state.place is Place.WRATH:
            # A company that has kept most of its elves whole has earned the Heart.
            return 0.1 if 2 * len(state.unbroken) > len(state.elves) else 2
    return 1
