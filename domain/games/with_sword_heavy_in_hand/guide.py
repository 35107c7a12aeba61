"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import Text, guide
from domain.games.with_sword_heavy_in_hand.state import LETTERS, Journey, Phase

GUIDE = guide(
    "You and another warrior were once unbeatable together, until something parted you. Now they"
    " mean to do great harm, and you are sent to stop them. On the way you write them six letters,"
    " and at the end you choose whether to strike.",
    principles=(
        "Write to your companion, as “you”. A few sentences make a letter.",
        "Invent the past as you go: each memory is only a seed.",
        "Leave the last choice open. Let the letters bring you to it.",
    ),
    terms={
        "Companion": "The one who fought beside you, and whom you must now stop.",
        "Place": "One of six stops on your road. You pass through each once.",
        "Memory": "The kind of moment from your shared past that a place brings back.",
    },
)


def advice(state: Journey, seat: int) -> Text:
    them = state.companion.name if state.companion else "your companion"
    match state.phase:
        case Phase.WARRIOR:
            return (
                "You are a warrior, sent to stop someone you once fought beside. Say who you are."
            )
        case Phase.COMPANION:
            return "Now describe the one whom you must stop, by the blade if it comes to that."
        case Phase.ROAD:
            return (
                f"Go on to stop {len(state.stops) + 1} of {LETTERS}. Pick a place and the memory"
                " that it stirs, or let the die pick."
            )
        case Phase.LETTER:
            return f"Choose two questions, and answer them in a short letter to {them}."
        case Phase.MEETING:
            return f"The road has run out, and {them} is waiting. Tell of the meeting."
        case Phase.CHOICE:
            return f"Choose whether to raise your sword against {them}. Either way, the story ends."
