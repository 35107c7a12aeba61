"""The count, Greg's coin, and the parting shot."""

from collections import Counter
from itertools import groupby
from typing import Annotated

from domain.core import Beat, Command, Event, Line, Play, Text, ask, listing, replace, saying, who
from domain.games.break_room.state import SECONDS, BreakRoom, Phase, Result, Standing
from domain.mechanics import dice, flow


class VotesCounted(Event[BreakRoom], frozen=True):
    """The hat was emptied. `standings` runs from first place to last."""

    standings: tuple[Standing, ...]

    beat = Beat.CHAPTER
    heading = "The count"
    tension = 2

    def apply(self, state: BreakRoom) -> BreakRoom:
        return replace(state, standings=self.standings)

    def tell(self) -> Text:
        totals = listing(f"{who(each.seat)} has {each.working}" for each in self.standings)
        first, second, *_ = self.standings
        if not first.total:
            return "The hat is tipped out, and it is empty."
        if first.total > second.total:
            return f"The hat is tipped out. {totals}."
        tie_break = "the roll of a die" if first.votes == second.votes else "the later rounds"
        return f"The hat is tipped out. {totals}. {who(first.seat)} leads on {tie_break}."


def count_slips(play: Play[BreakRoom]) -> None:
    play.emit(VotesCounted(_rank(play)))
    ranking = play.state.ranking
    if not ranking:
        flow.end(play, Result.NOBODY_WENT_HOME)
    elif play.state.options.coin_ending:
        flow.start_phase(play, Phase.COIN)
        flow.pass_turn(play, ranking[0])
    else:
        release(play, ranking[0])


def _rank(play: Play[BreakRoom]) -> tuple[Standing, ...]:
    slips = Counter((slip.choice, slip.round) for slip in play.state.hat)
    votes = {seat: tuple(slips[seat, number] for number in SECONDS) for seat in play.state.everyone}

    def merit(seat: int) -> tuple[int, ...]:
        return sum(votes[seat]), *reversed(votes[seat])

    order: list[int] = []
    for (total, *_), level in groupby(sorted(votes, key=merit, reverse=True), key=merit):
        tied = list(level)
        order += dice.roll_off(play, tied, "a tie in the count") if total else tied
    return tuple(Standing(seat, votes[seat]) for seat in order)


class CoinFlipped(Event[BreakRoom], frozen=True):
    """A ranked seat flipped for Greg's decision."""

    seat: int
    heads: bool

    beat = Beat.TURNING_POINT
    tension = 1

    def apply(self, state: BreakRoom) -> BreakRoom:
        return replace(state, coin_flips=state.coin_flips + 1)

    def tell(self) -> Text:
        verdict = "Heads: Greg nods" if self.heads else "Tails: Greg points back to work"
        return f"{who(self.seat)} takes the coin. {verdict}."


class FlipCoin(Command[BreakRoom], frozen=True):
    """Heads, Greg lets you go home. Tails, you stay and the coin goes to the next in line."""

    button = "Flip the coin"
    refusal = "The coin is flipped in the coin ending, by the best-placed seat yet to try."

    def decide(self, play: Play[BreakRoom]) -> None:
        heads = dice.heads(play, "Greg’s decision", seat=play.seat)
        play.emit(CoinFlipped(play.seat, heads))
        if heads:
            release(play, play.seat)
        elif yet_to_flip := play.state.ranking[play.state.coin_flips :]:
            flow.pass_turn(play, yet_to_flip[0])
        else:
            flow.end(play, Result.NOBODY_WENT_HOME)


class EmployeeReleased(Event[BreakRoom], frozen=True):
    """Greg let a seat go home early."""

    seat: int

    beat = Beat.TURNING_POINT
    tension = -6

    def apply(self, state: BreakRoom) -> BreakRoom:
        return replace(state, released=self.seat)

    def tell(self) -> Text:
        return f"Greg gives {who(self.seat)} the rest of the day off."


def release(play: Play[BreakRoom], seat: int) -> None:
    play.emit(EmployeeReleased(seat))
    flow.start_phase(play, Phase.CLOCKING_OUT)
    if play.state.turn != seat:
        flow.pass_turn(play, seat)


class ClockedOut(Event[BreakRoom], frozen=True):
    """The released seat had the last word."""

    seat: int
    text: Line | None

    beat = Beat.ENDING

    def apply(self, state: BreakRoom) -> BreakRoom:
        return replace(state, parting_line=self.text)

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} clocks out with a parting shot", self.text)


class ClockOut(Command[BreakRoom], frozen=True):
    """Leave for the day with a parting shot. That ends the game."""

    text: Annotated[Line, ask("What do you call over your shoulder?")] | None = None

    refusal = "Only the employee whom Greg has released clocks out."

    def decide(self, play: Play[BreakRoom]) -> None:
        play.emit(ClockedOut(play.seat, self.text))
        came_first = play.seat == play.state.ranking[0]
        flow.end(play, Result.WINNER_WENT_HOME if came_first else Result.RUNNER_UP_WENT_HOME)
