"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import GAME_MASTER, Text, count, guide, who
from domain.games.broken_swords.state import Debt, March, Phase

GUIDE = guide(
    "A Great Threat hangs over your kingdom. You are the Heroes who march through three dungeons"
    " to end it, wearing out your gear and yourselves on the way. One person is the Dungeon"
    " Master (DM), who describes the dangers.",
    principles=(
        "Heroes: press forward, and bring your Traits into what you describe.",
        "As your Traits are Scarred, desperate acts become your better roll. They cost Injuries,"
        " though.",
        "Nobody can die before the last dungeon. If you die there, make it magnificent.",
        "DM: give each place a look, a sound and a smell, and ask the Heroes plenty of questions.",
        "DM: if a danger is beaten while the Challenge Rating is above 0, bring in another.",
    ),
    terms={
        "Trait": "A talent, spell or possession. Each adds 1 to one kind of roll.",
        "Treasure": (
            "A Trait drawn blind from those that you all wrote. You get one at the start, and one"
            " for each dungeon."
        ),
        "Scar": (
            "Damage to a Trait. An Unscarred Trait helps heroic acts, and a Scarred one desperate"
            " acts."
        ),
        "Heroic": "Acting like someone in a ballad. A narrow success Scars a Trait.",
        "Desperate": "Doing whatever keeps you alive. A narrow success costs an Injury.",
        "Injury": (
            "A wound that never heals. In the last dungeon, a roll no higher than your Injuries"
            " kills you."
        ),
        "Challenge Rating": "How many more successes the party needs to clear this dungeon.",
        "Last stand": (
            "A dying Hero’s gift. It rallies an ally for 1 on their next roll, or takes 1 off the"
            " Rating."
        ),
    },
)


_FOR_THE_DM = {
    Phase.TRAITS: "You will describe three dungeons. First the Heroes write their Traits.",
    Phase.HEROES: "The Heroes are taking names. Ask them about their Traits.",
    Phase.THREAT: "Make the Great Threat, with the table’s help. Give it enormous power.",
    Phase.THRESHOLD: "Describe the next dungeon, and a danger that the Heroes must get past.",
    Phase.DUNGEON: "Answer each deed in the story, and keep a danger in front of the Heroes.",
    Phase.ESCAPE: "The dungeon is beaten. The Hero who rolled last tells how.",
    Phase.TRAVEL: "The Heroes tell of the road. Think about the next dungeon meanwhile.",
    Phase.EPILOGUES: "Your work is done. The Heroes tell how their stories end.",
}


def advice(state: March, seat: int) -> Text:
    if seat == GAME_MASTER:
        if state.debt is Debt.PUNISHMENT:
            return f"{who(state.last_roller)} missed. Scar one of their Traits, or injure them."
        return _FOR_THE_DM[state.phase]
    match state.phase:
        case Phase.TRAITS if seat not in state.heroes:
            return "Write five things that a Hero might have: skills, spells, gear or quirks."
        case Phase.HEROES if seat not in state.names:
            return "You have drawn a second Trait. Name the Hero who has both."
        case Phase.THREAT | Phase.THRESHOLD:
            return "The DM is saying what lies ahead. Offer ideas of your own."
        case Phase.DUNGEON:
            return _in_dungeon(state, seat)
        case Phase.ESCAPE if seat == state.last_roller:
            return "Yours was the deed that won this dungeon. Tell how."
        case Phase.TRAVEL if seat in state.yet_to_answer:
            return "You are on the road again. Tell of one wonder that you pass."
        case Phase.EPILOGUES if seat in state.yet_to_answer:
            return "Tell how you lived afterwards." if seat in state.living else "Tell your legend."
    return "You have nothing to settle now. Hear what the other Heroes tell."


def _in_dungeon(state: March, seat: int) -> Text:
    needed = count(state.rating, "more success", "more successes")
    if seat != state.turn:
        return f"The party needs {needed}. Add to the scene while others act."
    match state.debt:
        case Debt.PUNISHMENT:
            return "You missed. The DM is choosing between a Scar and an Injury."
        case Debt.SCAR:
            return "That cost you a Scar. Rewrite a Trait as a damaged version of itself."
        case Debt.LAST_STAND:
            return "You are dying. Rally an ally or strike a last blow, and tell how you fall."
    return f"The party needs {needed}. Say how you meet the danger, heroically or desperately."
