"""A marsh family and a hill family. Answers are kept by question, and choices by what is chosen."""

from domain.core import Samples

SAMPLES: Samples = {
    "create_scion.name": ("Valerian", "Madling"),
    "temptation": ("a ferryman who never asked my name", "the sea, which I have only read about"),
    "quarrel": (
        "They dammed the river in a dry year.",
        "They let our flocks drown, and sent no word.",
    ),
    "mending": (
        "The water will belong to one body.",
        "Neither house can curse the other without cursing its own child.",
    ),
    "name_god.name": ("Ombrel",),
    "domain": ("the first rain after drought",),
    "family_tends": ("the reed marshes", "the high pastures"),
    "duty": ("counting the herons each spring", "keeping the springs clear of stones"),
    "union": (
        "The river will be whole from source to mouth.",
        "What falls on the hills will be waited for below.",
    ),
    "describe_boon.text": (
        "A white otter with your patience and my temper. Wherever it swims, the water runs sweet"
        " again.",
    ),
    "accept": (
        "I look at the gap in the hedge for a long time, and then I sit back down.",
        "I could go. It is good to know that, and to stay.",
    ),
    "deny": (
        "I was asked when I was six. Ask me now.",
        "I have only just met you, and I will not spend you on this.",
    ),
    "together": (
        "I hold the branches aside, and wait.",
        "I do not know how to cook. I thought you should hear it now.",
    ),
    "apart": (
        "Every time I looked at you I would see the fields.",
        "They will be searching for two.",
    ),
    "autumn": ("Hunger goes first, then sleep, then the fear of being disliked.",),
    "winter": ("One of us hums while working. Neither can remember which.",),
    "spring": ("Antlered, long as a valley, with a river for a spine. Our breath brings rain.",),
    "summer": ("Everything that drains to the marsh. The frogs sing for nine days.",),
    "procession": ("Irises open ahead of each step, and eels cross the wet grass beside us.",),
    "duties": ("We turn the seasons by hand now, all four, with nobody to take the other end.",),
    "chores": ("Waking the bees. Unsticking the ice. Finding lost lambs.",),
    "solitude": ("We still say “we”, and on most days it is company.",),
    "disasters": ("The river stops in its bed. The marsh burns for three summers.",),
    "cursed_life": (
        "Under new names every twenty years, with an eye always on the colour of the grass.",
    ),
    "hunted_life": ("Folded very small, in a well behind an inn. The water is famous.",),
    "land": (
        "Thorn and lizard and small grey flowers. It is not what was promised, but it is alive.",
    ),
    "narrate.text": (
        "“Do you remember your first name? I think mine began with a hum.”",
        "“Are you frightened? You may say so.”",
        "Somewhere a bird tries two notes, and stops.",
        "“Tell me one thing that nobody at the temple knows.”",
        "The air smells of dry earth, waiting.",
        "I find that I have been matching my breath to yours.",
        "“I think that I would have liked you anyway.”",
        "A leaf comes down between us, out of season.",
    ),
}
