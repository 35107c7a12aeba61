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
    WAR = "war", "the Ongoing War"
    PARENTS = "parents", "Marnie’s parents"
    DEADNAME = "deadname", "Ridley’s deadname"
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
        "All Annedale is getting ready for the season’s festival, and you are asked to pitch in.",
        "The tide left something lovely, and it has set you making things.",
        "A newcomer to the town took you by surprise.",
        "A gale blew in, and you came out of it a little hurt.",
        "Soldiers marched down the high street, victorious or beaten.",
        "There was an evening at someone’s house: old schoolfriends, and a guitar.",
        "You quarrelled with Oma, and made peace with a present.",
        "One of the little businesses in town has taken you on.",
        "You have taken up something new, to fill the hours.",
        "Miles along the shore, you knew that your name, or some other part of you, is wrong.",
        "Alone in your room in the small hours, you chose something that could only harm you.",
        "A way to the Big City opened up, and you said no.",
        "Some small thing in town told you that the year is turning.",
    ),
    Friend.RIDLEY: (
        "A procession went by below your window, in honour of you have no idea what.",
        "Something lovely was lying on the pavement, and it has set you making things.",
        "Someone new in your building took you by surprise.",
        "A demonstration turned ugly, and you came out of it hurt.",
        "Police filed past your building, victorious or beaten.",
        "In a club, among strangers, you found out something about yourself that matters.",
        "There was a present just right for Marnie, and it cost too much.",
        "You have been taken on at an enormous office.",
        "Something made you long to take up a pastime, if only you had the hours.",
        "Astray in back streets, you saw that your name, or some other part of you, must change.",
        "At last night’s party you chose something that could only harm you.",
        "You were given good cause to come home to Annedale, and you said no.",
        "Some small thing on the way to work told you that the year is turning.",
    ),
}
"""From ace to king."""


def prompt_of(friend: Friend, card: str) -> Text:
    return f"{_HAPPENINGS[friend][rank_of(card) - 1]} {_MOODS[suit_of(card)]}"
