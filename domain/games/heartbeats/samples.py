"""A stormy night at St Jude's. Any line must suit either storyline and either colour."""

from domain.core import Samples

SAMPLES: Samples = {
    "create_doctor.name": ("Dr Valentine", "Dr Okoro", "Dr Steele", "Dr Lindqvist", "Dr Fontaine"),
    "description": (
        "six years here, and the hair has not moved once",
        "started on Monday, and has already been shouted at by a priest",
        "a jawline that predates the east wing",
        "back from a year in the Arctic that nobody may mention",
        "wears evening dress under the scrubs, just in case",
    ),
    "history": (
        "It all came out at the inquest, and both deny it.",
        "They have not discussed it since the lift got stuck.",
        "The whole canteen knows, and there is a sweepstake.",
    ),
    "specialty.own": ("elbow transplants", "volcano medicine"),
    "trait.own": ("never sits down", "secretly a twin"),
    "relationship.own": ("share one parking space", "swapped at birth"),
    "twist.own": ("owns the hospital", "is wanted at a coronation by six"),
    "create_patient.name": ("Mr Pemberton", "Big Sal", "Sister Agnes", "Captain Reyes", "Tiny Lou"),
    "complaint": (
        "a ticking noise, origin unknown",
        "faints at the word “Tuesday”",
        "most of a trombone",
        "has felt marvellous for a week, which is not like them",
        "two pulses, slightly out of step",
    ),
    "frame_scene.text": (
        "A corridor, at a brisk walk. Neither of us knows where it leads.",
        "Radiology, lit only by an X-ray that is upside down.",
        "The lift. It stops between floors, as it does every week.",
        "The roof, in a rising wind. I have brought the test results.",
        "The vending machine, at three in the morning. One coin between us.",
        "The storm takes the power out, and the generator is being dramatic.",
        "The fundraising gala. We are both in the wrong clothes.",
        "Theatre two. I pull down my mask to say something important.",
        "The chapel, where I had expected to be alone.",
        "The gift shop, which is no place for this conversation.",
        "The ambulance bay, in rain that falls only on us.",
        "Dawn through the blinds. A sad song has started somewhere.",
    ),
    "cut_scene.text": (
        "My pager goes. I let it.",
        "I take off my glasses, put them on, and take them off again.",
        "“That,” I say, “was not in the textbook.”",
        "Behind the blinds, the chief of medicine has seen everything.",
        "I wash my hands for a very long time.",
        "A clipboard falls to the floor in slow motion.",
        "I stare out of the window until the advertisements.",
    ),
    "give_preview.text": (
        "A helicopter lands in the canteen.",
        "“But if you are here, then who is operating?”",
        "A wedding, a quarantine, and only one of them is planned.",
        "The coma patient in room nine sits up and points.",
        "An inspector arrives, wearing a familiar face.",
    ),
    "narrate.text": (
        "Beep. Beep. Beep.",
        "A nurse runs past with a cool box, sobbing.",
        "Beep. Beep. Beepbeepbeep.",
        "The tannoy asks for any doctor at all.",
    ),
}
