"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import Text, guide, who
from domain.games.unkindness.state import Gang, Phase

GUIDE = guide(
    "You are a gang of teenage ravens, who live to wreck things and then have enormous feelings"
    " about it. Each round is some mischief, followed by a heart-to-heart. The first two to grow"
    " up pair off and win, though their friends call that losing.",
    principles=(
        "Be a teenager: everything is the best or the worst thing that has ever happened.",
        "Play your obstacle with relish, and make each failure funnier than the last.",
        "Work your Power into what you do, and you get a second try at the roll.",
        "Chase Maturity or dodge it, as your raven would. Nobody has to want to win.",
        "When a scene boils over, write CAW, and everyone joins in. In a romance, leave the two"
        " to it.",
    ),
    terms={
        "Unkindness": "The word for a group of ravens. That is you.",
        "Youth": (
            "Your stat for stealing, dashing and dodging. It starts at 4, and you need to roll"
            " that or less."
        ),
        "Feelings": "Your stat for smashing, fighting and pestering. It starts at 4 too.",
        "Maturity": "Never rolled. At 5, or 6 with a Condition, you grow up.",
        "Power": "Your special knack. Use it in an attempt and you may reroll once.",
        "Condition": (
            "A mood that your second failure in a round brings on. Youth is 3 and Feelings 5"
            " until you rant."
        ),
        "Death": (
            "A risk after your third failure in a round, but only if everyone agrees, you too. The"
            " others mature, and you make a new raven when the mischief ends."
        ),
        "Insecurity": (
            "What you are touchy about. It colours how you hear a caw when you go courting."
        ),
        "Rant": (
            "Tell one raven about your Condition, which clears it. If you learn something, you"
            " both mature."
        ),
        "Rave": "Boast to everyone, and hope for a chorus.",
        "Chorus": (
            "More than half of the others caw at your boast, and you borrow a Power. Without one,"
            " you mature."
        ),
        "Romance": (
            "Court a raven. They mature if their caw sounds kind to you, and you do if it does not."
        ),
    },
)


def advice(state: Gang, seat: int) -> Text:
    match state.phase:
        case Phase.RAVENS if seat not in state.living:
            return "Make a teenage raven: a name, a pet hate and a sore spot."
        case Phase.RAVENS:
            return "Your raven is ready. The trouble starts when the whole gang is here."
        case Phase.GOAL if seat == state.turn:
            return "You lead this round. Pick something for the gang to steal, wreck or annoy."
        case Phase.OBSTACLES if seat != state.leader and seat not in state.obstacles:
            return (
                f"The plan: {state.capers[-1].goal.label}. Invent one thing that gets in the way."
            )
        case Phase.MISCHIEF if not state.ballots:
            return _in_mischief(state, seat)
        case Phase.ROOSTING if seat not in state.living:
            return "Your raven is gone. Make a new one to join the gang."
        case Phase.ROOSTING if seat == state.leader and len(state.living) == state.seats:
            return "The mischief is over. Pick somewhere for the gang to have its feelings."
        case Phase.EMOTION if state.moment is None and seat == state.turn:
            rant = "rant about your Condition, " if state.ravens[seat].condition else ""
            return (
                f"Your turn to have feelings: {rant}boast to the gang or court someone. This is"
                " how ravens mature, and the first two to grow up win."
            )
    return _looking_on(state, seat)


def _looking_on(state: Gang, seat: int) -> Text:
    if state.ballots:
        return "The gang is making up its mind. Give your answer, if you are asked for one."
    if state.moment and state.moment.awaits == "caw" and seat == state.moment.partner:
        return f"{who(state.actor)} is courting you. Caw, and let them wonder what you meant."
    if state.moment and seat == state.turn:
        return "This is your moment. Play it out, and then say what comes of it."
    return {
        Phase.GOAL: "The leader is picking a goal. Suggest something terrible.",
        Phase.OBSTACLES: "The mischief starts when every obstacle is in.",
        Phase.ROOSTING: "The gang is finding somewhere to unwind. Add a detail of the place.",
    }.get(state.phase, "Another raven is having feelings. Listen, heckle or caw along.")


def _in_mischief(state: Gang, seat: int) -> Text:
    raven = state.ravens[seat]
    if trial := state.trial:
        if not trial.is_kept and seat == state.turn:
            return (
                f"You rolled {trial.face}, needing {trial.rating} or less. Keep it, or try again."
            )
        if not trial.is_kept or seat != state.teller_of(trial):
            return f"{who(state.actor)} has rolled. Wait to hear what comes of it."
        if trial.succeeds:
            return "You did it. Tell everyone how good that looked."
        return f"{who(state.actor)} failed against your obstacle. Tell how things get worse."
    lead = " As leader, you may call it a day." if seat == state.leader else ""
    if seat != state.turn:
        return f"It is not your turn. Egg the others on, or show your obstacle at work.{lead}"
    if raven.owes_condition:
        return "Two failures are too much to bear. Pick the mood that takes you over."
    return f"Pick an obstacle, and say how you get past it. Low rolls are good.{lead}"
