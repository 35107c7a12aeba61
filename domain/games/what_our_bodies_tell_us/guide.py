"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import Text, guide, who
from domain.games.what_our_bodies_tell_us.state import Phase, Tattoo, Year

GUIDE = guide(
    "The Meskarr live where the snow never melts, and wear their history as tattoos. You follow"
    " them for one year. Each season, each of you tells a short story about them, while everyone"
    " draws the tattoo that it leaves.",
    principles=(
        "Tell a glimpse, not a saga. One person and one moment are enough.",
        "Stories need not connect, but use the facts that others have given.",
        "Draw while you listen. A shape or a pattern is as good as a picture.",
        "No tattoo belongs to one hand. Add to what is there.",
        "Draw on the screen, or on skin with paint that washes off. Keep to everyone’s boundaries"
        " either way.",
    ),
    terms={
        "Meskarr": (
            "The people of the far north whose year you tell. Their tattoos record their lives"
            " and protect them."
        ),
        "Boundaries": "Where nobody may draw on you, and what else you need to feel at ease.",
        "Teller": "The one whose story it is. The tattoo goes on them, or on their paper.",
        "Season": "One round, with a story from each of you. The game ends with winter.",
    },
)


def advice(state: Year, seat: int) -> Text:
    if seat not in state.boundaries:
        return "Each story leaves a tattoo on its teller. First say where yours may not go."
    if state.turn is None:
        return "The year begins when everyone has stated their boundaries."
    if tattoo := state.open_tattoo:
        return _while_drawing(state, seat, tattoo)
    if seat != state.turn:
        return f"It is {who(state.turn)}’s turn. Listen for something to use in your own."
    if state.phase is Phase.FACTS:
        return "Invent two small, solid facts about the Meskarr."
    return f"Tell of something that befalls the Meskarr this {state.phase.label}. Keep it short."


def _while_drawing(state: Year, seat: int, tattoo: Tattoo) -> Text:
    if seat != tattoo.seat:
        return f"Listen to {who(tattoo.seat)}, and add to the tattoo whatever the story suggests."
    if seat not in state.strokes_by(tattoo):
        return "Go on with your story, and draw at least one stroke of its tattoo."
    if state.may_finish(tattoo):
        return "Tell and draw for as long as you like, then finish your story."
    return "Go on telling. You can finish once someone else has drawn, or all have passed."
