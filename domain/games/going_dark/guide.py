"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import GAME_MASTER, Text, guide, who
from domain.games.going_dark.lists import Question
from domain.games.going_dark.state import MODIFIERS, Grade, Operation, Phase

GUIDE = guide(
    "You are a special forces team on one mission, which the game master runs. Get in, meet the"
    " objective, and get out without hurting bystanders. Afterwards you answer for how it went.",
    principles=(
        "Say what your agent does first, and then pick the move that fits.",
        "Lean on your best attributes, and aid a teammate before a roll that matters.",
        "Mind the bystanders. A mission is a clean success only if nobody else pays for it.",
        "Game master: describe a situation that needs an answer, then ask what the team does.",
        "Game master: on 7 to 9 give them what they wanted with a catch. On a miss, make things"
        " worse, and deal Harm if it would hurt.",
    ),
    terms={
        "Move": (
            "A roll of two dice plus an attribute. 10 or more succeeds, 7 to 9 succeeds with a"
            " catch, and 6 or less is a miss. For Engage, the catch is that the threat remains."
        ),
        "Attribute": (
            "Combat, Observation, Technical or Interpersonal. Yours are +1, +1, 0 and −1, in the"
            " order you choose."
        ),
        "Engage": "End a threat, by force or by pressure.",
        "Evasion": "Avoid being seen or hurt.",
        "Apply Training": "Get past an obstacle by tradecraft.",
        "Aid and Interfere": (
            "On 7 or more, a teammate’s next move gets +1 or −2. Against anyone else, things go"
            " the team’s way."
        ),
        "Harm": "Damage, which the game master deals. It takes Plate first, then Vigor.",
        "Plate": "Your armour. You start with 3.",
        "Vigor": "Your health. You start with 3, and die at 0. Nothing restores it.",
        "Debrief": (
            "Four closing questions. The table’s answers decide whether the mission was a success."
        ),
    },
)


def advice(state: Operation, seat: int) -> Text:
    if state.phase is Phase.BRIEFING:
        return _in_briefing(state, seat)
    if state.phase is Phase.DEBRIEF:
        if len(state.findings) < len(Question):
            return (
                "Talk over the four questions, and answer them honestly. The first two decide the"
                " result."
            )
        return "The report is complete. Anyone may correct it until the game master closes it."
    if seat == GAME_MASTER:
        return _running(state)
    if seat in state.killed:
        return (
            "Your agent is dead. You may still add to the story, and you have a say in the debrief."
        )
    if state.scene is None:
        return "You have your orders. The game master is setting the first scene."
    return (
        "Act at any time, on two dice: 10 or more succeeds, 7 to 9 has a catch, and less brings"
        " trouble."
    )


def _in_briefing(state: Operation, seat: int) -> Text:
    if seat != GAME_MASTER and seat not in state.agents:
        return "Make your agent: what they are good at, and what they carry."
    if state.agency is None:
        return "Agree what sort of agency the team works for. Anyone may write it down."
    if len(state.agents) < len(state.players):
        return "The mission is set once every player has an agent."
    if seat == GAME_MASTER:
        return "The team is ready. Pick or roll an objective, a place and an enemy."
    return "The game master is preparing your mission."


def _running(state: Operation) -> Text:
    if state.scene is None:
        return "Open the first scene: say where the team is, and what stands in its way."
    for last in state.moves_this_scene[-1:]:
        if last.result is Grade.MISS:
            return f"{who(last.seat)} missed. Say what goes wrong, and deal Harm if it would hurt."
        if last.result is Grade.PARTIAL and last.move not in MODIFIERS:
            return f"{who(last.seat)} managed it, with a catch. Say what the catch is."
    return (
        "Play the opposition. Frame a new scene when this one is settled, and end the mission"
        " when it is won or lost."
    )
