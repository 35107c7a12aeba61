"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import GAME_MASTER, Text, guide, who
from domain.games.pig_at_a_wedding.state import Phase, Wedding

GUIDE = guide(
    "One of the happy couple wronged you, so you and your fellow guests are smuggling a pig into"
    " their wedding. Get it into place and let it loose before anyone catches on. The game master"
    " plays the pig, the couple and everybody else.",
    principles=(
        "This is farce. Choose the elaborate plan over the sensible one.",
        "Look at the Scheme’s next stage, and try something that gets you there.",
        "Use your expertise: its 3 points tip the odds your way.",
        "Give in to your flaw at the worst moment. It earns Drama, which is your reroll.",
        "Build your cutaways on those that others have told.",
        "Game master: play the pig’s two traits hard, and show each rise in Suspicion through"
        " what a guest says or does.",
    ),
    terms={
        "Scheme": "How far along the plot is. At 25 the pig is loose.",
        "Suspicion": (
            "How near the guests are to the truth, from an odd noise to a plain sighting. If it"
            " reaches 25 first, you lose."
        ),
        "Action roll": (
            "One die of 20 sides (a d20), plus bonuses. 11 or more succeeds, and from 16 nobody"
            " notices."
        ),
        "Gambit die": (
            "A second die, of 4 to 10 sides, and bigger for a riskier deed. It says how far a"
            " track moves."
        ),
        "Drama": (
            "A token for letting your flaw endanger the plan. Spend it, with a shocking"
            " revelation, to reroll a failure."
        ),
        "Cutaway": (
            "A flashback or daydream, after each of your first three failures. They are your"
            " Dream, your Hatred and your Betrayal."
        ),
        "Disdain": (
            "2 more on a roll, when you face your target while they show the trait that you hate."
        ),
        "Target": (
            "Whichever of the couple wronged you. To win, confront them once the pig is loose."
        ),
    },
)


def advice(state: Wedding, seat: int) -> Text:
    if seat == GAME_MASTER:
        return _for_game_master(state)
    if seat not in state.conspirators:
        return "Make a wedding guest who would smuggle in a pig out of spite."
    me, action = state.conspirators[seat], state.action
    if state.phase is Phase.GATHERING:
        return "You are ready. The wedding starts when the other conspirators are."
    if state.phase is Phase.FINALE:
        if me.has_confronted:
            return "You have had your say. Enjoy the pig, until the game master ends the day."
        return "The pig is loose. Confront the one who wronged you now, or you cannot win."
    if action is None:
        return (
            f"Try something that moves the plot along. Your expertise, {me.expertise.label}, adds"
            " 3 to the roll."
        )
    if action.seat != seat:
        return f"{who(action.seat)} is having a go. Join in the scene, and plan your own next move."
    if action.roll is None:
        return "The game master is rating your deed. You will need 11 or more."
    if action.is_final:
        return "You failed, so we cut away. Tell us a little more about your grudge."
    return "That roll fails. Spend your Drama to roll again, or save it and let Suspicion rise."


def _for_game_master(state: Wedding) -> Text:
    if state.phase is Phase.GATHERING:
        return (
            "You play the pig and the whole wedding. Describe the venue while the others get ready."
        )
    if state.phase is Phase.FINALE:
        return (
            "Describe the havoc. Let each conspirator confront their target, then close the finale."
        )
    if state.action is None:
        return (
            "Tell what the pig and the guests are up to. Award Drama when a flaw endangers the"
            " plan."
        )
    if state.action.roll is None:
        return f"Rate how risky {who(state.action.seat)}’s deed is, and say which bonuses apply."
    return f"{who(state.action.seat)}’s roll has failed. Think what the guests might notice."
