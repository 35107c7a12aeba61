"""A summer behind a retail park. Any line must suit any raven and any goal."""

from domain.core import Samples
from domain.games.unkindness.lists import NAMES

SAMPLES: Samples = {
    "name": NAMES,
    "hate.own": ("wind chimes", "being mistaken for a crow", "joggers"),
    "insecurity.own": ("tail feathers", "landings", "singing voice"),
    "goal.own": ("ruin a wedding", "get inside the garden centre", "unscrew something important"),
    "obstacle": (
        "a caretaker with a leaf blower",
        "a terrier that never sleeps",
        "an argument about whose idea this was",
        "a door that opens by itself",
        "some older, cooler magpies",
        "a suspiciously still plastic owl",
        "four lanes of traffic",
    ),
    "attempt.text": (
        "I go straight at it, screaming.",
        "I walk past sideways, like someone with an appointment.",
        "I drop a chip on the far side and wait for chaos.",
        "I do a barrel roll that nobody asked for.",
        "I pretend to have a broken wing. It is the wrong wing.",
        "I find the bit that comes off, and pull.",
        "I stare until it gets weird.",
        "I say “watch this”, and think of the rest on the way down.",
    ),
    "success": (
        "I am through, and I knock over a bin to celebrate.",
        "Nobody has ever been this good at anything.",
        "It works so well that I act as if I meant it.",
        "I come out the other side with somebody’s sandwich.",
        "One feather drifts down where I used to be.",
    ),
    "complication": (
        "Your foot is now in a yoghurt pot, and everybody saw.",
        "An alarm goes off, and it is louder than you.",
        "You hit a window that was not even involved.",
        "Your mother is on the lamp post, watching.",
        "You are under a laundry basket, and something is sniffing it.",
    ),
    "propose_death.text": (
        "The delivery lorry is reversing, and they are not looking.",
        "That cable is humming, and they have one foot on it.",
    ),
    "place": (
        "the roof of the carpet warehouse",
        "a lay-by at sunset",
        "the dead end of the car park",
        "behind the kebab van",
    ),
    "rant.text": (
        "Nobody has ever felt like this, and I include the wolves.",
        "What if we are just large crows?",
        "I am fine. I am so fine that I could bite through a tyre.",
    ),
    "rave.text": (
        "I looked a human in the eye until it apologised.",
        "I flew upside down for a whole second, mostly on purpose.",
        "I ate something with a warning on it.",
        "I have been banned from a petrol station.",
    ),
    "romance.text": (
        "I have been practising this all week, and it shows.",
        "“It reminded me of you,” I say, “because it is dark and a bit sharp.”",
        "I lose my nerve halfway and finish it facing a wall.",
        "I make sure that the moon is behind me.",
    ),
    "caw.text": ("Caw.", "…caw?", "CAW.", "Caw, caw."),
    "narrate.text": (
        "I preen, but in a way that shows I do not care.",
        "Somewhere an owl is having a nice day, and I cannot bear it.",
        "CAW.",
    ),
}
