"""One long fall. The tellings follow the five prompts in order."""

from domain.core import Samples

SAMPLES: Samples = {
    "set_boundary.text": ("No jealousy.", "Nobody on the planets suffers."),
    "own": ("the Two Lamps", "Vesper"),
    "tell.text": (
        "You flared once, at nothing, and I thought of it for a million years.",
        "I dimmed three times to say your name. You thought I was ill.",
        "You have freckles. They wander.",
        "A small ice world loops us both. I envy how near it gets to you.",
        "A far star went out last night, alone. I am glad that we will not.",
        "You bent a comet my way, and pretended it was gravity.",
        "I sent you a ribbon of fire. You wore it.",
        "From here I can hear that you hum.",
        "A ship is circling, taking our picture. I feel shy.",
        "The ice world has thawed, and something swims there. We did that.",
    ),
    "description": ("It is warm at the centre, and hums.", "Ships will steer by it."),
    "narrate.text": ("My light leans toward you.", "The dust between us glows."),
}
