from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from domain.core import Event, Game, Play, Text, Value, Widget, labelled
from domain.games.break_room import going_home, rounds, workplace
from domain.games.break_room.about import ABOUT
from domain.games.break_room.board import board, incident_report
from domain.games.break_room.guide import GUIDE, advice
from domain.games.break_room.offers import offers
from domain.games.break_room.samples import SAMPLES
from domain.games.break_room.state import SLIPS, THROWDOWN, Angle, BreakRoom, Fate, Phase, Result
from domain.games.break_room.telling import telling
from domain.games.break_room.workplace import WorkplaceChosen
from domain.mechanics import ballot, dice, flow, timer
from domain.mechanics.ballot import BallotClosed
from domain.mechanics.timer import TimerExpired


class Measures(Value, frozen=True):
    """`votes` is by seat and then round, and `winning_margin` is first place's over second."""

    votes: Annotated[
        dict[int, tuple[int, ...]],
        labelled("Votes for {seat} in a round", length="Rounds played by {seat}"),
    ]
    winning_margin: int
    actions: Annotated[dict[Angle, int], labelled("Speeches by action: {key}")]
    throwdowns_won_by_accuser: int
    turns_timed_out: int
    rebuttals_timed_out: int
    coin_flips: int


class Rules(Game[BreakRoom]):
    about = ABOUT
    mechanics = (ballot, dice, flow, timer)
    rule_modules = (going_home, rounds, workplace)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    advice = staticmethod(advice)
    offers = staticmethod(offers)
    board = staticmethod(board)
    telling = staticmethod(telling)
    slow_play = (
        "Each speech and each rebuttal gets a whole turn of the table’s pace. Keep the joke by"
        " writing less each round: a paragraph, two sentences, one, and then a few words."
    )

    def keepsake(self, state: BreakRoom) -> Iterable[Widget]:
        return incident_report(state)

    def react(self, play: Play[BreakRoom], event: Event[Any]) -> None:
        match event:
            case TimerExpired():
                rounds.run_out_of_time(play, event.purpose)
            case BallotClosed() if event.purpose == THROWDOWN:
                rounds.judge_throwdown(play, event)
            case BallotClosed() if event.purpose == SLIPS:
                rounds.collect_slips(play, event.choices)
            case BallotClosed(carried=True):
                assert play.state.proposed
                play.emit(WorkplaceChosen(play.state.proposed))
                flow.start_phase(play, Phase.INTRODUCTIONS)

    def fates(self, state: BreakRoom) -> dict[int, Fate]:
        return {
            seat: Fate.WENT_HOME if seat == state.released else Fate.STAYED
            for seat in state.everyone
        }

    def measures(self, state: BreakRoom) -> Measures:
        first, second, *_ = state.standings
        actions = [speech.action for speech in state.speeches]
        return Measures(
            votes=dict(sorted((each.seat, each.votes) for each in state.standings)),
            winning_margin=first.total - second.total,
            actions={angle: actions.count(angle) for angle in Angle},
            throwdowns_won_by_accuser=state.throwdowns_won_by_accuser,
            turns_timed_out=sum(speech.timed_out for speech in state.speeches),
            rebuttals_timed_out=state.rebuttals_timed_out,
            coin_flips=state.coin_flips,
        )

    def asked(self, state: BreakRoom, waiting: Sequence[int]) -> Iterable[int]:
        return () if state.phase is Phase.WORKPLACE and not state.ballots else waiting

    def question(self, purpose: str, stored: Text) -> Text:
        if purpose == THROWDOWN:
            return "The loser can get no votes this round. Who won the throwdown?"
        return "Your secret slip: who should go home early?" if purpose == SLIPS else stored


GAME = Rules()
