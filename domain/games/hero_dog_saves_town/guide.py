"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import Text, guide
from domain.games.hero_dog_saves_town.state import HeroDog, Phase

GUIDE = guide(
    "You write a television show about a heroic dog. The dog is also your director and your boss,"
    " and one of you plays it. Pitch ideas until the dog has approved a whole episode. Then it"
    " fires one of you.",
    principles=(
        "Writers: pitch fast, and build on what is already on the board.",
        "The hero is an ordinary dog. It has no magic, speech or thumbs, and saves the day anyway.",
        "Dog: use no human words. Wag, growl, yawn or wander off.",
        "Dog: like what a dog would like. You never owe anyone a reason.",
        "If you share a room, ask before any petting or nuzzling.",
    ),
    terms={
        "The dog": "The star, and the only one who can accept or reject an idea.",
        "Pitch": "A writer’s answer to one question, in words or a drawing.",
        "The board": "Seven questions that make an episode. They may be answered in any order.",
        "Fired": "What happens to one writer at the end. They get to be the dog next time.",
    },
)


def advice(state: HeroDog, seat: int) -> Text:
    is_dog = seat == state.dog
    match state.phase:
        case Phase.PITCHING if is_dog and state.pending:
            return "You are the dog. Accept or reject a pitch, and show how you feel without words."
        case Phase.PITCHING if is_dog:
            return "You are the dog, and the boss. Be a dog until the writers bring you an idea."
        case Phase.PITCHING:
            return "Pitch an answer to an open question on the board. Only the dog can approve it."
        case Phase.EPISODE if is_dog:
            return "You have approved every part. Settle down, and hear the whole episode."
        case Phase.EPISODE:
            return "The board is full. Any one writer now tells the dog the whole episode."
        case Phase.FIRING if is_dog:
            return "Fire one writer. Any reason will do, and so will none."
        case Phase.FIRING:
            return "The dog is deciding whom to fire. Try to look like someone with biscuits."
