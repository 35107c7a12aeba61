"""A draw in the rain, at which something came out of the pitch."""

from domain.core import Samples

SAMPLES: Samples = {
    "sport": ("football",),
    "create_athlete.name": ("Terry Oyelaran-Platt",),
    "detail": ("left back, and vice-captain when the other one is ill",),
    "outline": ("It finished one all. I ran about a good deal, and it rained.",),
    "create_reporter.name": (
        "Gail Fenwick",
        "Dev Malhotra",
        "Chip Brannigan",
        "Noor Haddad",
        "Sue Pickles",
        "Ivo Marsh",
        "Bea Quill",
        "Hal Tibbs",
        "Jo Sandoval",
    ),
    "outlet": (
        "Channel Nine Sport",
        "the Evening Bugle",
        "Touchline Tonight",
        "Radio Estuary",
        "Shin Pad Monthly",
        "the club’s own podcast",
        "Goals at Teatime",
        "the parish newsletter",
        "World of Corners",
    ),
    # These grow stranger by threes, because one example takes every third line.
    "questions": (
        "A point at home. Are you happy with that?",
        "How is the hamstring holding up?",
        "What did the manager say at half-time?",
        "The pitch looked soft today. Did you notice it breathing?",
        "Their keeper seemed taller after the break, by about nine feet. Did that change your"
        " crossing?",
        "Was it hard to hear the whistle over the chanting from underground?",
        "When the centre circle opened its eye, you switched to a back three. Whose idea was that?",
        "You were booked for a late tackle on a tentacle. Any complaints?",
        "With time running backwards for most of the second half, how did you manage your fitness?",
        "Now that the ground has swallowed the league, does that put more pressure on the cup run?",
        "Do you feel that the end of the world has distracted from your zonal marking?",
    ),
    "ask_question.text": (
        "But surely you saw it from where you were standing?",
        "Would you do the same again, knowing what it ate?",
        "And is that something you work on in training?",
        "What would you say to the fans who are still down there?",
    ),
    "answer_question.text": (
        "Yeah, no, obviously. It is a game of two halves.",
        "Credit to the lads, they dug in.",
        "You can only play what is in front of you.",
        "I have not seen it back yet, to be fair.",
        "These things even out over a season.",
        "That is one for the manager, really.",
        "It was the same for both sides.",
        "We go again on Tuesday, if there is one.",
        "At the end of the day, it is the end of days.",
    ),
    "sign_off.text": (
        "I make it three-nil next week, and the sea to give up its dead. Thanks for watching.",
    ),
    "narrate.text": (
        "A chair scrapes at the back of the room.",
        "The sponsor’s board wobbles, and is steadied.",
        "Somebody taps a microphone to see if it is on.",
        "A bottle of water is opened, very slowly.",
        "The door opens, lets in some noise, and shuts.",
        "A press officer looks at her watch.",
        "A cable is trodden on, and the speakers whine.",
        "A pen runs out, and is shaken.",
    ),
}
