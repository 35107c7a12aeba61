"""Pitches and guests are kept by specialty, and closings by outcome."""

from domain.core import Samples

SAMPLES: Samples = {
    "add_detail.text": (
        "The Oolm are a kind of weather, and expect a chair anyway.",
        "Vrexians apologise by exploding.",
        "The Gantrofax’s previous skins are all still alive, and all invited.",
        "It is rude to be taller than a Plimth.",
        "The Hnn live backwards, and have already complained.",
    ),
    "element": ("humans", "spiders", "anything with too many teeth"),
    "pitch.food": ("Ninety courses, each evolved from the one before while the guests watch.",),
    "pitch.atmosphere": (
        "Eleven airs in stripes, like a trifle, with a thunderstorm for the toasts.",
    ),
    "pitch.music": ("We hire a pulsar, and tune it.",),
    "pitch.decor": ("A new colour, commissioned for the night and destroyed at dawn.",),
    "pitch.guest_list": ("The entire food chain at one spiral table, in order, facing outward.",),
    "pitch.entertainment": (
        "The Brothers Zib reunite. They were one organism, so it takes surgery.",
    ),
    "pitch.gravity": ("A small tame moon for each guest, to follow them about and flatter them.",),
    "walk_through.text": (
        "Guests dock at seven, drift through drinks and are fed by nine. At midnight the lights"
        " dim, the Gantrofax splits down the back, and there is not a dry eyestalk in the room.",
    ),
    "narrate_guest.food": (
        "An ambassador has been back four times for the soup, and has proposed to it.",
    ),
    "narrate_guest.atmosphere": (
        "An elderly gasbag takes one breath of home, and has to be fetched down.",
    ),
    "narrate_guest.music": (
        "A crystal dowager is humming along, and has not cracked even slightly.",
    ),
    "narrate_guest.decor": (
        "A chameleon prince has matched the curtains, and never felt so understood.",
    ),
    "narrate_guest.guest_list": (
        "A predator and its usual lunch discover that they went to the same school.",
    ),
    "narrate_guest.entertainment": (
        "All nine hundred of a hive mind laugh, at slightly different times.",
    ),
    "narrate_guest.gravity": (
        "A boulder from a heavy world is dancing for the first time in its life.",
    ),
    "happy_molting": (
        "Three empires ask for my card.",
        "A guest names its next four thousand eggs after me.",
        "The Gantrofax, still damp, says that it was just as it had dreamed.",
        "Two fleets call off a war so as not to leave early.",
        "A critic weeps, which in her species is fatal, and calls it worth it.",
        "Nobody notices my work at all. It is the highest praise there is.",
    ),
    "drama": (
        "I was given the wrong units. The bishop is now on the ceiling, and partly jam.",
        "It turns out that this is how the Plimth declare war.",
        "The host’s mother is mistaken for a canapé. Only briefly, but she noticed.",
        "The cheaper supplier sent larvae, and they have hatched on a duchess.",
        "My big moment goes off during the minute of silence.",
        "A guest who travelled six centuries for this is left in the cloakroom.",
        "The Oolm take offence, and it rains on table four.",
    ),
    "massive_failure": (
        "It catches fire, which I had been assured was impossible in a vacuum.",
        "My contribution becomes self-aware and takes hostages.",
        "I had the date in the wrong calendar. The Gantrofax moults alone in the car park.",
        "Everything that I ordered arrives at once, through the hull.",
        "It works perfectly, on the wrong planet.",
        "The survivors agree that it was mostly my fault.",
        "The venue is now a small, very dense dot.",
        "I am not allowed to discuss it before the trial.",
    ),
    "narrate.text": (
        "Does the deposit cover slime?",
        "Which of the doors is the guest of honour?",
        "I have a cousin who can do it for half.",
        "Everything is fine. I have it in writing.",
        "Is that a guest, or did somebody order it?",
        "The invoice has started ticking.",
        "I have labelled the airlock, to be on the safe side.",
        "The Gantrofax has rung again, to ask if it is too late to add a moon.",
    ),
}
