"""A year under a hawthorn hedge. Any aftermath must suit a success or a failure."""

from domain.core import Samples

SAMPLES: Samples = {
    "name": ("Frida", "Knud", "Yrsa", "Odger", "Sigrid"),
    "look": (
        "a hat twice her height, much darned",
        "a beard with a beetle living in it",
        "muddy to the eyebrows, in a mouse-fur coat",
        "round as a chestnut, and as shiny",
        "spectacles made from two dewdrops",
    ),
    "own": ("a run of bad luck", "an old debt", "a mystery"),
    "pose_problem.text": (
        "The hollow under the hawthorn is perfect, apart from its present tenant.",
        "The only spring is forty feet away, across open lawn.",
        "Two families have claimed the same teapot.",
        "The new granary hums at night, and nobody will go in.",
        "The shrews next door regard our chimney smoke as a remark.",
        "A boot has come down on the schoolhouse.",
        "The stream is rising an inch an hour, and we have seven.",
        "Someone has been showing the weasel our doors.",
        "There are little flags on the lawn, and a man with a spade.",
        "The old folk want to go back and see what is left.",
        "The first baby born here will not stop floating.",
        "The harvest supper is tomorrow, and the blackberry will not fit through the gate.",
    ),
    "approach": (
        "I put on my best hat and go to have a word.",
        "I rig something out of a hairpin and a yard of cobweb.",
        "I sit up three nights, watching, until I see the pattern.",
        "I charge.",
        "I bake, and let the smell do the arguing.",
        "I do as my grandmother did, including the dance.",
        "I tell them the plain truth, from the top of a toadstool.",
        "I get everybody on one rope.",
        "I disguise myself as a pine cone.",
    ),
    "tell_aftermath.text": (
        "By morning the whole hedge has heard.",
        "It is a week before my hat is dry.",
        "The children have already made a skipping rhyme of it.",
        "Nobody had reckoned on the magpie.",
        "We put up a very small plaque.",
        "It is not at all how I had pictured it.",
        "Afterwards there is soup, and a long silence.",
        "The elders write it down, and underline it twice.",
    ),
    "work_through.text": (
        "I climb the tallest thistle and look back the way we came.",
        "I whittle the old village, house by house.",
        "I say it all out loud to a snail.",
        "I dig, with no plan for the hole.",
        "I finally unpack.",
    ),
    "give_help.text": (
        "I bring acorn tea, and do not ask.",
        "I own up that I feel just the same.",
        "I take their watch for three nights, and never mention it.",
    ),
    "why": (
        "I have thought about it since the first frost.",
        "Home is wherever I am most needed.",
        "I made a promise on the road, and this is how I keep it.",
        "My feet decided before I did.",
        "The young ones can manage now, and that makes it easy.",
    ),
    "narrate.text": (
        "A raindrop takes out the washing line.",
        "Far overhead, a cow goes by.",
        "Somebody has started a choir.",
    ),
}
