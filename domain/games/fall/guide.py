"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import Text, guide, player, who
from domain.games.fall.state import SETTING, Fall, Phase
from domain.mechanics import story

GUIDE = guide(
    "You each play someone who wants something badly and is losing their grip. Nobody wins: you"
    " play scenes together to learn who catches hold in time, and who goes all the way down.",
    principles=(
        "In each scene, notice who stands to be hurt most, and steer the talk toward them.",
        "Bring back people, places and things from earlier scenes before you invent new ones.",
        "Say the first thing you think of. Plain, quiet moments make the loud ones land.",
        "Not in the scene? Speak for a minor character, or add the weather, the light, a noise.",
        "Call when a deed matters and might go wrong. Answer a minor character in the story, since"
        " only the players’ characters can be called.",
    ),
    terms={
        "Desire": "What your character longs for, behind everything that they do.",
        "Want": "Something that they need from another person, such as trust or an apology, and"
        " are not getting. You may change it whenever you like.",
        "Call": "Another player doubts that your character pulls something off. You answer with a"
        " card.",
        "Approach": "How you go about a thing. Each suit is one: unless your table renamed them,"
        " clubs are force, hearts compassion, spades guile and diamonds candour.",
        "Favours you": "A card that can win a call. Black cards do from ace up to your number, and"
        " red cards from your number up to ten.",
        "Desperation": "Each jack, queen or king that you draw is one point. Three is the end.",
        "Rock bottom": "Your third point of desperation. You tell your character’s fate, and play"
        " on as minor characters.",
        "Recovery": "When you open up to someone in a scene, another player may take away a point"
        " of your desperation.",
    },
)


def advice(state: Fall, seat: int) -> Text:
    if state.phase is Phase.SETUP:
        return _in_setup(state, seat)
    if state.held_up_by == seat:
        return _owed(state, seat)
    if state.held_up_by is not None:
        return f"It is up to {who(state.held_up_by)} now. You may add to the scene meanwhile."
    if state.ballots:
        return "There is a proposal on the table, and it needs everyone’s yes."
    if state.scene:
        return _in_scene(state, seat)
    if state.turn == seat:
        return "All agree to your scene. Choose who is in it, and say where it is and how it feels."
    if state.turn is not None:
        return f"{player(state.turn)} is about to open the next scene."
    return "Anyone may propose a scene. A good one brings a character to someone they need."


def _in_setup(state: Fall, seat: int) -> Text:
    if seat not in story.answered(state, SETTING):
        return (
            "Begin with where and when this happens. Add one fact, building on any already given."
        )
    if seat not in state.characters:
        return "Make someone who lives there, and who longs for something that they may never get."
    if state.wants_owed(seat):
        return (
            "As each other character appears, decide how yours knows them, and say what yours"
            " needs from them and is not getting."
        )
    return "You are ready. Two cards each are dealt when everyone else is."


def _owed(state: Fall, seat: int) -> Text:
    if state.owing_fate == seat:
        return "That was your third court card. Tell how your character’s story ends."
    if state.choosing == seat:
        return "Keep one of the two cards that you drew. One that favours you can win a later call."
    if any(map(state.characters[seat].favours, state.deck.hand(seat))):
        return (
            "You are called. Play a card that favours you to get your way, or discard one and tell"
            " what goes wrong."
        )
    return (
        "You are called, and neither of your cards favours you. Discard one, and tell what goes"
        " wrong."
    )


def _in_scene(state: Fall, seat: int) -> Text:
    assert state.scene
    if seat in state.scene.cast and seat in state.standing:
        return (
            "Write what your character says and does: it comes true unless someone calls it. Call"
            " another character when you doubt that they would get their way."
        )
    return (
        "Your character is not in this scene. Speak for a minor character, add atmosphere, or call"
        " someone whose deed might go wrong."
    )
