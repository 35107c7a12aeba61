"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import GAME_MASTER, Text, guide, who
from domain.games.breaking_rank.state import Mission, Phase

GUIDE = guide(
    "You served the Summrial Dominion until you saw what it was. Now you have slipped into its"
    " Hall of Records to destroy the dossiers that it keeps on you, and get out again. One"
    " player, the Facilitator, puts problems in your way.",
    principles=(
        "Work together. Two dice alone seldom succeed, and every friend’s skill or gift improves"
        " them.",
        "Try the quick, simple idea before the careful plan, and say how each skill or gift helps.",
        "Your skills came from the Dominion, and your gifts from people who cared. You will keep"
        " only one kind.",
        "Facilitator: make each problem personal to someone, and let them grow harder as you go.",
        "Facilitator: a few problems on the way in and one or two on the way out make a good game.",
    ),
    terms={
        "Facilitator": "The game master, who poses problems and has the dice rolled.",
        "Action": "One try at a problem, led by one character. It starts with two dice.",
        "Success": "A die that shows 6. A problem says how many it needs.",
        "Skill": "Something that your career taught you. Each that applies adds a die.",
        "Gift": (
            "Something that you were given and cherish. With one that applies, 5s succeed too;"
            " with two, 4s."
        ),
        "Dossier": (
            "The Dominion’s file on you. As you destroy it, you give up either your skills or"
            " your gifts."
        ),
        "Twist": "The rolled mishap that stops you leaving the way you came.",
    },
)


def advice(state: Mission, seat: int) -> Text:
    if seat == GAME_MASTER:
        return _facilitating(state)
    match state.phase:
        case Phase.SETUP if seat not in state.defectors:
            return "Pick the career that you had under the Dominion, and make your defector."
        case Phase.DOSSIERS if seat in state.undecided:
            return (
                "You hold your own file. Destroy it, and choose what to keep: your skills or your"
                " gifts."
            )
        case Phase.EPILOGUES if seat in state.owing_epilogue:
            return "You are free, and no record of you exists. Tell what you do now."
        case Phase.SETUP | Phase.DOSSIERS | Phase.EPILOGUES:
            return "You have done your part. The others are finishing theirs."
    if state.attempt:
        if seat == state.attempt.leader or any(edge.seat == seat for edge in state.edges()):
            return "Others may still add their help. Then the Facilitator has the dice rolled."
        return (
            f"{who(state.attempt.leader)} is trying something. Add a skill or gift to better the"
            " odds."
        )
    if state.problem:
        return "Something is in your way. One of you leads an Action, and the rest can help."
    goal = "a way out" if state.twist else "the dossiers"
    return f"Write how you look for {goal}. The Facilitator says what you run into."


def _facilitating(state: Mission) -> Text:
    match state.phase:
        case Phase.SETUP:
            return (
                "You run the Hall of Records. Read each defector as they arrive, for problems"
                " that would touch them."
            )
        case Phase.DOSSIERS:
            return "Each player is choosing between their skills and their gifts. A twist follows."
        case Phase.EPILOGUES:
            return "They are out. Each player tells what comes next."
    if state.attempt:
        return "Give the others a moment to help. Strike out anything that does not fit, and roll."
    if state.problem:
        return "The players choose how to tackle it. If a try fails, say what that costs them."
    if state.twist:
        return "Turn the twist into a problem or two, and then let them escape."
    return "Pose a problem between them and the dossiers. After three or so, let them arrive."
