"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import Text, everyone, guide
from domain.games.object_kilo.state import ObjectKilo, Phase

GUIDE = guide(
    "You are scientists at a secret desert site, studying a grey cube that nobody will ever"
    " understand. One or two players are the Aggravation, and play everyone who makes your week"
    " worse. Try to bear it.",
    principles=(
        "The cube is scenery. The story is forms, colleagues and calls from home.",
        "Play it straight. The comedy comes from a serious person in a petty situation.",
        "Let your problem and your bad choice fester. You never have time to mend them.",
        "Check a box as soon as the job gets to you. Holding out wins nothing.",
        "As the Aggravation, keep scenes short and share the misery evenly.",
    ),
    terms={
        "Object Kilo": "A small grey cube of an element that should not exist. Fifty years of"
        " study fill one page.",
        "Aggravation": "The player, or pair, who opens each scene and plays everyone but the"
        " scientists.",
        "Stress box": "One of four on your card. Check one when work makes you anxious, angry,"
        " paranoid, confused or frustrated.",
        "Problem at home": "A crisis in Las Vegas, which you see only at weekends.",
        "Bad choice": "Something that you are doing at work, and that will ruin you one day.",
        "Breaking the cycle": "Finding a lasting way out of the grind. No rule says how: the table"
        " must agree that you have.",
    },
)


def advice(state: ObjectKilo, seat: int) -> Text:
    if any(seat in vote.waiting for vote in state.ballots):
        return "Someone has proposed to end the game. It needs everyone’s yes."
    return (
        _for_the_aggravation(state) if seat in state.aggravation else _for_a_scientist(state, seat)
    )


def _for_the_aggravation(state: ObjectKilo) -> Text:
    if state.phase is Phase.SETUP:
        return (
            "You play everyone but the scientists. Read your briefing while they fill in their"
            " cards."
        )
    if state.quitting:
        return f"Give the floor to {everyone(state.quitting)}, who can take no more."
    if state.away:
        return f"When it will be funniest, put {everyone(state.away)} back to work."
    if state.scene:
        return (
            "Speak for whoever is being difficult. When it has stung, frame a scene for someone"
            " else."
        )
    return "Frame the first scene: pick a scientist, and spoil their Monday. Your lists have ideas."


def _for_a_scientist(state: ObjectKilo, seat: int) -> Text:
    if seat not in state.scientists:
        return "You are a scientist. Give your name, and roll or pick your two troubles."
    if seat in state.quitting:
        return "All four boxes are checked, and you can take no more. Tell how you quit."
    if seat in state.away:
        return "You have quit. Enjoy it, and add to the others’ scenes if you like."
    if state.scene and seat in state.scene.cast:
        return (
            "Narrate what you say and do. Whenever the job gets to you, check a stress box: holding"
            " out wins nothing."
        )
    return "The Aggravation will get to you. Meanwhile, you may narrate a part in any scene."
