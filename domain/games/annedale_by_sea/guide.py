"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import Text, guide, who
from domain.games.annedale_by_sea.state import Annedale, Phase

GUIDE = guide(
    "Two friends grew up in a small seaside town. Marnie stayed, and Ridley has just left for the"
    " Big City. You each play one, and write letters in turn for as long as you both like,"
    " finding out what they can and cannot say to each other.",
    principles=(
        "Let your three secret words shape each letter, without ever naming them.",
        "You may lie, and leave things out. Write around the forbidden topics.",
        "Answer something from the last letter, and add some news of your own.",
        "Tuck things in: a map, a song, something found on the road.",
        "There is no hurry, and a correspondence that fades away is a true ending too.",
    ),
    terms={
        "Three words": (
            "Two that are always true of your character, and one that never is. They are shown at"
            " the end."
        ),
        "Forbidden topic": (
            "Something that no letter may speak of. Either of you can add one at any time."
        ),
        "Prompt": "A card drawn for ideas. Its rank is something that happened to you.",
        "Suits": (
            "Hearts recall your friend, diamonds bring in someone else, clubs rankle, and spades"
            " were a dream."
        ),
        "Oma": "The person whom Marnie lives with. The name means grandmother.",
        "Deadname": "The name that a trans person was given, and no longer uses.",
        "Last letter": (
            "What each of you writes after agreeing to end. It never gives the real reason."
        ),
    },
)


def advice(state: Annedale, seat: int) -> Text:
    match state.phase:
        case Phase.CHARACTERS if seat in state.writers:
            return "Keep your three words to yourself. Your friend is choosing theirs."
        case Phase.CHARACTERS:
            return "Be Marnie, who stayed by the sea, or Ridley, who left. Pick three secret words."
        case Phase.TOPICS:
            return "Four topics are forbidden. Agree on one to allow, and on who writes first."
        case Phase.QUESTIONS if seat in state.yet_to_answer:
            return (
                "Answer your friend’s three questions. You are making up the past that you share."
            )
        case Phase.QUESTIONS:
            return "The letters begin once your friend has answered too."
        case Phase.LETTERS if seat == state.turn:
            return (
                f"Write to {who(state.left_of(seat))}, as someone who is"
                f" {state.writers[seat].nature.label}. If nothing comes, draw a card."
            )
        case Phase.PARTING if seat == state.turn:
            return "Write your last letter. Whatever the true reason for stopping, leave it out."
        case Phase.LETTERS | Phase.PARTING:
            return f"It is for {who(state.left_of(seat))} to write. Wait for the post."
