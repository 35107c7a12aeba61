"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import Text, everyone, guide
from domain.games.wild_rovers.state import PLAN, Journey, Phase
from domain.mechanics import ballot

GUIDE = guide(
    "You are a pack of lost dogs, and one of you is the owner who is looking for them. Invent your"
    " way past every obstacle together, using each dog’s best and worst habits, and everyone wins.",
    principles=(
        "Odd Tricks and outlandish Trials make the best stories.",
        "Think like a dog. Write what you sniff, chase and misunderstand.",
        "A Worst Trick helps by going wrong in just the right way.",
        "Build on each other’s ideas, and say yes to a plan that makes you smile.",
        "Use both your Tricks, in different Trials. Leave one too late, and the pack waits for it.",
    ),
    terms={
        "Owner": "The one human. They tell how the dogs got lost, turn up the Trials and welcome"
        " the dogs home.",
        "Trial": "An obstacle on the way home, such as a dog catcher. Each is written in secret.",
        "Best Trick": "Something that your dog is great at. It is secret until you use it, once.",
        "Worst Trick": "Something that your dog is hopeless at. It too must help the pack, once.",
        "Plan": "How the dogs get past a Trial. It works if everyone agrees that it does.",
        "Treat": "The owner’s secret way to help from afar. It saves a plan that is in doubt.",
    },
)


def advice(state: Journey, seat: int) -> Text:
    is_owner = seat == state.owner
    if state.ballots and not ballot.find(state, PLAN):
        return "Someone has proposed to give up. One no keeps the dogs going."
    match state.phase:
        case Phase.CHARACTERS if seat not in state.names:
            if is_owner:
                return "You are the owner. Give your name, and think how you could help from afar."
            return "You are a dog. Say what you look like, and what you are best and worst at."
        case Phase.WRITING if seat in state.owing_a_trial:
            return "Write an obstacle for the pack. Do not tailor it to your own Tricks."
        case Phase.CHARACTERS | Phase.WRITING:
            return "You are ready. The others are still writing."
        case Phase.TRIAL:
            return _for_the_owner(state) if is_owner else _for_a_dog(state, seat)
    for_the_owner, for_a_dog = _BETWEEN_TRIALS[state.phase]
    return for_the_owner if is_owner else for_a_dog


_BETWEEN_TRIALS = {
    Phase.OPENING: (
        "Tell how you lost your dogs.",
        "Your owner is about to tell how you got lost.",
    ),
    Phase.ON_THE_WAY: ("Turn up the next Trial.", "Trot on. Your owner turns up the next Trial."),
    Phase.HOMECOMING: (
        "They made it. Tell how you greet them.",
        "You are home. Here comes your owner.",
    ),
}


def _for_the_owner(state: Journey) -> Text:
    has_treat = any(treat.spent_on is None for treat in state.treats)
    if has_treat and (state.ballots or state.trials[-1].rejections):
        return "The plan is in question. If it looks hopeless or too risky, a Treat will carry it."
    if state.ballots:
        return "The plan works if everyone says yes."
    return "Describe the obstacle and anyone in it, while the dogs work out a plan."


def _for_a_dog(state: Journey, seat: int) -> Text:
    if state.ballots:
        return "Say yes if you can picture the plan working. One no means more talk, at no cost."
    if seat in state.hoarders:
        return "Use one of your Tricks now, or there will be too few Trials left for them."
    if state.hoarders:
        return f"Talk out a plan. It needs a Trick from {everyone(state.hoarders)}."
    if state.dogs[seat].unused and seat not in state.tricks_in(len(state.trials)):
        return (
            "Talk out a way past this Trial, with one of your Tricks if you like. Then anyone sums"
            " up the plan."
        )
    return "Help to talk out a way past this Trial. Then anyone sums up the plan."
