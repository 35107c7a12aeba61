from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any

from domain.core import Event, Game, Offer, OneOf, Play, Text, Value, labelled
from domain.games.doomed_stars import boundaries, drifting, what_remains
from domain.games.doomed_stars.about import ABOUT
from domain.games.doomed_stars.board import board, star_chart
from domain.games.doomed_stars.guide import GUIDE, advice
from domain.games.doomed_stars.samples import SAMPLES
from domain.games.doomed_stars.state import (
    NAME,
    REMNANT,
    DoomedStars,
    Phase,
    Prompt,
    Result,
    page_of,
)
from domain.games.doomed_stars.telling import telling
from domain.mechanics import ballot, canvas, dice, flow, story
from domain.mechanics.ballot import BallotClosed

MOST_BOUNDARIES = 200


class Measures(Value, frozen=True):
    """`inches_travelled` and `last_strokes` are by seat."""

    tellings: int
    prompts: Annotated[dict[Prompt, int], labelled("Tellings by prompt: {key}")]
    inches_travelled: Annotated[dict[int, int], labelled("Inches travelled by {seat}")]
    last_strokes: Annotated[dict[int, int], labelled("Last strokes drawn by {seat}")]


class Rules(Game[DoomedStars]):
    about = ABOUT
    mechanics = (ballot, canvas, dice, flow, story)
    rule_modules = (boundaries, drifting, what_remains)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    advice = staticmethod(advice)
    board = staticmethod(board)
    keepsake = staticmethod(star_chart)
    telling = staticmethod(telling)

    def offers(self, state: DoomedStars, seat: int) -> Iterator[Offer]:
        match state.phase:
            case Phase.STARS if seat not in state.stars:
                yield Offer(drifting.CreateCharacter)
            case Phase.STARS:
                yield canvas.offer(state, seat, page_of(seat), owed=True)
                if not state.ballots and all(state.strokes(s, page_of(s)) for s in state.everyone):
                    yield Offer(drifting.ProposeName)
            case Phase.DRIFTING if state.listener == seat:
                yield Offer(
                    drifting.PullCloser, inches=OneOf({n: f"{n} inches" for n in (2, 3, 4)})
                )
            case Phase.DRIFTING if state.turn in (None, seat):
                # Examples take the prompts in order, as the sample lines do.
                lean = {p: n == len(state.tellings) % len(Prompt) for n, p in enumerate(Prompt)}
                yield Offer(drifting.Tell, prompt=OneOf(Prompt, lean=lean))
            case Phase.REMNANT if not state.ballots:
                yield Offer(what_remains.ProposeRemnant)
            case Phase.LAST_DRAWING if seat not in state.finished:
                yield canvas.offer(state, seat, REMNANT, owed=True)
                if state.strokes(seat, REMNANT):
                    yield Offer(what_remains.Finish)
        if len(state.boundaries) < MOST_BOUNDARIES:
            yield Offer(boundaries.SetBoundary)
        yield Offer(boundaries.Stop)

    def react(self, play: Play[DoomedStars], event: Event[Any]) -> None:
        if not isinstance(event, BallotClosed) or not event.carried:
            return
        if event.purpose == NAME:
            flow.start_phase(play, Phase.DRIFTING, chapter=f"The long fall of {play.state.system}")
        else:
            flow.start_phase(play, Phase.LAST_DRAWING)
            canvas.lay(play, REMNANT, "What they became")

    def measures(self, state: DoomedStars) -> Measures:
        used = [telling.prompt for telling in state.tellings]
        return Measures(
            len(used),
            {prompt: used.count(prompt) for prompt in Prompt},
            {seat: state.travelled.get(seat, 0) for seat in state.everyone},
            {seat: state.strokes(seat, REMNANT) for seat in state.everyone},
        )

    def asked(self, state: DoomedStars, waiting: Sequence[int]) -> Iterable[int]:
        if state.ballots or state.phase is Phase.LAST_DRAWING:
            return waiting
        return [seat for seat in waiting if not state.strokes(seat, page_of(seat))]

    def question(self, purpose: str, stored: Text) -> Text:
        return "Is that what your collision leaves behind?" if purpose == REMNANT else stored


GAME = Rules()
