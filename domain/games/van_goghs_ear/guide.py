"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import Text, everyone, guide, who
from domain.games.van_goghs_ear.state import Exchange, Phase

GUIDE = guide(
    "You are friends, relatives or lovers who give each other presents. Each gift should be"
    " perfect for them and ruinous for you. You give two and get two, and then see whether anyone"
    " is better off.",
    principles=(
        "Start from what they love, and from what your character could lay hands on here.",
        "Make the cost far too high, and be brave about it.",
        "The best irony ruins something: sell your piano to pay for their gift, just after being"
        " given sheet music.",
        "Receive every present with heartfelt thanks, however useless it has become.",
    ),
    terms={
        "Role": "What your character does. It suggests what they have to give.",
        "Defining trait": "The first thing that anyone notices about them.",
        "Love": "What delights them. Aim your gifts at it.",
        "Prized possession": "What they could least bear to lose, and so probably will.",
        "Neighbour": "The player before or after you in turn order. You give one present to each.",
        "Connection": "What two neighbours are to each other.",
        "Passing on": "Giving away a present that you were given.",
    },
)


def advice(state: Exchange, seat: int) -> Text:
    match state.phase:
        case Phase.SETTING if state.ballots:
            return "A time and place has been suggested. It needs everyone’s yes."
        case Phase.SETTING:
            return "Anyone may suggest a time and place. Draw a card if you want an idea."
        case Phase.CHARACTERS if seat not in state.characters:
            return (
                "Make someone who belongs in this setting. Pick from the lists, or invent your own."
            )
        case Phase.CONNECTIONS if strangers := state.strangers_beside(seat):
            return (
                f"Settle what you are to {everyone(strangers)}, and why you would give up so much."
            )
        case Phase.GIVING if state.turn is not None:
            return _while_giving(state, seat, state.turn)
        case Phase.REFLECTION if seat not in state.verdicts:
            return (
                "All the presents are given. Say who came out ahead, if anyone, and who gave up"
                " most."
            )
    return "You have done your part. The others are still writing."


def _while_giving(state: Exchange, seat: int, giver: int) -> Text:
    receiver = state.receiver_from(giver)
    if seat == giver:
        return f"Give {who(receiver)} the perfect present, and tell what it has cost you."
    if seat == receiver:
        return f"{who(giver)} has something for you. Get ready to be grateful."
    return f"{who(giver)} is giving to {who(receiver)}. Think what you could sacrifice."
