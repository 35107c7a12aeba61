"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import GAME_MASTER, Text, guide, who
from domain.games.agony_of_elves.lists import UNDOINGS, Place
from domain.games.agony_of_elves.state import BREAKING_POINT, Phase, Quest

GUIDE = guide(
    "The elves left this world long ago. A few of you are sent back to fetch the lost Heart of"
    " the Sun, and the sorrow of a land where things die begins at once to wear you down. One"
    " person is the Facilitator, who describes the world and its dangers.",
    principles=(
        "The real question is what your elf can bear. Accepting a loss costs no Grief, and"
        " refusing it does.",
        "Follow your Desire, even where it pulls against the quest.",
        "Say what you do first. Roll only when the outcome is in doubt.",
        "Let your Downfall show in small ways before it comes.",
        "Facilitator: each Trouble is only a name. Decide what it is here, and aim it at"
        " someone’s Desire.",
        "Facilitator: offer changes that hurt enough to tempt a refusal.",
    ),
    terms={
        "Heart of the Sun": (
            "What you came for. No roll wins it: the Facilitator grants it in the fifth scene or"
            " the sixth, if your deeds have earned it."
        ),
        "Twilight Isles": "Where the elves now live for ever. Home.",
        "Moon Mother": "The elves’ goddess.",
        "Keeper": "The elf who carries the vessel for the Heart. Every company has exactly one.",
        "Test": (
            "One die plus strength, reason or resilience. On 6 or more, you do what you tried at"
            " no cost."
        ),
        "Change": (
            "What a miss does to you. It is a new stat, fact or feeling, the loss of your item, or"
            " death. Most hurt, but a hard lesson may raise a stat."
        ),
        "Grief": (
            "You take a point for refusing a change, or for missing a test against Grief. It"
            " never fades."
        ),
        "Broken": (
            "An elf with 3 Grief. They act out their Downfall, turn mortal, and can never go home."
        ),
        "Downfall": "The particular way in which you will fail the others, if you are Broken.",
        "Trouble": (
            "The threat rolled for each scene after the first. It is only a name, until the"
            " Facilitator says what it is."
        ),
    },
)


def advice(state: Quest, seat: int) -> Text:
    if seat == GAME_MASTER:
        return _for_facilitator(state, seat)
    if seat not in state.elves:
        return "Make your elf. One of the company must be the Keeper, who will carry the Heart."
    if state.phase is Phase.SETUP:
        return "Your elf is ready. The boat lands when the others are."
    if state.phase is Phase.INTRODUCTIONS:
        if seat in state.introduced:
            return "Talk by the fire while the others introduce themselves."
        return "You have landed by night, and lit a fire. Introduce your elf."
    if state.owing_downfall == seat:
        return f"You are Broken. Tell how you come {UNDOINGS[state.elves[seat].downfall]}."
    if state.miss and state.miss.seat == seat and state.miss.change and seat in state.unbroken:
        change, left = (
            state.miss.change.describe(state.elves[seat]),
            BREAKING_POINT - state.grief(seat).value,
        )
        return (
            f"Accept this change, or refuse it for 1 Grief ({left} more will Break you): {change}."
        )
    if state.miss or state.owing_downfall is not None:
        return _held_up(state, seat)
    if seat not in state.living:
        return "Your elf is dead. You may still add to the story, as a memory or a passer-by."
    return (
        "Write what your elf does here. When it might not work, roll a test to find out. The"
        " Facilitator grants the Heart for what you achieve."
    )


def _for_facilitator(state: Quest, seat: int) -> Text:
    if state.phase is not Phase.QUEST:
        return (
            "You will guide the elves through six scenes. First they make and introduce themselves."
        )
    if state.miss and state.miss.change is None:
        return (
            f"{who(state.miss.seat)} missed. Say whether it works anyway, and pick what it costs"
            " them."
        )
    if state.miss or state.owing_downfall is not None:
        return _held_up(state, seat)
    if not state.troubles:
        return "Let the elves talk by the fire. When they are done, move on to the village."
    onward = {
        Place.CRYPT: "Grant the Heart if they earn it, or move on.",
        Place.WRATH: "This is the last scene: grant the Heart, or end without it.",
    }.get(state.place, "Move on when it is played out.")
    return f"Bring {state.troubles[-1].label} to life, and call for tests. {onward}"


def _held_up(state: Quest, seat: int) -> Text:
    if state.miss is None:
        return "An elf is Broken. Nothing else happens until their Downfall is told."
    if state.miss.change is None:
        return "The test was missed. The Facilitator is deciding what that costs."
    if state.miss.seat == seat:
        return "You are Broken, and have no Grief left to pay with. You must accept the change."
    return f"{who(state.miss.seat)} must answer the change before the story goes on."
