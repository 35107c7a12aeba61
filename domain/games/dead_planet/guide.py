"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import Text, guide, who
from domain.games.dead_planet.lists import Phase
from domain.games.dead_planet.state import Mission

GUIDE = guide(
    "Mars was settled a century ago, and four months ago it fell silent. You are the crew sent to"
    " learn why. One of you will die in the landing, and from then on the dead describe Mars"
    " while the living try to survive it, find the cause and get home.",
    principles=(
        "Dying does not put you out. The dead run the planet together, and more of you will join"
        " them.",
        "While you live: explore, repair and ask questions. Roll only for what is hard or"
        " dangerous.",
        "Once dead: make Mars dreadful, but be fair to the living, and do not plan how it ends.",
        "Let love and loathing decide whom you save, and whom you send in first.",
        "Resisting can cost more Stress than accepting. Save it for what you cannot bear, and"
        " rest when you can.",
    ),
    terms={
        "The dead": (
            "The players whose characters are gone. Any one of them may answer for all. They can"
            " touch nothing."
        ),
        "Action": (
            "A try at something hard. The dead pick a skill. Roll a die for each of your points in"
            " it, and keep the highest: 1 to 3 fails, 4 or 5 works with consequences, 6 works"
            " cleanly, and two sixes are a great success."
        ),
        "Factor": (
            "Something that helps or hinders, as the dead judge. Each adds a die or takes one away."
        ),
        "No dice": "With no dice left in your pool, you roll two and keep the lower.",
        "Consequence": "Something bad that the dead name. You accept it, or roll to resist it.",
        "Injury": "A note on your sheet. The dead may count it as a Factor against you.",
        "Resist": (
            "Roll your points in a skill that fits. On 1 to 3 it happens anyway, 4 or 5 stops"
            " it for 2 Stress, and 6 stops it for free."
        ),
        "Clock": (
            "A track toward something good or bad. An Action moves it 1 on a 4 or 5, 2 on a 6,"
            " and 4 on two sixes."
        ),
        "Stress": (
            "At 8 you break, take a symptom and start again from 0. Break twice and you join the"
            " dead. An hour of rest clears 1."
        ),
        "Symptom": "How breaking has changed you. Play it up; the dead may count it as a factor.",
    },
)


def advice(state: Mission, seat: int) -> Text:
    if state.phase is Phase.CREW:
        if seat in state.crew:
            return "You are aboard. Read the others’ sheets as they arrive."
        return (
            "Make one of the crew sent to learn why Mars fell silent. Any of you may die early,"
            " and the dead keep playing."
        )
    if state.phase is Phase.BONDS:
        if seat == state.turn:
            return (
                "Name a crewmate you loathe and one you love. Check the reasons with their players."
            )
        return "In turn, each of you names someone to loathe and someone to love."
    if state.phase is Phase.DESCENT:
        return (
            "The ship is falling in the dark. Argue in turn about what to do. When anyone says"
            " that you will all die, it crashes and kills whoever has the short straw."
        )
    return _for_the_living(state, seat) if seat in state.living else _for_the_dead(state)


def _for_the_living(state: Mission, seat: int) -> Text:
    attempt = state.attempt
    if seat in state.owing_symptom:
        return (
            "You have broken, so choose how it shows. Reach 8 Stress again and you join the dead."
        )
    if state.consequence_owed:
        return "The dead are deciding what goes wrong. You will have a chance to resist it."
    if any(each.seat in (None, seat) for each in state.pending):
        return (
            "Something bad is about to happen. Accept it, or resist with a skill that you are"
            " good at."
        )
    if not state.is_settled:
        return "A crewmate is in trouble. You can try something else once they have faced it."
    if attempt is None:
        return (
            "Explore, repair, and look for the cause and a way home. Write what you do, and try"
            " an Action when it is hard."
        )
    if attempt.framing is None:
        return "The dead are choosing the skill to roll, and what helps or hinders."
    if seat == attempt.leader:
        return "The dead have named the skill. Roll it, wait for help, or change your plan."
    if seat in attempt.helpers:
        return f"You are helping. {who(attempt.leader)} decides when to roll."
    return (
        f"You may join {who(attempt.leader)}. The best roll counts, but each failed one gives them"
        " 1 Stress."
    )


def _for_the_dead(state: Mission) -> Text:
    if state.consequence_owed:
        return "You speak for Mars, and a consequence is due. Pick one that grows out of the story."
    if state.attempt and not state.attempt.framing:
        return "You speak for Mars. Say which skill this takes, and what helps or hinders."
    if state.project:
        return "The living want to build something. Say what it takes, and give it a clock."
    return (
        "You are dead, and speak for Mars. Describe the ruins, answer the living, and drop hints"
        " of what destroyed the colony."
    )
