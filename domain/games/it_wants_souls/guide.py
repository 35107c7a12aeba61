"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import Text, everyone, guide, who
from domain.games.it_wants_souls.state import Household, Phase

GUIDE = guide(
    "A family has moved into a house where something waits. One player is secretly that thing, the"
    " Outsider, and wants a soul. The rest are the Family, and try to gather the strength to face"
    " it.",
    principles=(
        "Make the Family worth saving. Small habits and kindnesses give the horror something to"
        " spoil.",
        "As the Outsider, listen first. Build each Terror out of what they love and fear.",
        "Let a scene breathe before the Terror comes. Dread needs a little ordinary life.",
        "Every scene is played for a die in the last roll, so watch both sides’ counts.",
    ),
    terms={
        "Outsider": "The thing in the house. Its player poses as one of the Family until the first"
        " Terror, and from then on plays only the haunting.",
        "Terror": "The Outsider breaking into a scene. It rolls one die, or two if it preys on a"
        " fear or weakness. Whoever faces it rolls one.",
        "Strength": "One of your two good qualities. It adds 1 to your roll when it helps.",
        "Stand": "Beating a Terror’s roll. The Family then keeps that scene’s card or, if it was"
        " searching the house, discovers one of the Outsider’s.",
        "Scene card": "A sentence about how the Family tried to cope. It is worth a die to the"
        " Family, or to the Outsider if a Terror crosses it out.",
        "The Outsider’s cards": "Its four secrets. Each is a die for the Outsider while face down,"
        " and for the Family once discovered.",
        "Confrontation": "The last roll, after each of the Family has had a scene. The higher sum"
        " wins.",
    },
)

# Only the Outsider can end the first night, and to say that it is missing would unmask it.
_IF_IT_STALLS = "If anyone has left or is overdue, have the host put a bot in their seat."


def advice(state: Household, seat: int) -> Text:
    if state.phase is Phase.CHARACTERS:
        if seat in state.characters:
            return (
                "The others are still making their characters. Keep your secret role to yourself."
            )
        return (
            "Make a member of the Family, whichever role you were dealt. Fit in with any already"
            " made."
        )
    if state.outsider is None:
        return _on_the_first_night(state, seat)
    return _for_the_outsider(state) if seat == state.outsider else _for_the_family(state, seat)


def _on_the_first_night(state: Household, seat: int) -> Text:
    if state.house is None:
        return "You have just moved in. Anyone may describe the house."
    if seat in state.yet_to_show:
        return (
            "It is your first night here. Show a habit, something you love in the others, or a"
            " trouble that came with you."
        )
    if state.yet_to_show:
        return (
            f"The evening waits for {everyone(state.yet_to_show)} to settle in. Narrate meanwhile,"
            f" if you like. {_IF_IT_STALLS}"
        )
    if state.allegiances[seat].is_outsider:
        return (
            "You have heard them all. Make Terror when it will hurt most, or play the evening on"
            " as one of them."
        )
    return (
        "Play the evening on until the Outsider shows itself: nobody else can end the night."
        f" {_IF_IT_STALLS}"
    )


def _for_the_outsider(state: Household) -> Text:
    if state.terror:
        if state.terror.is_described:
            return "The Family must face your Terror. You may add to the horror meanwhile."
        return f"The die says: {state.terror.kind.label}. Describe it."
    if state.episode:
        return (
            "Listen in silence, then break in with a Terror. Preying on a fear or weakness rolls"
            " two dice."
        )
    if state.phase is Phase.LIVING:
        return "Keep silent while the Family chooses its next scene."
    if state.showdown is None:
        return "The Family is about to turn on you. One roll will settle it."
    if state.showdown.family_won:
        return "You have lost. The Family tells how it gets free."
    return "You have won. Tell how you take the soul that you wanted."


def _for_the_family(state: Household, seat: int) -> Text:
    if terror := state.terror:
        if not terror.is_described:
            return "A Terror is coming. The Outsider is about to describe it."
        if terror.target is None:
            return "Terror has come for the Family. Any one of you may face it."
        if terror.target == seat:
            return "Terror has come for you. Say how you face it."
        return f"Terror has come for {who(terror.target)}. Narrate what you see and do."
    if state.episode:
        return "Narrate what your character says and does, until the Outsider breaks in."
    if state.turn == seat:
        return (
            "This is your one scene. Build the Family up, or search the house for one of the"
            " Outsider’s secrets."
        )
    if state.turn is not None:
        return f"{who(state.turn)} is choosing what the next scene is about."
    if state.showdown is None:
        return "It is time to face the Outsider together. Any of you may begin."
    if state.showdown.family_won:
        return "You have won. Any of you may tell how the Family gets free."
    return "You have lost. The Outsider tells whose soul it takes."
