"""One evening in a beige sitting room, a line to an hour. An aftermath must suit either mark."""

from domain.core import Samples
from domain.games.a_pleasant_evening.state import Leaning

LEANINGS = (Leaning.REVELRY, Leaning.SLEEP) * 3
"""Which way each sample event leans."""

SAMPLES: Samples = {
    "introduce_event.text": (
        "The water turns out to be sparkling.",
        "Somebody has brought four hundred slides of a canal.",
        "A neighbour is at the door, asking us to mind his maracas.",
        "The cat has settled across every lap at once, and is purring.",
        "The jigsaw of fog is one piece from a thrilling finish.",
        "The radio has drifted on to the shipping forecast.",
    ),
    "plan": (
        "Stir it until it is flat.",
        "Put every tenth slide in upside down.",
        "Wrap each maraca in a cardigan and carry it to the shed.",
        "Slide a tea tray under the cat and lift on three.",
        "Lose the last piece, tactfully.",
        "Take notes, as though we owned a trawler.",
    ),
    "at_best": (
        "Nobody feels a single bubble.",
        "We are all faintly puzzled.",
        "Not one bead shifts.",
        "The feeling returns to our legs.",
        "We agree that it was a good effort.",
        "We take a moderate interest in Dogger.",
    ),
    "at_worst": (
        "The spoon clinks, and it is taken for a toast.",
        "It becomes a guessing game, with teams.",
        "We walk in step, and it is a conga.",
        "The tray becomes a toboggan.",
        "A treasure hunt breaks out.",
        "Someone knows a shanty.",
    ),
    "roles": (
        "do the delicate bit, in oven gloves",
        "keep up a steady remark about parking",
        "stand in front of it, looking like furniture",
        "hold the door neither open nor shut",
        "say ‘well, there we are’ at intervals",
        "watch the others for signs of glee",
        "count aloud, without suspense",
        "hand round the dry crackers",
        "keep the lamp at exactly medium",
        "prod anyone whose blinks grow long",
        "stand by with a damp cloth",
        "fold something, slowly",
        "read out the back of a seed packet",
        "open the window by one inch",
        "look mildly concerned",
        "move the cushions out of reach",
        "recall a dream about filing",
        "hum one note",
        "take the minutes",
        "guard the light switch",
    ),
    "aftermath": (
        "There is a wet patch on the ceiling, which we agree not to discuss.",
        "The projector cools. Everyone now has a view on locks.",
        "The neighbour goes home. Now and then, the shed rattles.",
        "The cat leaves of its own accord, having learnt our names.",
        "The piece was in the hummus all along.",
        "The coats are on the bed, where they have been all night.",
    ),
    "narrate.text": (
        "I straighten a coaster that was already straight.",
        "Somebody’s foot has started tapping. We all look at it.",
        "I turn a yawn into a remark about guttering.",
        "For a moment, nothing happens. It is lovely.",
        "I take a sip of water, and find it adequate.",
        "“They say that it may be overcast on Thursday.”",
        "I consider a second cracker, and let the moment pass.",
        "The fridge hums, within reason.",
        "I admire the carpet, but not too much.",
    ),
}
