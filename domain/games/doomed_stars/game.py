from collections.abc import Iterator
from typing import Any

from domain.core import (
    ClockWidget,
    Event,
    Game,
    Offer,
    OneOf,
    Play,
    PromptWidget,
    Text,
    Value,
    Widget,
    known,
    plain_list,
    saying,
    sentence,
    sheet,
    who,
)
from domain.games.doomed_stars import commands
from domain.games.doomed_stars.about import ABOUT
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
from domain.mechanics import canvas, flow
from domain.mechanics.ballot import BallotClosed

MOST_BOUNDARIES = 200


class Measures(Value, frozen=True):
    """`inches_travelled` and `last_strokes` are by seat."""

    tellings: int
    prompts: dict[Prompt, int]
    inches_travelled: dict[int, int]
    last_strokes: dict[int, int]


class Rules(Game[DoomedStars]):
    about = ABOUT
    results = Result
    samples = SAMPLES

    def offers(self, state: DoomedStars, seat: int) -> Iterator[Offer]:
        match state.phase:
            case Phase.STARS if seat not in state.stars:
                yield Offer(commands.CreateCharacter)
            case Phase.STARS:
                yield canvas.offer(state, seat, page_of(seat), owed=True)
                if not state.ballots and all(state.strokes(s, page_of(s)) for s in state.everyone):
                    yield Offer(commands.ProposeName)
            case Phase.DRIFTING if state.listener == seat:
                yield Offer(commands.PullCloser)
            case Phase.DRIFTING if state.turn in (None, seat):
                # Examples take the prompts in order, as the sample lines do.
                lean = {p: n == len(state.tellings) % len(Prompt) for n, p in enumerate(Prompt)}
                yield Offer(commands.Tell, prompt=OneOf(Prompt, lean=lean))
            case Phase.REMNANT if not state.ballots:
                yield Offer(commands.ProposeRemnant)
            case Phase.LAST_DRAWING if seat not in state.finished:
                yield canvas.offer(state, seat, REMNANT, owed=True)
                if state.strokes(seat, REMNANT):
                    yield Offer(commands.Finish)
        if len(state.boundaries) < MOST_BOUNDARIES:
            yield Offer(commands.SetBoundary)
        yield Offer(commands.Stop)

    def react(self, play: Play[DoomedStars], event: Event[Any]) -> None:
        if not isinstance(event, BallotClosed) or not event.carried:
            return
        if event.purpose == NAME:
            flow.start_phase(play, Phase.DRIFTING, chapter=f"The long fall of {play.state.system}")
        else:
            flow.start_phase(play, Phase.LAST_DRAWING)
            canvas.lay(play, REMNANT, "What they became")

    def board(self, state: DoomedStars, viewer: int | None) -> Iterator[Widget]:
        yield PromptWidget(sentence(state.phase.label), _asked(state))
        if limits := [each.text for each in state.boundaries if known(each.text)]:
            yield plain_list("Boundaries", limits)
        if state.phase is Phase.DRIFTING:
            yield ClockWidget("Inches apart", state.gap, state.options.gap_inches)
            yield sheet("Prompts", {sentence(prompt): prompt.label for prompt in Prompt})
        yield from self.keepsake(state)

    def keepsake(self, state: DoomedStars) -> Iterator[Widget]:
        chart: dict[Text, object] = {who(s): star.nature for s, star in sorted(state.stars.items())}
        if state.remnant and state.phase is Phase.LAST_DRAWING:
            chart[f"Now {state.remnant.kind.label}"] = state.remnant.description
        name = None if state.phase is Phase.STARS else state.system
        if (star_chart := sheet(name or "The stars", chart)).rows:
            yield star_chart
        if state.tellings:
            told = (saying(f"{who(t.seat)} ({t.prompt})", t.text) for t in state.tellings)
            yield plain_list("What they told each other", told)

    def measures(self, state: DoomedStars) -> Measures:
        used = [telling.prompt for telling in state.tellings]
        return Measures(
            len(used),
            {prompt: used.count(prompt) for prompt in Prompt},
            {seat: state.travelled.get(seat, 0) for seat in state.everyone},
            {seat: state.strokes(seat, REMNANT) for seat in state.everyone},
        )


def _asked(state: DoomedStars) -> Text:
    if state.result:
        return sentence(Result(state.result).label)
    match state.phase:
        case Phase.STARS:
            return (
                "This is a romance, so set any boundaries first. Then pick your star’s three"
                " words, draw it without writing, and name the system together."
            )
        case Phase.REMNANT:
            return "Cheer, dance, make a noise. Then agree on what the blast has left."
        case Phase.LAST_DRAWING:
            return "Draw what you have become, together. Add at least a stroke, then finish."
    if state.turn is None:
        return "Be silent a while, and look at each other. Then either star may speak."
    if state.listener is not None:
        return f"{who(state.listener)} answers by drifting 2, 3 or 4 inches nearer."
    return f"{who(state.turn)} picks a prompt and speaks, building on what has been told."


GAME = Rules()
