"""The mission to the Tidefolk. A scene's lines follow the Mistakes, and must suit any witness."""

from domain.core import Samples

SAMPLES: Samples = {
    "frame_scene.title": (
        "the presentation of gifts",
        "the long address",
        "the survey of the nursery pools",
        "the incident at the sea gate",
    ),
    "introduction": (
        "You have my file. I was there from the first day, and I did my job.",
        "I was asked for twice, by name, before I agreed to go.",
        "I have served for nineteen years without a mark against me.",
        "I was the last one aboard. I would like that noted.",
    ),
    "account": (
        "We met the Tidefolk on the shingle, and presented a reactor. They were lost for words.",
        "We were invited to their assembly, and I set out our hopes in full.",
        "Routine instruments were placed along the shore, for everyone’s safety.",
        "The gate was shut against us. I took measured steps to reopen a dialogue.",
    ),
    "part": (
        "the Eldest Speaker",
        "a curious hatchling",
        "Mission Control",
        "the gatekeeper",
        "a junior engineer",
        "the Speaker’s echo",
        "the ship’s doctor",
    ),
    "reveal_truth.title": (
        "I explained fire to them",
        "I talked through their silence",
        "I hid a microphone in a cradle",
        "I gave the order",
    ),
    "reveal_truth.text": (
        "I am speaking slowly, as to a child. Behind me, they are politely dimming their own sun.",
        "They fall quiet, and I fill the gap. The quiet was their answer. It takes a day to say.",
        "I am kneeling in warm water at night, telling myself that it is only listening.",
        "I have not slept. Something moves on the wall, and I want it to be a weapon.",
    ),
    "regret": (
        "I wish that I had asked what they would like.",
        "I would give a great deal to have that minute back, and say nothing in it.",
        "They had let me hold the egg. I am sorry.",
        "It was waving. I know that now.",
    ),
    "ending": (
        "The gift was accepted, and placed in a museum.",
        "No objection was raised, and the session closed early.",
        "The instruments were returned to us, undamaged, in a neat row.",
        "We withdrew in good order. There has been no signal since.",
    ),
    "call_monologue.text": (
        "I want one thing in the sky to have my name on it.",
        "If they are wiser than we are, what have I been for?",
        "I like it better here than at home, and that frightens me.",
        "I keep hoping that somebody will relieve me of duty.",
    ),
    "give_monologue.text": (
        "I understood about a third of it. I nodded anyway.",
        "My daughter will be forty when I get back. It has to have been worth it.",
        "I only want one of these three to ask if I am all right.",
        "I am afraid that they can see exactly what we are.",
    ),
    "tell_epilogue.text": (
        "I teach now, at a small college. I leave long pauses, and the students hate it.",
        "I write the book. It sells, and I cannot open it.",
        "I take the night shift at the listening station, just in case.",
        "I move as far from the sea as the roads go.",
    ),
    "could_have": (
        "I could have read what you sent me.",
        "I could have backed you when you said to wait.",
        "I could have told you that I was lost too.",
        "I could have let you finish a sentence.",
        "I could have taken one of your watches.",
        "I could have knocked, when I saw your light on.",
        "I could have asked, and not assumed.",
        "I could have said no to you, once.",
        "I could have shared the blame while it still mattered.",
        "I could have eaten with you.",
        "I could have believed you the first time.",
        "I could have said that you were good at it.",
    ),
    "moment": (
        "The instruments coming back in a neat row.",
        "How long everybody held that silence.",
        "The reactor ending up in a museum.",
        "Hearing the sea gate twice, and how different it was.",
    ),
    "narrate.text": (
        "“Can we take the risks as read?”",
        "I check the translator again. It still says “perhaps”.",
        "“That is not what I advised, and you know it.”",
        "The tide goes out much further than it should.",
        "I look at the others, and each of them looks at something else.",
        "“Let us all remember that this is being recorded.”",
    ),
}
