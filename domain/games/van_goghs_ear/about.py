from domain.core import About

ABOUT = About(
    slug="van-goghs-ear",
    title="Van Gogh’s Ear",
    authors=("Jenn Ellis", "Keith Baker"),
    summary="Friends ruin themselves to give one another the perfect present.",
    min_seats=2,
    max_seats=5,
    min_minutes=20,
    max_minutes=60,
    complexity=1,
    genre="comedy",
    tone=("funny",),
    format="gmless",
    content_notes=("cruel irony", "terrible choices", "self-sacrifice"),
    keywords=("comedy", "gifts", "presents", "Christmas", "irony", "party", "quick"),
    first_game=True,
    how_to_play=(
        "Agree on a time and place, and on whether the presents all come at one event.",
        "Make a character from a role, a defining trait, a love and a prized possession. Invent"
        " them, pick them from the lists or draw cards for ideas. Then say how you know each of"
        " your two neighbours.",
        "In turn, give your neighbour something that they would adore, and tell what it cost you."
        " For a finer tragedy, ruin your prized possession or a present that you were given, or"
        " pass a present on.",
        "The giving goes once round the table, and once back the other way.",
        "Last, each player says who came out ahead, if anyone did, and who gave up most.",
    ),
    rulings=(
        "The rulebook sends the first gift right and the rest of that round left, which would give"
        " one player three gifts and another one. Here all of the first round goes left.",
        "The referee cannot know who last gave a real present, so the first player opens both"
        " rounds. In the second, each giver answers a gift just received.",
        "The time, the place and the occasion are agreed together, before characters are made.",
        "Cards come from one deck and are not put back. The setting gets one draw, and so does each"
        " part of each character. Only the rank counts, and no card binds you.",
        "Two players have one connection, and give to each other twice.",
        "A possession or gift is ruined at most once. A ruined gift cannot be passed on, even in"
        " the act of ruining it. A gift may go back to its first giver.",
        "There is no score. Someone comes out ahead if more than half of all players name them, and"
        " you may name yourself.",
    ),
)
