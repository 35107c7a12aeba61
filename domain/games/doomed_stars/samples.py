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
        "When the dust cloud hid us for an age, you kept shining at the place where I had been.",
        "I threw you a moon once. I aimed badly, and you have been too kind to mention it.",
        "Your far side is quieter. I had thought that you were bright all the way round.",
        "The comet is back, thinner now. It has carried your warmth to me all this way.",
        "The swimmers have built a ship and gone. I hope that they look back at the right moment.",
        "You were the first thing I saw when I caught light. I thought that you were the sky.",
        "I said it plainly at last, in every colour I have. You blushed for a century.",
        "You are trembling, and you have not slowed at all.",
        "One ring of fire holds us both now. I cannot tell which of it was mine.",
        "The whole sky has gone pale beside you. I do not miss it.",
    ),
    "description": ("It is warm at the centre, and hums.", "Ships will steer by it."),
    "narrate.text": (
        "My light leans toward you.",
        "The dust between us glows.",
        "For a thousand years, neither of us says anything.",
        "A tide rises on the side of me that faces you.",
        "Far away, somebody points a telescope at us.",
        "I turn my brightest side toward you.",
        "The dark is very large, and you are in it.",
        "A slow flare lifts from me, and I let it.",
    ),
}
