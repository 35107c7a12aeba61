"""Ideas by question, of which any seven must make an episode, and the dog's views on them."""

from domain.core import Samples

SAMPLES: Samples = {
    "place": (
        "a seaside town on the day of the regatta",
        "the county cheese show",
        "a night train, stuck in snow",
        "a failing alpaca farm",
        "the town hall, during a recount",
    ),
    "friend": (
        "a shy postman",
        "twin girls with one bicycle",
        "a retired lighthouse keeper",
        "a goose with a past",
        "the new vet, who is afraid of dogs",
    ),
    "problem": (
        "the deeds to their home have blown down a well",
        "they have been blamed for a missing trophy",
        "the dam is leaking, and nobody believes them",
        "they must find the rent by sunset",
        "their grandmother is adrift in a balloon",
    ),
    "help": (
        "by digging, at length, in several places",
        "by fetching the entire fire brigade, one at a time",
        "by barking until somebody guesses correctly",
        "by following a faint smell of ham",
        "by dragging a rope four miles",
    ),
    "rival": (
        "a property developer in white trousers",
        "the dog warden, one day from retirement",
        "the mayor’s cat",
        "a rival dog with an agent",
        "a crooked sausage magnate",
    ),
    "trick": (
        "by playing dead, with real commitment",
        "by running round them until the lead does the rest",
        "by hiding among forty similar dogs",
        "by shaking off a whole pond at the right moment",
        "by burying their car keys",
    ),
    "last_shot": (
        "asleep on the key to the city",
        "on a hilltop, ears streaming in the wind",
        "eating the medal",
        "trotting off down the railway line at dusk",
        "a freeze frame, in mid-air, just short of the ball",
    ),
    "delight": (
        "The tail knocks over a coffee.",
        "The dog rolls over and presents its stomach.",
        "Two barks, and a lap of the table.",
        "The dog lays a wet tennis ball on the script.",
        "A paw is placed gravely on the writer’s knee.",
        "The whole back half of the dog wags.",
        "A long, joyful howl.",
    ),
    "disdain": (
        "The dog sighs through its nose.",
        "A low growl, from under the table.",
        "The dog maintains eye contact and eats the page.",
        "The dog goes and stands by the door.",
        "One ear goes back. Then the other.",
        "An enormous yawn, with a squeak at the end.",
        "The dog turns round three times and lies down facing the wall.",
    ),
    "pitch_episode.text": (
        "We open on a quiet morning. A friend in need, a villain with a plan, and who is that on"
        " the horizon? All seems lost by the second break. Then the trick, the cheering, and that"
        " last shot. Not a dry nose in the house.",
    ),
    "fire_writer.reaction": ("The dog fetches somebody’s coat, and drops it at their feet.",),
    "narrate.text": (
        "A van goes past outside, and we lose four minutes.",
        "The network has rung twice.",
        "Somebody’s sandwich is no longer where it was.",
        "A squirrel is sighted. The meeting is briefly suspended.",
        "The coffee has a hair in it. The coffee always has a hair in it.",
        "There is a tennis ball in the photocopier again.",
        "Last week’s ratings are on the wall, slightly chewed.",
        "The doorbell rings on a television next door, and order collapses.",
    ),
}
