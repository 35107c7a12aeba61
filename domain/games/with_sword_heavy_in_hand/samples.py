"""Ysolde goes to stop Corvin. Any letter must suit any place, and any ending either choice."""

from domain.core import Samples

SAMPLES: Samples = {
    "create_character.name": ("Ysolde",),
    "sword": ("one of a pair, forged from the bell of our drowned village",),
    "stake": ("my daughter lives in the city below the dam",),
    "care": ("he carried me for nine days once, and never spoke of it",),
    "create_companion.name": ("Corvin",),
    "bond": ("foundlings of one flood, and then sworn shield-kin",),
    "rift": ("I took the pardon of the queen who drowned our home",),
    "threat": ("he means to break her dam at the spring thaw",),
    "write_letter.text": (
        "Corvin, I made camp here and laid out two bowls before I noticed. I ate from yours.",
        "The wind here hums the note our bell had. I stood and listened until my feet were numb.",
        "I found your fire, three days cold. You still bank it the way I taught you, badly.",
        "I have put a white pebble in my pack. You always said I could not pass one by.",
        "I sharpened the sword tonight, and then sat hating how well I had done it.",
        "The thaw has begun. I could sleep here for a year, but my girl lives in the water’s path.",
    ),
    "place": ("on the crest of the dam, with his boots off and his feet over the edge",),
    "feeling": ("gladness, before I can stop it",),
    "meet_companion.memory": (
        "I tell him that I was awake for all nine days, and heard him sing.",
    ),
    "decide.text": (
        "He nods, as if he had always known. Far under the water, a tower stands empty.",
    ),
    "narrate.text": (
        "I shift the scabbard to the other shoulder. It is no lighter there.",
        "A pedlar saw him pass, and says that he asked whether anyone was following.",
        "I rehearse what I will say, and get no further than his name.",
    ),
}
