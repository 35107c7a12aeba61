"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import Text, guide, who
from domain.games.break_room.state import REBUTTAL, BreakRoom, Phase

GUIDE = guide(
    "You are colleagues in a break room. Manager Greg will let one of you go home early, and you"
    " must vote on who. Plead your case in four ever shorter speeches, and collect the most votes.",
    principles=(
        "Give your own version of today’s incident, with yourself as its hero or its victim.",
        "You need the others’ votes, so climb over them without seeming to.",
        "If someone’s story makes you look bad, retell it so that they look worse.",
        "Have your words ready before you start your timer. In the last round, any desperate"
        " excuse will do.",
    ),
    terms={
        "Opener": "The employee whose name is first in the alphabet. They set the incident and"
        " speak first.",
        "Incident": "What happened at work today. Everyone has their own angle on it.",
        "Rant, gush, dish": "Three ways to spin a speech: complain, enthuse or gossip. They differ"
        " only in flavour.",
        "Throwdown": "A speech that accuses a colleague, who may reply. The onlookers pick a"
        " winner, and the loser can get no votes that round.",
        "Slip": "Your secret vote at the end of a round, never for yourself. All four rounds are"
        " counted together.",
        "Greg’s coin": "An optional ending, in which the winner must flip heads to leave.",
    },
)


def advice(state: BreakRoom, seat: int) -> Text:
    match state.phase:
        case Phase.WORKPLACE if state.ballots:
            return "A workplace has been suggested. It needs everyone’s yes."
        case Phase.WORKPLACE:
            return "First settle where you all work. Anyone may suggest a place."
        case Phase.INTRODUCTIONS if seat in state.employees:
            return "You are clocked in. The others are still arriving."
        case Phase.INTRODUCTIONS:
            return "Name your employee, and tell the others one thing about working here."
        case Phase.SLIPS if state.ballots and seat in state.ballots[0].waiting:
            return "Vote in secret for the colleague who most deserves to go home."
        case Phase.SLIPS:
            return "The slips are going into the hat. Nobody reads them until after round 4."
        case Phase.PITCHING:
            return _in_round(state, seat)
    yours, theirs = _BY_TURN[state.phase]
    return yours if state.turn is None or state.turn == seat else f"{who(state.turn)} {theirs}"


_BY_TURN = {
    Phase.CONNECTIONS: (
        "Pick a colleague, and say how you know them.",
        "is recognising a colleague. Everyone gets a turn.",
    ),
    Phase.INCIDENT: (
        "Something happened at work today. Settle what it was.",
        "is settling what happened at work today.",
    ),
    Phase.COIN: (
        "Only Greg stands between you and the door. Flip the coin.",
        "has the coin. Tails would pass it down the ranking.",
    ),
    Phase.CLOCKING_OUT: (
        "You are going home. Say something smug on your way out.",
        "is going home, and you are not.",
    ),
}


def _in_round(state: BreakRoom, seat: int) -> Text:
    if state.ballots:
        if seat in state.ballots[0].waiting:
            return "You saw the throwdown. Vote for whoever came out of it better."
        return "The onlookers are judging the throwdown."
    if state.timing == REBUTTAL and seat == state.speech.target:
        return "You stand accused, and your timer is running. Hit back."
    if state.turn != seat or state.timing == REBUTTAL:
        return (
            "Listen for anything that you can turn to your advantage. You vote when all have"
            " spoken."
        )
    if state.timing:
        return "Your timer is running. Make your case for going home before it ends."
    return (
        "You are next. Think what you will say before you take the floor, since that starts your"
        " timer."
    )
