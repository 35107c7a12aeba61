"""There and back through the forest. A line must suit any opportunity, trait and ending."""

from domain.core import Samples

SAMPLES: Samples = {
    "name": ("Cinder", "Old Tappet", "Bryony", "Sprocket"),
    "motive": (
        "My daughter sleeps in the last carriage, where the cold comes first.",
        "I let a bearing seize once, and nobody has forgotten.",
        "I want to know what it is like to stand still.",
        "It was this or the punishment wagon.",
    ),
    "ties": (
        "pulled me off the couplings when we were six",
        "has the post that should have been mine",
        "came back from the ride that my brother did not",
        "owes me a winter’s bread",
        "taught me the engine hymns",
        "knows that I no longer pray",
    ),
    "reason": ("It is the only one that we can reach before the line bends north.",),
    "pose_obstacle.text": (
        "The train cannot slow for you, and the embankment is all thorns.",
        "The Ruin has smelt your buckles, and is feeling its way up your boots.",
        "A river runs where the chart shows a road.",
        "Forest folk bar the path, and want your tools buried before you pass.",
        "There it is at last, and the only way in has grown shut.",
        "Something large is asleep against the fuel.",
        "The load is twice what the sledge was built for.",
        "Night falls, and the trees repeat your voices from the wrong direction.",
        "The vine is in the sledge’s runners, undoing them rivet by rivet.",
        "You hear the whistle. The tracks are on the far side of a gorge.",
    ),
    "approach": (
        "I go first, so that the others can see it done.",
        "I keep very still, and work on it an inch at a time.",
        "I look for the place where it is weakest.",
        "I offer up something that I meant to keep.",
        "I try what my grandmother swore would work.",
        "I wave the others back, and hold my breath.",
        "I have nothing clever left, so I just keep at it.",
    ),
    "accept_roll.text": (
        "It takes three tries, and my hands will not close afterwards.",
        "We go the long way round. Nobody says whose fault that is.",
        "I black out, and wake to find that the shadows have moved.",
    ),
    "deliver_fuel.text": ("Ropes drop from every window, and the whole carriage hauls.",),
    "reflect.text": (
        "Somebody had to choose. I keep telling myself so.",
        "It was so quiet out there. I had not known that the wheels were a noise.",
        "Write down all of the names, and not just the one.",
        "I can count every Hour, and say where it went.",
        "The stars never said that it would be fair.",
    ),
    "narrate.text": (
        "I put my ear to the ground, and can still just hear the wheels.",
        "A green shoot has come up through the lid of the compass.",
        "We share out the water without looking at each other.",
        "Far off, the smoke from the funnel is thinner than it was.",
    ),
}
