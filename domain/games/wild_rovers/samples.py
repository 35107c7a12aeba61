"""Trials come up at random, so any Trick and any plan must suit any of them."""

from domain.core import Samples

SAMPLES: Samples = {
    "create_owner.name": ("Mrs Okonedo",),
    "treats": (
        "the sound of the cheese drawer, played through a megaphone",
        "a trail of worn socks",
        "one very loud rattle of the biscuit tin",
    ),
    "create_dog.name": ("Biscuit", "Duchess", "Gravy", "Professor", "Nettle", "Moose", "Pickle"),
    "gender": ("good boy, he/him", "good girl, she/her", "good dog, they/them"),
    "breed": (
        "beagle",
        "greyhound",
        "mostly Labrador",
        "dachshund",
        "terrier",
        "Newfoundland",
        "a bit of everything",
    ),
    "look": (
        "one ear permanently inside out",
        "all knees, in a knitted coat",
        "the shape and colour of a loaf",
        "grey eyebrows and a disappointed air",
        "a loo brush with opinions",
        "often mistaken for a sofa",
        "damp, for no known reason",
    ),
    "best_trick": (
        "looking as if nobody has ever fed them",
        "standing perfectly still",
        "carrying an egg without breaking it",
        "fitting under things",
        "digging",
        "leaning on people",
        "howling in tune",
    ),
    "worst_trick": (
        "keeping quiet",
        "walking on shiny floors",
        "giving the ball back",
        "stairs",
        "minding their own business",
        "judging gaps",
        "staying out of puddles",
    ),
    "trial": (
        "A sausage lorry has shed its load across the only road",
        "The footbridge is held by a goose",
        "The way lies through the National Cat Show",
        "A kind child wants to keep them all",
        "There is a free dog wash, and the volunteers are keen",
        "Four hundred postal workers are holding their annual picnic",
        "The tennis ball factory has left its doors open",
        "The vet is at the bus stop, and has seen them",
    ),
    "tell_opening.text": (
        "I put the leads down to sneeze. When I looked up, they were all on the number 9 bus.",
    ),
    "use_trick.text": (
        "Every head turns, which is just what the others need.",
        "It goes on for so long that a small crowd forms.",
        "Nobody had planned for this, least of all the dog.",
        "Something falls over, and leaves a gap one dog wide.",
        "It has never once been useful before.",
        "A passer-by is so moved that she holds a gate open.",
        "The others look away, out of respect.",
    ),
    "plan": (
        "One of us makes a scene, and the rest stroll past as though we worked here.",
        "We stand on each other’s backs and borrow a raincoat.",
        "Eyes shut, nose to tail, and nobody stops for anything.",
        "We go under. It may take some time.",
        "We all get in a shopping trolley and trust to the hill.",
        "We run round it in circles until it gives up.",
    ),
    "use_treat.text": (
        "Every ear in the county goes up, and the pack moves as one.",
        "They forget entirely what they were worried about.",
    ),
    "welcome_home.text": (
        "I have a stern speech ready. I get as far as “Where” before I am knocked flat.",
    ),
    "narrate.text": (
        "I sniff the lamp post. We have been here before, and so has a spaniel.",
        "I would like it noted that it is past dinner time.",
        "I have found a stick, and it is coming with us.",
    ),
}
