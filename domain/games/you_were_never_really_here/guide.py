"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import Text, guide, who
from domain.games.you_were_never_really_here.lists import FOR_THE_GHOST
from domain.games.you_were_never_really_here.state import Haunting, Phase

GUIDE = guide(
    "Long ago someone died and nobody noticed, and now their longing haunts you all. You play"
    " strange scenes to learn what happened. One of you is that Ghost, but nobody knows who until"
    " the end: it is whoever has the fewest ties to the others.",
    principles=(
        "Keep it eerie and dreamlike. You need not explain a thing in order to put it in a scene.",
        "There is no hidden solution. Invent places, people and objects, and follow whichever"
        " grips the table.",
        "Let every scene move the mystery on, by answering the question in its prompt.",
        "Being the Ghost is not losing. Tie and cut strings as the story asks, and see who is"
        " left alone.",
    ),
    terms={
        "The Haunted": "Your characters.",
        "The Ghost": (
            "The one of you who died. After the sixteenth scene, it proves to be whoever has the"
            " fewest strings. Until then it is a faceless presence that anyone may describe."
        ),
        "String": "A tie between two of the Haunted. Good and bad ties count alike.",
        "Clue": "A lead pinned up after a scene. It scores nothing, but helps to explain the"
        " death.",
        "Prompt": "A strange happening and a question about it. Each is played once.",
        "Leader": "The player whose turn it is to open and end a scene.",
        "Cast": "The characters in a scene. Afterwards, strings are tied and cut only among them.",
    },
)


def advice(state: Haunting, seat: int) -> Text:
    if state.phase is Phase.HAUNTED:
        if seat in state.characters:
            return "You are ready. When the others are, each of you ties a first string."
        return "Make an ordinary person to whom strange things have begun to happen."
    if state.phase is Phase.FIRST_STRINGS:
        if seat == state.turn:
            return "Tie a string from yourself to one of the others, and say how you know them."
        return "In turn, each of you ties a string to someone. A string is a relationship."
    if state.turn is not None:
        return _on_turn(state) if seat == state.turn else _off_turn(state, who(state.turn))
    if state.open_revelation is None:
        return "The haunting is over. Each of you tells how the Haunted have changed."
    if state.open_revelation in FOR_THE_GHOST:
        if state.is_ghost(seat):
            return "You are the Ghost, and it is your turn to answer. Tell what really happened."
        return "Now the Ghost tells what really happened."
    if state.is_ghost(seat):
        return "You are the Ghost. The others say how they think you died, and then you answer."
    return "The Ghost is known. Piece the clues together, and one of you answers for all."


def _on_turn(state: Haunting) -> Text:
    if state.cast:
        return (
            "Make one change to the web after that scene. Whoever ends with the fewest strings is"
            " the Ghost."
        )
    if state.prompt is None:
        return "You lead the next scene. Pick a strange happening for it, or roll for one."
    if state.scene is None:
        return "Choose who is there, including someone tied to you, and say where you all are."
    return "Play the scene with the others. End it once its question has an answer."


def _off_turn(state: Haunting, name: Text) -> Text:
    if state.cast:
        return f"Each of you makes one change to the web after a scene. {name} is next."
    if state.scene is None:
        return f"{name} is setting up the next scene."
    return (
        f"Write what your character does if they are there, or add something uncanny. {name} ends"
        " the scene."
    )
