from collections.abc import Iterable, Sequence
from typing import Any

from domain.core import Event, Game, Play, Text, Value
from domain.games.unkindness import attempts, death, emotion, growing_up, hatching, mischief
from domain.games.unkindness.about import ABOUT
from domain.games.unkindness.aims import merit
from domain.games.unkindness.board import board, rap_sheet
from domain.games.unkindness.growing_up import RavenGrewUp, RavensMated
from domain.games.unkindness.guide import GUIDE, advice
from domain.games.unkindness.lists import Verdict
from domain.games.unkindness.offers import offers
from domain.games.unkindness.samples import SAMPLES
from domain.games.unkindness.state import (
    CAW,
    DEATH,
    MOST_ROUNDS,
    PAIR,
    RAVE,
    Fate,
    Gang,
    Phase,
    Result,
)
from domain.games.unkindness.telling import telling
from domain.mechanics import ballot, dice, ending, flow
from domain.mechanics.ballot import BallotClosed


class Measures(Value, frozen=True):
    """The figures of one adolescence."""

    rounds: int
    goals_accomplished: int
    rolls_failed: int
    conditions: int
    deaths: int
    rants: int
    raves: int
    romances: int


class Rules(Game[Gang]):
    about = ABOUT
    mechanics = (ballot, dice, ending, flow)
    rule_modules = (attempts, death, emotion, growing_up, hatching, mischief)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    advice = staticmethod(advice)
    offers = staticmethod(offers)
    board = staticmethod(board)
    merit = staticmethod(merit)
    keepsake = staticmethod(rap_sheet)
    telling = staticmethod(telling)

    def react(self, play: Play[Gang], event: Event[Any]) -> None:
        if ending.is_agreed(event):
            flow.end(play, Result.STILL_TEENS)
        elif isinstance(event, BallotClosed):
            if event.purpose == RAVE:
                emotion.answer_rave(play, event.tally[CAW])
            elif event.purpose == DEATH and event.carried:
                death.kill(play)

    def settle(self, play: Play[Gang]) -> None:
        ravens = play.state.ravens
        teens = (seat for seat in play.state.living if seat not in play.state.grown)
        for seat in sorted(teens, key=lambda seat: -ravens[seat].maturity):
            if ravens[seat].maturity >= ravens[seat].grows_up_at:
                play.emit(RavenGrewUp(seat, ravens[seat].maturity))
        if len(play.state.grown) >= PAIR:
            play.emit(RavensMated(play.state.grown[:PAIR]))
            flow.end(play, Result.MATED_FOR_LIFE)
        elif play.state.phase is Phase.GOAL and len(play.state.capers) == MOST_ROUNDS:
            flow.end(play, Result.STILL_TEENS)

    def odds(self, state: Gang, purpose: str) -> float:
        return 0.5 if purpose == DEATH else super().odds(state, purpose)

    def fates(self, state: Gang) -> dict[int, Fate]:
        pair = state.grown[:PAIR] if len(state.grown) >= PAIR else ()
        return {
            seat: Fate.MATED if seat in pair else Fate.GROWN if seat in state.grown else Fate.TEEN
            for seat in state.everyone
        }

    def asked(self, state: Gang, waiting: Sequence[int]) -> Iterable[int]:
        # The leader can end the Mischief on their own turn, unless they are dead and have none.
        if state.phase is Phase.MISCHIEF and state.turn in waiting and not state.ballots:
            return (state.actor if state.leader in state.living else state.leader,)
        return waiting

    def question(self, purpose: str, stored: Text) -> Text:
        if purpose == RAVE:
            return f"{stored} A chorus of caws earns them a Power, and silence matures them."
        return stored

    def measures(self, state: Gang) -> Measures:
        return Measures(
            rounds=len(state.capers),
            goals_accomplished=sum(caper.verdict is Verdict.ACCOMPLISHED for caper in state.capers),
            rolls_failed=state.rolls_failed,
            conditions=state.conditions,
            deaths=sum(len(caper.lost) for caper in state.capers),
            rants=state.rants,
            raves=state.raves,
            romances=state.romances,
        )


GAME = Rules()
