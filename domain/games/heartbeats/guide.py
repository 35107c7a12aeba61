"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import Text, guide, player, who
from domain.games.heartbeats.state import Episode, Phase, Storyline

GUIDE = guide(
    "You are making one episode of a shameless hospital drama. Each of you plays a doctor, and"
    " also another doctor’s patient. On your turn you star in a scene about your patient or your"
    " tangled private life, and a card says whether it goes well.",
    principles=(
        "This is prime-time television. Never let medicine get in the way of drama.",
        "Set the scene first, then let the card steer it. A black card is a gift to an actor.",
        "Agree the details of a relationship with the other player: who left whom, and who still"
        " cares?",
        "Not in the scene? Walk on as your doctor or patient, or be the heart monitor.",
        "Storylines need not finish. That is what next week is for.",
    ),
    terms={
        "Left and right": (
            "The player after you in turn order is on your left, and the one before you on your"
            " right."
        ),
        "Storyline": (
            "You have two: your relationship with the doctor on your left, and your patient,"
            " played by the player on your right."
        ),
        "Red card": "A heart or a diamond. The scene goes your way.",
        "Black card": "A club or a spade. The scene goes badly.",
        "Court card": (
            "A jack, queen or king. It adds a twist or an emergency, and counts for nothing."
        ),
        "Ending a storyline": (
            "Its cards add up. At 10 it ends: well if red is ahead, and in tragedy if black is."
        ),
        "Aftermath": "A scene played after both your storylines have ended.",
    },
)


def advice(state: Episode, seat: int) -> Text:
    if state.phase is Phase.CASTING:
        return _casting(state, seat)
    if state.phase is Phase.NEXT_WEEK:
        if seat in state.previewed:
            return "The credits roll when everyone has given a glimpse of next week."
        return "The episode is over. Give a glimpse of next week’s, or pass."
    assert state.turn is not None
    if not state.scene:
        if seat == state.turn:
            return (
                "You star in this scene. Is it about your patient, or your relationship? Say how"
                " it opens, and a card says how it goes."
            )
        return f"{who(state.turn)} is setting the next scene."
    take = state.takes[-1]
    if seat == take.seat:
        return f"{take.direction} Narrate it with the others, and cut on a good line."
    if seat == state.partner(take.seat, take.storyline):
        part = state.patients[take.seat].name if take.storyline is Storyline.PATIENT else who(seat)
        return f"You are in this scene as {part}. {take.direction}"
    return "This is not your scene. Walk on for a moment, or supply the beeping."


def _casting(state: Episode, seat: int) -> Text:
    left = state.left_of(seat)
    if seat not in state.doctors:
        return (
            f"Make your doctor, and agree with {player(left)} what lies between your two doctors."
        )
    if left not in state.doctors:
        return f"Once {player(left)} has a doctor, you make that doctor’s patient."
    if left not in state.patients:
        return f"You also play a patient of {who(left)}. Decide what has brought you in."
    return "Both your parts are cast. The episode begins when everyone’s are."
