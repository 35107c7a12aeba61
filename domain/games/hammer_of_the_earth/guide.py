"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import GAME_MASTER, Text, count, guide, who
from domain.games.hammer_of_the_earth.state import Expedition, Phase

GUIDE = guide(
    "A vine has swallowed the world, and the last city is a vast train that must never stop. It"
    " has three days of fuel. You are Outriders, sent to fetch more before your spare Hours run"
    " out. One player, the Navigator, runs the world.",
    principles=(
        "More dice are worse here. Spread the work over your traits, and over the group.",
        "Say how a delay happens and what it takes out of you. Weariness is the story.",
        "Rest together. Each secretly bids Hours to clear as many marks, and the group pays only"
        " the top bid. If two share it, nobody is blamed.",
        "Someone will answer for this journey. Decide whether your Outrider would step up or step"
        " back.",
        "As Navigator, plan a way out, a prize and a way back. Five to eight obstacles for each"
        " Outrider will make the Hours count.",
    ),
    terms={
        "Hammer of the Earth": "The train-city. Each carriage holds ten thousand people.",
        "Creeping Ruin": "The vine that pulls apart anything made by people, except the tracks.",
        "Navigator": "The game master, who reads the stars, poses obstacles and says when you are"
        " home.",
        "Outrider": "One of those who leave the train to find fuel.",
        "Opportunity": "A place where fuel may be found.",
        "Hours": "The time that the group can spare: 4 for each Outrider. Below 0, the city dies.",
        "Trait": "A way of meeting an obstacle: Mind, Body, Spirit, or your faction’s own.",
        "Mark": "Wear on a trait. Each use adds one, and each mark adds a die that might show a 1.",
        "Option": "A reroll of your 1s. You have two.",
        "Life": "Your third and last reroll. Spending it kills you.",
        "Responsibility": "Your share of the outcome. Whoever has most is held to account, win or"
        " lose.",
        "Wyrd": "The uncanny forces abroad in the Ruin.",
    },
)


def advice(state: Expedition, seat: int) -> Text:
    if seat == GAME_MASTER:
        return _for_the_navigator(state)
    match state.phase:
        case Phase.OUTRIDERS if seat in state.outriders:
            return "You are ready. The others are still making their Outriders."
        case Phase.OUTRIDERS:
            return "Make an Outrider: who they are, why they ride, and what the others are to them."
        case Phase.PLANNING if state.chosen:
            return "Someone must answer for this plan. Volunteer, or leave it to the lot."
        case Phase.PLANNING:
            return "Say which of the three places you would try. The Navigator records the choice."
        case Phase.RECKONING:
            return "The expedition is over. Look back on it, before the Navigator ends the game."
    if seat not in state.living:
        return "Your Outrider is dead. You may still add to the story."
    return _on_the_journey(state, seat)


def _on_the_journey(state: Expedition, seat: int) -> Text:
    if state.phase is Phase.RESTING:
        if seat in state.yet_to_bid:
            return (
                "Bid in secret how many Hours to rest. Each clears a mark, and the group loses the"
                " longest bid."
            )
        return "Your bid is sealed. All are shown together."
    if state.ballots:
        return "A rest clears marks and costs Hours. It needs more than half of the living."
    if attempt := state.attempt:
        if attempt.seat != seat:
            return f"{who(attempt.seat)} must accept the delay or pay to reroll."
        return (
            f"Your roll would cost {count(attempt.delay, 'Hour')}, with {state.hours} to spare."
            " Accept that, or pay to reroll."
        )
    if state.obstacle is None:
        return (
            "Play out the journey until the next obstacle. If marks are piling up, think of a rest."
        )
    if state.obstacle.facing in (None, seat):
        return "You can face this obstacle. A trait with few marks is least likely to lose time."
    return "This obstacle is someone else’s. Write what you do meanwhile."


def _for_the_navigator(state: Expedition) -> Text:
    match state.phase:
        case Phase.OUTRIDERS:
            return (
                "You run the world. While the others make Outriders, tell them of life on the"
                " train."
            )
        case Phase.PLANNING if state.chosen:
            return "Ask who will answer for the plan. If nobody volunteers, draw lots."
        case Phase.PLANNING:
            return (
                "You run the world. Describe the three places, hear the Outriders out, and record"
                " their choice."
            )
        case Phase.RECKONING:
            return (
                "Tell what the city makes of it all. End the game when everyone has had their say."
            )
    if state.phase is Phase.RESTING or state.ballots:
        return "The Outriders are settling whether to rest, and for how long."
    if state.obstacle:
        return "The Outriders are dealing with your obstacle. Help to tell how it goes."
    if not state.legs:
        return f"Pose the first obstacle: something that could slow them down. {_length(state)}"
    return (
        f"They have passed {count(len(state.legs), 'obstacle')}. Pose another, or bring them home"
        f" if the journey feels earned. {_length(state)}"
    )


def _length(state: Expedition) -> Text:
    riders = len(state.outriders)
    return f"Plan on {5 * riders} to {8 * riders} obstacles, there and back."
