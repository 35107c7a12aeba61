"""A purposeful Hero takes the better roll, saves their Injuries, and strikes as they fall."""

from typing import Any

from domain.core import Command
from domain.games.broken_swords import deeds
from domain.games.broken_swords.state import March, Stance


def merit(state: March, seat: int, command: Command[Any]) -> float:
    match command:
        case deeds.Act(stance=stance):
            # On equal bonuses the heroic act wins, since a Scar cannot kill.
            return 1 if stance is max(Stance, key=state.heroes[seat].bonus) else 0.001
        case deeds.LastStand(choice="strike"):
            return 20
    return 1
