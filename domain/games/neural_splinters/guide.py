"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import GAME_MASTER, Text, guide, who
from domain.games.neural_splinters.state import OpenReward, Phase, Reward, Splinters

GUIDE = guide(
    "An artificial intelligence has shattered, and still has a job to do. Each of you is one"
    " fragment of it, left with a single value and a single stock phrase. The game master plays"
    " the world that needs you. Together you find out whether the AI fails, does its duty or"
    " becomes something new.",
    principles=(
        "Speak only in your clauses. Cut them up, and join them to other fragments’ words.",
        "Let your conceit decide what you want, even when the other fragments disagree.",
        "Talk over an answer as players, before you give it as the AI.",
        "Write clauses that are plain and official. They grow moving when they are all that you"
        " have.",
        "Game master: bring situations that the clauses almost fit, and let misunderstandings"
        " have consequences.",
    ),
    terms={
        "Fragment": "One player’s piece of the AI.",
        "Conceit": "A fragment’s guiding value, such as Compassion. It is also your name.",
        "Clause": "A stock phrase that you can say, whole or in part. It is never used up.",
        "The stack": "The clauses that nobody holds.",
        "Improvise": "Try something that no clause covers. It risks a complication.",
        "Recover": "After a 6, regain a clause from the stack.",
        "Learn": (
            "After a 6, gain a clause that is wholly new. Only an AI that has learned can defy"
            " its purpose."
        ),
    },
)


def advice(state: Splinters, seat: int) -> Text:
    is_gm = seat == GAME_MASTER
    if state.ballots:
        return "There is a proposal on the table. It needs everyone’s yes, so say no if in doubt."
    match state.phase:
        case Phase.SCENARIO if is_gm:
            return "Ask what kind of AI everyone would be comfortable playing, then write it up."
        case Phase.SCENARIO:
            return "Look at the samples, and tell the game master what kind of AI you would like."
        case Phase.CLAUSES if is_gm or seat in state.fragments:
            return "Add phrases that the AI used when it was whole. Spare ones can be won later."
        case Phase.CLAUSES:
            return "Write some phrases that the AI used. Then take one, and a value to guide you."
        case Phase.REVIEW if is_gm or state.fragments[seat].reviewed:
            return "The story is over. Each fragment is deciding whether it has changed."
        case Phase.REVIEW:
            return "Are you still what you were? Keep your conceit, or name a new one."
    return _after_a_six(state.claim, seat) if state.claim else _at_work(state, seat)


def _at_work(state: Splinters, seat: int) -> Text:
    if seat == GAME_MASTER:
        if state.scene:
            return "The fragments are answering. Play whoever hears them."
        return "Tell what came of any answer, then present a situation or propose an ending."
    if not state.scene:
        return "The game master says what the AI meets next."
    if state.has_responded(seat):
        return "Let the others add their words. Then whoever said most rolls."
    return (
        "Try to do the AI’s job, as your conceit sees it. Answer with all or part of your clauses,"
        " or if none will do, improvise, at some risk."
    )


def _after_a_six(claim: OpenReward, seat: int) -> Text:
    if seat == claim.seat and claim.reward is None:
        return "You rolled a 6. Recover an old phrase, or learn a new one."
    if claim.reward is Reward.LEARN and seat == GAME_MASTER:
        return f"Write a new phrase for {who(claim.seat)}."
    if claim.reward is Reward.RECOVER and seat not in (GAME_MASTER, claim.seat):
        return f"Pick the old phrase that comes back to {who(claim.seat)}."
    return f"{who(claim.seat)} has earned a phrase. Play goes on once that is settled."
