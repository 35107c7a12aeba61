"""One wet night's work. Any line must suit any mission and any move."""

from domain.core import Samples

SAMPLES: Samples = {
    "create_agent.name": ("Kestrel", "Anvil", "Juniper", "Deacon"),
    "background": (
        "nine years in mountain rescue, and two that are blacked out",
        "a navy diver, discharged for being right too loudly",
        "recruited from the wrong side of an interview table",
        "a field medic who got tired of arriving afterwards",
    ),
    "design_agency.name": ("Section Nine", "the Lantern Office", "Task Force Heron"),
    "objective.own": ("bring a defector across before dawn",),
    "location.own": ("a shuttered ferry terminal",),
    "opposition.own": ("the team that trained us",),
    "frame_scene.text": (
        "Ten past two, and raining. There is one more sentry than the briefing promised.",
        "Inside. A service passage, a keypad, and footsteps coming the other way.",
        "The power goes, and it was not us who cut it.",
        "The last door. Behind it someone is counting down in a very calm voice.",
        "The way out is full of headlights.",
        "The fallback point, with four minutes left and a civilian who will not be hushed.",
    ),
    "target": ("the night watchman", "our informant", "the driver"),
    "make_move.text": (
        "I wait for the thunder, and go on the third beat.",
        "I do it the way we rehearsed, only faster.",
        "Two clicks on the radio, and I am moving.",
        "I have been watching their routine. There is a six-second gap.",
        "No time to be clever. I go straight at it.",
        "I borrow a lanyard and act as if I belong.",
        "I kill the nearest light and work by touch.",
        "I breathe out, and trust my hands.",
        "I use the reflection in the glass to time it.",
    ),
    "deal_harm.text": (
        "A burst comes through the partition at chest height.",
        "The handrail gives way, and it is a long drop.",
        "Someone was waiting behind the door.",
        "A flash, then glass from every direction.",
    ),
    "end_mission.text": (
        "The van pulls away with its doors still open. Nobody speaks until the bridge.",
    ),
    "answer_debrief.text": (
        "It came down to the last ninety seconds, and the log shows every one.",
        "The street was cordoned off for a week. The papers were told it was a gas leak.",
        "A locker is emptied, a school run is made, and nobody at home asks.",
        "Someone kept a copy of the camera footage, and now they know our faces.",
    ),
    "narrate.text": (
        "The radio hisses, and says nothing.",
        "Somewhere above, a door closes very gently.",
        "Control asks for an update. Nobody has a hand free to give one.",
        "A dog starts barking, two streets away.",
    ),
}
