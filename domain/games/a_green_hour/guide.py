"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import Text, guide
from domain.games.a_green_hour.state import Phase, Wedding

GUIDE = guide(
    "The land is dying, and the temple has arranged your marriage to save it: by dawn the two of"
    " you will become one god. You both agreed to this gladly, and you have only just met. Spend"
    " your last human hour together, and learn whether you go through with it.",
    principles=(
        "Both Scions chose this match freely. If that premise sits badly with either player, play"
        " something else.",
        "Be curious and tender. Small human things matter most, since you are about to lose them.",
        "Decide the big answers together, as players. Then one of you writes them down.",
        "Let your temptation and your families’ feud into the talk, so that staying is a real"
        " choice.",
        "Nobody wins. Running away is as good an ending as staying.",
    ),
    terms={
        "Scion": "Your character, the heir of an old family that tends part of the land.",
        "Mantle": (
            "A power of nature that you put on tonight and bring into your godhood, such as rain"
            " or roots. It is rolled for you, and is for describing: it changes no numbers."
        ),
        "Honorable": (
            "Your pull toward duty, the temple and your betrothed. It starts at 3, or at the"
            " higher of two dice if both show 4 or more. At 9 or more, your union bears a boon."
        ),
        "Impious": (
            "Your pull toward anger, doubt and flight. It starts at 3, or at the lower of two dice"
            " if both show 2 or less. At 9 or more, you may deny your fate."
        ),
        "Reckoning": (
            "After each of the first two parts, both your scores rise by the higher of two dice."
            " The third part tells what came of it."
        ),
        "Boon": "Something beautiful and unlooked-for, born of you both, that heals the land.",
        "Denying your fate": "Running from the temple. It frees you both, and dooms the land.",
    },
)


def advice(state: Wedding, seat: int) -> Text:
    if state.phase is Phase.SETUP:
        if seat not in state.scions:
            return (
                "Make your Scion. Dice then give you a mantle and two scores, shown on your sheet."
            )
        if state.god is None:
            return "Agree on an old god whom your temple serves. One of you writes it down."
        return "You are ready, and your betrothed is on the way to the bower."
    if state.owes_boon:
        return "Honorable has reached 9, so your union bears a boon. Agree what it is."
    if seat in state.wavering:
        return (
            "Your Impious has reached 9, so you may run. That frees you both, and dooms the land."
        )
    if state.wavering:
        return (
            "Your betrothed could still run, and is deciding for you both. You may speak to them."
        )
    return _in_part(state, seat)


def _in_part(state: Wedding, seat: int) -> Text:
    if seat not in state.meetings:
        return (
            "You see your betrothed for the first time. Tell of your family, and what strikes you."
        )
    if len(state.meetings) < state.seats:
        return "Your betrothed is describing their first sight of you."
    if state.is_choosing_road:
        return "You stay human, and must flee. You go together only if you both choose to."
    if state.prompt and state.part == 2:
        return (
            "You are becoming one god, in a rite of four seasons. Agree on each answer, and weave"
            " in your mantles."
        )
    if state.prompt:
        return "Now tell where your choice leads. Agree on each answer, and one of you writes it."
    if seat in state.finished:
        return "You are ready to move on. The part ends when your betrothed is too."
    if state.part == 1:
        return (
            "This is your last talk as humans. Write what you say and do, and finish the part"
            " when it feels complete."
        )
    return "Add anything that you still want to say, and then finish the part."
