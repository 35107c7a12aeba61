"""What several commands share: pools, Stress, clocks and consequences coming true."""

from domain.core import Play, Text
from domain.games.dead_planet.crew_events import (
    CharacterBroke,
    CharacterDied,
    CharacterLost,
    StressTaken,
)
from domain.games.dead_planet.events import (
    ClockFinished,
    ConsequenceLapsed,
    ConsequenceSuffered,
    ProspectSet,
)
from domain.games.dead_planet.lists import Action, Harm
from domain.games.dead_planet.state import BREAKING_POINT, Consequence, Mission, Prospect, Roll
from domain.mechanics import clock, dice


def roll_pool(play: Play[Mission], seat: int, action: Action, factors: int = 0) -> Roll:
    size = play.state.crew[seat].points_in(action) + factors
    return Roll(seat, size, dice.pool(play, size if size > 0 else 2, action.label, seat=seat))


def take_stress(play: Play[Mission], seat: int, amount: int, reason: Text) -> None:
    before = play.state.crew[seat]
    stress = min(before.stress + amount, BREAKING_POINT)
    play.emit(StressTaken(seat, stress - before.stress, stress, reason))
    if stress == BREAKING_POINT:
        play.emit(CharacterLost(seat) if before.has_broken else CharacterBroke(seat))
        _drop_moot_consequences(play)


def start_clock(
    play: Play[Mission], label: Text, fill: int, segments: int, prospect: Prospect
) -> None:
    name = f"clock_{len(play.state.clocks) + 1}"
    play.emit(ProspectSet(name, label, prospect))
    clock.start(play, name, clock.Clock(label, fill, segments))


def move_clock(play: Play[Mission], name: str, segments: int) -> None:
    moved, prospect = clock.tick(play, name, segments), play.state.prospects[name]
    if outcome := {0: prospect.when_empty, moved.size: prospect.when_full}.get(moved.value):
        play.emit(ClockFinished(name, moved.label, moved.is_full, outcome))


def suffer(play: Play[Mission], consequence: Consequence) -> None:
    play.emit(ConsequenceSuffered(consequence))
    match consequence:
        case Consequence(kind=Harm.DEATH, seat=int(seat)):
            play.emit(CharacterDied(seat, in_crash=False))
        case Consequence(kind=Harm.STRESS, seat=int(seat)):
            take_stress(play, seat, consequence.amount, "for the ordeal")
        case Consequence(kind=Harm.CLOCK, clock=str(name)):
            move_clock(play, name, consequence.amount)
    _drop_moot_consequences(play)


def _drop_moot_consequences(play: Play[Mission]) -> None:
    state = play.state
    for each in state.pending:
        if each.seat not in (None, *state.living) or each.clock not in (None, *state.open_clocks):
            play.emit(ConsequenceLapsed(each))
