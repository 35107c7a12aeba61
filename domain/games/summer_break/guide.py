"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import Text, guide, who
from domain.games.summer_break.state import Phase, Summer

GUIDE = guide(
    "It is the last summer before high school. You and your friends have a Fort where no grown-up"
    " may go, and a monster is coming to flatten it. Beat the monster and you stay kids for"
    " another year. You win or lose together.",
    principles=(
        "Fight as a kid would, with water balloons, dares and things from the shed.",
        "Find a way to use your best talent, and tell how it fits.",
        "Weapons take 5 Fort Points, but win many turns. Spend the rest on hit points: one bad"
        " turn can cost 5 of them.",
        "A hit takes 2 HP and a repair gives back 1, so mend the Fort only when it is about to"
        " fall.",
        "When you speak for the Danger, let it sound a little like growing up.",
    ),
    terms={
        "Talent": "Think, Feel or Do. On your turn, pick one and add its points to your die.",
        "Fort Points": "What you spend on the Fort. You have 6, and 1 more for each kid.",
        "HP": "Hit points. The game ends when the Fort or the Danger has none left.",
        "Danger": "The monster, picked by a die. It rolls one die and adds the number of kids.",
        "Special": (
            "The Danger’s extra trick. It goes off whenever its die shows 6, even if you win."
        ),
        "Weapons": "2 more on your roll, though that win cannot be spent on a repair.",
        "Alarm": "Once a game, a kid may act before the Danger does.",
    },
)


def advice(state: Summer, seat: int) -> Text:
    if seat not in state.kids:
        return "Make your kid. A high talent wins more rolls, and you choose which one to use."
    if state.phase is Phase.KIDS:
        return "Your kid is ready. The Fort comes next, when everyone is here."
    if state.phase is Phase.FORT:
        if state.ballots:
            return "A Fort has been proposed. It is built if everyone says yes."
        return f"Anyone may design the Fort, with {state.points} points. Weigh weapons against HP."
    if seat == state.narrator and not state.danger_acted:
        return f"Speak for {state.foe.label}. Tell how it attacks {who(state.defender)}."
    if seat != state.defender:
        return f"It is {who(state.defender)}’s turn to defend the Fort. Cheer them on."
    if state.contest:
        return f"You won. Deal 2 damage to {state.foe.label}, or give the Fort back 1 HP."
    if state.danger_acted:
        return f"Pick a talent and fight back. You must beat its roll of one die + {state.seats}."
    return f"You are up next. Wait to hear what {state.foe.label} does."
