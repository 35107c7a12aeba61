"""One night in the stacks. Any line must suit any career."""

from domain.core import Samples

SAMPLES: Samples = {
    "name": ("Odile Varr", "Teodor Quill", "Sabe", "Hanne Roke"),
    "pronouns": ("she/her", "he/him", "they/them", "she/they"),
    "appearance": (
        "tall and stooped, with a pale patch where a badge used to be",
        "ink to the wrists, and a borrowed coat",
        "a parade-ground walk that will not wear off",
        "small, grey and easy to forget",
    ),
    "wish": (
        "to sleep in a room with a window",
        "to find the family I informed on, and be of use to them",
        "to keep bees",
        "to answer a knock at the door without fear",
    ),
    "gifts.thing.own": (
        "tin whistle",
        "pressed violet",
        "pair of dancing shoes",
        "chess queen",
        "lullaby",
        "brass thimble",
    ),
    "giver": (
        "my grandmother",
        "a prisoner I let go",
        "my first sergeant",
        "the baker’s son",
        "my twin",
        "a stranger on a night train",
        "my old tutor",
        "my landlady",
        "the one I did not marry",
        "my father",
        "a child at a checkpoint",
        "my only friend at the academy",
    ),
    "kind.own": ("an old comrade", "a flooded stairwell", "a filing automaton"),
    "pose_problem.text": (
        "The index room lies just beyond, and without the index there are nine miles of shelves.",
        "The only lift to the lower stacks is on the other side, and the shift changes soon.",
        "The sign over the arch reads Personnel, Disloyal. So close.",
        "Smoke is creeping along the ceiling behind them, and someone will smell it.",
        "They can feel night air from the loading dock.",
        "Between them and the street there is just this.",
    ),
    "drop_problem.text": (
        "They go the long way round, and it costs an hour that they do not have.",
    ),
    "declare_action.text": (
        "I do it by the book. I helped to write the book.",
        "I walk straight up as though I were expected.",
        "There was a flaw in this arrangement ten years ago, and nobody read my report.",
        "I count to forty, and go on thirty-nine.",
        "I try the stupid, simple thing.",
        "I do what I swore I would never do again, only more gently.",
        "I ask myself what my mother would do.",
    ),
    "assist.text": (
        "I watch the corridor, and cough twice if it matters.",
        "I whisper the step that they have forgotten.",
        "I make a small commotion somewhere else.",
        "I press it into their hand. I will want it back.",
        "I hold the lamp steady.",
    ),
    "destroy_dossier.text": (
        "It calls me dependable. I start the fire with that page.",
        "They knew about the letters all along. I know now what I cannot do without.",
        "It is thinner than I had hoped, and quicker to burn.",
        "The photograph is of a child. I owe that child one good decision.",
    ),
    "tell_epilogue.text": (
        "I take the first barge going south, and give the bargeman a name that I have just thought"
        " of.",
        "I stay in the city. There are other people’s files in there.",
        "I find a village that has never seen a uniform, and learn to be bad at farming.",
        "I knock on a door that I once broke down.",
    ),
    "narrate.text": (
        "A message capsule rattles through a pipe overhead.",
        "I catch myself standing to attention.",
        "The dust here tastes just as it did on my first day.",
    ),
}
