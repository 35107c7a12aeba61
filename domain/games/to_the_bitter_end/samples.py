"""Two prodigies who have known each other too long. Any line must suit either, in any setting."""

from domain.core import Samples

SAMPLES: Samples = {
    "setting.own": ("two violinists, and one vacant first chair",),
    "tone": ("operatic, but nobody is cruel to an animal", "cold, quiet and personal"),
    "name": ("Isaura", "Kestrel"),
    "look": (
        "a white streak, and cuffs that are never quite clean",
        "small, upright, in a borrowed coat",
    ),
    "place": ("the attic where I first practised", "my grandmother’s orchard"),
    "possession": ("our teacher’s notebook", "a second-place medal, worn smooth"),
    "respect": ("old Maestra Quill", "my father, who has never come to watch"),
    "trust": ("Pim, who carries my bags", "my twin"),
    "abilities.own": ("a perfect poker face", "sleeplessness", "forgery"),
    "ability.own": ("patience", "a nose for lies", "nerve", "spite"),
    "arrive.text": (
        "I come early, and take the seat that you like.",
        "I come straight from the wreckage, with the dust still on me.",
        "I follow the note that you pinned to my door.",
        "I have been waiting on this roof since Tuesday.",
        "I walk in through the front, past everyone who used to be my friend.",
        "I had sworn not to come.",
    ),
    "take_action.text": (
        "“You have been practising,” I say, as if it were a pity.",
        "I let you think that I have slipped.",
        "I do the thing that you never could, and I make it look easy.",
        "“Did you never wonder who gave me the key?”",
        "You always look left first. You have since we were nine.",
        "I stop pretending that this is about winning.",
        "I get up again, which neither of us expected.",
        "The crowd has gone quiet. I use the quiet.",
        "“Say that you are sorry, and I will stop.” We both know that I will not.",
        "I use your own opening against you, flourish and all.",
        "I save nothing for afterwards.",
    ),
    "mark": (
        "a split eyebrow",
        "the sound of that laugh",
        "a hand that shakes in the cold",
        "the moment when they could have finished it, and waited",
        "a smell of smoke in all my clothes",
        "my own name, said kindly",
    ),
    "check_in.text": (
        "More of the shared childhood, please.",
        "That stung, in a good way.",
        "Give me two minutes for tea.",
    ),
    "propose_revision.text": ("something gentler, that we leave off the page",),
    "propose_battlefield.text": (
        "The schoolyard where we were first ranked, one and two, on a board that is still there.",
    ),
    "victory": ("I look left first, just as you would, and go right.",),
    "decide_fate.text": ("I stand over you for a long time. It starts to snow.",),
    "last_core": ("I go back to it, and find that I do not know what to say.",),
    "narrate.text": (
        "Neither of us blinks.",
        "Somewhere a clock strikes, and is ignored.",
        "I had a speech ready. It has gone.",
    ),
}
