from domain.core import Listed, Text
from domain.mechanics.playing_cards import Suit, rank_of, suit_of


class Friend(Listed):
    MARNIE = "marnie", "Marnie"
    RIDLEY = "ridley", "Ridley"


LIVES = {
    Friend.MARNIE: "Marnie tried college, did not last, and still lives in Annedale with Oma.",
    Friend.RIDLEY: "Ridley left for the Big City a fortnight ago, with a promise to write.",
}


class Trait(Listed):
    HONEST = "honest"
    CHEERFUL = "cheerful"
    NAIVE = "naive"
    WEARY = "weary"
    CARING = "caring"
    LONELY = "lonely"
    PASSIONATE = "passionate"
    FUNNY = "funny"
    EMOTIONAL = "emotional"
    MATURE = "mature"
    THOUGHTFUL = "thoughtful"
    SOCIALITE = "socialite", "a socialite"


TRAITS = {Friend.MARNIE: tuple(Trait)[:6], Friend.RIDLEY: tuple(Trait)[6:]}


class Topic(Listed):
    WAR = "war", "the Ongoing War", "a war somewhere in the background, which is yours to invent"
    PARENTS = "parents", "Marnie’s parents"
    DEADNAME = "deadname", "Ridley’s deadname", "the name that Ridley was given, and no longer uses"
    BEACH = "beach", "that night alone together on the beach"


QUESTIONS = {
    "walks": "All those miles we walked along the shore: what did you love best about them?",
    "staying": "What is it, do you think, that keeps me from leaving?",
    "oma": "You have seen me at home with Oma. How are we with each other?",
    "hotel": "That time we went up to the Big City and shared a hotel room: what went on?",
    "leaving": "Why did Annedale stop being home to me?",
    "flat": "Picture my little flat in the city. What do you see?",
}
"""By the field that answers each. Marnie asks the first three, and Ridley the rest."""

_MOODS = {
    Suit.HEARTS: "It brought your friend to mind, softly, and perhaps too closely.",
    Suit.DIAMONDS: "Someone was with you: a familiar face, or a new one.",
    Suit.CLUBS: "It rankles, and will until you have grumbled about it.",
    Suit.SPADES: "You only dreamed it, but the feeling has not worn off.",
}

_HAPPENINGS = {
    Friend.MARNIE: (
        "Festival week, and somebody has put your name on the rota.",
        "Something lovely washed up on the tideline. You have not stopped making things since.",
        "There is a new face in Annedale, and your first meeting was not what you expected.",
        "A gale blew through town, and left you a little hurt.",
        "Boots in the high street. Had the soldiers won, or lost?",
        "A party in someone’s front room: the old crowd from school, and a guitar.",
        "Hard words with Oma, and a peace offering.",
        "Your first week on the payroll of some little place in town.",
        "The days are long here. What have you taken up to fill them?",
        "Miles down the shore, you saw that some part of who you are no longer fits. It may be"
        " your name.",
        "Alone in your room in the small hours, you made a choice that could only hurt you.",
        "You could have been in the Big City by now. Why did you say no?",
        "The year is turning. What in Annedale gave it away?",
    ),
    Friend.RIDLEY: (
        "Drums and banners under your window. Whatever were they celebrating?",
        "Something lovely lay on the pavement. You have not stopped making things since.",
        "Somebody has moved in down the hall, and your first meeting was not what you expected.",
        "You joined a demonstration. It turned ugly, and you were hurt.",
        "Sirens and uniforms outside your door. Had the police won, or lost?",
        "A night at a club among strangers taught you something about who you are.",
        "You found just the present for Marnie. Then you turned over the price tag.",
        "Your first week on the payroll, one desk among thousands.",
        "You caught sight of a pastime that you would love. When would you ever fit it in?",
        "Lost in the city’s back streets, you saw that you must remake some part of who you are."
        " It may be your name.",
        "At somebody’s party last night, you made a choice that could only hurt you.",
        "You could have been home in Annedale by now, with good cause. Why did you say no?",
        "The year is turning. What gave it away, between home and work?",
    ),
}
"""From ace to king."""


def prompt_of(friend: Friend, card: str) -> Text:
    return f"{_HAPPENINGS[friend][rank_of(card) - 1]} {_MOODS[suit_of(card)]}"
