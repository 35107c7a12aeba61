"""What a newcomer is told: before the game, and at each moment of it."""

from collections.abc import Iterable

from domain.core import Text, guide
from domain.games.to_the_bitter_end.state import FEWEST_ACTIONS, Feud, Phase

GUIDE = guide(
    "You are two rivals, in any setting you like: swordfighters, chefs, racing drivers. Over"
    " three battles each of you takes away what the other holds dear. Then one last battle"
    " settles it, and the winner decides the loser’s fate.",
    principles=(
        "Only the characters are enemies. As players, swap ideas and set each other up for great"
        " moments.",
        "Agree first how dark this may get. A school rivalry can stay light; a blood feud need"
        " not.",
        "Choose Cores that it will hurt to lose. The pain is what drives the feud.",
        "Actions have no dice and no winner. Describe boldly, and leave your rival something to"
        " answer.",
        "After each battle, talk as yourselves about what is working. Anything can be taken back.",
    ),
    terms={
        "Core": (
            "One of four things that your character holds dear: a cherished place, a treasure, an"
            " idol and a confidant."
        ),
        "Idol": "The person whose respect your character is trying to earn.",
        "Confidant": "The person whom your character trusts.",
        "Ability": (
            "Something that you are good at. You start with two and gain one a battle. They"
            " colour the story, and add nothing to a roll."
        ),
        "Strike": (
            "Going after one of your rival’s Cores. It always works, and a die says how: damaged,"
            " stolen or destroyed."
        ),
        "Mark": "What a battle leaves you with, such as a scar or a memory.",
        "Throw": "Rock, paper or scissors, chosen in secret. It decides the Final Battle.",
    },
)


def advice(state: Feud, seat: int) -> Text:
    if state.ballots and state.phase is not Phase.FINAL_BATTLE:
        return "There is a proposal on the table. It stands only if you both want it."
    if state.phase is Phase.SETTING:
        return "Talk over who these rivals are and how dark it may get. Either of you proposes it."
    if state.phase is Phase.BATTLEFIELD:
        return (
            "You each have one Core left. Agree where it ends, and why that place matters to you"
            " both."
        )
    if state.phase is Phase.FATE:
        if seat == state.winner:
            return (
                "You have won. Tell how, decide your rival’s fate, and say whether it was worth it."
            )
        return "You have lost, and your fate is in your rival’s hands. You may have a last word."
    if state.phase in _STEPS:
        is_done = seat in _done(state)
        return (
            "You have done your part. It is your rival’s move." if is_done else _STEPS[state.phase]
        )
    return _fighting(state, seat)


_STEPS = {
    Phase.RIVALS: (
        "Make your character, with four things that they hold dear. Your rival will take three."
    ),
    Phase.STRIKES: (
        "Before you meet, you hurt your rival. Pick one of the things that they hold dear."
    ),
    Phase.ARRIVALS: (
        "Say which of your abilities let you do that to them, and how you come to the battle."
    ),
    Phase.PARTING: (
        "The battle is over. Say what mark it leaves on you, and which new ability grows from it."
    ),
    Phase.CHECK_IN: (
        "Step out of character. Say what you liked and what you did not, and go on when ready."
    ),
}


def _done(state: Feud) -> Iterable[int]:
    if state.phase is Phase.RIVALS:
        return state.names
    return {
        Phase.STRIKES: state.battle.struck,
        Phase.ARRIVALS: state.battle.arrived,
        Phase.PARTING: state.battle.parted,
        Phase.CHECK_IN: state.battle.checked_in,
    }[state.phase]


def _fighting(state: Feud, seat: int) -> Text:
    if state.turn is None:
        return "The throws were the same. Both throw again."
    acts = (
        "Describe your next move against your rival."
        if seat == state.turn
        else "Your rival moves next."
    )
    if state.battle.actions < FEWEST_ACTIONS:
        return f"{acts} There are no dice here: make it dramatic."
    if state.phase is Phase.ACTIONS:
        return f"{acts} You may also end this battle by parting ways."
    return f"{acts} When the fight is at its height, throw rock, paper or scissors to settle it."
