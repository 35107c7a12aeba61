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

QUESTIONS = {
    Prompt.MEETINGS: "Your paths cross too often for chance. How does the Ghost herd you?",
    Prompt.OMEN: "You see something that bodes ill. What is it a sign of?",
    Prompt.DREAMS: "Your sleep fills with things that you never saw. What are they trying to say?",
    Prompt.FACES: "There are people here who were not, a moment ago. Who can they be?",
    Prompt.TALE: "Someone tells a story that nobody has told in years. Why does it feel familiar?",
    Prompt.ARTEFACTS: "Odd things turn up in drawers, bins and cracks. Where do they point?",
    Prompt.TAINT: "Something you cannot do without has turned foul. What was it to the Ghost?",
    Prompt.WOUNDS: "You bear injuries that nothing caused. What harm would leave them?",
    Prompt.LOST_TIME: "The clock has jumped, and you remember nothing. What filled those hours?",
    Prompt.CONTROL: "A will that is not yours takes hold. What does the Ghost insist upon?",
    Prompt.BETRAYAL: "One of you has been false to the rest. What hand did the Ghost have in it?",
    Prompt.MESSAGE: "Some very old writing gives up its meaning. What does it tell you to do?",
    Prompt.SECRET: "An unforgivable thing comes out. What can you no longer believe?",
    Prompt.WARPING: "No road leads where it used to. Why would the Ghost part you?",
    Prompt.RITUAL: "You learn of a rite that should be left alone. What harm will it do?",
    Prompt.RETURN: "Somebody vanishes, and then is back. What is wrong with them now?",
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
