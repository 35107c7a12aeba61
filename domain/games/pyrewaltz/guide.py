"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import Text, guide, who
from domain.games.pyrewaltz.state import Duel, Phase

GUIDE = guide(
    "You are two ace pilots on opposite sides of a war, with a history between you. In another"
    " life you might have been friends. You fight in giant Mechs, then in Armour, then with bare"
    " hands, until only one is left standing.",
    principles=(
        "The dice decide who wins. Your part is to make each blow say something about the two of"
        " you.",
        "Invent your shared past as you fight: where you met, what you promised, who left.",
        "Be hot-blooded. Shout your beliefs, strike the pose, and mean every word.",
        "Answer the seven one-word questions as yourself. They become your Mech’s name and its"
        " finishing move.",
        "Check that you are both happy with each other’s answers before you begin.",
    ),
    terms={
        "Kindler": "The person who first lit your pilot’s fighting spirit.",
        "Phase": (
            "What you have left to fight in. A Mech rolls an eight-sided die, Armour a six, and a"
            " Human a four."
        ),
        "Success": "The high faces of your die. Win a round with one, and you gain another.",
        "Failure": "The low faces of your die. Lose a round with one, and you gain another.",
        "Hesitation": (
            "The faces in between. Success beats it, and it beats Failure. Ties wear it away."
        ),
        "Tension": (
            "You have no Hesitation left, and a memory comes back."
            " Success and Failure now take faces from each other."
        ),
        "Shift": (
            "With no Success left, or no Failure left to your rival, you lose the encounter and"
            " drop a phase. A Human who must shift dies."
        ),
        "Finishing move": (
            "The words that you cry as your rival shifts. It gets longer as you lose phases."
        ),
    },
)


def advice(state: Duel, seat: int) -> Text:
    if state.phase is Phase.PILOTS:
        return _making_pilots(state, seat)
    if state.phase is Phase.EPILOGUE:
        if seat in state.owing_epilogue:
            return "The duel is over. Tell what it leaves behind, even if your pilot died."
        return "You have had your last word. Your rival has yet to give theirs."
    rival = who(state.rival(seat))
    if state.phase is Phase.BETWEEN_ENCOUNTERS:
        if seat == state.turn:
            return f"You and {rival} have met before. Say where and when you face each other now."
        return f"{rival} is choosing where you meet. Think of what is unsettled between you."
    if state.exchange:
        if state.exchange.seat == seat:
            return "You took that round. Tell how, and put something of your shared past in it."
        return f"{rival} took that round, and tells how. You may answer with a quip."
    if state.owes_memory(seat):
        return "You have no Hesitation left. In the thick of the fight, a memory comes back."
    if state.remembering:
        return f"{rival} is in Tension, and remembers something. Listen."
    return "Either of you rolls the next round. Trade words first, if you have any."


def _making_pilots(state: Duel, seat: int) -> Text:
    if seat not in state.notecards:
        return (
            "Give seven words about yourself, which name your Mech and its finishing move. Then"
            " answer three questions about your pilot."
        )
    if state.ballots:
        return "Read both sets of answers. Say no if anything makes you uneasy: it can be changed."
    if len(state.notecards) < state.seats:
        return "Your answers are face down until your rival has written theirs."
    return "Somebody said no. Talk over what jarred, and change only that. The rest is kept."
