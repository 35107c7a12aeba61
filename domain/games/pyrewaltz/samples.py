"""Two cadets of one academy, on opposite sides of a war for the orbital ring."""

from domain.core import Samples

SAMPLES: Samples = {
    "dream": ("Drowned", "Gilded", "Endless"),
    "admired": ("Fearless", "Patient", "Radiant"),
    "weapon": ("Halberd", "Stiletto", "Cannon"),
    "promise": ("Reckless", "Silent", "Unbroken"),
    "validation": ("Ovation", "Homecoming", "Thunder"),
    "plant": ("Thistle", "Lotus", "Ivy"),
    "ideal": ("Mercy", "Horizon", "Concord"),
    "faction": (
        "the ledgers that say who may breathe on the ring",
        "every shipyard that ever built a warship",
    ),
    "create_character.kindler": (
        "my sister, who took the blame for my first crash",
        "the instructor who needed someone to finish her war",
    ),
    "threat": ("the suspicion that we fired first", "how tired I am of winning"),
    "frame_encounter.text": (
        "Dawn on the outer hull of the ring, with a whole ocean turning overhead.",
        "Three weeks later, in the flooded hangars of our old academy.",
        "Midwinter, on a cargo lift that is falling slowly towards the planet.",
        "The night of the armistice, in a wheat field that nobody has told.",
        "The same field at sunrise. There is nobody left to give us orders.",
    ),
    "describe_exchange.text": (
        "You still break left when you are frightened. I am already there.",
        "You guard the old wound, and leave everything else open.",
        "I cut my lights, and you lunge at the place where I used to be.",
        "I hum our graduation march. You falter on the second bar.",
        "You glance back to see if the civilians got clear. It is all I need.",
        "The ground gives under your heel, and I follow you down.",
        "You pull the blow, as you always did in practice. I do not.",
        "I let you see an opening, and you are too proud to doubt it.",
        "You shout my name, and that tells me exactly where you are.",
        "We lock together, sparks everywhere, and it is your knee that bends.",
        "You try the feint that I taught you.",
    ),
    "recount_tension.text": (
        "The evacuation. I held the door for nine minutes, and then I shut it.",
        "I read the casualty list twice, looking for you, and could not stand up afterwards.",
        "I kept your jacket. It is under the seat now.",
        "I knew about the raid a day early, and I said nothing.",
        "You left without waking me.",
        "You were right, and you let them all die to prove it.",
    ),
    "carrying_on": (
        "A recording of my voice still talks cadets through their first landing.",
        "My name goes on a wall, one line away from yours.",
    ),
    "give_epilogue.kindler": ("She looks for a long time at the photograph, and asks who it is.",),
    "collateral": ("We took the ring, and cracked the reservoir that made it worth taking.",),
    "salvage": (
        "One freighter, the seed vault and forty children.",
        "The songs, and a flag that somebody used as a blanket.",
    ),
    "narrate.text": (
        "“Is that all they taught you over there?”",
        "“You always did lead with your heart.”",
        "For one breath, neither of us moves.",
    ),
}
