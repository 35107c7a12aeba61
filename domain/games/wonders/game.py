from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from domain.core import Event, Game, Play, Value, labelled, replace
from domain.games.wonders import line_up, songwriting
from domain.games.wonders.about import ABOUT
from domain.games.wonders.aims import merit
from domain.games.wonders.board import board, keepsake
from domain.games.wonders.guide import GUIDE, advice
from domain.games.wonders.offers import offers
from domain.games.wonders.samples import SAMPLES
from domain.games.wonders.songwriting import settle_line
from domain.games.wonders.state import Fate, Phase, Rehearsal, Result
from domain.games.wonders.telling import telling
from domain.mechanics import ballot, dice, flow
from domain.mechanics.ballot import BallotClosed


class Measures(Value, frozen=True):
    """`first_walk_out` is the line over which somebody first quit, if anybody did."""

    lines_offered: int
    unanimous_lines: int
    tension_from_dissent: int
    tension_from_being_left_out: int
    walk_outs: Annotated[int, labelled("Walk-outs")]
    originals_remaining: int
    first_walk_out: Annotated[int | None, labelled("Line over which someone first quit")]


class Rules(Game[Rehearsal]):
    about = ABOUT
    mechanics = (ballot, dice, flow)
    rule_modules = (line_up, songwriting)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    advice = staticmethod(advice)
    merit = staticmethod(merit)
    offers = staticmethod(offers)
    board = staticmethod(board)
    keepsake = staticmethod(keepsake)
    telling = staticmethod(telling)

    def react(self, play: Play[Rehearsal], event: Event[Any]) -> None:
        if not isinstance(event, BallotClosed):
            return
        if play.state.draft:
            settle_line(play, play.state.draft, event)
        elif event.carried and play.state.proposal:
            play.emit(line_up.BandFormed(play.state.proposal))
            flow.start_phase(play, Phase.WRITING, chapter="Creative differences")

    def settle(self, play: Play[Rehearsal]) -> None:
        state = play.state
        if state.phase is Phase.MUSICIANS and not state.vacancies:
            flow.start_phase(play, Phase.BAND)
        elif len(state.epilogues) == state.seats:
            play.emit(
                *(
                    line_up.MantraRevealed(replace(each, mantra_shown=True))
                    for each in state.musicians
                )
            )
            flow.end(play, Result.ONE_HIT_WONDER if state.originals else Result.NO_ORIGINALS_LEFT)

    def fates(self, state: Rehearsal) -> dict[int, Fate]:
        stayed = {
            seat: Fate.FOUNDER if each.is_original else Fate.LATECOMER
            for seat, each in state.line_up.items()
        }
        return {seat: stayed.get(seat, Fate.WALKED_OUT) for seat in state.everyone}

    def measures(self, state: Rehearsal) -> Measures:
        walk_outs = [each.quit_over for each in state.musicians if each.quit_over]
        return Measures(
            lines_offered=state.lines_offered,
            unanimous_lines=sum(not (each.outvoted or each.left_out) for each in state.song),
            tension_from_dissent=sum(len(each.outvoted) for each in state.song),
            tension_from_being_left_out=sum(len(each.left_out) for each in state.song),
            walk_outs=len(walk_outs),
            originals_remaining=state.originals,
            first_walk_out=min(walk_outs, default=None),
        )

    def asked(self, state: Rehearsal, waiting: Sequence[int]) -> Iterable[int]:
        is_open_floor = state.phase in (Phase.BAND, Phase.WRITING) and not state.ballots
        return () if is_open_floor and not state.vacancies else waiting


GAME = Rules()
