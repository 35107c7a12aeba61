"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import GAME_MASTER, Text, guide
from domain.games.super_overtime.state import Final, Phase

GUIDE = guide(
    "You are superpowered basketball players, and the championship final is tied at 86. Two teams"
    " have five minutes of overtime to settle it. One person is the game master (GM), who"
    " referees and runs the clock.",
    principles=(
        "Go big. Say how your Power bends an ordinary shot, pass or block into something for the"
        " highlights.",
        "Play to your Motivation: a success that suits it earns you a reroll.",
        "A Power can roll far higher than plain play, but it is less steady and it wakes your"
        " Limitation.",
        "No ball? Get open, guard someone, or get in the way of an action already declared.",
        "GM: 4 to 8 suits good, ordinary play. Take big bites from the clock early, and seconds"
        " near the end.",
    ),
    terms={
        "Power": (
            "Your superhuman gift. Use it and you roll one die of 20 sides (a d20). Otherwise you"
            " add two ordinary dice (2d6)."
        ),
        "Motivation": "What your hero is out to show in this final.",
        "Limitation": "The catch in your Power. It is on your sheet, and is applied for you.",
        "Amped": (
            "You succeeded in a way that suits your Motivation. You may reroll your next action"
            " once."
        ),
        "Difficulty": "The number, from 1 to 20, that you must reach when nobody opposes you.",
        "Contest": (
            "Two heroes’ actions clash. The higher roll succeeds, and a tie is rolled again."
        ),
        "Basket": "2 points. The GM may give one a round, to a hero whose action succeeded.",
        "Foul": (
            "Hurting a hero with a Power on purpose; wrecking the ball, hoop or floor;"
            " restraining a hero; or running without dribbling. Each costs your side a point."
        ),
        "Running wild": "The GM may turn that hero’s success into a failure.",
        "Immunity": (
            "A Power that switches off other heroes’ Powers close by. The GM allows for it in the"
            " checks."
        ),
        "Sudden death": "If the sides are level at the buzzer, the next basket wins.",
    },
)


def advice(state: Final, seat: int) -> Text:
    is_gm = seat == GAME_MASTER
    match state.phase:
        case Phase.TEAMS if is_gm:
            return "You referee a tied final. Begin by splitting the players into two sides."
        case Phase.TEAMS:
            return "The final is tied, and you play in overtime. The GM is picking the sides."
        case Phase.HEROES if state.empty_place(seat) is not None:
            return "Give your hero a name fit for a jersey. The dice do the rest."
        case Phase.HEROES:
            return "The tip-off comes once every hero has a name. Look over the Powers meanwhile."
        case Phase.DECLARING:
            return _declaring(state, seat)
        case Phase.CHECKS if is_gm:
            return (
                "Read what each hero tries. Pair those who clash, and give the rest a difficulty."
            )
        case Phase.CHECKS:
            return "Everyone has declared. The GM is deciding what each hero must roll."
        case Phase.REROLLS if any(hero.seat == seat for hero in state.deciding):
            return "You are Amped. Look at this round’s rolls, then keep yours or roll again."
        case Phase.REROLLS:
            return "An Amped hero is deciding whether to roll again."
        case Phase.CLOSING if is_gm:
            return "Tell what the rolls add up to. Any hero who succeeded may be the one to score."
        case Phase.CLOSING:
            return "The dice are in. The GM says who scores, who fouled and how much time is left."


def _declaring(state: Final, seat: int) -> Text:
    hero, holder = state.up_next, state.heroes[state.ball]
    if hero.seat != seat:
        return f"{hero.name} is saying what they try. Nobody rolls until every hero has."
    if hero == holder:
        return f"{hero.name} has the ball. Say how you shoot, drive or pass."
    if hero.team is holder.team:
        return f"Your teammate {holder.name} has the ball. Say how {hero.name} helps to score."
    return f"{holder.name} has the ball for the other side. Say how {hero.name} defends."
