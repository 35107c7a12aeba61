from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any

from domain.core import Event, Game, Kind, Line, ListOf, Offer, Play, SomeOf, Value, free, labelled
from domain.core.holes import OneOf, optional
from domain.games.what_our_bodies_tell_us import boundaries, stories
from domain.games.what_our_bodies_tell_us.about import ABOUT
from domain.games.what_our_bodies_tell_us.board import board, keepsake
from domain.games.what_our_bodies_tell_us.guide import GUIDE, advice
from domain.games.what_our_bodies_tell_us.samples import SAMPLES
from domain.games.what_our_bodies_tell_us.state import (
    BODY,
    FACTS_EACH,
    Phase,
    Region,
    Result,
    Seed,
    Tattoo,
    Year,
)
from domain.games.what_our_bodies_tell_us.stories import (
    AddFacts,
    BeginStory,
    DeclineDrawing,
    FinishStory,
    PeopleIntroduced,
)
from domain.games.what_our_bodies_tell_us.telling import telling
from domain.mechanics import ballot, canvas, ending, flow, story
from domain.mechanics.ending import ProposeEnding


class Measures(Value, frozen=True):
    """`strokes` is by seat, and `artists` counts the seats that drew each finished tattoo."""

    stories: int
    strokes: Annotated[dict[int, int], labelled("Strokes drawn by {seat}")]
    artists: Annotated[
        tuple[int, ...], labelled("Players who drew one tattoo", length="Tattoos finished")
    ]
    seeds_used: int


class Rules(Game[Year]):
    about = ABOUT
    mechanics = (ballot, canvas, ending, flow, story)
    rule_modules = (boundaries, stories)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    advice = staticmethod(advice)
    board = staticmethod(board)
    keepsake = staticmethod(keepsake)
    telling = staticmethod(telling)

    def offers(self, state: Year, seat: int) -> Iterator[Offer]:
        body = OneOf(BODY, "Paper is never off limits.")
        limits = Offer(boundaries.SetBoundaries, off_limits=SomeOf(body, 0, len(BODY)))
        if seat in state.boundaries:
            limits = limits.labelled("Change your boundaries").of_kind(Kind.EXTRA).weighing(0.02)
        yield limits
        if tattoo := state.open_tattoo:
            yield from _drawing(state, seat, tattoo)
        elif seat == state.turn and state.phase is Phase.FACTS:
            yield Offer(AddFacts, facts=ListOf(free(Line), FACTS_EACH, FACTS_EACH))
        elif seat == state.turn:
            allowed = (each for each in Region if each not in state.boundaries[seat].off_limits)
            region = OneOf(allowed, "You have put that part of your body off limits.")
            yield Offer(BeginStory, region=region, seed=optional(OneOf(Seed), usually=0.1))
        if ending.may_propose(state):
            yield Offer(ProposeEnding).weighing(0.005)

    def begin(self, play: Play[Year]) -> None:
        play.emit(PeopleIntroduced())

    def react(self, play: Play[Year], event: Event[Any]) -> None:
        if ending.is_agreed(event):
            flow.end(play, Result.YEAR_CUT_SHORT)

    def settle(self, play: Play[Year]) -> None:
        state = play.state
        if state.phase is Phase.BOUNDARIES and len(state.boundaries) == state.seats:
            flow.start_phase(play, Phase.FACTS)
            flow.pass_turn(play, 0)

    def may_narrate(self, state: Year, seat: int) -> bool:
        return state.open_tattoo is None or seat == state.turn

    def asked(self, state: Year, waiting: Sequence[int]) -> Iterable[int]:
        if state.ballots:
            return state.ballots[0].waiting
        if tattoo := state.open_tattoo:
            # Once the teller has drawn, a stroke from any one listener will do.
            return () if tattoo.seat in state.strokes_by(tattoo) else (tattoo.seat,)
        return waiting

    def measures(self, state: Year) -> Measures:
        tallies = [state.strokes_by(each) for each in state.tattoos]
        finished = [each for each in state.tattoos if each.finished]
        return Measures(
            stories=len(finished),
            strokes={seat: sum(each.get(seat, 0) for each in tallies) for seat in state.everyone},
            artists=tuple(len(state.strokes_by(each)) for each in finished),
            seeds_used=sum(each.seed is not None for each in state.tattoos),
        )


def _drawing(state: Year, seat: int, tattoo: Tattoo) -> Iterator[Offer]:
    is_teller, is_awaited = seat == tattoo.seat, seat in state.hands_awaited(tattoo)
    yield canvas.offer(state, seat, tattoo.page, owed=is_teller or is_awaited)
    if is_awaited:
        yield Offer(DeclineDrawing)
    if is_teller and state.may_finish(tattoo):
        yield Offer(FinishStory)


GAME = Rules()
