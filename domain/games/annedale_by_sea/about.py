from domain.core import About

ABOUT = About(
    slug="annedale-by-sea",
    title="Annedale-by-Sea",
    authors=("Jay Dragon",),
    summary="One friend stayed by the sea and one left. They write, and leave things out.",
    min_seats=2,
    max_seats=2,
    min_minutes=14 * 24 * 60,
    max_minutes=90 * 24 * 60,
    complexity=3,
    genre="modern",
    tone=("serious",),
    format="gmless",
    content_notes=("romance", "emotional", "transgender"),
    keywords=(
        "letters",
        "pen pals",
        "epistolary",
        "two players",
        "friendship",
        "queer",
        "slow",
        "writing",
    ),
    how_to_play=(
        "One player is Marnie, who stayed in Annedale, and the other is Ridley, who left. Each"
        " privately picks two words that always hold for their character, and one that never does.",
        "Four topics start out forbidden. Agree on one to lift, and on who writes first. Then each"
        " of you answers three questions from the other.",
        "Take turns to send letters, over weeks or months. You may enclose a sketch or a gift, and"
        " you may lie.",
        "When you are stuck, draw cards. The rank gives something that happened to you, and the"
        " suit how it felt. Only you see them.",
        "Agree to end, and each writes one last letter. Or simply let it trail off.",
    ),
    rulings=(
        "A seat’s three words and its cards are private until the game ends. The other seat sees"
        " how many cards are drawn. The three words left unpicked mean nothing.",
        "Each seat has its own deck of 52. Cards stay before the seat until its letter is sent, and"
        " are then discarded face down. A draw that finds the deck empty shuffles the discards.",
        "About 500 words is advice, and only an empty letter is refused. No letter is checked"
        " against the forbidden topics.",
        "Either seat may forbid a topic at any time without a vote, even the lifted one. No second"
        " topic is ever lifted.",
        "The last letters keep the alternation. Letters go on while an ending is voted on, and only"
        " those sent after the yes count as last.",
        "Topics that you forbid in your own words stay out of the recap. There is room for"
        " 200 forbidden topics and 200 welcome ones.",
        "A correspondence holds 500 letters at most, so the two after letter 498 are the last.",
        "Once the letters begin there is no free narration, so that nothing passes out of turn.",
        "There is no deadline: the playing time given, two weeks to three months, is only a guide."
        " Once letters have begun, either seat may trail off without asking.",
    ),
)
