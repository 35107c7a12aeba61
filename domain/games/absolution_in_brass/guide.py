"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import Text, guide, who
from domain.games.absolution_in_brass.state import Absolution, Phase

GUIDE = guide(
    "You knew each other in life. Now you are dead, rebuilt in brass, and marching to fight for"
    " humanity’s enemy. On the way you remember how you hurt one another. At the last battle each"
    " of you asks to be forgiven, and only the forgiven break free.",
    principles=(
        "You begin knowing almost nothing. Invent your shared past one confession at a time.",
        "Confess something real. A small, particular betrayal cuts deeper than a grand one.",
        "Describe the Shards with all the senses, so that the others have something to recoil"
        " from.",
        "Help in camp is how you atone. It changes no number, but the others will remember it.",
        "Forgive only if your character would. There are no dice, and nobody learns who wins the"
        " battle.",
    ),
    terms={
        "The Fused": "Your characters: dead flesh joined to brass.",
        "The Wicked Choir": "Humanity’s enemy, and your master. Its howl broke Heaven.",
        "Shard": (
            "A fallen piece of Heaven, which has twisted the land around it. You cross one each"
            " round."
        ),
        "Proximal, Medial and Distal": "The near, middle and far Shards, crossed in that order.",
        "The Wronged": (
            "The one whom the others remember hurting at this Shard. Everyone has a turn."
        ),
        "The Censured": (
            "The one whom the Wronged blames most. They give up a bodily power to get the band"
            " across, and are Wronged next."
        ),
        "Fuel": "What drove you in life. The Choir powers you with a crude imitation of it.",
    },
)


def advice(state: Absolution, seat: int) -> Text:
    match state.phase:
        case Phase.SETUP if seat not in state.band:
            return (
                "Make your dead soldier. You remember only scraps of life, so short answers will"
                " do."
            )
        case Phase.SETUP:
            return "You are ready. The march begins when the whole band is."
        case Phase.FIRST_SHARD:
            return (
                "Agree which Shard to cross first, and who is Wronged there: the one whom the"
                " rest remember hurting."
            )
        case Phase.CAMP:
            return _in_camp(state, seat)
        case Phase.BATTLE:
            return _at_the_battle(state, seat)
        case Phase.FATES if seat in state.fates_told:
            return "Your story is told. Hear the others out."
        case Phase.FATES if state.is_freed(seat):
            return "You are forgiven, and free. Tell one happy memory to carry into battle."
        case Phase.FATES:
            return "Too few forgave you, so the Choir keeps you. Tell the last thing that you feel."
    return _at_a_shard(state, seat)


def _at_a_shard(state: Absolution, seat: int) -> Text:
    wronged, censured = state.here.wronged, state.here.censured
    if censured == seat:
        return (
            "You are blamed most. Tell how you get the band across, and what your body loses by it."
        )
    if censured is not None:
        return f"{who(censured)} is blamed most, and must give something up to get you all across."
    if seat == wronged:
        return {
            Phase.ARRIVAL: (
                "You are the Wronged here. Describe this place, and its traps or monsters."
            ),
            Phase.MEMORIES: (
                "The others are remembering how they hurt you. Next you choose whom to blame."
            ),
            Phase.CENSURE: "You have seen their memories. Name the one who hurt you most.",
        }[state.phase]
    if state.phase is Phase.ARRIVAL:
        return f"{who(wronged)} describes this place. Listen for a detail that horrifies you."
    if seat in state.yet_to_confess:
        return f"Something here wakes a memory. Invent a time in life when you hurt {who(wronged)}."
    return f"When all have confessed, {who(wronged)} names the worst offender."


def _in_camp(state: Absolution, seat: int) -> Text:
    if seat in state.yet_to_camp:
        return "The band rests. Tell how your failing body has made the road hard."
    if state.ballots:
        return "Someone wants to cross one more Shard before the battle. It needs everyone’s yes."
    if seat == state.here.censured and not state.yet_to_camp:
        where = (
            "the Final Battle"
            if state.is_bound_for_battle
            else "a Shard, where you are the Wronged"
        )
        return f"When the others have had time to help each other, lead them on to {where}."
    return (
        "You may help a companion with their hardship. At the end, you will need their forgiveness."
    )


def _at_the_battle(state: Absolution, seat: int) -> Text:
    pleader = who(state.pleader)
    if seat == state.pleader:
        if state.ballots:
            return "You have asked. Two yeses will set you free."
        return "Give one detail of the battlefield, and ask the others to forgive you."
    if state.ballots:
        return (
            f"{pleader} asks to be forgiven. With two yeses they go free; with fewer the Choir"
            " keeps them."
        )
    return (
        f"{pleader} is about to ask for forgiveness. Think over what they did, and what they gave."
    )
