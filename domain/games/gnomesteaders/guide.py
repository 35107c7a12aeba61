"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import Text, guide, who
from domain.games.gnomesteaders.lists import THEMES, result_for
from domain.games.gnomesteaders.state import RELAPSE, SUCCESS, Homestead, Phase

GUIDE = guide(
    "You are gnomes, seven inches tall, whose people have lost their home. They have chosen you"
    " to lead them to a new one. Over three chapters you take turns to invent the homestead’s"
    " troubles and face them, and at the end each of you decides whether to stay.",
    principles=(
        "Think small. A puddle is a lake, a cat is a dragon, and a thimble is a good bucket.",
        "Use each problem to add something to the homestead: a place, a neighbour, a custom.",
        "Choose the season that matches how you act. It changes no odds, but it is what you risk.",
        "Everyone helps to tell what comes of a roll, and the roller has the last word.",
        "Let Stress show in how your gnome behaves, and lean on a friend between chapters.",
    ),
    terms={
        "Problem": "A trouble that lasts until it is solved. A chapter has two for each player.",
        "The die": (
            "Whoever holds it acts. 4 or more solves a problem; otherwise it passes to the next"
            " gnome unsolved."
        ),
        "Season": "A way of going about things. You name one for each roll.",
        "Your own season": "The one most like you. Your first failure with it brings no Stress.",
        "Stress": (
            "What failing does to the season you named, which you then cannot use. Winter brings"
            " despair, spring mania, summer rage and fall fear. With all four you still roll, and"
            " gain no more."
        ),
        "Occupation": (
            "Your trade. Once a chapter it adds 1 to a roll that it suits, after you see the die."
        ),
        "Interlude": "A pause between chapters, with one try at shedding each Stress.",
    },
)


def advice(state: Homestead, seat: int) -> Text:
    if state.phase is Phase.SETUP:
        if seat in state.gnomes:
            return "Your gnome is ready. The story begins when the others are."
        return "Make your gnome, with a trade of their own and the season that is most like them."
    if state.phase is Phase.INTERLUDE:
        return _in_interlude(state, seat)
    if state.phase is Phase.FAREWELLS:
        if seat == state.turn:
            return "The homestead stands. Say whether your gnome stays or moves on, and why."
        return "Tell the homestead’s ending together, as each gnome says whether they stay."
    assert state.turn is not None
    if seat != state.turn:
        if state.roll:
            return f"Add to what comes of the roll. {who(state.turn)} has the last word."
        return f"{who(state.turn)} holds the die. Chip in with ideas, or with what your gnome does."
    if state.problem is None:
        return f"Invent the homestead’s next problem, which you then face. {THEMES[state.chapter]}"
    if state.roll is None:
        return (
            f"Say how you tackle the problem, name the season that fits, and roll for {SUCCESS} or"
            " more."
        )
    if state.roll.total + 1 == SUCCESS and seat not in state.boosted:
        return (
            "You are 1 short. If the task suits your trade, add 1 now. Then tell what comes of it."
        )
    return f"Your roll means {result_for(state.roll.total, 'you')}. Tell what happens."


def _in_interlude(state: Homestead, seat: int) -> Text:
    if any(each.companion == seat and each.die != RELAPSE for each in state.recoveries.values()):
        return "A friend needs you. Tell how you help, and their Stress is gone."
    if recovery := state.recoveries.get(seat):
        if recovery.die == RELAPSE:
            return "It has only got worse. Choose another season to lose."
        return f"You will get through this with help from {who(recovery.companion)}."
    if state.tries.get(seat):
        return "There is a lull. Play a quiet scene about a Stress, to try to win its season back."
    return "There is a lull while the others mend. One of them may call on you for help."
