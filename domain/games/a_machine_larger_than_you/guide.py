"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import GAME_MASTER, Text, guide, who
from domain.games.a_machine_larger_than_you.state import Machine, Phase

GUIDE = guide(
    "You are army officers who stumble on a conspiracy among your own superiors. Try to expose it"
    " before Tyranny reaches 20, without losing all Hope or the people you love. A game master"
    " plays the machine that you are up against.",
    principles=(
        "Want something definite in each scene: a file, a witness, a promise.",
        "Defiance always has a price, and it often falls on someone you love.",
        "Go about things in ways that you are good at. Challenges are hard, and failure is part of"
        " the story.",
        "Spend your scraps of free time on your Bonds. It steadies them, and you.",
        "As game master, start with routine and one wrong detail. Answer each act of defiance, and"
        " turn Tyranny down when it is earned.",
    ),
    terms={
        "Bond": "One of three people whom your officer loves.",
        "Gear": (
            "A Bond’s safety from Terror (fear) or Threat (danger). 6 is safest, and the game"
            " master lowers it when they are scared or menaced. At 0 they are harmed, flee or are"
            " taken, and you lose 1 Hope."
        ),
        "Hope": "What keeps you going. It starts at 7 and buys nothing, but at 0 you are broken.",
        "Tyranny": "How near the conspiracy is to winning. The game master raises it for a crime"
        " that goes unpunished, and lowers it for a plan that you foil. At 20, every officer is"
        " broken.",
        "Challenge": "Rock, paper, scissors against the game master. Reach the wins asked of you"
        " before you lose twice. One loss means a cost: a setback that the game master tells."
        " If you fail, you do not get what you were after.",
        "Action": "One of eleven ways of doing things, such as Stealth or Command.",
        "Unmatched": "Your best action. Ties count as wins.",
        "Talented": "Your second best. Your first loss in a Challenge counts as a tie.",
        "All Right": "An action with no bonus or penalty.",
        "Bad": "An action at which you need one extra win.",
        "Flourish": "Succeeding after a replayed tie. You gain more than you hoped for.",
        "Jammed": "How you win: the game master judges that you have stopped the conspiracy.",
        "Spins on": "How you lose unbroken: the game master ends the story with the conspiracy"
        " still at work.",
        "Broken": "Out of the fight for good: locked away, converted or too compromised to act.",
    },
)


def advice(state: Machine, seat: int) -> Text:
    if challenge := state.challenge:
        if seat not in (GAME_MASTER, challenge.seat):
            return f"{who(challenge.seat)} is in a Challenge with the game master."
        if state.ballots and seat in state.ballots[0].waiting and seat not in challenge.automatic:
            return f"Throw rock, paper or scissors. {who(challenge.seat)} has {challenge.score}."
        return "The other side has yet to throw."
    return _for_the_game_master(state) if seat == GAME_MASTER else _for_an_officer(state, seat)


def _for_the_game_master(state: Machine) -> Text:
    match state.phase:
        case Phase.ENLISTING:
            return "While the officers are made, decide what their superiors are hiding."
        case Phase.WORKDAY if state.scene:
            return "Let them go about their duties for a while. Then disclose a sign of wrongdoing."
        case Phase.WORKDAY:
            return "Frame an ordinary working day for all the officers."
        case Phase.CLOSING:
            return "Every officer is broken. Tell how it ends."
    if state.gears_owed:
        return "The institution has been defied. Turn a Bond’s Gear or Tyranny, and say why."
    if state.scene:
        return (
            "Play whoever stands in their way. Set a Challenge when the outcome is in doubt, and"
            " cut when it is settled."
        )
    if state.wants:
        return (
            "Frame a scene for an officer who is waiting, or end the story once you judge the"
            " conspiracy stopped, or safe from them."
        )
    return "The officers are deciding what they want next."


def _for_an_officer(state: Machine, seat: int) -> Text:
    if seat not in state.officers:
        return "Pick a staff position, and make an officer with three people to lose."
    if seat not in state.unbroken:
        return "Your officer is broken. Tell what that looks like, and add to the others’ scenes."
    if state.phase is Phase.ENLISTING:
        return "You are ready. The other officers are still being made."
    if state.phase is Phase.WORKDAY:
        return "It is an ordinary day. Once the scene opens, show your officer at work."
    if state.scene:
        return (
            "Write what your officer says and does. The game master sets a Challenge when it is in"
            " doubt."
        )
    if seat in state.wants:
        return "You have said what you want. The game master picks whose scene is next."
    return "Say what your officer wants to get or do next, or ask to visit a Bond."
