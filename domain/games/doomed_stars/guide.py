"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import Text, guide
from domain.games.doomed_stars.state import DoomedStars, Phase, page_of

GUIDE = guide(
    "You are two stars in love, who have circled each other for ages and never touched. Now you"
    " are falling together. Tell each other stories as the gap closes, then collide and become"
    " something new.",
    principles=(
        "This is a romance. Say first what you would rather leave out; either of you may stop at"
        " any time.",
        "Be grand and sincere. You are stars, and a century is a short pause.",
        "Let your star’s private thoughts show.",
        "Bring back the planets, comets and events that the other invents, until you share a whole"
        " sky.",
    ),
    terms={
        "Your three words": "Your star’s stage of life, look and temper. You draw them and do not"
        " say them.",
        "System": "The two of you together, and all that circles you.",
        "Prompt": "One of five things to speak of on your turn. You may repeat one.",
        "Drifting": "The listener’s answer to each story: moving 2, 3 or 4 inches nearer.",
        "Remnant": "What is left after you collide. You agree on it, and draw it together.",
        "Boundary": "Something that the story must stay away from.",
    },
)


def advice(state: DoomedStars, seat: int) -> Text:
    if state.ballots:
        if seat in state.ballots[0].waiting:
            return "Say yes if the suggestion feels right, or no to try another."
        return "The other star is considering your suggestion."
    match state.phase:
        case Phase.STARS:
            return _before_the_fall(state, seat)
        case Phase.REMNANT:
            return (
                "You have collided. Celebrate, then talk over what is left. Either of you may"
                " propose it."
            )
        case Phase.LAST_DRAWING if seat in state.finished:
            return "Your part is done. The other is still drawing."
        case Phase.LAST_DRAWING:
            return "Draw what you have become, on one shared page. Finish when your part is done."
    if state.turn is None:
        return "Take a quiet moment with the two drawings. Then either of you speaks first."
    if state.listener == seat:
        return "Take in what you have been told, then drift nearer. You speak next."
    if state.turn == seat:
        return "Pick a prompt and speak as your star. Build on what you have both told."
    return "Be still, and attend to the other star."


def _before_the_fall(state: DoomedStars, seat: int) -> Text:
    if seat not in state.stars:
        return "Set any boundaries first. Then pick three secret words for your star."
    if not state.strokes(seat, page_of(seat)):
        return "Draw your star, with no writing, so that the picture shows your three words."
    if not all(state.strokes(each, page_of(each)) for each in state.everyone):
        return "Add to your drawing if you like. The other star has yet to appear."
    return "When you are both happy with your drawings, either of you suggests a name for the pair."
