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


def advice(state: Gang, seat: int) -> Text | None:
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
                f"Your turn to have feelings: {rant}boast to the gang or court someone. Any of it"
                " may mature a raven."
            )
    return None


def _in_mischief(state: Gang, seat: int) -> Text | None:
    raven = state.ravens[seat]
    if trial := state.trial:
        if not trial.is_kept or seat != state.teller_of(trial):
            return None
        if trial.succeeds:
            return "You did it. Tell everyone how good that looked."
        return f"{who(state.actor)} failed against your obstacle. Tell how things get worse."
    if seat != state.turn:
        return None
    if raven.owes_condition:
        return "Two failures are too much to bear. Pick the mood that takes you over."
    lead = " As leader, you may also call it a day." if seat == state.leader else ""
    return f"Pick an obstacle, and say how you get past it. Low rolls are good.{lead}"
