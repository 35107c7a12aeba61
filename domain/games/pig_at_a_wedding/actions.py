"""An action's way from the dice to the tracks."""

from domain.core import Play
from domain.games.pig_at_a_wedding.events import (
    ActionFaltered,
    ActionResolved,
    PigReleased,
    StageReached,
)
from domain.games.pig_at_a_wedding.lists import Track
from domain.games.pig_at_a_wedding.state import Band, Gambit, Phase, Result, Roll, Wedding
from domain.mechanics import clock, dice, flow


def roll_for(play: Play[Wedding], seat: int, gambit: Gambit) -> None:
    d20 = dice.roll(play, "the action", seat=seat, sides=20)
    gambit_dice = 2 if Band.of(d20 + gambit.bonus) is Band.GREAT_SUCCESS else 1
    roll = Roll(
        gambit, d20, dice.pool(play, gambit_dice, "the gambit", seat=seat, sides=gambit.die)
    )
    if roll.band.fails and play.state.conspirators[seat].drama:
        play.emit(ActionFaltered(seat, roll))
    else:
        resolve(play, seat, roll)


def resolve(play: Play[Wedding], seat: int, roll: Roll, *, accepted: bool = False) -> None:
    play.emit(ActionResolved(seat, roll, roll.band, accepted))
    owes_cutaway = play.state.action is not None
    if not owes_cutaway:
        move_tracks(play, roll)


def move_tracks(play: Play[Wedding], roll: Roll) -> None:
    for track, gain in roll.gains.items():
        before = play.state.stage(track)
        clock.tick(play, track.value, gain)
        for stage in range(before + 1, play.state.stage(track) + 1):
            play.emit(StageReached(track, stage))
    if play.state.clocks[Track.SCHEME].is_full:
        play.emit(PigReleased(play.state.pig))
        flow.start_phase(play, Phase.FINALE)
    elif play.state.clocks[Track.SUSPICION].is_full:
        flow.end(play, Result.PLOT_DISCOVERED)
