"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import Text, guide, who
from domain.games.a_pleasant_evening.state import Evening, Phase

GUIDE = guide(
    "You are friends having a quiet night in, and it must stay that way. Every hour something"
    " threatens to turn it into a party, or a nap, and you hatch a plan together. Reach midnight"
    " with exactly three plans that worked and three that did not, and the evening was pleasant.",
    principles=(
        "Treat tiny things as emergencies. Ice in the water is a crisis.",
        "Give everyone a job in the plan, the sillier the better, and carry it out with a"
        " straight face.",
        "The dice alone decide each hour, so you cannot fail on purpose. The evening is usually"
        " ruined: enjoy how.",
        "Tell each outcome together, and go as far over the top as you like.",
    ),
    terms={
        "Host": (
            "The player who brings this hour’s trouble and writes down the plan. It passes on"
            " every hour, whoever opened the table."
        ),
        "Close": (
            "Standing near the trouble, on a roll of 5 or 6. It adds 1 to your roll for the plan."
            " The Host is never close."
        ),
        "Plan": (
            "Everyone rolls a die for their job, needing 5. It works if more than half of you"
            " manage."
        ),
        "Plus": "An hour whose plan worked. With four or more, you all fall asleep.",
        "Minus": "An hour whose plan went astray. With four or more, it has become a party.",
        "The Clock": "The six hours from 6 p.m. to midnight.",
    },
)


def advice(state: Evening, seat: int) -> Text:
    host = who(state.hour.host)
    if seat == state.hour.host:
        return {
            Phase.EVENT: (
                "You are Host. Invent some small thing that could liven the evening up, or send"
                " everyone to sleep."
            ),
            Phase.PLAN: (
                "Ask the others what to do about it. Then write down the plan, with a job for"
                " everyone."
            ),
            Phase.AFTERMATH: "Let everyone tell how their job went, and then close the hour.",
        }[state.phase]
    if state.phase is Phase.EVENT:
        return f"All is calm, until {host} tells what threatens it. Make a little small talk."
    if state.phase is Phase.PLAN:
        return f"Suggest what to do about it, and a job for yourself. {host} writes the plan down."
    (effort,) = (each for each in state.hour.efforts if each.seat == seat)
    return (
        f"You {'managed' if effort.succeeds else 'bungled'} your job. Tell everyone what that"
        " looks like."
    )
