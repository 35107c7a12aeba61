"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import Text, guide, who
from domain.games.post_match_interview.state import Interview, Phase

GUIDE = guide(
    "The match is over. One of you is an exhausted athlete, who wants to get through the press"
    " conference with the least effort. The rest are reporters, whose questions slowly reveal that"
    " something bizarre happened on the field.",
    principles=(
        "Reporters: treat the impossible as sport. Ask what the dragon did to the offside trap,"
        " not whether it was scary.",
        "Start dull, and get stranger with each question.",
        "Pick up what other reporters reveal, and reword your questions to join it up.",
        "Athlete: you are very tired, and nothing surprises you. When in doubt, use a cliché.",
    ),
    terms={
        "Athlete": "The one being interviewed, who picks which reporter speaks.",
        "Reporter": "Everyone else. Each prepares four questions in secret.",
        "Oddity": "The bizarre thing that your questions are about, such as zombies at half-time.",
        "Follow-up": "An extra question, made up on the spot, if the athlete allows it.",
        "Pass": "The athlete’s way to skip any question, with no reason given.",
        "Sign-off": "One reporter’s last word to the camera.",
    },
)


def advice(state: Interview, seat: int) -> Text:
    return _for_the_athlete(state) if seat == state.athlete_seat else _for_a_reporter(state, seat)


def _for_the_athlete(state: Interview) -> Text:
    if state.athlete is None:
        return "You are the athlete. Agree on a sport with the others, and fill in your name card."
    if state.phase is Phase.SETUP:
        if state.is_ready:
            return "The press is ready. Face them when you are, which starts the timer."
        return "Catch your breath while the reporters write their questions."
    if state.phase is Phase.SIGN_OFF:
        return "It is over, and you can go to bed. A reporter signs off."
    if state.open_question:
        return "Accept whatever the question says happened, and give a flat, tired answer. Or pass."
    if state.turn is None:
        return "Call on a reporter."
    return f"{who(state.turn)} has the floor."


def _sport(state: Interview) -> Text:
    return "Read the athlete’s name card" if state.athlete else "Agree on a sport with the others"


def _for_a_reporter(state: Interview, seat: int) -> Text:
    if seat not in state.reporters:
        return (
            f"You are a reporter. {_sport(state)}, then write four questions that go from dull to"
            " bizarre."
        )
    if state.phase is Phase.SETUP:
        return "Your questions are ready. The athlete starts when everyone’s are."
    if state.phase is Phase.SIGN_OFF:
        return "The interview is over. Any reporter may sign off, with a bold prediction."
    if state.turn == seat and state.follow_up_granted:
        return "You are allowed a follow-up. Press the athlete on that last answer."
    if state.turn == seat:
        return "You have the floor. Ask your question."
    if state.turn is None and not state.open_question:
        return "Clamour for attention. The athlete picks who asks next."
    return "Listen for anything that you can work into a question."
