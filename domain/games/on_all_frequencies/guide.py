"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import GAME_MASTER, Text, guide, who
from domain.games.on_all_frequencies.state import Broadcast, Phase, Slot

GUIDE = guide(
    "Something has gone badly wrong outside, and only radio still works. You are a station’s"
    " Crew, living through that day in short scenes, on the air and off. One of you is the DJ,"
    " who steers the story by choosing its music.",
    principles=(
        "Start small. Morning scenes need only plant things for the Afternoon and Evening to pick"
        " up.",
        "Treat the music as one more character. When it changes, find the reason in the scene.",
        "Listen to scenes that you are not in, and take something from them into yours.",
        "DJ: sometimes follow the mood, and sometimes lead it. An odd song or a sudden silence"
        " asks a question.",
        "No sound comes from this table. Play the songs yourselves, or imagine them.",
    ),
    terms={
        "Crew": "The station’s staff. Each leads one scene in each Segment.",
        "DJ": "The game master, who picks the music and leads no scenes.",
        "Segment": "A third of the day. They are Morning, Afternoon and Evening.",
        "Prompt": (
            "A phrase that starts a scene. It is a Daily Routine, Something Threatening or a Call"
            " to Action."
        ),
        "The hat": "Everyone’s prompts, each on a slip, mixed together unseen.",
        "Wrap up": "The DJ’s hint that a scene could end. Its leader decides.",
    },
)


def advice(state: Broadcast, seat: int) -> Text:
    if state.phase is Phase.SETUP:
        return _in_setup(state, seat)
    if state.phase is Phase.EPILOGUE:
        return "The day is over. Everyone gives one sentence on the station and the world."
    if state.slot:
        return _in_scene(state.slot, seat)
    if seat in state.yet_to_lead:
        return (
            f"You have a scene to lead this {state.next_segment.label}. Draw a prompt when ready."
        )
    return "Someone in the Crew is about to lead a scene. Talk over the day so far."


def _in_setup(state: Broadcast, seat: int) -> Text:
    if seat not in state.songs_in:
        return "Bring up to four songs, in different moods. They are the story’s soundtrack."
    if seat == GAME_MASTER and not state.station:
        return "You are the DJ. Settle what kind of station this is, and what the disaster is."
    if seat not in state.prompts_in:
        return "Add three short prompts to the hat. Scenes will start from them."
    return "You are ready. The Morning starts when everyone is."


def _in_scene(slot: Slot, seat: int) -> Text:
    if not slot.cast:
        if seat == slot.leader:
            return "Turn your prompt into a scene: say where you are, and with whom."
        return f"{who(slot.leader)} has drawn a prompt, and is setting the scene."
    if seat == GAME_MASTER:
        if slot.cues:
            return "Listen. Change the music to turn the mood, or signal when it could end."
        return "Pick the song that opens this scene."
    if not slot.cues:
        return "The scene starts when the DJ has picked its music."
    if seat == slot.leader:
        return "You are live. Narrate what you say and do, and end the scene when it feels done."
    if seat in slot.cast:
        return "You are in this scene. Narrate what you say and do, and let the music colour it."
    return "You are not in this scene. Listen for something to pick up in yours."
