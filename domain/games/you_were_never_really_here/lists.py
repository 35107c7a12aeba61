from domain.core import Listed


class Prompt(Listed):
    """Six Introductions, then ten Escalations."""

    MEETINGS = "meetings", "you again"
    OMEN = "omen", "the omen"
    DREAMS = "dreams", "the dreams"
    FACES = "faces", "strangers"
    TALE = "tale", "the old story"
    ARTEFACTS = "artefacts", "found objects"
    TAINT = "taint", "spoiled"
    WOUNDS = "wounds", "the marks"
    LOST_TIME = "lost_time", "missing hours"
    CONTROL = "control", "possession"
    BETRAYAL = "betrayal", "the betrayal"
    MESSAGE = "message", "the cipher"
    SECRET = "secret", "the secret"
    WARPING = "warping", "the world folds"
    RITUAL = "ritual", "the rite"
    RETURN = "return", "gone and back"


INTRODUCTIONS, ESCALATIONS = tuple(Prompt)[:6], tuple(Prompt)[6:]

PROMPTS = {
    Prompt.MEETINGS: "You keep running into each other by chance. How does the Ghost arrange it?",
    Prompt.OMEN: "You see a sign of bad luck to come. What does it stand for?",
    Prompt.DREAMS: (
        "You have begun to dream strange things. What are the dreams trying to tell you?"
    ),
    Prompt.FACES: "Strangers turn up where there was nobody a moment ago. Who are these people?",
    Prompt.TALE: "Someone mentions a story that everyone had forgotten. What memory does it stir?",
    Prompt.ARTEFACTS: "You find odd objects among rubbish and stones. To what place do they lead?",
    Prompt.TAINT: (
        "Something that you need, such as water or food, is spoiled. What did it mean to the Ghost?"
    ),
    Prompt.WOUNDS: "You find wounds on yourselves that you cannot explain. What are they like?",
    Prompt.LOST_TIME: "Hours are missing from your days. What went on during them?",
    Prompt.CONTROL: "The Ghost takes control of someone or something. What does it want done?",
    Prompt.BETRAYAL: (
        "You learn that one of you has betrayed the rest. What part did the Ghost play?"
    ),
    Prompt.MESSAGE: "You work out the meaning of a very old message. What does it order you to do?",
    Prompt.SECRET: "Someone lets out a terrible secret. Which comforting belief does it destroy?",
    Prompt.WARPING: (
        "Streets and rooms fold up, and you lose each other. Why does the Ghost want you apart?"
    ),
    Prompt.RITUAL: "You discover a risky rite that might end the haunting. How does it backfire?",
    Prompt.RETURN: "One of you vanishes, and later comes back. What has changed in them?",
}

# These are in stored events, so they cannot change. Players read the wording above.
STORED_PROMPTS = {
    Prompt.MEETINGS: (
        "That is the third time today you have run into each other. Show the Ghost’s hand in it."
    ),
    Prompt.OMEN: ("Nobody who saw that could take it for good luck. Put a name to what is coming."),
    Prompt.DREAMS: (
        "You wake with pictures in your head that are not yours. Work out the message."
    ),
    Prompt.FACES: ("A moment ago you had the place to yourselves. Find out who has joined you."),
    Prompt.TALE: (
        "Nobody has told this story in years, yet you know the next line. Say from where."
    ),
    Prompt.ARTEFACTS: (
        "It was in with the rubbish, and it should not exist. Follow where it points."
    ),
    Prompt.TAINT: (
        "You cannot live without it, and now you dare not touch it. Say what it was to the Ghost."
    ),
    Prompt.WOUNDS: (
        "You were unhurt when you went to bed. Look closely, and describe what you find."
    ),
    Prompt.LOST_TIME: ("It was noon, and now it is dark. Piece together where the hours went."),
    Prompt.CONTROL: (
        "Your hands are moving, and you are not moving them. Learn what the Ghost wants done."
    ),
    Prompt.BETRAYAL: (
        "You trusted each other, and one of you did not deserve it. Trace that to the Ghost."
    ),
    Prompt.MESSAGE: (
        "After all these centuries the marks make sense, and they are orders. Read them out."
    ),
    Prompt.SECRET: (
        "Now it has been said, and it cannot be forgiven. Name the comfortable lie that dies."
    ),
    Prompt.WARPING: (
        "No road leads where it did, and you have lost each other. Say what the Ghost gains."
    ),
    Prompt.RITUAL: (
        "Here are the steps of a rite, and it looks like a way out. Show why it is not."
    ),
    Prompt.RETURN: ("You had stopped searching when they walked back in. Notice what has changed."),
}


class Revelation(Listed):
    """Three questions for the living, then three for the Ghost."""

    DEATH = "death", "What killed the Ghost, and what part did the rest of you play?"
    FORGETTING = "forgetting", "How did such a death go unnoticed, and who walked away?"
    RELEASE = "release", "What would set the Ghost free, and how do you all bring it about?"
    TRUE_DEATH = "true_death", "What really happened when you died, that the others got wrong?"
    HAUNTING = (
        "haunting",
        "What form did your haunting take, and what were they seeing in your place?",
    )
    PARTING = "parting", "What is your leaving like, and what do you give them as you go?"


FOR_THE_GHOST = tuple(Revelation)[3:]
