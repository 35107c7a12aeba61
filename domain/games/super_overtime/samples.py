"""A final in a disused reservoir. Any line must suit any hero, with or without the ball."""

from domain.core import Samples

SAMPLES: Samples = {
    "name": ("Skyhook", "Nightshift", "Big Thursday", "Glitch", "La Cometa", "Professor Dunk"),
    "declare_action.text": (
        "I drive the lane as though nobody were standing in it.",
        "I get between the ball and wherever it wants to go.",
        "I slip to the corner, and scream for it.",
        "I go up for the rebound before there has been a shot.",
        "I fake left so hard that the front row leans.",
        "I set a screen like the side of a house.",
        "I go for the steal, and wink at the camera first.",
        "I take off from the free-throw line and hope the ball meets me there.",
        "I stay on my mark, close enough to hear them think.",
        "I run the play that our coach banned in March.",
        "I point at the rafters, and go the other way.",
        "I spin off my mark and cut for the hoop.",
        "I plant my feet under the basket and dare anyone to come in.",
        "I look for the long pass, over everybody.",
        "I hang back at half court, waiting for a mistake.",
        "I chase the ball as if it owed me money.",
        "I find a yard of space and get ready to shoot.",
        "I wave my teammate through and draw the defence my way.",
    ),
    "close_round.text": (
        "It is over in a blur, and the replay screen asks for a moment to think.",
        "The backboard hums like a struck bell. Somebody’s shoe comes down much later.",
        "Both benches are on their feet, and one of them is on the ceiling.",
        "The referee checks the rulebook, turns it upside down, and waves play on.",
        "Nine thousand people breathe in at once, and the banners swing towards them.",
        "The commentator has stopped using words.",
    ),
    "narrate.text": (
        "The floor is still smoking from the fourth quarter.",
        "“Eyes up,” I tell my team. “We have been worse off than this.”",
        "A mascot faints, and is carried off to applause.",
        "I wipe the soles of my shoes with my palms, twice each, for luck.",
        "Somebody in the top row has brought a tuba.",
        "Our coach draws a play, stares at it, and eats the paper.",
        "The big screen finds my mother, who is shouting advice.",
        "The rafters creak. They were not built for this league.",
    ),
}
