"""What follows each speech and vote, from the first round to the release."""

from collections import Counter
from itertools import groupby

from domain.core import Play, replace, who
from domain.games.break_room import events
from domain.games.break_room.state import (
    PITCH,
    REBUTTAL,
    SECONDS,
    SLIPS,
    THROWDOWN,
    BreakRoom,
    FoldedSlip,
    Phase,
    Result,
    Standing,
)
from domain.mechanics import ballot, dice, flow, timer
from domain.mechanics.ballot import BallotClosed


def start_round(play: Play[BreakRoom]) -> None:
    flow.start_phase(play, Phase.PITCHING)
    play.emit(events.RoundStarted(play.state.round + 1))
    flow.pass_turn(play, play.state.opener)


def after_pitch(play: Play[BreakRoom]) -> None:
    target = play.state.speech.target
    if target is None:
        _next_turn(play)
    else:
        timer.start(play, REBUTTAL, f"{who(target)}’s rebuttal", SECONDS[play.state.round])


def after_rebuttal(play: Play[BreakRoom]) -> None:
    rivals = play.state.rivals
    witnesses = (seat for seat in play.state.everyone if seat not in rivals)
    sides = {seat: who(seat) for seat in rivals}
    ballot.hold(play, THROWDOWN, "Who won the throwdown?", witnesses, sides)


def run_out_of_time(play: Play[BreakRoom], purpose: str) -> None:
    if purpose == PITCH:
        play.emit(events.TurnTimedOut(replace(play.state.speech, timed_out=True)))
        after_pitch(play)
    else:
        _, accused = play.state.rivals
        play.emit(events.RebuttalTimedOut(accused))
        after_rebuttal(play)


def judge_throwdown(play: Play[BreakRoom], verdict: BallotClosed) -> None:
    votes = verdict.tally
    loser, winner = sorted(play.state.rivals, key=lambda seat: votes[seat])
    if votes[loser] == votes[winner]:
        play.emit(events.ThrowdownTied(play.state.rivals, votes[winner]))
    else:
        play.emit(events.ThrowdownLost(loser, winner, votes[winner], votes[loser]))
    _next_turn(play)


def _next_turn(play: Play[BreakRoom]) -> None:
    following = play.state.left_of(play.state.speech.seat)
    if following == play.state.opener:
        _hand_out_slips(play)
    else:
        flow.pass_turn(play, following)


def _hand_out_slips(play: Play[BreakRoom]) -> None:
    state = play.state
    flow.pass_turn(play, None)
    eligible = {seat: who(seat) for seat in state.everyone if seat not in state.ineligible}
    voters = [seat for seat in state.everyone if eligible.keys() - {seat}]
    if not voters:
        collect_slips(play, {})
        return
    flow.start_phase(play, Phase.SLIPS)
    question = "Who has earned an early finish?"
    ballot.hold(play, SLIPS, question, voters, eligible, secrecy="secret", not_for_self=True)


def collect_slips(play: Play[BreakRoom], choices: dict[int, ballot.Choice]) -> None:
    slips = (FoldedSlip(play.state.round, seat, int(choice)) for seat, choice in choices.items())
    play.emit(events.SlipsCollected(tuple(slips)))
    if play.state.round < len(SECONDS):
        start_round(play)
    else:
        _count(play)


def _count(play: Play[BreakRoom]) -> None:
    play.emit(events.VotesCounted(_rank(play)))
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


def release(play: Play[BreakRoom], seat: int) -> None:
    play.emit(events.EmployeeReleased(seat))
    flow.start_phase(play, Phase.CLOCKING_OUT)
    if play.state.turn != seat:
        flow.pass_turn(play, seat)
