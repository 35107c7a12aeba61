from typing import Any

from domain.core import Event, Game, Play, Value, replace
from domain.games.wonders import commands, events
from domain.games.wonders.about import ABOUT
from domain.games.wonders.board import board, keepsake
from domain.games.wonders.offers import offers
from domain.games.wonders.samples import SAMPLES
from domain.games.wonders.state import (
    BREAKING_POINT,
    SONG_LENGTH,
    Fate,
    Lyric,
    Phase,
    Rehearsal,
    Result,
    Slight,
)
from domain.mechanics import ballot, dice, flow
from domain.mechanics.ballot import NO, YES, BallotClosed


class Measures(Value, frozen=True):
    """`first_walk_out` is the line over which somebody first quit, if anybody did."""

    lines_offered: int
    unanimous_lines: int
    tension_from_dissent: int
    tension_from_being_left_out: int
    walk_outs: int
    originals_remaining: int
    first_walk_out: int | None


class Rules(Game[Rehearsal]):
    about = ABOUT
    mechanics = (ballot, dice, flow)
    rule_modules = (commands, events)
    results = Result
    samples = SAMPLES
    offers = staticmethod(offers)
    board = staticmethod(board)
    keepsake = staticmethod(keepsake)

    def react(self, play: Play[Rehearsal], event: Event[Any]) -> None:
        if not isinstance(event, BallotClosed):
            return
        if play.state.draft:
            _settle_line(play, play.state.draft, event)
        elif event.carried and play.state.proposal:
            play.emit(events.BandFormed(play.state.proposal))
            flow.start_phase(play, Phase.WRITING, chapter="Creative differences")

    def settle(self, play: Play[Rehearsal]) -> None:
        state = play.state
        if state.phase is Phase.MUSICIANS and not state.vacancies:
            flow.start_phase(play, Phase.BAND)
        elif len(state.epilogues) == state.seats:
            play.emit(
                *(
                    events.MantraRevealed(replace(each, mantra_shown=True))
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


def _settle_line(play: Play[Rehearsal], draft: Lyric, vote: BallotClosed) -> None:
    state, number = play.state, len(play.state.song) + 1
    if vote.tally[YES] < state.majority:
        play.emit(events.LineDropped(draft.text, state.majority))
        return
    outvoted = tuple(seat for seat, choice in vote.choices.items() if choice == NO)
    left_out = tuple(seat for seat in state.everyone if seat not in vote.terms.voters)
    lyric = replace(draft, outvoted=outvoted, left_out=left_out)
    play.emit(events.LineLocked(number, lyric, vote.tally[YES], state.seats))
    for seat in sorted(outvoted + left_out):
        _mark_tension(play, seat, Slight.OUTVOTED if seat in outvoted else Slight.LEFT_OUT)
    if number == SONG_LENGTH:
        flow.start_phase(play, Phase.AFTERWARDS)


def _mark_tension(play: Play[Rehearsal], seat: int, slight: Slight) -> None:
    musician = play.state.line_up[seat]
    total = musician.tension + 1
    play.emit(events.TensionMarked(seat, slight, total, musician.hides_tension))
    if total == BREAKING_POINT:
        is_last = musician.is_original and play.state.originals == 1
        play.emit(events.MusicianQuit(seat, len(play.state.song), is_last))


GAME = Rules()
