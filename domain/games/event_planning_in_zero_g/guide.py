"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import Text, guide
from domain.games.event_planning_in_zero_g.evening import CLOSING_QUESTIONS
from domain.games.event_planning_in_zero_g.state import Party, Phase

GUIDE = guide(
    "An alien grandee, the Gantrofax, is about to shed its skin for the last time, and wants the"
    " party of the age. You are the event staff that it could afford. Pitch something"
    " magnificent, watch the budget cut it down, and tell how the night goes.",
    principles=(
        "Pitch absurdly high. The cuts are funnier that way.",
        "Invent alien guests freely, with awkward needs, and borrow everyone else’s.",
        "The dice decide whether it goes well, so enjoy a disaster as much as a triumph.",
        "When you share a problem with someone, tell how your two plans collide.",
        "Party Planner: be serenely confident, and tie the plans into one evening.",
    ),
    terms={
        "Gantrofax": "Your host. What it looks like is up to you.",
        "Party Planner": (
            "The one who rules on the budget and describes the evening. With none, the party fails."
        ),
        "Specialist": "Anyone else. Each looks after one thing, such as the food or the gravity.",
        "Plan": (
            "What is left of your pitch. A is all of it, B a cheaper version, C a fallback, and Z"
            " something that you never prepared."
        ),
        "Prep die": (
            "How well you carry out your plan, from 1 to 6. Only matching numbers change the"
            " ending."
        ),
        "Problem": (
            "Two or more Specialists rolled the same Prep. If all did, the party is a catastrophe."
        ),
    },
)


def advice(state: Party, seat: int) -> Text:
    is_planner = seat == state.planner
    match state.phase:
        case Phase.ROLES if seat not in state.roles:
            planner = " Somebody should be the Party Planner." if state.planner is None else ""
            return f"You are hired for an alien’s party. Choose your job.{planner}"
        case Phase.PITCHES if is_planner and state.pitcher in state.pitches:
            return "Give this pitch a number. The nearer their die comes, the more budget they get."
        case Phase.PITCHES if seat == state.pitcher and seat not in state.pitches:
            return "It is your pitch. Describe the most lavish thing that you could do."
        case Phase.WALK_THROUGH if is_planner:
            return "Describe the perfect evening, using the plan that each Specialist was given."
        case Phase.WALK_THROUGH:
            return "The Planner is describing the evening. Interrupt with awkward questions."
        case Phase.PREP if not is_planner and seat not in state.preps:
            return "Roll your Prep die, and hope that nobody else rolls the same."
        case Phase.PARTY if seat in state.owing:
            return f"You got {state.plans[seat].label}. Show one guest who loves it."
        case Phase.CLOSING if seat in state.owing:
            return f"Tell how your part of the night ends. {CLOSING_QUESTIONS[state.verdict]}"
    return "It is up to the others for now. React, or invent an alien species for the guest list."
