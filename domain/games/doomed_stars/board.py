from collections.abc import Iterator

from domain.core import Text, count, known, sentence, who
from domain.core.widgets import ClockWidget, PromptWidget, Widget, plain_list, sheet
from domain.games.doomed_stars.state import DoomedStars, Phase, Prompt, page_of


def board(state: DoomedStars, viewer: int | None) -> Iterator[Widget]:
    yield PromptWidget(sentence(state.phase.label), _asked(state))
    if limits := [each.text for each in state.boundaries if known(each.text)]:
        yield plain_list("Boundaries", limits)
    if state.phase is Phase.DRIFTING:
        yield ClockWidget("Inches apart", state.gap, state.options.gap_inches)
        yield sheet("Prompts", {sentence(prompt): prompt.label for prompt in Prompt})
    if state.remnant and (state.ballots or state.phase is Phase.LAST_DRAWING):
        yield PromptWidget(sentence(state.remnant.kind.label), state.remnant.description)
    yield from star_chart(state)
    if state.tellings:
        yield plain_list("What they told each other", (each.wording for each in state.tellings))


def star_chart(state: DoomedStars) -> Iterator[Widget]:
    rows: dict[Text, object] = {who(seat): _entry(state, seat) for seat in sorted(state.stars)}
    if state.remnant and state.phase is Phase.LAST_DRAWING:
        rows["What remains"] = state.remnant.kind
    title = "The stars" if state.phase is Phase.STARS else f"A chart of {state.system}"
    if rows:
        yield sheet(title, rows)


def _entry(state: DoomedStars, seat: int) -> Text:
    nature = known(state.stars[seat].nature)
    star = nature.phrase if nature else "known only by its picture"
    inches = state.travelled.get(seat)
    return f"{star}; drifted {count(inches, 'inch', 'inches')}" if inches else star


def _asked(state: DoomedStars) -> Text:
    if state.ballots:
        return f"{who(state.ballots[0].waiting[0])} says yes to the proposal, or no to try again."
    match state.phase:
        case Phase.STARS if all(state.strokes(seat, page_of(seat)) for seat in state.everyone):
            return "When you have both finished drawing, either of you proposes the system’s name."
        case Phase.STARS:
            return (
                "This is a romance, so set any boundaries first. Then pick your star’s three"
                " words, and draw it so that the picture alone conveys them."
            )
        case Phase.REMNANT:
            return "Cheer, dance, make a noise. Then agree on what the blast has left."
        case Phase.LAST_DRAWING:
            return "Draw what you have become, together. Add at least a stroke, then finish."
    if state.turn is None:
        return "Be silent a while, and look at each other. Then either star may speak."
    if state.listener is not None:
        return f"{who(state.listener)} drifts 2, 3 or 4 inches nearer. At 0, you collide."
    return f"{who(state.turn)} picks a prompt and speaks, building on what has been told."
