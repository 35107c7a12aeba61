"""A lock-keeper's house on a drained canal. Any line must suit any character."""

from domain.core import Samples

SAMPLES: Samples = {
    "name": ("Ruth", "Daniel", "Bea", "Martin", "Josie"),
    "role": ("the mother", "the father", "the aunt", "the uncle", "a cousin between homes"),
    "strengths": ("stubborn", "gentle", "practical", "funny", "watchful", "loyal", "calm"),
    "weakness": ("proud", "secretive", "forgetful", "rash", "sleepless"),
    "fear": ("deep water", "being forgotten", "locked doors", "the dark", "mirrors"),
    "describe_house.text": (
        "A lock-keeper's house on a canal drained sixty years ago. The cellar is always wet.",
        "Three storeys of black brick by a dry canal, with one more window outside than in.",
    ),
    "routine": (
        "I check every tap twice before I can sit down.",
        "I burn the toast and call it supper.",
        "I do the crossword aloud, whether or not anyone helps.",
        "I walk round turning off lights behind people.",
        "I take the longest bath that the boiler allows.",
    ),
    "affection": (
        "They save me the crust without being asked.",
        "Not one of them can sing, and they all do.",
        "They took me in and never once mentioned it.",
        "They laugh before I reach the end of the joke.",
        "They wait up.",
    ),
    "trouble": (
        "Every penny we had is in these walls.",
        "Nobody has said the baby's name since spring.",
        "I lost my job a month ago, and still leave at eight.",
        "We moved because of something I did.",
        "Two of us only speak through a third.",
    ),
    "trapped_for": ("since the flood of 1911", "longer than there has been a house here"),
    "bound_to": ("the iron lock key over the hearth", "the well under the cellar floor"),
    "own": ("a voice in the pipes", "a reflection that lags", "an hour that goes missing"),
    "make_terror.text": (
        "Wet footprints cross the ceiling, and stop above your chair.",
        "The stairs go down one flight more than they did, and someone below says your name.",
        "Every tap runs black. In the sink, a face that you love opens its eyes.",
        "Your own hand bolts the door. Cold water closes round your ankles.",
        "The wallpaper swells like a chest, and breathes out river mud.",
    ),
    "describe_terror.text": (
        "A barge horn sounds from the dry canal, and every door in the house answers it.",
        "The lamps sink to green, as if seen from a long way under.",
        "Something knocks, politely, from inside the water tank.",
    ),
    "resist_terror.text": (
        "I say, as loudly as I can, that this is our house now.",
        "I shut my eyes and count the others' names, over and over.",
        "I grab the poker and walk towards it.",
        "I hold on to the banister and start to sing.",
        "I strike the last match, and make myself look.",
    ),
    "statement": (
        "We had a visitor to supper, and left every light on.",
        "We sat up together until dawn, and wrote down all we heard.",
        "We went through the house room by room, and opened every window.",
        "We found someone who said it would be all right.",
    ),
    "place": ("the cellar", "the lock-keeper's ledgers", "the attic", "the bricked-up scullery"),
    "confront.text": (
        "We go down to the cellar roped together, with the lock key and one good torch.",
        "We stand in the dry lock at midnight and call it out.",
    ),
    "escape": (
        "We wind the old gates open, and sixty years of water carries it off to the sea.",
        "We walk out at dawn in our nightclothes, and not one of us looks round.",
    ),
    "claim": (
        "They all climb out of the cellar, weeping with relief. One leaves wet footprints.",
        "The water goes down as quietly as it rose. At breakfast there is a chair too many.",
    ),
    "narrate.text": (
        "The kettle takes a long time to boil here.",
        "There is a tidemark on the bedroom wall, a little higher than yesterday.",
        "The dog will not come in from the yard.",
        "Somewhere under the floor, something drips.",
        "A door that was shut is standing open.",
        "The hall is colder than the street.",
        "A floorboard creaks upstairs, and then the one beside it.",
        "The clock on the landing is slow again.",
        "The lamp dips, and recovers.",
    ),
    "pass_the_evening.text": (
        "I unpack one more box, and find nothing that I was looking for.",
        "I ask whether anybody else can smell the river.",
        "I put the kettle on, for the company.",
        "I try three keys in the back door before one turns.",
        "I say that it will all look better with curtains.",
        "I hang our photograph on a nail that was already there.",
        "I yawn, but I do not want to be the first upstairs.",
        "I count the beds, and then count us.",
    ),
}
