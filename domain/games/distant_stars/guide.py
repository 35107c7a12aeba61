"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import Text, guide, who
from domain.games.distant_stars.lists import QUESTIONS, Mistake
from domain.games.distant_stars.state import DistantStars, Phase

GUIDE = guide(
    "You are the four who led humanity’s first meeting with aliens, and ruined it. Now an inquiry"
    " wants to know why. Each of you testifies about one mistake: first the flattering official"
    " story, and then, in flashback, what really happened.",
    principles=(
        "On the stand, make yourself look good, but tell no outright lie.",
        "In the flashback, let it really be your fault. Anyone in the scene may bring the truth"
        " out.",
        "Invent the aliens and the mission as you go, and build on each other’s testimony.",
        "Play your demeanour, your rank and your grudge. When a monologue shows a desire, press"
        " on it.",
        "Nobody wins, and there are no dice. Allow about fifteen minutes for a scene.",
    ),
    terms={
        "First Briefing": (
            "An opening scene from before anything went wrong, to show how the team gets on."
        ),
        "Mistake": "One of the mission’s four failures. You claim one, and lead its scene.",
        "Witness": "The character whose scene it is.",
        "Flashback": "The same events again, as they really were.",
        "Monologue": (
            "A short aside, in which a character tells the players a hidden desire or fear."
        ),
        "Status": "How senior you are. It is a cue for acting, and nothing more.",
        "Timeline": "The mission’s 180 days, filled in with each account and each flashback.",
        "Debrief": "A last word as yourselves, under your own names.",
    },
)


def advice(state: DistantStars, seat: int) -> Text:
    if state.monologue:
        if seat == state.monologue.seat:
            return (
                "You are asked for a monologue. Tell a desire or fear that your character hides,"
                " or decline."
            )
        return f"Play waits while {who(state.monologue.seat)} tells a hidden desire or fear."
    if state.phase is Phase.CAST:
        if seat in state.crew:
            return "Read your character’s sheet while the others choose."
        return "Choose which of the four you play. Each has a grudge against one of the others."
    if state.is_wrapping_up:
        return (
            _CLOSING[state.phase]
            if seat in state.yet_to_speak
            else "You have spoken. Hear the others out."
        )
    if seat not in state.owners.values():
        return (
            "Play the team’s first meeting, before it all went wrong. Then claim the Mistake that"
            " will be yours."
        )
    if len(state.owners) < len(Mistake):
        return "Keep playing the team’s first meeting, until everyone has claimed a Mistake."
    return _as_witness(state) if seat == state.witness else _listening(state, seat)


_CLOSING = {
    Phase.EPILOGUES: "The hearing is over. Tell in a few sentences what becomes of your character.",
    Phase.RECONCILE: "Still in character, tell each colleague how you could have helped them.",
    Phase.DEBRIEF: (
        "Set your character aside. Share a moment that you enjoyed, and call the others by their"
        " own names."
    ),
}


def _as_witness(state: DistantStars) -> Text:
    if state.phase is Phase.ACCOUNT:
        return (
            "Play the scene so that you look good. When it reaches your mistake, reveal the truth."
        )
    if state.phase is Phase.FLASHBACK:
        return "Play what really happened. Cut the flashback once your mistake is plain."
    if state.phase is Phase.CLOSING:
        return "You are back before the inquiry. Give the official ending."
    return f"You testify next. {QUESTIONS[state.mistake]} Begin with the flattering version."


def _listening(state: DistantStars, seat: int) -> Text:
    witness = who(state.witness)
    if state.on_stage is None:
        return f"{witness} testifies next, and may give you a part in the scene."
    if not state.on_stage.has_part(seat):
        return "You have no part in this scene. Watch, or call for someone’s monologue."
    if state.phase is Phase.ACCOUNT:
        return f"This is the official story. Play your part so that {witness} looks good."
    if state.phase is Phase.FLASHBACK:
        return f"This is the truth. Play your part, and help to show what {witness} got wrong."
    return f"{witness} is giving the official ending."
